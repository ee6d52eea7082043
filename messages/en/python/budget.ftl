### Python's wording of ../budget.ftl.

budget-small-blocks = A GPU runs a block's threads 32 at a time, so tiny blocks leave most of it idle. In `kernel[blocks, threads]`, the second number is the size of a block.
budget-few-streams = Give `stream=stream` to `cuda.to_device` and `.copy_to_host`, and launch with `kernel[blocks, threads, stream]`.
budget-no-sharing = The task is about threads that pass values through a `cuda.shared.array`, with `cuda.syncthreads()` between writing and reading. This answer goes round that.
budget-many-launches = Each `kernel[blocks, threads](...)` that runs is a launch, and each takes time to start.
budget-many-barriers = Each time that a block passes `cuda.syncthreads()` counts. Let more threads work in each round, so that there are fewer rounds.
budget-many-shared-requests = Each access by a warp to a `cuda.shared.array` is a request.
