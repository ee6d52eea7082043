// Thrust. Its real headers include one another freely, and programs count on it, so each of them is
// all of this. Only random numbers and complex numbers have headers of their own.
#pragma once

#include <thrust/detail/algorithms/ordering.h>
#include <thrust/detail/algorithms/scans.h>
#include <thrust/detail/algorithms/selection.h>
#include <thrust/detail/algorithms/shuffling.h>
#include <thrust/detail/vectors.h>

#include <cuda/cmath>
#include <nv/target>

// clang-format off
#pragma on_mention "iostream" "cout cerr endl ostream"
#pragma on_mention "algorithm" "sort stable_sort generate transform for_each find find_if count_if *_element is_sorted"
#pragma on_mention "numeric" "accumulate iota"
#pragma on_mention "memory" "unique_ptr shared_ptr make_unique make_shared"
#pragma on_mention "chrono" "chrono"
#pragma on_mention "thrust/mr/allocator.h" "mr host_memory_resource"
#pragma on_mention "cuda/std/array" "array"
#pragma on_mention "cuda/std/span" "span"
#pragma on_mention "cuda/std/mdspan" "mdspan"
// clang-format on

#define THRUST_VERSION 300001
#define THRUST_MAJOR_VERSION 3
#define THRUST_MINOR_VERSION 0
#define THRUST_SUBMINOR_VERSION 1
#define THRUST_PATCH_NUMBER 0
#define THRUST_HOST_SYSTEM_CPP 1
#define THRUST_HOST_SYSTEM THRUST_HOST_SYSTEM_CPP
#define THRUST_DEVICE_SYSTEM_CUDA 1
#define THRUST_DEVICE_SYSTEM_OMP 2
#define THRUST_DEVICE_SYSTEM_TBB 3
#define THRUST_DEVICE_SYSTEM_CPP 4
#define THRUST_DEVICE_SYSTEM THRUST_DEVICE_SYSTEM_CUDA
