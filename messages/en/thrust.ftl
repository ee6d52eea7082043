### Mistakes that only Thrust and libcu++ can see.

# $call is the name of an algorithm, such as transform.
thrust-host-function = `{ $call }` runs on the device here, and is given the host's address for a function
    .advice = A GPU cannot call the host's copy of a function, even of a `__device__` one. Call it from a `__device__` lambda, and pass that. For random numbers, `thrust/random.h` has engines that run on the device.
# $use is code, such as grid(row, column). The dimensions count from 0.
thrust-outside-extent = `{ $use }` has the index { $index } in dimension { $dimension }, whose extent is { $extent }
    .advice = Each index must be at least 0, and less than its own extent. A real GPU does not check, and uses some other element.
thrust-bad-range =
    { $reversed ->
        [true] `{ $call }` is given a range that ends before it begins
       *[false] `{ $call }` is given a range that begins in one array and ends in another
    }
    .advice = A range is two places in the same array, such as `v.begin(), v.end()`. After a vector grows, its old iterators lead to freed memory.
