// Vector types, cache hints and asynchronous copies.
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_pipeline.h>

#include <cstdio>

#define LAYOUT(value) \
  printf("%s: %d bytes, aligned to %d\n", #value, (int)sizeof(value), (int)alignof(decltype(value)))

__global__ void layouts() {
  LAYOUT(make_char1(1)); LAYOUT(make_char2(1, 2));
  LAYOUT(make_char3(1, 2, 3)); LAYOUT(make_char4(1, 2, 3, 4));
  LAYOUT(make_uchar1(1)); LAYOUT(make_uchar2(1, 2));
  LAYOUT(make_uchar3(1, 2, 3)); LAYOUT(make_uchar4(1, 2, 3, 4));
  LAYOUT(make_short1(1)); LAYOUT(make_short2(1, 2));
  LAYOUT(make_short3(1, 2, 3)); LAYOUT(make_short4(1, 2, 3, 4));
  LAYOUT(make_ushort1(1)); LAYOUT(make_ushort2(1, 2));
  LAYOUT(make_ushort3(1, 2, 3)); LAYOUT(make_ushort4(1, 2, 3, 4));
  LAYOUT(make_int1(1)); LAYOUT(make_int2(1, 2));
  LAYOUT(make_int3(1, 2, 3)); LAYOUT(make_int4(1, 2, 3, 4));
  LAYOUT(make_uint1(1)); LAYOUT(make_uint2(1, 2));
  LAYOUT(make_uint3(1, 2, 3)); LAYOUT(make_uint4(1, 2, 3, 4));
  LAYOUT(make_long1(1)); LAYOUT(make_long2(1, 2));
  LAYOUT(make_long3(1, 2, 3)); LAYOUT(make_long4(1, 2, 3, 4));
  LAYOUT(make_ulong1(1)); LAYOUT(make_ulong2(1, 2));
  LAYOUT(make_ulong3(1, 2, 3)); LAYOUT(make_ulong4(1, 2, 3, 4));
  LAYOUT(make_longlong1(1)); LAYOUT(make_longlong2(1, 2));
  LAYOUT(make_longlong3(1, 2, 3)); LAYOUT(make_longlong4(1, 2, 3, 4));
  LAYOUT(make_ulonglong1(1)); LAYOUT(make_ulonglong2(1, 2));
  LAYOUT(make_ulonglong3(1, 2, 3)); LAYOUT(make_ulonglong4(1, 2, 3, 4));
  LAYOUT(make_float1(1)); LAYOUT(make_float2(1, 2));
  LAYOUT(make_float3(1, 2, 3)); LAYOUT(make_float4(1, 2, 3, 4));
  LAYOUT(make_double1(1)); LAYOUT(make_double2(1, 2));
  LAYOUT(make_double3(1, 2, 3)); LAYOUT(make_double4(1, 2, 3, 4));
  LAYOUT(dim3{}); LAYOUT(__half{}); LAYOUT(__half2{});
  LAYOUT(__nv_bfloat16{}); LAYOUT(__nv_bfloat162{});
  printf("char1 is signed: %d, warpSize: %d\n", make_char1(-1).x < 0, warpSize);
}

__device__ int4 numbers[3] = {{1, 2, 3, 4}, {5, 6, 7, 8}, {9, 10, 11, 12}};
__device__ float written[4];

__global__ void hints() {
  const int* from = &numbers[0].x;
  printf("loads: %d %d %d %d %d %d\n", __ldg(numbers + 1).w, __ldca(from), __ldcg(from + 1),
         __ldcs(from + 2), __ldlu(from + 3), __ldcv(from + 4));
  __stwb(written, 1.5f);
  __stcg(written + 1, 2);
  __stcs(written + 2, 3.5f);
  __stwt(written + 3, 4.5f);
  __syncthreads();
  printf("stores: %g %g %g %g\n", written[0], written[1], written[2], written[3]);
}

__global__ void copies() {
  __shared__ int4 tile[3];
  int* to = &tile[0].x;
  for (int at = 0; at < 12; ++at) to[at] = -1;
  __pipeline_memcpy_async(to, numbers + 1, 16);
  __pipeline_commit();
  __pipeline_memcpy_async(to + 4, numbers, 8);
  __pipeline_memcpy_async(to + 6, numbers + 2, 4);
  __pipeline_memcpy_async(to + 8, numbers + 2, 16, 12);
  __pipeline_commit();
  __pipeline_wait_prior(1);
  printf("first batch: %d %d\n", to[0], to[3]);
  __pipeline_wait_prior(0);
  for (int at = 4; at < 12; ++at) printf("%d%c", to[at], at == 11 ? '\n' : ' ');
  __pipeline_memcpy_async(to, numbers, 8, 8);
  __pipeline_commit();
  __pipeline_commit();
  __pipeline_wait_prior(1);
  printf("all zeros, before an empty batch: %d %d %d\n", to[0], to[1], to[2]);
}

int main() {
  layouts<<<1, 1>>>();
  hints<<<1, 1>>>();
  copies<<<1, 1>>>();
  return cudaDeviceSynchronize();
}
