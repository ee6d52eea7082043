// Which memory a pointer leads to.
#include <cstdio>

__constant__ int in_constant;

__device__ __noinline__ void classify(const char* name, const void* pointer) {
  printf("%s: %u %u %u %u\n", name, __isGlobal(pointer), __isShared(pointer), __isConstant(pointer),
         __isLocal(pointer));
}

__global__ void classify_all(int* global, int* pinned) {
  __shared__ int shared;
  int local = 0;
  classify("global", global), classify("pinned", pinned), classify("shared", &shared);
  classify("constant", &in_constant), classify("local", &local);
}

int main() {
  int *global, *pinned;
  cudaMalloc(&global, sizeof(int));
  cudaMallocHost(&pinned, sizeof(int));
  classify_all<<<1, 1>>>(global, pinned);
  cudaDeviceSynchronize();
}
