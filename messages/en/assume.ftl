### A file with no `main` in the picture and the playground: what was assumed, and results that
### differ from a reference's.

## Above the picture. A sentence on the trials follows the first.

assume-written = A `main` was written for you.
assume-other-fails = But `{ $name }` goes wrong: choose it under Function.
assume-size-stays = `{ $name }` stays { $value }, whatever the arguments say.
assume-not-written = There is no `main`, and one could not be written for `{ $name }`.
# In a menu of the file's kernels and functions.
assume-function =
    { $failed ->
        [true] { $name } (goes wrong)
       *[false] { $name }
    }

## The form. A box follows each label. `grid`, `block` and `shared` are words of the comments' syntax.

assume-label =
    { $kind ->
        [length] Length of `{ $name }`
        [contents] `{ $name }` holds
        [rule] `{ $name }` is
        [compare] Compare with
       *[value] `{ $name }` =
    }
# $question is a finding's headline, with no full stop.
assume-question = { CAPITAL($question) }.
assume-unreadable = `{ $value }` cannot be used. Write one expression, with no semicolon or quotation mark.
assume-gone = The program has changed. Run it, and then correct it again.

## Results

# The title of an array as the reference left it, after the array's name.
assume-reference = by the reference
assume-legend-wrong = wrong
assume-legend-expected = what it should be
assume-cell-unwritten = No thread writes `{ $cell }`, which should be { $expected }.
assume-cell-wrong =
    { $writers ->
        [single] `{ $cell }` is { $got }, and should be { $expected }. { CAPITAL($thread) } wrote it.
        [several] `{ $cell }` is { $got }, and should be { $expected }. Several threads wrote it, first { $thread }.
       *[none] `{ $cell }` is { $got }, and should be { $expected }. This launch did not write it.
    }
