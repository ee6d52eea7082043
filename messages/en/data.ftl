### The Data view, which draws arrays as images and heat maps.

## Its menus

data-array = Array
data-all = inputs and outputs
data-when = When
data-when-after = after the launch
data-when-before = before the launch
data-when-both = before and after
data-when-change = what changed
data-when-film = every launch
data-paint = Colours
data-paint-auto = by the type
data-paint-heat = heat map
data-paint-grey = grey
data-paint-rgb = red, green, blue
data-paint-rgba = red, green, blue, alpha
# $member is such as ".x" or "[2]".
data-paint-member = heat map of { $member }

## Settings that only an author writes

data-bad-range = `range` is a lower number and a higher one, such as `0, 100`, and cannot be `{ $value }`.
data-bad-zoom = `zoom` is `block` or a number from 1 up, and cannot be `{ $value }`.
data-bad-centre = `centre` is a row and a column, such as `20, 35`, and cannot be `{ $value }`.

## While it is made ready

data-filming = Running again, to film every launch
data-colouring = Colouring the cells

## In the picture

data-title-when =
    { $when ->
        [before] before
        [change] change
       *[after] after
    }
data-title-launches =
    { $launches ->
        [0] at the start
        [one] after 1 launch
       *[other] after { NUMBER($launches) } launches
    }
# $shape is such as "480 × 640".
data-title-shape = { $shape } { $type }
data-colour-scale = red, green, blue: { $low } to { $high }
data-unwritten = unwritten
data-block-writes = its block writes
data-block-reads = its block reads
data-thread-reads = its thread reads
data-hint = Select a cell to see what its block reads and writes.
data-none = `{ $kernel }` reaches no array of numbers.

## Sentences about a whole array

data-range =
    { $alike ->
        [true] Every number in `{ $array }` is { $low }.
       *[false] The numbers in `{ $array }` run from { $low } to { $high }.
    }
data-changes =
    { $cells ->
        [0] The launch changes no number in `{ $array }`.
        [one] The launch changes 1 cell of `{ $array }`, by { $most }.
       *[other] The launch changes { NUMBER($cells) } cells of `{ $array }`, by at most { $most }.
    }
# $array is such as "c − a".
data-differences =
    { $cells ->
        [0] Every number in `{ $array }` is 0.
        [one] In 1 cell `{ $array }` is not 0, and it is { $most } away.
       *[other] In { NUMBER($cells) } cells `{ $array }` is not 0, and it is at most { $most } away.
    }
data-all-unwritten =
    { $difference ->
        [true] `{ $array }` has no difference to show, since one side of it is unwritten.
       *[false] Nothing has been written to `{ $array }`.
    }
data-odd-cells =
    { $cells ->
        [one] `{ $first }` is { data-oddity }.
       *[other] { NUMBER($cells) } cells are { data-oddity }, from `{ $first }` on.
    }
data-oddity =
    { $kind ->
        [nan] NaN
        [infinite] infinite
       *[unwritten] unwritten
    }
data-cut-short = Only its first { NUMBER($cells) } cells are drawn.
data-visible = Rows { $top } to { $bottom } and columns { $left } to { $right } are in view.
data-film =
    { $launches ->
        [0] Before the first launch.
       *[other] After launch { NUMBER($launches) } of { NUMBER($all) }.
    }
data-film-thinned = A step is { NUMBER($interval) } launches.

## Sentences about a cell. A $value is a number, or several in braces.

data-pixel = the pixel of `{ $array }`
data-cell-in =
    { $sliced ->
        [true] { $cell } in slice { $slice }, row { $row }, column { $column }
       *[false] { $cell } in row { $row }, column { $column }
    }
data-cell-holds = { CAPITAL($cell) } holds `{ $value }`.
data-cell-went = { CAPITAL($cell) } held `{ $before }`, and now holds `{ $value }`.
data-cell-changed = { CAPITAL($cell) } changes by `{ $value }`.
data-cell-differs = { CAPITAL($cell) } differs from that of `{ $other }` by `{ $value }`.
data-cell-unwritten =
    { $difference ->
        [true] { CAPITAL($cell) } has no difference, since one side of it is unwritten.
       *[false] { CAPITAL($cell) } is unwritten.
    }
# Follows a sentence about a cell, in other views.
data-it-holds = It holds `{ $value }`.

## Sentences about a block. $reads and $writes are lists of the last two.

data-block =
    { $kinds ->
        [load] { CAPITAL($block) } reads { $reads }.
        [store] { CAPITAL($block) } writes { $writes }.
       *[both] { CAPITAL($block) } reads { $reads }, and writes { $writes }.
    }
data-block-in-part = That is as far as it was recorded.
data-tile-of = { $rows } × { $columns } cells of `{ $array }`
data-cells-of =
    { $cells ->
        [one] 1 cell of `{ $array }`
       *[other] { NUMBER($cells) } cells of `{ $array }`
    }
