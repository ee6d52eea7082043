### Python's wording of ../cost.ftl.

cost-caveat-stand-in = This is the simulator's own kernel for a call of Numba's. Numba's kernel takes a different time.

cost-try-loads-in-flight = Load several elements into variables before using any: warps mostly stand waiting for line { $line }.
cost-try-device-memory = Copy the data with `cuda.to_device` first: this kernel reaches into the host's memory, over a far slower link.
cost-try-constant-indices = Index the `cuda.local.array` with constants only, or move it to shared memory: line { $line } keeps it out of registers.
cost-try-float-literals = Write `float32(0.5)` in place of `0.5`, and start a sum at `float32(0)`: line { $line } converts between `float32` and `float64`, which is slow.
cost-try-floats = Use `float32` on line { $line }, and `dtype=np.float32` for its arrays, if that precision will do: arithmetic on `float64` runs at half the speed.
cost-try-no-division = Replace the `/`, `//` or `%` on line { $line } with a product, a shift or a constant divisor: it takes ten instructions or more.
cost-try-fast-maths = Call fewer maths functions on line { $line }, or their fast forms, with `@cuda.jit(fastmath=True)`: they make up much of the work.
cost-try-wider-loads = Let each thread work out several results from the values that it loads: the loads on line { $line } take nearly as long as all the instructions.
