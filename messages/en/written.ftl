### Comments in the host program that we write for a function with no `main`. Each must stay on one line.

written-heading = A host program for `{ $function }`. Its sizes, lengths and inputs are guesses.
written-check = Stops at the first CUDA error.
written-argument = Reads an argument such as --n=1000.
written-random = The same numbers on every system.
written-print = Shows the first few elements.
written-differs = A NaN is close to nothing. Where both results have one, neither wrote the element.
written-read-bytes = Reads what follows a file's header. The header's length, and the sizes in `main`, are this file's.
written-read-numbers = Converts a file's numbers to the array's type.
written-read-pixels = Converts a picture's pixels to 1 channel (grey), 3 (red, green, blue) or 4 (with alpha).
written-save-picture = Saves levels from 0 to 255 as a binary PGM or PPM.
written-save-numpy = Saves an array that `numpy.load` reads.
written-reference = The same work again, by `{ $function }`.
