### Why each value in the host program of a kernel with no `main` was chosen. Each stands beside the value.

guess-stated = Your comment says so.
guess-by-name = Guessed from its name.
guess-as-instantiated = The source uses the template with this argument.

## Sizes and other numbers

guess-bound = The code compares an index with it.
guess-in-index = It is a part of an index.
guess-not-size = It is no size, so any small value will do.
guess-no-parameter = No parameter gives it.
guess-window = It is the width of a window that slides over the data.
guess-position = It only moves the indices, so it stays small.
guess-rounds = It only counts the rounds of a loop.
guess-divisor = The code divides `{ $dividend }` by it.
guess-pitch = It is the distance from row to row, so it is a little more than a row.
guess-block-side = The kernel uses it for the size of its block.
guess-product-side = The matrices of a product share this side.
guess-window-output = It follows from the input's size and the window.
guess-total = It is the product of the other sizes.
guess-capacity = An array of fixed length has room for { $most }.
guess-vectors = Each thread moves { $multiple } elements at once.
guess-halved = The code halves it or pairs its elements, which needs a power of two.
guess-one-block-row = One block must cover it, so it is at most { $most }.
guess-whole-tiles = The kernel has no guards, and works in tiles of { $multiple }.

## The block

guess-any-block = The kernel should work with a block of any size.
guess-power-block = The threads work together, so only powers of two are tried.
guess-shared-block = A shared array has room for this many threads.
guess-step-block = The indices move in steps of this many threads.
guess-launch-bounds = `__launch_bounds__` gives it.
guess-one-warp = Only shuffles join the threads, so a block is one warp.
guess-one-thread = The kernel does not use `threadIdx`.
guess-tried-block = Of the usual sizes, this one suits the kernel best.
guess-row-block = Each thread has its own part of a row, with no guard.

## The grid

guess-guarded-grid = Enough blocks to reach the kernel's guard.
guess-unguarded-grid = Enough blocks to cover the data.
guess-grid-stride = The kernel strides by the whole grid, so a few blocks will do.
guess-one-block = The kernel does not use `blockIdx` along this axis.
guess-flat-grid = The kernel numbers its blocks in one line.

## Arrays

guess-fitted-length = It fits the indices of runs at several sizes.
guess-covering-length = It covers the indices that were seen, which follow no simple rule.
guess-pitched-length = It has a whole pitch for each row.
guess-declared = Its declaration gives it.
guess-indexed = It has a place for each value that indexes it.
guess-seeded = Each generator starts from words of its own, as if `curand_init` had seeded it.
guess-guarded-length = The kernel's guard gives it.
guess-input = It is an input.
guess-output = It is only written.
guess-accumulator = Results are added to it.
guess-poison = A cell that is never written then stands out.
guess-text = It holds characters.
guess-string = With no length beside it, a string must end with a zero.
guess-parents = Its elements are indices into itself, so each chain must have an end.
guess-row-lengths = Its elements say how much of each row is used.
guess-small-numbers = Larger numbers could overflow.
guess-indices = Its elements are indices into another array.
guess-offsets = Its elements say where each row starts.
guess-same-parameters = It has the same parameters.
