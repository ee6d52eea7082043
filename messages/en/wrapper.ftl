### Guesses at the arguments of a host function that launches kernels, such as a PyTorch extension's.

## Why a size or a tensor was chosen so

wrapper-dimension = It is dimension { $index } of `{ $tensor }`.
wrapper-accepts = The function accepts only some values of it.
wrapper-equal = The function accepts no other value.
wrapper-axis = It picks a dimension, and the middle one has others on both sides.
wrapper-range = It is one end of a range within `{ $extent }`.
wrapper-shape-array = `{ $shape }` gives it.
wrapper-shape = The shape is what the function asks for and checks, and what its kernels reach.

## Findings

wrapper-assumed-shape = It gives `{ $name }` the shape `{ $shape }`. If that is wrong, add the comment `{ $line }`.
# $why is a question such as wrapper-declines.
wrapper-tried-alone = `{ $kernel }` is tried alone, and not as `{ $function }` launches it: { $why }
    .advice = To see what that function needs, add the comment `// harness: run { $function }`.
wrapper-unwritten = part of the result of `{ $function }` comes from memory that nothing has written
    .advice = `torch::empty` and `cudaMalloc` do not clear their memory. Does the grid cover every element, and does each thread store its result?

## Questions

# $why is what happened on this line, such as "the program throws an exception: K must be even".
wrapper-declines = no guess at its tensors satisfies `{ $function }`, and the best one ends here: { $why }
    .advice = If this line is right, give each tensor's dtype and shape in a comment above the function. A shape is made of numbers and of any names for sizes, as in `float16[rows, 4 * heads]`.
wrapper-no-launch = it stops before any launch
wrapper-bad-description = this comment gives `{ $name }` neither a dtype nor a shape
    .advice = Write `float16[rows, 4]`, `[n + 1]` or `int64`. The dtypes have their full names from Python, such as `float32`, `bfloat16` and `uint8`.

## A comment in the host program, which must stay on one line

wrapper-written-print = Shows a tensor's shape and its first few elements.
