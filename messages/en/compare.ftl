### Comparing the results of a function with no `main` with those of a second one, the reference.

# $unwritten is true if none of the cells was written. $first says which kind the first cell is.
compare-differs =
    { $unwritten ->
        [true] `{ $function }` never writes { compare-cells } that `{ $reference }` does
       *[false] `{ $function }` and `{ $reference }` differ in { compare-cells }
    }
    .advice =
        { $first ->
            [unwritten] First: `{ $cell }` is never written, and `{ $reference }` gives { $expected }.
           *[wrong] First: `{ $cell }` is { $got }, and `{ $reference }` gives { $expected }.
        }
        If the two are not meant to agree, add the comment `{ $line }`.
compare-unfilled = `{ $function }` never writes { compare-cells } of `{ $name }`, which it fills at other sizes
    .advice = First: `{ $cell }`. Check that the grid is rounded up, and that each of its axes is for the size that the kernel's guard has there.
compare-cells =
    { $count ->
        [one] 1 cell
       *[other] { NUMBER($count) } cells
    }
compare-reference-here = the function that it was compared with
compare-other-job = `{ $function }` and `{ $reference }` give different results, and were taken for different jobs
    .advice = They have the same parameters. If they should agree, add the comment `{ $line }`.
compare-impossible = `{ $function }` was not compared with `{ $reference }`
    .advice = The two need parameters of the same types, in the same order or by the same names, no other problems, and results that are arrays of numbers with the same length. A result for each block is not the same as a total.
