### An index that is outside its own axis of a Python array. finding.ftl explains the common arguments.

axis-past-end = { finding-threads-read } past the end of { $array }
axis-before-start = { finding-threads-read } before the start of { $array }
axis-outside = { finding-threads-read } outside axis { $axis } of { $array }

axis-first =
    { $length ->
        [one] { CAPITAL($array) } has 1 element. First: { $first } uses the index { $index }.
       *[other] { CAPITAL($array) } has { $length } elements. First: { $first } uses the index { $index }.
    }
axis-first-of-several = Axis { $axis } of { $array } has length { $length }. First: { $first } uses the index { $index } there.

## The likely causes.

axis-negative = A negative index counts from the end, and this one goes back past the start.
# $bound is code, such as "x.size".
axis-missing-guard = The launch has { $launched } threads: is a guard such as `if i < { $bound }:` missing or too loose?
axis-swapped = Each index needs its own guard, such as `< { $bound }`. Check too that the indices are not swapped: the row comes first, while `cuda.grid(2)` gives `x` first.
axis-check-index = Check the index against `{ $bound }`.
axis-harm =
    { $access ->
        [load] Numba checks no index on a GPU, so this reads other data there.
       *[other] Numba checks no index on a GPU, so this corrupts other data there.
    }
