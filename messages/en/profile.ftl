### The profile: where a launch's time goes. Every time in it is an estimate, and must be called one.

## Amounts. $thousands says how many times $number has been divided by 1000.

profile-duration =
    { $thousands ->
        [0] { $number } ns
        [1] { $number } µs
        [2] { $number } ms
       *[other] { $number } s
    }
profile-bytes =
    { $thousands ->
        [0] { $number } B
        [1] { $number } kB
        [2] { $number } MB
        [3] { $number } GB
       *[other] { $number } TB
    }
profile-amount =
    { $thousands ->
        [2] { $number } million
        [3] { $number } billion
       *[other] { $number } trillion
    }
profile-bandwidth = { $bytes }/s
# The value of the launch that is compared with, and then that of the launch in view.
profile-from-to = { $before } → { $after }

## The headline

profile-about = ≈ { $time }
profile-estimated = estimated, for an H100
profile-measured = measured: { $time }
profile-shape = { picture-blocks } of { picture-threads }
profile-pinned-name = { $kernel } (pinned)
profile-faster = { $ratio } times as fast
profile-slower = { $ratio } times as slow
profile-as-fast = about as fast
# One of these stands under those three.
profile-by-estimate = by the estimates
profile-by-guess = but too small to tell
profile-by-runs = all launches, by estimate
profile-by-other-size = but on other data
profile-measured-verdict = measured: { $verdict }
# "This" is the launch in view, and "all" are the launches of its run.
profile-launch-verdict = this: { $verdict }
profile-run-verdict = all: { $verdict }

## The sentence

profile-takes = `{ $kernel }` takes an estimated { $time } on an H100.
profile-took = On a real one it took { $time }.
# $limit is the label of a bar.
profile-limited-by = Its limit is “{ $limit }”.
profile-tiny = This launch of `{ $kernel }` is too small to profile: it would be over before an H100 got up to speed, so its estimate cannot tell a fast kernel from a slow one.
profile-needs-more =
    { $growth ->
        [one] Too small to tell. Give it more work.
       *[other] Too small to tell. Give it about { NUMBER($growth) } times the work.
    }
profile-fills = It has { profile-shape }. Each thread needs an estimated { $registers } registers, and an SM has room for { $resident } of the blocks.
# $verdict is one of the three under the headline.
profile-compared =
    { $pinned ->
        [true] By the estimates for an H100, `{ $kernel }` is now { $verdict }: { $time }, where the pinned run takes { $before }.
       *[false] By the estimates for an H100, `{ $kernel }` is { $verdict }: { $time }, where `{ $baseline }` takes { $before }.
    }
profile-total =
    { $launches ->
        [one] { $time } for 1 launch
       *[other] { $time } for { NUMBER($launches) } launches
    }
# $total, $now and $before are each the message above.
profile-run = The whole run takes { $total }.
profile-runs-compared = The whole run is { $verdict }: { $now }, where the pinned one takes { $before }.
profile-compared-too-small = At this size, that says little about which is faster on real data.
profile-compared-other-size = But it works on { $now } of data, and the pinned run on { $before }.
profile-limit-moved = The limit moved from “{ $before }” to “{ $after }”.
# $changes is a list of the next message, whose $what is one of those after it.
profile-changes = What changed most: { $changes }.
profile-change = { $what } ({ profile-from-to })
profile-change-dram = DRAM traffic
profile-change-l2 = L2 traffic
profile-change-l1 = time in L1 and shared memory
profile-change-atomics = time in atomics
profile-change-waiting = waiting
profile-change-instructions = instructions
profile-change-blocks = blocks on an SM

## The path of the bytes

profile-path-title = Where the bytes go
profile-path-remark = wider is more
profile-read = { $bytes } read
profile-written = { $bytes } written
# $launch is a kernel's name.
profile-moved-by = { $bytes }: { $launch }
profile-dram = DRAM
    .about = DRAM is the GPU's main memory: large, far away and slow.
profile-l2 = L2 cache
    .about = The L2 cache serves all the SMs, and keeps what they used lately.
profile-l1 = L1
    .about = Each SM has an L1 cache, through which its lanes reach global memory.
profile-shared = Shared memory
    .about = Shared memory lies in the SM, and holds only what a block puts there.
profile-lanes = The lanes of the warps
profile-hits = { $percent } hits
profile-of-peak = { $percent } of its peak rate
profile-traffic = An estimated { $read } are read from it and { $written } written, at { $rate }.
profile-hit-rate = It already holds { $percent } of the sectors that loads ask of it.
profile-about-lanes = The warps issue an estimated { $instructions } instructions, and their lanes do { $flops } floating-point operations.

## The bars

profile-bars-title = What takes the time
profile-bars-remark = these overlap
profile-the-limit = { $time }: limit
profile-alone =
    { $limiting ->
        [true] “{ $limit }” is the limit. Alone, it takes an estimated { $time }.
       *[false] “{ $limit }” alone takes an estimated { $time }.
    }
profile-meaning =
    { $limit ->
        [dram] That is the time to move the bytes to and from the GPU's main memory.
        [l2] That is the time to move sectors between the L2 cache and the SMs.
        [l1] That is the time to serve the warps' loads, stores and shuffles, which grows when lanes are scattered or share a bank.
        [issue] That is the time for the SMs to start every instruction, arithmetic on floats included.
        [integer] That is the time for arithmetic on whole numbers, such as indices.
        [double] That is the time for arithmetic on doubles, which is slower than on floats.
        [special] That is the time for roots, exponentials, divisions and conversions.
        [atomics] That is the time for atomics, which take turns when they share an address.
        [block_starts] That is the time to hand the blocks to the SMs, however little each does.
        [latency] That is the time that warps wait for results with no other warp ready to run.
       *[launch] That is what any launch takes, even one that does nothing.
    }

## The costly lines

profile-lines-title = The costliest lines
profile-lines-remark = estimated share of the time
profile-line-note = ≈ { $percent } of the time
profile-line-costs = Line { $line } takes an estimated { $percent } of the time, mostly under “{ $limit }”.

## In place of the picture, or under it

profile-no-launch = No kernel ran, so there is nothing to profile.
profile-no-estimate = This launch has no estimate.
profile-stopped = The profile was stopped before the program ended.
# $finding is a finding's headline, with no full stop.
profile-went-wrong = The program has an error, so mend that before you trust a time: { $finding }.

## Beside the output and the findings

profile-unchecked = Not checked
profile-unchecked-why = Only a profile was made. To see what the program prints and whether it has mistakes, run it in full.

## Comparing

profile-compare-menu = Compare with
profile-compare-none = nothing
profile-pinned = Pinned: `{ $kernel }`, an estimated { $time }.
profile-just-pinned = { profile-pinned } Now change the program, and run it to compare.

## Finding a larger size. $sizes is a list of the first.

profile-size = `{ $name }` = { NUMBER($value) }
profile-enlarging = Looking for a larger size
profile-trying = Trying { $sizes }
profile-enlarged = Now { $sizes }, which is large enough to profile.
profile-enlarged-partly = Now { $sizes }. That is still small, but no larger size was found to work.
profile-not-enlarged = No number was found that gives this launch more work and still runs. Raise the size of the data and of the grid yourself.
