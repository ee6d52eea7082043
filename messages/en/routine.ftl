### Mistakes in calls of cuBLAS and cuRAND. $call is the function. $name is a parameter of it, as
### the library's manual calls it, and $form is what kind of operand that is.

## Memory.

# $stride is the leading dimension or the increment, and $span the elements from first to last.
routine-shape =
    { $form ->
        [matrix]
            The call's `{ $name }` is { $rows } x { $columns }. cuBLAS stores a matrix column by column, and the leading dimension, here { $stride }, is the distance from one column to the next. So `{ $name }` spans { $span } elements.
            Check the sizes, the transposes and the leading dimension. To cuBLAS, a matrix that is stored row by row is its transpose, with the length of a row as its leading dimension.
        [rows] The call's `{ $name }` is { $columns } x { $rows }, stored row by row, and the leading dimension, here { $stride }, is the distance from one row to the next. So it spans { $span } elements.
        [vector] The call's `{ $name }` has a length of { $rows } and an increment of { $stride }, so it spans { $span } elements. Both count elements, not bytes.
        [pointers] The call's `{ $name }` must hold a pointer for each member of the batch.
        [scalar] The call's `{ $name }` must point at a number of the type that the call computes in.
       *[other] The call's `{ $name }` spans { $span } elements. Its sizes count elements, not bytes.
    }
routine-in-batch = This is member { $member } of the batch, counted from 0. Check the batch's count and its stride, which is in elements.
routine-needs-device =
    { $form ->
        [scalar] With the pointer mode set to the device, `{ $name }` must be in device memory too. Pass a device pointer, or go back to the host's mode.
        [pointers] In a batched call, the array of pointers `{ $name }` must itself be in device memory. Fill it on the host, and copy it over with `cudaMemcpy`.
        [numbers] This generator writes to device memory. Allocate the output with `cudaMalloc`, or make the generator with `curandCreateGeneratorHost`.
       *[other] cuBLAS runs on the GPU, so `{ $name }` must be in device memory. Allocate it with `cudaMalloc`, copy the data over, and pass that pointer.
    }
routine-needs-host =
    { $form ->
        [numbers] A generator from `curandCreateGeneratorHost` writes to host memory. For device memory, make it with `curandCreateGenerator`.
        [status] This call takes `{ $name }` in host memory, whatever the pointer mode.
       *[other] cuBLAS takes `{ $name }` to be in host memory. Pass the address of a host variable, or first call `cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE)`.
    }
routine-input =
    { $updated ->
        [true] The call's result depends on what `{ $name }` held before. Where there is a `beta`, pass 0 to overwrite it without reading it.
       *[false] It is part of the call's `{ $name }`.
    }
routine-host-end =
    { $uploads ->
        [true] `{ $call }` copies to the device, but its destination is in host memory
       *[false] `{ $call }` copies from the device, but its source is in host memory
    }
    .advice = In cuBLAS's copies the source comes first, unlike in `cudaMemcpy`. Are the two pointers swapped?
routine-in-place = `{ $call }` writes `{ $output }` while it reads the same memory as `{ $input }`
    .advice = A product cannot be computed in place: some threads overwrite what others have yet to read. Give the result an array of its own.
routine-destroyed = `{ $call }` is given a `{ $name }` that was destroyed
    .advice = Destroy it once, after its last use. The variable keeps its old value, and on a real GPU the call may crash.

## Random numbers in a kernel.

routine-unseeded = `{ $call }` is given a state that was never seeded
    .advice =
        The state is all zeros, so its numbers are not random.
        { routine-seed-first }
routine-seed-first = Each thread must seed its own state with `curand_init(seed, id, 0, &state)` before it draws from it.

## A call that the library refuses. $value is the argument, and $bound is a limit on it.

routine-refused =
    { $rule ->
        [handle] `{ $call }` is given a null `{ $name }`, which was never created
        [null] `{ $call }` is given a null pointer as `{ $name }`
        [least] `{ $call }` is given { $value } as `{ $name }`, which must be at least { $bound }
        [most] `{ $call }` is given { $value } as `{ $name }`, which must be at most { $bound }
        [leading] `{ $call }` is given { $value } as the leading dimension `{ $name }`, which must be at least { $bound }
        [increment] `{ $call }` is given 0 as the increment `{ $name }`
        [multiple] `{ $call }` is given { $value } as `{ $name }`, which must be a multiple of { $bound }
        [match] `{ $call }` is given descriptors whose `{ $name }` do not agree: { $value } and { $bound }
        [attribute] `{ $call }` is given { $value } bytes for an attribute that has { $bound }
        [types] `{ $call }` has no form for this combination of types
        [overlap] `{ $call }` is given the same memory as its output and as `{ $name }`
        [bias] `{ $call }` is given a bias that its epilogue does not use
        [quasi] `{ $call }` needs a quasirandom generator
       *[choice] `{ $call }` is given { $value } as `{ $name }`, which is not one of its choices
    }
    .advice =
        { $rule ->
            [leading] cuBLAS stores a matrix column by column. Its leading dimension is the distance from one column to the next, so it is at least the number of rows, as stored and before any transpose. To cuBLAS, a matrix that is stored row by row is its transpose: pass the length of a row.
            [types] `A` and `B` must have one type. The output has that type too, or `float` for 16-bit inputs. The compute type must suit them: `CUBLAS_COMPUTE_32F` does for all of these but doubles.
            [overlap] That works only if this operand is not transposed, and has the output's leading dimension.
           *[other] The call does nothing.
        }
routine-ignored = It returns `{ $status }`, which the program ignores. `cudaGetLastError()` does not report a library's errors, so check the result of each call.
routine-status-kept = Only `cublasGetError()` tells the program so.

## What the simulator lacks. $name is a constant of the library's.

routine-unsupported =
    { $what ->
        [generator] the simulator does not have cuRAND's generator `{ $name }`: `CURAND_RNG_PSEUDO_DEFAULT` runs here
        [sobol] the simulator does not have cuRAND's Sobol generators, `CURAND_RNG_QUASI_*`
        [ordering] the simulator does not have cuRAND's `{ $name }`
        [order] the simulator's cuBLASLt has only `CUBLASLT_ORDER_COL` and `CUBLASLT_ORDER_ROW`
        [vectors] the simulator's cuBLASLt takes `alpha` and `beta` as scalars only
        [mask] the simulator does not have cuBLASLt's epilogues `RELU_AUX` and `DRELU`
       *[type] the simulator's cuBLASLt does not have this matrix's type of data
    }
