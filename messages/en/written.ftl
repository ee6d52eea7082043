### Comments in the host program that we write for a function with no `main`. Each must stay on one line.

written-heading = A host program for `{ $function }`. Its sizes, lengths and inputs are guesses.
written-check = Stops at the first CUDA error.
written-argument = Reads an argument such as --n=1000.
written-random = The same numbers on every system.
written-print = Shows the first few elements.
written-differs = A NaN is close to nothing. Where both results have one, neither wrote the element.
written-reference = The same work again, by `{ $function }`.
