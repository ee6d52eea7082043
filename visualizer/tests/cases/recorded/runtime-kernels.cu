// Attributes of kernels, the limits of a launch, and occupancy.
#include <initializer_list>
#include "runtime/probe.h"
__global__ void plain() {}
__global__ void other() {}
__global__ void __launch_bounds__(200) bounded() {}
__global__ void tiled(int* out) {
  __shared__ int tile[2500];
  __shared__ char odd[3];
  tile[threadIdx.x] = odd[threadIdx.x % 3] = 1;
  __syncthreads();
  if (out) *out = tile[*out] + odd[*out];
}
void on_host() {}

template <class Kernel>
void describe(const char* name, Kernel kernel) {
  cudaFuncAttributes a;
  const int code = cudaFuncGetAttributes(&a, kernel);
  printf("%s -> %d: shared %zu, dynamic %d, carveout %d, threads %d, constant %zu, local %zu, "
         "versions %d %d, cache %d\n", name, code, a.sharedSizeBytes, a.maxDynamicSharedSizeBytes,
         a.preferredShmemCarveout, a.maxThreadsPerBlock, a.constSizeBytes, a.localSizeBytes,
         a.ptxVersion, a.binaryVersion, a.cacheModeCA);
}

template <class Kernel>
void occupancy(const char* name, Kernel kernel) {
  for (size_t shared : {0, 1, 6272, 6273, 20000, 39000, 49152, 49153, 100000, 232448, 232449}) {
    printf("%s with %zu bytes:", name, shared);
    for (int threads : {1, 33, 65, 96, 200, 224, 256, 672, 1024, 1025}) {
      int blocks = 77;
      const int code = cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel, threads, shared);
      printf(code == 0 ? " %d" : " %d (error %d)", blocks, code);
    }
    for (int largest : {0, 100, 700, 2000}) {
      int grid = 77, block = 77;
      const int code = cudaOccupancyMaxPotentialBlockSize(&grid, &block, kernel, shared, largest);
      printf(code == 0 ? ", %d x %d" : ", %d x %d (error %d)", grid, block, code);
    }
    printf("\n");
  }
}

int main() {
  const cudaFuncAttribute dynamic = cudaFuncAttributeMaxDynamicSharedMemorySize;
  const cudaFuncAttribute carveout = cudaFuncAttributePreferredSharedMemoryCarveout;
  describe("plain", plain);
  describe("bounded", bounded);
  describe("tiled", tiled);
  occupancy("plain", plain);
  occupancy("bounded", bounded);
  occupancy("tiled", tiled);
  int blocks = 77, grid, block;
  PROBE(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, plain, 0, 0)); SHOW(blocks);
  PROBE(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, plain, -1, 0)); SHOW(blocks);
  PROBE(cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(&blocks, plain, 64, 0, 1)); SHOW(blocks);
  PROBE(cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(&blocks, plain, 64, 0, 2));
  PROBE(cudaOccupancyMaxPotentialBlockSizeVariableSMem(&grid, &block, plain, [](int n) { return n * 200; }));
  SHOW(grid); SHOW(block);
  PROBE(cudaOccupancyMaxPotentialBlockSize(&grid, &block, plain, 0, -1)); SHOW(grid); SHOW(block);

  LAUNCH(plain<<<0, 1>>>());
  LAUNCH(plain<<<1, 0>>>());
  LAUNCH(plain<<<-1, 1>>>());
  LAUNCH(plain<<<1, 1025>>>());
  LAUNCH(plain<<<1, dim3(32, 33)>>>());
  LAUNCH(plain<<<1, dim3(1, 1, 65)>>>());
  LAUNCH(plain<<<dim3(1, 65536), 1>>>());
  LAUNCH(plain<<<dim3(1, 1, 65536), 1>>>());
  LAUNCH(plain<<<1, 1, 49152>>>());
  LAUNCH(plain<<<1, 1, 49153>>>());
  LAUNCH(bounded<<<1, 200>>>());
  LAUNCH(bounded<<<1, 201>>>());
  LAUNCH(tiled<<<1, 1, 39136>>>(nullptr));
  LAUNCH(tiled<<<1, 1, 39148>>>(nullptr));
  LAUNCH(tiled<<<1, 1, 39149>>>(nullptr));
  LAUNCH(tiled<<<1, 1, 39150>>>(nullptr));
  PROBE(cudaLaunchKernel(plain, 1, 2000, nullptr));
  cudaSetDevice(9);
  PROBE(cudaLaunchKernel(plain, 1, 1, nullptr));

  for (int asked : {-2, -1, 232449, 0, 100, 232448}) {
    SHOW(asked);
    PROBE(cudaFuncSetAttribute(plain, dynamic, asked));
    describe("plain", plain);
    LAUNCH(plain<<<1, 1, 101>>>());
  }
  PROBE(cudaFuncSetAttribute(tiled, dynamic, 232448));
  occupancy("plain, opted in,", plain);
  for (int asked : {-2, 101, 0, 5, 25, 50, 100, -1}) {
    SHOW(asked);
    PROBE(cudaFuncSetAttribute(other, carveout, asked));
    describe("other", other);
    for (size_t shared : {0, 4000, 20000}) {
      cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, other, 32, shared); SHOW(blocks);
    }
  }
  for (int asked = 0; asked < 5; ++asked) {
    PROBE(cudaFuncSetCacheConfig(bounded, (cudaFuncCache)asked));
    describe("bounded", bounded);
    cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, bounded, 32, 4000); SHOW(blocks);
  }
  PROBE(cudaDeviceSetCacheConfig(cudaFuncCachePreferL1));
  cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, tiled, 32, 0); SHOW(blocks);
  PROBE(cudaFuncSetCacheConfig(tiled, cudaFuncCachePreferShared));
  cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, tiled, 32, 0); SHOW(blocks);
  PROBE(cudaFuncSetAttribute(tiled, carveout, 25));
  cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, tiled, 32, 0); SHOW(blocks);
  PROBE(cudaFuncSetSharedMemConfig(plain, cudaSharedMemBankSizeEightByte));
  PROBE(cudaFuncSetSharedMemConfig(plain, (cudaSharedMemConfig)3));
  PROBE(cudaFuncSetAttribute(plain, (cudaFuncAttribute)0, 0));

  cudaFuncAttributes attributes;
  for (const void* no_kernel : {(const void*)on_host, (const void*)nullptr}) {
    PROBE(cudaFuncGetAttributes(&attributes, no_kernel));
    PROBE(cudaFuncSetAttribute(no_kernel, dynamic, 0));
    PROBE(cudaFuncSetAttribute(no_kernel, carveout, 0));
    PROBE(cudaFuncSetCacheConfig(no_kernel, cudaFuncCachePreferNone));
    PROBE(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, no_kernel, 32, 0));
  }
  PROBE(cudaDeviceSynchronize());
}
