// Barriers, fences, shuffles, votes and atomics. Their natives are in src/machine/warp.
#pragma once

#define __WARP_SHUFFLES(T)                                                               \
  __device__ T __shfl_sync(unsigned mask, T value, int lane, int width = 32);            \
  __device__ T __shfl_up_sync(unsigned mask, T value, unsigned delta, int width = 32);   \
  __device__ T __shfl_down_sync(unsigned mask, T value, unsigned delta, int width = 32); \
  __device__ T __shfl_xor_sync(unsigned mask, T value, int lane_mask, int width = 32);   \
  __device__ unsigned __match_any_sync(unsigned mask, T value);                          \
  __device__ unsigned __warp_match_all(unsigned mask, T value);

#define __WARP_ATOMICS(T)                       \
  __device__ T atomicAdd(T* address, T value);  \
  __device__ T atomicExch(T* address, T value); \
  __device__ T atomicMin(T* address, T value);  \
  __device__ T atomicMax(T* address, T value);  \
  __device__ T atomicAnd(T* address, T value);  \
  __device__ T atomicOr(T* address, T value);   \
  __device__ T atomicXor(T* address, T value);  \
  __device__ T atomicCAS(T* address, T compare, T value);

extern "native" {
__device__ void __syncthreads();
__device__ int __syncthreads_count(int predicate);
__device__ int __syncthreads_and(int predicate);
__device__ int __syncthreads_or(int predicate);
__device__ void __syncwarp(unsigned mask = 0xffffffff);
__device__ void __threadfence_block();
__device__ void __threadfence();
__device__ void __threadfence_system();

__device__ unsigned __activemask();
__device__ unsigned __ballot_sync(unsigned mask, int predicate);
__device__ int __any_sync(unsigned mask, int predicate);
__device__ int __all_sync(unsigned mask, int predicate);
__device__ int __reduce_add_sync(unsigned mask, int value);
__device__ int __reduce_min_sync(unsigned mask, int value);
__device__ int __reduce_max_sync(unsigned mask, int value);
__device__ unsigned __reduce_add_sync(unsigned mask, unsigned value);
__device__ unsigned __reduce_min_sync(unsigned mask, unsigned value);
__device__ unsigned __reduce_max_sync(unsigned mask, unsigned value);
__device__ unsigned __reduce_and_sync(unsigned mask, unsigned value);
__device__ unsigned __reduce_or_sync(unsigned mask, unsigned value);
__device__ unsigned __reduce_xor_sync(unsigned mask, unsigned value);
__WARP_SHUFFLES(int)
__WARP_SHUFFLES(unsigned)
__WARP_SHUFFLES(long)
__WARP_SHUFFLES(unsigned long)
__WARP_SHUFFLES(long long)
__WARP_SHUFFLES(unsigned long long)
__WARP_SHUFFLES(float)
__WARP_SHUFFLES(double)

__WARP_ATOMICS(int)
__WARP_ATOMICS(unsigned)
__WARP_ATOMICS(unsigned long long)
__device__ float atomicAdd(float* address, float value);
__device__ double atomicAdd(double* address, double value);
__device__ int atomicSub(int* address, int value);
__device__ unsigned atomicSub(unsigned* address, unsigned value);
__device__ float atomicExch(float* address, float value);
__device__ long long atomicMin(long long* address, long long value);
__device__ long long atomicMax(long long* address, long long value);
__device__ long long atomicAnd(long long* address, long long value);
__device__ long long atomicOr(long long* address, long long value);
__device__ long long atomicXor(long long* address, long long value);
__device__ unsigned atomicInc(unsigned* address, unsigned limit);
__device__ unsigned atomicDec(unsigned* address, unsigned limit);
__device__ unsigned short atomicCAS(unsigned short* address, unsigned short compare,
                                    unsigned short value);

__device__ long long clock64();
__device__ unsigned __isGlobal(const void* pointer), __isShared(const void* pointer),
    __isConstant(const void* pointer), __isLocal(const void* pointer);
__device__ void __nanosleep(unsigned nanoseconds);
__device__ void __trap();

// A further result, from 1, of the thread's latest built-in that has several.
__device__ unsigned long long __warp_result(unsigned index);
}

#undef __WARP_SHUFFLES
#undef __WARP_ATOMICS

// Scope changes no result here. The race check reads it from the name that the program calls.
#define __SCOPED_ATOMIC(name, scoped)                 \
  template <class T, class... Values>                 \
  __device__ T scoped(T* address, Values... values) { \
    return name(address, (T)values...);               \
  }
#define __SCOPES_OF(name) __SCOPED_ATOMIC(name, name##_block) __SCOPED_ATOMIC(name, name##_system)
__SCOPES_OF(atomicAdd)
__SCOPES_OF(atomicSub)
__SCOPES_OF(atomicExch)
__SCOPES_OF(atomicMin)
__SCOPES_OF(atomicMax)
__SCOPES_OF(atomicInc)
__SCOPES_OF(atomicDec)
__SCOPES_OF(atomicAnd)
__SCOPES_OF(atomicOr)
__SCOPES_OF(atomicXor)
__SCOPES_OF(atomicCAS)
#undef __SCOPES_OF
#undef __SCOPED_ATOMIC

// As on a GPU, each component is an atomic of its own.
__device__ inline float2 atomicAdd(float2* to, float2 value) {
  return {atomicAdd(&to->x, value.x), atomicAdd(&to->y, value.y)};
}
__device__ inline float4 atomicAdd(float4* to, float4 value) {
  return {atomicAdd(&to->x, value.x), atomicAdd(&to->y, value.y), atomicAdd(&to->z, value.z),
          atomicAdd(&to->w, value.w)};
}

// Lanes of the mask that have exited, or that the block never had, are not asked.
template <class T>
__device__ unsigned __match_all_sync(unsigned mask, T value, int* all_alike) {
  const unsigned lanes = __warp_match_all(mask, value);
  *all_alike = __warp_result(1);
  return lanes;
}
__device__ inline int __uni_sync(unsigned mask, int predicate) {
  return __any_sync(mask, predicate) == __all_sync(mask, predicate);
}

// The forms without a mask take the lanes that happen to be together.
#define __NEEDS_MASK(name) [[deprecated("prelude-needs-mask " #name)]]
#define __MASKLESS_SHUFFLE(name)                            \
  template <class T>                                        \
  __NEEDS_MASK(name)                                        \
  __device__ T name(T value, int lane, int width = 32) {    \
    return name##_sync(__activemask(), value, lane, width); \
  }
#define __MASKLESS_VOTE(T, name)                               \
  __NEEDS_MASK(name) __device__ inline T name(int predicate) { \
    return name##_sync(__activemask(), predicate);             \
  }
__MASKLESS_SHUFFLE(__shfl)
__MASKLESS_SHUFFLE(__shfl_up)
__MASKLESS_SHUFFLE(__shfl_down)
__MASKLESS_SHUFFLE(__shfl_xor)
__MASKLESS_VOTE(unsigned, __ballot)
__MASKLESS_VOTE(int, __any)
__MASKLESS_VOTE(int, __all)
#undef __MASKLESS_VOTE
#undef __MASKLESS_SHUFFLE
#undef __NEEDS_MASK
