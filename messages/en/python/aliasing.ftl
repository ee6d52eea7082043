### Python's wording of ../aliasing.ftl.

aliasing-dynamic-shared =
    .advice =
        Every `cuda.shared.array(0, ...)` starts at the same address.
        Slice them so that they do not overlap, as in `first = shared[:n]` and `second = shared[n:]`.
