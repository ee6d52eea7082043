### Trying a function with no `main` under a host program that we write. A case is one run of it, at some sizes and under one schedule.

harness-progress =
    { $trying ->
        [true] Trying `{ $function }` at awkward sizes
       *[false] Watching `{ $function }` to size its arrays
    }
harness-clean =
    { $compared ->
        [true] `{ $function }` agreed with `{ $reference }`, and had no problem, in { harness-cases }.
       *[false] `{ $function }` had no problem in { harness-cases }.
    }
# $values is a list such as "`n = 5` and `block = 32`".
harness-failed =
    { $schedule ->
        [0] `{ $function }` was tried in { harness-cases }. The smallest that goes wrong has { $values }.
       *[other] `{ $function }` was tried in { harness-cases }. It goes wrong under schedule { $schedule }, with { $values }.
    }
harness-cases =
    { $cases ->
        [one] 1 case
       *[other] { $cases } cases
    }
harness-no-sizes = no sizes to choose
harness-assumed = The host program is a guess, here with { $values }.
harness-assumed-length = It gives `{ $name }` a length of `{ $length }`. If that is wrong, add the comment `{ $line }`.
# $rules is a list of harness-multiple.
harness-whole-tiles = `{ $function }` has no guards, so it was tried only with { $rules }
    .advice = At other sizes it would run past its arrays, or miss some elements. To try those, add a comment such as `{ $line }`.
harness-right-when-dividing = `{ $function }` has no problem with { $values }, where every size is whole blocks or tiles
    .advice = If it is meant only for such sizes, say so for each, with a comment such as `{ $line }`.
harness-multiple = `{ $name }` a multiple of { $multiple }
harness-garbage = `{ $cell }` gets a value that came from memory where nothing had been written
    .advice = Follow the value back. Often a guard skips the write of a shared element, and not its read.
