### The race view: two threads, A and B, and what two legal orders make of their accesses.
### The letters A and B are also drawn on the threads, so keep them as they are.

orders-unrecorded = This race happens past the end of the recording. Try a smaller size.

## What happens in a step. $first and $second are clauses, from those below.

orders-start = Threads A and B both use `{ $cell }`, and either may get there first.
orders-alike = In both orders, { $first }.
orders-unlike = In one order { $first }; in the other, { $second }.

# $thread is the letter A or B.
orders-access =
    { $access ->
       *[load] { $thread } reads { $value }
        [store] { $thread } writes { $value }
        [atomic] { $thread } updates { $value }
    }
orders-access-unknown =
    { $access ->
       *[load] { $thread } reads a cell that nobody has written yet
        [store] { $thread } writes the cell
        [atomic] { $thread } updates the cell
    }
orders-both-done = both are done

## The outcome.

orders-differ =
    { $others ->
        [0] The same program gives two answers: the order of the threads changes `{ $cell }`.
        [one] The same program gives two answers: the order of the threads changes `{ $cell }` and 1 other cell.
       *[other] The same program gives two answers: the order of the threads changes `{ $cell }` and { NUMBER($others) } other cells.
    }
orders-lost-update = When A and B both read `{ $cell }` before either writes it, one update is lost.
orders-agree = These two orders end with the same result, but a GPU may choose another: nothing makes one thread wait for the other.

## Titles and labels.

orders-title = Race on { $cell }
orders-remark = nothing puts A and B in order
# $thread is "thread 3 of block 1", and $line is one of the source.
orders-thread = { CAPITAL($thread) }
orders-thread-and-line = { $thread }, line { $line }
orders-first-title = One legal order
orders-second-title = Another
# $thread is the letter A or B.
orders-runs-ahead = { $thread } runs ahead of its warp
# $value is a number, or picture-junk.
orders-final-value = { $cell } ends as { $value }
orders-same-result = same result this time

# These stand over an arrow. The brief one is for a short arrow.
orders-arrow =
    { $access ->
       *[load] reads { $value }
        [store] writes { $value }
        [atomic] updates { $value }
    }
orders-arrow-unknown =
    { $access ->
       *[load] reads junk
        [store] writes it
        [atomic] updates it
    }
orders-arrow-brief =
    { $access ->
       *[load] reads
        [store] writes
        [atomic] updates
    }
