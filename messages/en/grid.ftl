### The hierarchy view: a grid, its blocks and warps, and the SMs that run them.

## The launch. $sizes is grid-sizes, and $guard is one of the two after it.

grid-sizes = { picture-blocks } of { NUMBER($size) }
grid-guard = the guard `{ $test }`
grid-some-guard = a guard
grid-launched = `{ $kernel }` is launched with { picture-threads }: { $sizes }.
grid-none-idle = The launch had { picture-threads } in { $sizes }, and none was left idle.
grid-some-idle = Of { picture-threads } in { $sizes }, { NUMBER($working) } did work and { $guard } stopped { NUMBER($idle) }.

## One step.

grid-run =
    { $threads ->
        [one] 1 thread runs `{ $statement }`.
       *[other] { NUMBER($threads) } threads run `{ $statement }`.
    }
grid-wait =
    { $threads ->
        [one] 1 thread waits at `{ $statement }` for the rest of the block.
       *[other] { NUMBER($threads) } threads wait at `{ $statement }` for the rest of the block.
    }
grid-leave =
    { $threads ->
        [one] 1 thread leaves the kernel.
       *[other] { NUMBER($threads) } threads leave the kernel.
    }
grid-test =
    { $threads ->
        [one] 1 thread tests `{ $statement }`
       *[other] { NUMBER($threads) } threads test `{ $statement }`
    }
grid-test-true = { grid-test }: it is true for all.
grid-test-false = { grid-test }: it is false for all.
grid-test-mixed = { grid-test }: it is true for { NUMBER($passed) } and false for { NUMBER($failed) }.
# $sentence is any of those above.
grid-in-recorded-blocks = In the blocks recorded, { $sentence }

## One thread. $thread is "thread 3 of block 1", or the first message here.

# The subject of a sentence. Its last comma closes the aside, and the verb follows.
grid-thread-in-warp = { $thread }, lane { $lane } of warp { $warp },
grid-thread-idle = { CAPITAL($thread) } is idle: { $guard } stopped it.
grid-thread-no-access = { CAPITAL($thread) } runs to the end of the kernel.
# $accesses is a clause: picture-accesses.
grid-thread-accesses = { CAPITAL($accesses) }.
grid-idle-in-all = In all, { NUMBER($idle) } of { picture-threads } did no work.
grid-formula-none = It touches no memory.

## Waves of blocks on SMs.

grid-sms =
    { $sms ->
        [one] 1 SM
       *[other] { $sms } SMs
    }
grid-gpu-title = GPU
grid-gpu-remark = { grid-sms }, each with room for { picture-blocks }
grid-sm-label = SM { $sm }
grid-waves-ahead = The launch has { picture-blocks }, and this GPU has room for { NUMBER($room) } at a time.
# $block is "block 3".
grid-waves-done =
    { $waves ->
        [one] All done: { picture-blocks } took 1 wave on { grid-sms }, and { $block } ran on SM { $sm }.
       *[other] All done: { picture-blocks } took { NUMBER($waves) } waves on { grid-sms }, and { $block } ran on SM { $sm }.
    }
# $running is one of these two clauses. $positions is a list such as "0, 1 and 2".
grid-few-blocks-run =
    { $blocks ->
        [one] block { $positions } runs
       *[other] blocks { $positions } run
    }
grid-many-blocks-run = { NUMBER($blocks) } blocks run
grid-wave = Wave { NUMBER($wave) } of { NUMBER($waves) }
grid-wave-full =
    { $waiting ->
        [0] { grid-wave }: { $running }.
        [one] { grid-wave }: { $running }, while 1 more waits for room.
       *[other] { grid-wave }: { $running }, while { NUMBER($waiting) } more wait for room.
    }
grid-wave-partial =
    { $empty ->
        [one] { grid-wave }: { $running }, and 1 place stays empty.
       *[other] { grid-wave }: { $running }, and { NUMBER($empty) } places stay empty.
    }

## Titles, and the remarks after them. $block is "block 3".

grid-title = Grid
grid-block-title = Inside { $block }
grid-block-by-warp = by warp
# $size is "8" or "4 × 2".
grid-block-size =
    { $threads ->
        [one] 1 thread
       *[other] { $size } threads
    }
grid-its-warps-title = Its warps
grid-warps-title = Warps of { $block }
grid-warps-remark =
    { $unused ->
        [0] { picture-warps } of 32 lanes
       *[other] { picture-warps } of 32 lanes, { $unused } unused
    }

## The legend.

grid-legend-waiting = waiting
grid-legend-running = running
grid-legend-done = done
grid-legend-odd-warps = odd warps
grid-legend-idle = { NUMBER($threads) } idle: stopped by a guard
grid-legend-outside = went out of bounds
grid-legend-store = what it writes: { $cell }

## Sliders, and menus with their choices.

grid-sms-slider = SMs
grid-blocks-per-sm-slider = Blocks an SM

grid-handout = Blocks start
grid-handout-ordered = in order
grid-handout-shuffled = in any order

grid-warps = Warps
grid-warps-hide = hidden
grid-warps-show = shown
