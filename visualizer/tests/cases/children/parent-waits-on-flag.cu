// A parent that spins lets its child run.
// out: released
#include <cstdio>
__device__ volatile int flag;
__global__ void child() { flag = 1; }
__global__ void parent() {
  child<<<1, 1>>>();
  while (flag == 0) {
  }
  printf("released\n");
}
int main() {
  parent<<<1, 1>>>();
  cudaDeviceSynchronize();
}
