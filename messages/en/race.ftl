### Races between threads. finding.ftl explains the common arguments, and remedy.ftl has the advice.
### $earlier is what the other thread did, with the same keys as $access.

race-unordered =
    { $access ->
       *[load] this read of { $array } races with { race-earlier-access } by { race-other-thread }
        [store] this write of { $array } races with { race-earlier-access } by { race-other-thread }
        [atomic] this atomic update of { $array } races with { race-earlier-access } by { race-other-thread }
    }
race-earlier-access =
    { $earlier ->
       *[load] a read
        [store] a write
        [atomic] an atomic update
    }
race-other-thread =
    { $distance ->
        [lane] another thread of the same warp
        [warp] a thread of another warp
        [block] a thread of another block
        [parent] its parent kernel
        [child] a child kernel
        [node] another node of the graph
       *[launch] a kernel in another stream
    }
race-same-value = several threads write the same value to one element of { $array }
race-block-scope = { $array } is shared between blocks, but updated by an atomic of block scope
    .advice = An atomic whose name ends in `_block`, or which has `thread_scope_block`, is atomic only among the threads of one block. Leave out the `_block`, use `thread_scope_device`, or give each block its own element.
# $call is `__ldg`, or a function that reads a texture or a surface.
race-read-only-cache = `{ $call }` reads an element of { $array } that this launch wrote
    .advice = `{ $call }` goes through a cache that no barrier or fence refreshes, so it can give the old value. Use a plain read for data that the kernel writes, or read it in a later launch.
race-test-then-set = { $array } is tested and then set, so two threads can both take it
    .advice = Both can find it free before either sets it. Test and set it in one step, as in `while (atomicCAS(&lock, 0, 1) != 0) { "{}" }`.

# $other and $thread are the two threads.
race-example = { CAPITAL($other) } { race-earlier-reads } { $element } on { $other_line }, and { $thread } { finding-reads } it on { $line }.
race-earlier-reads =
    { $earlier ->
       *[load] reads
        [store] writes
        [atomic] updates
    }
race-thread-of-kernel = { $thread } of { $kernel }
race-no-order = Nothing says which comes first.
race-other-access-here =
    { $earlier ->
       *[load] the other thread's read
        [store] the other thread's write
        [atomic] the other thread's atomic update
    }
race-other-launch-here = its kernel is launched here

race-partial-check = { $kernel } touches too much memory to check for every race
    .advice = Races between earlier and later accesses may be missed. Try a smaller size.
