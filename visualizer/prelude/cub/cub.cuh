// CUB, which any header under cub/ brings whole. The results are CUB's, and the ways to them are
// our own. The device's algorithms are built on Thrust, so they are read only if they are named.
#pragma once

#define CUB_VERSION 300001
#define CUB_MAJOR_VERSION 3
#define CUB_MINOR_VERSION 0
#define CUB_SUBMINOR_VERSION 1

#include <cub/parts/absent.h>
#include <cub/parts/block_reduce.h>
#include <cub/parts/block_scan.h>
#include <cub/parts/exchange.h>
#include <cub/parts/host.h>
#include <cub/parts/iterators.h>
#include <cub/parts/neighbours.h>
#include <cub/parts/operators.h>
#include <cub/parts/sorting.h>
#include <cub/parts/transfer.h>
#include <cub/parts/warp.h>

#include <cuda/functional>
#include <cuda/std/tuple>

// Programs count on what CUB's own headers include.
// clang-format off
#pragma on_mention "iostream" "cout cerr"
#pragma on_mention "string" "string to_string"
#pragma on_mention "stdexcept" "runtime_error invalid_argument"
#pragma on_mention "memory" "unique_ptr make_unique shared_ptr make_shared"
#pragma on_mention "chrono" "chrono"
#pragma on_mention "cuda/atomic" "atomic atomic_ref"
#pragma on_mention "cuda/std/span" "span"
#pragma on_mention "cuda_fp16.h" "half __half half2 __half2"
#pragma on_mention "cuda_bf16.h" "nv_bfloat16* __nv_bfloat16*"
#pragma on_mention "cuda/cmath" "ceil_div round_up"
#pragma on_mention "cuda/std/array" "array"
#pragma on_mention "cuda/std/mdspan" "mdspan extents dextents"
#pragma on_mention "cub/parts/device.h" "Device* thrust"
// clang-format on
