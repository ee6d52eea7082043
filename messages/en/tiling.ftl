### The tiling view: one block at work, all of its rounds at once, and the loads of each element.

## Counts, which other messages refer to.

tiling-times =
    { $times ->
        [one] 1 time
       *[other] { NUMBER($times) } times
    }
tiling-loads =
    { $loads ->
        [one] 1 load
       *[other] { NUMBER($loads) } loads
    }
tiling-stores =
    { $stores ->
        [one] 1 store
       *[other] { NUMBER($stores) } stores
    }
tiling-shared-reads =
    { $reads ->
        [one] 1 shared read
       *[other] { NUMBER($reads) } shared reads
    }
tiling-barriers =
    { $barriers ->
        [one] 1 barrier
       *[other] { NUMBER($barriers) } barriers
    }
tiling-inputs =
    { $inputs ->
        [one] 1 input
       *[other] { NUMBER($inputs) } inputs
    }

## One step of a block. $block is "block 3".

tiling-no-array = `{ $kernel }` touches no array, so no data moves.
tiling-unrecorded = { CAPITAL($block) } was not recorded.
tiling-start = { CAPITAL($block) } is about to start.
tiling-start-with-shared = { CAPITAL($block) } is about to start, with nothing in its shared memory.
tiling-no-transfer = { CAPITAL($block) } moves nothing at `{ $statement }`.
# $transfers is one of the five clauses below. $accesses is one thread's part: picture-accesses.
tiling-step = { $transfers }.
tiling-step-unwritten = { $transfers }, but nothing has written `{ $cell }` yet.
tiling-step-of-thread = { $transfers }; { $accesses }.
tiling-step-with-value = { $transfers }; { $accesses }, and its `{ $variable }` is now { $value }.
# $sources and $targets are lists of arrays.
tiling-threads-read =
    { $threads ->
        [one] 1 thread reads { $sources }
       *[other] { NUMBER($threads) } threads read { $sources }
    }
tiling-threads-write =
    { $threads ->
        [one] 1 thread writes { $targets }
       *[other] { NUMBER($threads) } threads write { $targets }
    }
tiling-threads-update =
    { $threads ->
        [one] 1 thread reads and writes { $targets }
       *[other] { NUMBER($threads) } threads read and write { $targets }
    }
tiling-threads-read-and-write =
    { $threads ->
        [one] 1 thread reads { $sources } and writes { $targets }
       *[other] { NUMBER($threads) } threads read { $sources } and write { $targets }
    }
tiling-with-zeros = { $transfers }, { NUMBER($zeros) } of them with a 0 in place of a load

## A barrier.

tiling-barrier-waits =
    { $missing ->
        [one] The barrier holds { picture-threads } until the other one comes.
       *[other] The barrier holds { picture-threads } until the other { NUMBER($missing) } come.
    }
tiling-barrier-complete =
    { $exited ->
        [0] The barrier holds each thread until all { NUMBER($threads) } have come
        [one] The barrier holds each thread until all { NUMBER($threads) } have come (1 has left the kernel)
       *[other] The barrier holds each thread until all { NUMBER($threads) } have come ({ NUMBER($exited) } have left the kernel)
    }
tiling-barrier-publishes = { tiling-barrier-complete }, so each can now read what the others wrote.
tiling-barrier-protects = { tiling-barrier-complete }, so nobody overwrites shared memory that another still needs.
tiling-barrier-label = barrier
tiling-barrier-count = barrier: { NUMBER($arrived) } of { picture-threads } here

## A selected cell. $thread is "thread 3".

tiling-cell-outside = `{ $cell }` is outside the array.
tiling-cell-unwritten = `{ $cell }` holds nothing yet: no thread has written it.
tiling-cell-written = `{ $cell }` is written by { $thread }.
tiling-cell-loaded = `{ $cell }` is loaded from global memory { tiling-times } in the whole launch.
tiling-cell-set = `{ $cell }` is set by { $thread }, with nothing from global memory.
# $sources is a list of cells and of tiling-cells-of. $tiles is a list of shared arrays.
tiling-cell-sources = `{ $cell }` comes from { $sources }; { $thread } writes it.
tiling-cell-sources-by-tiles = `{ $cell }` comes from { $sources }, by way of { $tiles }; { $thread } writes it.
tiling-cells-of = { picture-cells } of `{ $array }`

## Titles and remarks. A narrow picture has the bare counts, and no remark.

tiling-global-title = Global memory
tiling-loads-so-far = { tiling-loads } by this block so far
tiling-stores-so-far = { tiling-stores } by this block so far
tiling-block-remark = its shared memory and its threads
tiling-shared-reads-so-far = { tiling-shared-reads } so far
tiling-no-shared = no shared memory
# $size is the block's: "8", or "4 × 2".
tiling-threads-by-index = { $size }, by { $index }
tiling-threads-variable = each one's { $variable }

tiling-legend-reading = being read
tiling-legend-read = read earlier
tiling-legend-staged = in shared memory
tiling-legend-zero-fill = set, not loaded
tiling-legend-results = block's results
tiling-legend-lineage = feeds the marked result

## Every round at once. A round is what a block does between two barriers.

tiling-rounds-unfit = Rounds can be drawn for a block that reads and writes runs of up to { picture-cells }, as a reduction or a scan does.
tiling-rounds-result = After { tiling-barriers }, `{ $cell }` holds a value that comes from { tiling-inputs }.
tiling-rounds-no-result = This block writes nothing.
tiling-round-input = `{ $cell }` is an input of this block.
tiling-round-unwritten = `{ $cell }` is not written in this round, after { tiling-barriers }, or in any above it.
tiling-round-unchanged = `{ $cell }` is left alone in this round, after { tiling-barriers }, and its value still comes from { tiling-inputs }.
tiling-round-written = `{ $cell }` is written by { $thread }, after { tiling-barriers }, and its value comes from { tiling-inputs }.
tiling-round-last-written = `{ $cell }` is last written by { $thread }, after { tiling-barriers }, and its value comes from { tiling-inputs }.
tiling-rounds-remark = a dashed line is a barrier
tiling-rounds-remark-cut = its first rounds
# Below an array's name: the index of the first cell that is drawn.
tiling-round-from = from { $index }

## The loads of each element.

tiling-no-loads = `{ $kernel }` loads nothing from global memory.
tiling-kernel-loads = `{ $kernel }` makes { tiling-loads } from global memory
tiling-loads-alone =
    { $times ->
        [one] { tiling-kernel-loads }, and loads no element more than once.
       *[other] { tiling-kernel-loads }, and loads no element more than { NUMBER($times) } times.
    }
tiling-loads-equal = { tiling-kernel-loads }, as many as `{ $other }`.
# $other is a second kernel, and $others counts its loads.
tiling-loads-compared = { tiling-kernel-loads }; `{ $other }` makes { NUMBER($others) }, { $ratio } times as many.
# $counts is a list of tiling-times-by.
tiling-cell-loads = `{ $cell }` is loaded { $counts }.
tiling-times-by = { tiling-times } by `{ $kernel }`
tiling-legend-never = never loaded
tiling-legend-once = once

## A menu, and its choices.

tiling-show = Show
tiling-show-steps = one block at work
tiling-show-loads = loads of each element
tiling-show-history = every round at once
