### Python's wording of ../race.ftl.

race-test-then-set =
    .advice = Both can find it free before either sets it. Test and set it in one step, as in `while cuda.atomic.cas(lock, 0, 0, 1) != 0: pass`.
