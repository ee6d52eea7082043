// The macros that nvcc 13 predefines on 64-bit Linux, and its spellings of hints.
#pragma once

#define __WARPWALK__ 1
#define __cplusplus 201703L
#define __CUDACC__ 1
#define __NVCC__ 1
#define __CUDACC_VER_MAJOR__ 13
#define __CUDACC_VER_MINOR__ 0
#define __CUDACC_VER_BUILD__ 88
#define __CUDA_RUNTIME_H__
#define __CUDA_RUNTIME_API_H__
#define __DRIVER_TYPES_H__
#define __STDC__ 1
#define __GNUC__ 12
#define __GNUC_MINOR__ 2
#define __GNUC_PATCHLEVEL__ 0
#define __GNUG__ 12
#define __GNUC_PREREQ(major, minor) ((major) * 100 + (minor) <= 1202)
#define __VERSION__ "12.2.0"
#define __linux 1
#define __linux__ 1
#define __unix__ 1
#define __x86_64__ 1
#define __LP64__ 1
#define __SIZEOF_POINTER__ 8
#define __INT_MAX__ INT_MAX
#define __FLT_MAX__ FLT_MAX
#define __ORDER_LITTLE_ENDIAN__ 1234
#define __BYTE_ORDER__ __ORDER_LITTLE_ENDIAN__
#define __DATE__ "Jan  1 2025"
#define __TIME__ "00:00:00"

#define __forceinline__ inline
#define __inline__ inline
#define __inline inline
#define __volatile__ volatile
#define __const const
#define __restrict __restrict__
#define __signed__ signed
#define __thread thread_local
#define __typeof__ typeof
#define __typeof typeof
#define __cluster_dims__(...) __attribute__((cluster_dims))
#define __align__(bytes) alignas(bytes)
#define __builtin_align__(bytes) alignas(bytes)
#define __alignof__ alignof
#define __alignof alignof
#define __builtin_expect(value, likely) (value)
#define __builtin_assume(condition) ((void)0)
#define __builtin_prefetch(...) ((void)0)
#define __builtin_unreachable() __break_rule("prelude-unreachable")
#define __builtin_inff() INFINITY

// Code that asks goes on to do without.
#define __has_builtin(name) 0
#define __has_attribute(name) 0
#define __has_cpp_attribute(name) 0
#define __builtin_assume_aligned(pointer, ...) ((void*)(pointer))

// These change the code that nvcc makes, and no result.
#define __noinline__
#define __inline_hint__
#define __extension__
#define CUDARTAPI
#define __grid_constant__
#define __maxnreg__(registers)
#define __declspec(attribute)
#define _Pragma(text)
