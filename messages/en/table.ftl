### The table that `warpwalk run --counters` prints.

# $launch is code, such as add<<<4, 256>>>. $lanes is an average, such as 31.5.
table-launch =
    { $flops ->
        [one] { $launch }: 1 floating-point operation, { $lanes } of 32 lanes active
       *[other] { $launch }: { $flops } floating-point operations, { $lanes } of 32 lanes active
    }
table-stand-in = This is the simulator's own kernel for the call. NVIDIA's kernels count differently.
table-not-shown =
    { $launches ->
        [one] Not shown: 1 later launch from the same lines. --report has each launch.
       *[other] Not shown: { $launches } later launches from the same lines. --report has each launch.
    }
table-method = Accesses that nvcc is sure to drop or merge are left out. No cache is modelled.

## Headings

table-line = line
table-access = access
table-requests = requests
table-sectors = sectors
table-bytes-used = bytes used
table-wavefronts = wavefronts

## Rows

table-global-load = global load
table-global-store = global store
table-global-atomic = global atomic
table-shared-load = shared load
table-shared-store = shared store
table-shared-atomic = shared atomic
table-total = total
