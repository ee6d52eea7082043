// A barrier across the grid, launches with attributes, and access-policy windows.
#include <cooperative_groups.h>
#include "runtime/probe.h"
namespace cg = cooperative_groups;
__global__ void valid(int* x) { *x = cg::this_grid().is_valid(); }
__device__ void wait_for(cg::thread_group group) { group.sync(); }
__global__ void rotate(int* x, long by) {
  cg::grid_group grid = cg::this_grid();
  const int i = grid.thread_rank();
  x[i] = -1;
  grid.sync();
  x[grid.size() - 1 - i] = grid.size() - 1 - i;
  wait_for(grid);
  const int other = x[(i + by) % grid.size()];
  cg::sync(grid);
  x[i] = other;
}
__global__ void early(int* x) {
  *x = 41;
  cudaTriggerProgrammaticLaunchCompletion();
}
__global__ void late(int* x) {
  cudaGridDependencySynchronize();
  ++*x;
}
int* x;
int first() {
  int value = -1;
  cudaMemcpy(&value, x, 4, cudaMemcpyDeviceToHost);
  return value;
}
int main() {
  cudaMalloc(&x, 512);
  long by = 70;
  void* arguments[] = {&x, &by};
  const void* untyped = (const void*)valid;
  PROBE(cudaLaunchKernel(untyped, 1, 1, arguments)), SHOW(first());
  PROBE(cudaLaunchKernel(untyped, 1, 1, nullptr));
  PROBE(cudaLaunchCooperativeKernel(valid, 1, 1, arguments)), SHOW(first());
  PROBE(cudaLaunchCooperativeKernel((void*)rotate, 4, 32, arguments, 0, 0)), SHOW(first());
  cudaDeviceProp device;
  cudaGetDeviceProperties(&device, 0);
  PROBE(cudaLaunchCooperativeKernel(valid, 2 * device.multiProcessorCount + 1, 1024, arguments));
  PROBE(cudaLaunchCooperativeKernel(valid, 1, 2000, arguments));

  cudaLaunchAttribute attributes[2];
  attributes[0].id = cudaLaunchAttributeCooperative;
  attributes[0].val.cooperative = 1;
  attributes[1].id = cudaLaunchAttributePriority;
  attributes[1].val.priority = -1;
  cudaLaunchConfig_t config = {0};
  config.gridDim = 4, config.blockDim = 32, config.attrs = attributes, config.numAttrs = 2;
  PROBE(cudaLaunchKernelEx(&config, rotate, x, 5)), SHOW(first());
  PROBE(cudaLaunchKernelExC(&config, (void*)rotate, arguments)), SHOW(first());
  config.gridDim = 100000;
  PROBE(cudaLaunchKernelEx(&config, valid, x));
  config.gridDim = config.blockDim = 1;
  attributes[0].id = cudaLaunchAttributeProgrammaticStreamSerialization;
  attributes[0].val.programmaticStreamSerializationAllowed = 1;
  early<<<1, 1>>>(x);
  PROBE(cudaLaunchKernelEx(&config, late, x)), SHOW(first());

  cudaStream_t stream, other;
  cudaStreamCreate(&stream), cudaStreamCreate(&other);
  cudaStreamAttrValue value = {};
  value.accessPolicyWindow = {x, 512, 0.5f, cudaAccessPropertyPersisting, cudaAccessPropertyStreaming};
  PROBE(cudaStreamSetAttribute(stream, cudaStreamAttributeAccessPolicyWindow, &value));
  value.accessPolicyWindow.hitRatio = 2;
  PROBE(cudaStreamSetAttribute(stream, cudaStreamAttributeAccessPolicyWindow, &value));
  value.accessPolicyWindow.hitRatio = 1, value.accessPolicyWindow.num_bytes = 1 << 30;
  PROBE(cudaStreamSetAttribute(stream, cudaStreamAttributeAccessPolicyWindow, &value));
  PROBE(cudaStreamGetAttribute(other, cudaStreamAttributeAccessPolicyWindow, &value));
  SHOW(value.accessPolicyWindow.num_bytes);
  PROBE(cudaStreamCopyAttributes(other, stream));
  PROBE(cudaStreamGetAttribute(other, cudaStreamAttributeAccessPolicyWindow, &value));
  SHOW(value.accessPolicyWindow.hitRatio * 10), SHOW(value.accessPolicyWindow.hitProp);
  PROBE(cudaCtxResetPersistingL2Cache());
  unsigned long long id, other_id;
  int number;
  char bus[32];
  size_t bytes;
  PROBE(cudaStreamGetId(stream, &id)), cudaStreamGetId(other, &other_id), SHOW(id != other_id);
  PROBE(cudaStreamGetDevice(stream, &number)), SHOW(number);
  PROBE(cudaDeviceGetPCIBusId(bus, sizeof bus, 0)), SHOW(strlen(bus));
  PROBE(cudaDeviceGetByPCIBusId(&number, bus)), SHOW(number);
  PROBE(cudaDeviceGetP2PAttribute(&number, cudaDevP2PAttrAccessSupported, 0, 0));
  PROBE(cudaOccupancyAvailableDynamicSMemPerBlock(&bytes, valid, 8, 128)), SHOW(bytes);
  PROBE(cudaOccupancyAvailableDynamicSMemPerBlock(&bytes, valid, 1, 128)), SHOW(bytes);
  int blocks;
  PROBE(cudaOccupancyMaxPotentialBlockSizeWithFlags(&blocks, &number, valid, 0, 256, cudaOccupancyDisableCachingOverride));
  SHOW(blocks), SHOW(number);
  const auto bytes_for = [](int threads) { return size_t{40} * threads; };
  PROBE(cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(&blocks, &number, valid, bytes_for));
  SHOW(blocks), SHOW(number);
  int devices[] = {0, 9};
  PROBE(cudaSetValidDevices(devices, 1));
  PROBE(cudaSetValidDevices(devices, 2));
  SHOW(alignof(double4_16a)), SHOW(alignof(ulong4_32a)), SHOW(make_double4_32a(1, 2, 3, 4).w);
}
