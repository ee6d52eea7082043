// Atomics of every type and scope, in global and in shared memory.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include "sweep/operands.h"

__device__ float4 cells[kEdges * kEdges];

template <class T>
__device__ T* cell() {
  return (T*)&cells[blockIdx.x * kEdges + threadIdx.x];
}

// What the cell holds after the call, if it held x. A call that does not return x shows as "bad".
#define AFTER(atomic, to, ...)                                  \
  *to = x;                                                      \
  table.put(#atomic "(" #to ", " #__VA_ARGS__ ")", kBits,       \
            bits_of(atomic(to, __VA_ARGS__)) == bits_of(x) ? bits_of(*to) : 0xbad)

__global__ void of_int(Table table) {
  __shared__ int tile[kEdges];
  const int x = operand<int>(int_edges, 0);
  const int y = operand<int>(int_edges, 1);
  const int z = operand<int>(int_edges, 2);
  int* global = cell<int>();
  int* shared = &tile[threadIdx.x];
  table.put("int x", kBits, bits_of(x));
  BITS(y); BITS(z);
  AFTER(atomicAdd, global, y); AFTER(atomicAdd, shared, y);
  AFTER(atomicAdd_block, global, y); AFTER(atomicAdd_system, global, y);
  AFTER(atomicExch, global, y); AFTER(atomicExch, shared, y);
  AFTER(atomicExch_block, global, y); AFTER(atomicExch_system, global, y);
  AFTER(atomicMin, global, y); AFTER(atomicMin, shared, y);
  AFTER(atomicMin_block, global, y); AFTER(atomicMin_system, global, y);
  AFTER(atomicMax, global, y); AFTER(atomicMax, shared, y);
  AFTER(atomicMax_block, global, y); AFTER(atomicMax_system, global, y);
  AFTER(atomicAnd, global, y); AFTER(atomicAnd, shared, y);
  AFTER(atomicAnd_block, global, y); AFTER(atomicAnd_system, global, y);
  AFTER(atomicOr, global, y); AFTER(atomicOr, shared, y);
  AFTER(atomicOr_block, global, y); AFTER(atomicOr_system, global, y);
  AFTER(atomicXor, global, y); AFTER(atomicXor, shared, y);
  AFTER(atomicXor_block, global, y); AFTER(atomicXor_system, global, y);
  AFTER(atomicCAS, global, y, z); AFTER(atomicCAS, shared, y, z);
  AFTER(atomicCAS_block, global, y, z); AFTER(atomicCAS_system, global, y, z);
  AFTER(atomicSub, global, y); AFTER(atomicSub, shared, y);
  AFTER(atomicSub_block, global, y); AFTER(atomicSub_system, global, y);
}

__global__ void of_unsigned(Table table) {
  __shared__ unsigned tile[kEdges];
  const unsigned x = operand<unsigned>(int_edges, 0);
  const unsigned y = operand<unsigned>(int_edges, 1);
  const unsigned z = operand<unsigned>(int_edges, 2);
  unsigned* global = cell<unsigned>();
  unsigned* shared = &tile[threadIdx.x];
  table.put("unsigned x", kBits, bits_of(x));
  BITS(y); BITS(z);
  AFTER(atomicAdd, global, y); AFTER(atomicAdd, shared, y);
  AFTER(atomicExch, global, y); AFTER(atomicExch, shared, y);
  AFTER(atomicMin, global, y); AFTER(atomicMin, shared, y);
  AFTER(atomicMax, global, y); AFTER(atomicMax, shared, y);
  AFTER(atomicAnd, global, y); AFTER(atomicAnd, shared, y);
  AFTER(atomicOr, global, y); AFTER(atomicOr, shared, y);
  AFTER(atomicXor, global, y); AFTER(atomicXor, shared, y);
  AFTER(atomicCAS, global, y, z); AFTER(atomicCAS, shared, y, z);
  AFTER(atomicSub, global, y); AFTER(atomicSub, shared, y);
  AFTER(atomicInc, global, y); AFTER(atomicInc, shared, y);
  AFTER(atomicDec, global, y); AFTER(atomicDec, shared, y);
  AFTER(atomicInc_block, global, y); AFTER(atomicInc_system, global, y);
  AFTER(atomicDec_block, global, y); AFTER(atomicDec_system, global, y);
}

__global__ void of_unsigned_long(Table table) {
  __shared__ unsigned long long tile[kEdges];
  const unsigned long long x = operand<unsigned long long>(long_edges, 0);
  const unsigned long long y = operand<unsigned long long>(long_edges, 1);
  const unsigned long long z = operand<unsigned long long>(long_edges, 2);
  unsigned long long* global = cell<unsigned long long>();
  unsigned long long* shared = &tile[threadIdx.x];
  table.put("unsigned long long x", kBits, bits_of(x));
  BITS(y); BITS(z);
  AFTER(atomicAdd, global, y); AFTER(atomicAdd, shared, y);
  AFTER(atomicExch, global, y); AFTER(atomicExch, shared, y);
  AFTER(atomicMin, global, y); AFTER(atomicMin, shared, y);
  AFTER(atomicMax, global, y); AFTER(atomicMax, shared, y);
  AFTER(atomicAnd, global, y); AFTER(atomicAnd, shared, y);
  AFTER(atomicOr, global, y); AFTER(atomicOr, shared, y);
  AFTER(atomicXor, global, y); AFTER(atomicXor, shared, y);
  AFTER(atomicCAS, global, y, z); AFTER(atomicCAS, shared, y, z);
}

__global__ void of_long(Table table) {
  __shared__ long long tile[kEdges];
  const long long x = operand<long long>(long_edges, 0);
  const long long y = operand<long long>(long_edges, 1);
  long long* global = cell<long long>();
  long long* shared = &tile[threadIdx.x];
  table.put("long long x", kBits, bits_of(x));
  BITS(y);
  AFTER(atomicMin, global, y); AFTER(atomicMin, shared, y);
  AFTER(atomicMax, global, y); AFTER(atomicMax, shared, y);
  AFTER(atomicAnd, global, y); AFTER(atomicAnd, shared, y);
  AFTER(atomicOr, global, y); AFTER(atomicOr, shared, y);
  AFTER(atomicXor, global, y); AFTER(atomicXor, shared, y);
}

__global__ void of_short(Table table) {
  __shared__ unsigned short tile[kEdges];
  const unsigned short x = operand<unsigned short>(half_edges, 0);
  const unsigned short y = operand<unsigned short>(half_edges, 1);
  const unsigned short z = operand<unsigned short>(half_edges, 2);
  unsigned short* global = cell<unsigned short>();
  unsigned short* shared = &tile[threadIdx.x];
  table.put("unsigned short x", kBits, bits_of(x));
  BITS(y); BITS(z);
  AFTER(atomicCAS, global, y, z); AFTER(atomicCAS, shared, y, z);
}

__global__ void of_float(Table table) {
  __shared__ float tile[kEdges];
  const float x = operand<float>(float_edges, 0);
  const float y = operand<float>(float_edges, 1);
  float* global = cell<float>();
  float* shared = &tile[threadIdx.x];
  table.put("float x", kBits, bits_of(x));
  BITS(y);
  AFTER(atomicAdd, global, y); AFTER(atomicAdd, shared, y);
  AFTER(atomicAdd_block, global, y); AFTER(atomicAdd_system, global, y);
  AFTER(atomicExch, global, y); AFTER(atomicExch, shared, y);
  AFTER(atomicExch_block, global, y); AFTER(atomicExch_system, global, y);
}

__global__ void of_double(Table table) {
  __shared__ double tile[kEdges];
  const double x = operand<double>(double_edges, 0);
  const double y = operand<double>(double_edges, 1);
  double* global = cell<double>();
  double* shared = &tile[threadIdx.x];
  table.put("double x", kBits, bits_of(x));
  BITS(y);
  AFTER(atomicAdd, global, y); AFTER(atomicAdd, shared, y);
  AFTER(atomicAdd_block, global, y); AFTER(atomicAdd_system, global, y);
}

__global__ void of_half(Table table) {
  __shared__ __half tile[kEdges];
  const __half x = operand<__half>(half_edges, 0);
  const __half y = operand<__half>(half_edges, 1);
  __half* global = cell<__half>();
  __half* shared = &tile[threadIdx.x];
  table.put("__half x", kBits, bits_of(x));
  BITS(y);
  AFTER(atomicAdd, global, y); AFTER(atomicAdd, shared, y);
}

__global__ void of_bfloat16(Table table) {
  __shared__ __nv_bfloat16 tile[kEdges];
  const __nv_bfloat16 x = operand<__nv_bfloat16>(bfloat16_edges, 0);
  const __nv_bfloat16 y = operand<__nv_bfloat16>(bfloat16_edges, 1);
  __nv_bfloat16* global = cell<__nv_bfloat16>();
  __nv_bfloat16* shared = &tile[threadIdx.x];
  table.put("__nv_bfloat16 x", kBits, bits_of(x));
  BITS(y);
  AFTER(atomicAdd, global, y); AFTER(atomicAdd, shared, y);
}

__global__ void of_vectors(Table table) {
  const float x = operand<float>(float_edges, 0);
  const float y = operand<float>(float_edges, 1);
  BITS((*cell<float2>() = {1, x}, atomicAdd(cell<float2>(), {x, y}), *cell<float2>()));
  BITS((*cell<float4>() = {1, 2, 3, x}, atomicAdd(cell<float4>(), {x, x, x, y}), cell<float4>()->w));
  const __half2 p = __floats2half2_rn(x, y), q = __floats2half2_rn(y, 1);
  const __nv_bfloat162 r = __floats2bfloat162_rn(x, y), s = __floats2bfloat162_rn(y, 1);
  BITS((*cell<__half2>() = p, atomicAdd(cell<__half2>(), q), *cell<__half2>()));
  BITS((*cell<__nv_bfloat162>() = r, atomicAdd(cell<__nv_bfloat162>(), s), *cell<__nv_bfloat162>()));
}

int main(int argc, char**) {
  sweep_operands(of_int, 2, argc > 1);
  sweep_operands(of_unsigned, 2, argc > 1);
  sweep_operands(of_unsigned_long, 2, argc > 1);
  sweep_operands(of_long, 2, argc > 1);
  sweep_operands(of_short, 2, argc > 1);
  sweep_operands(of_float, 2, argc > 1);
  sweep_operands(of_double, 2, argc > 1);
  sweep_operands(of_half, 2, argc > 1);
  sweep_operands(of_bfloat16, 2, argc > 1);
  sweep_operands(of_vectors, 2, argc > 1);
}
