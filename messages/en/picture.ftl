### What the pictures of a launch have in common. A label has little room, so keep it short.

## Counts, which other messages refer to.

picture-threads =
    { $threads ->
        [one] 1 thread
       *[other] { NUMBER($threads) } threads
    }
picture-blocks =
    { $blocks ->
        [one] 1 block
       *[other] { NUMBER($blocks) } blocks
    }
picture-warps =
    { $warps ->
        [one] 1 warp
       *[other] { NUMBER($warps) } warps
    }
picture-cells =
    { $cells ->
        [one] 1 cell
       *[other] { NUMBER($cells) } cells
    }
picture-bytes =
    { $bytes ->
        [one] 1 byte
       *[other] { NUMBER($bytes) } bytes
    }

## What a thread does. These are clauses, which other messages make into sentences.

# $thread is "thread 3", and $block is "block 1".
picture-thread-of-block = { $thread } of { $block }
# $loads, $stores and $atomics are lists of cells.
picture-accesses =
    { $kinds ->
        [load] { $thread } reads { $loads }
        [store] { $thread } writes { $stores }
        [atomic] { $thread } atomically updates { $atomics }
        [load-store] { $thread } reads { $loads }, then writes { $stores }
        [load-atomic] { $thread } reads { $loads }, then atomically updates { $atomics }
        [store-atomic] { $thread } writes { $stores }, then atomically updates { $atomics }
       *[load-store-atomic] { $thread } reads { $loads }, then writes { $stores }, then atomically updates { $atomics }
    }
picture-rewrites = { $thread } reads and rewrites { $cell }
# These two stand in a list of cells.
picture-cell-outside = `{ $cell }` (out of bounds)
picture-more-cells = { NUMBER($cells) } more
# In place of a number that nothing has written.
picture-junk = junk

## Titles and labels of threads. $thread and $block are positions: "3", or "(3, 1)".

picture-threads-title = Threads
picture-block-title = Block { $block }
picture-block-label = block { $block }
picture-warp-label = warp { $warp }
picture-lane-axis = lane
picture-formula-title = Thread { $thread } of block { $block }
picture-formula-unrecorded = Its block was not recorded.

# $grid and $block are sizes, "8" or "4 × 2", which hold $blocks blocks and $threads threads.
picture-launch-size =
    { $threads ->
        [one] { picture-launch-size-brief } thread
       *[other] { picture-launch-size-brief } threads
    }
picture-launch-size-brief =
    { $blocks ->
        [one] { $grid } block of { $block }
       *[other] { $grid } blocks of { $block }
    }
# $size is one of the two above.
picture-launch-zoomed-out = { $size }; a square is { picture-blocks }

## The remark after an array's name. All rows and columns are those of a matrix.
## A brief one is used when the other does not fit.

picture-array-flat = { NUMBER($elements) } × { $type }
picture-array-in-memory = as it lies in memory, row after row
picture-array-in-memory-brief = row after row
picture-array-rows =
    { $rows ->
        [one] 1 row of { NUMBER($columns) }
       *[other] { NUMBER($rows) } rows of { NUMBER($columns) }
    }
picture-array-rows-brief = { NUMBER($rows) } × { NUMBER($columns) }
picture-array-slices = { NUMBER($slices) } slices of { picture-array-rows-brief }
# These three may follow one of those above, in a list.
picture-array-constant = in constant memory
picture-array-padding = +{ NUMBER($columns) } padding
picture-array-outside = { NUMBER($cells) } outside
# $remark is that list.
picture-array-zoomed-out = { $remark }; { NUMBER($cells) } to a square
picture-array-row = row { $row }
picture-array-slice = slice { $slice }

## Legends.

picture-legend-written = written
picture-legend-outside = out of bounds
picture-legend-barrier = at a barrier
picture-legend-arrays-left-out =
    { $arrays ->
        [one] 1 more array not shown
       *[other] { NUMBER($arrays) } more arrays not shown
    }

## Menus: a label, and then its choices.

picture-steps = A step is
picture-steps-lines = a statement
picture-steps-memory = a memory access

picture-order = Warps go
picture-order-together = side by side
picture-order-actual = one at a time
