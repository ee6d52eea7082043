### Files as the inputs of a harness.

## $inputs is a list of datafile-input.

datafile-input = `{ $name }` from { $file }
datafile-runs = It then runs with { $inputs }.
datafile-failed = `{ $function }` passes on made-up inputs, and goes wrong with { $inputs }.
datafile-waits = these inputs are made up, since a mistake is easier to see in small ones
    .advice = Once it is mended, the host program reads { $inputs }.

## Why something was guessed

datafile-guessed = The file fits this input.
datafile-gives-size = The file gives it.

## $sides is one of the last three.

datafile-left = { $file }, which has { $sides }, is given to no input
    .advice = To choose one, or to see why it does not fit, write `{ $line }`.
datafile-misfit = { $file } has { $sides }, which cannot fill the `{ $length }` elements of `{ $name }`, each a `{ $type }`
    .advice = The file must give each size in that length a value that the size may have. Check the rules for those sizes, and the length.
datafile-bytes =
    { $count ->
        [one] 1 byte
       *[other] { NUMBER($count) } bytes
    }
datafile-pixels = { $width } by { $height } pixels
datafile-shape = the shape ({ $shape })

## A file that cannot be used

datafile-missing = the program has no file called { $file }
    .advice = Drop it on the playground, or give it to the command with `--file`.
datafile-compressed = { $file } is compressed, and only the playground can unpack it
    .advice = Convert it to a binary PPM or PGM, and name that file.
datafile-not-picture = { $file } is not a binary PGM or PPM with one byte for each level
    .advice = Save it as "raw", with 8 bits for each channel.
datafile-not-numpy = { $file } is not an array that NumPy saved
datafile-numpy-type = { $file } holds elements of the type `{ $type }`, which the harness cannot read
    .advice = Save the array after `.astype("float32")`, or as any other plain numbers.
datafile-by-columns = { $file } is stored column by column
    .advice = Save the array after `numpy.ascontiguousarray`.
datafile-cut-short = { $file } ends before all the numbers that its header promises
datafile-empty = { $file } holds no numbers
