// A child's fault is found at its own line, and reaches the host as its parent's.
// out: 700
#include <cstdio>
__global__ void child(int* x) { *x = 1; }  // expect: out-of-bounds
__global__ void parent() {
  child<<<1, 1>>>(nullptr);
  child<<<1, 1, 0, cudaStreamTailLaunch>>>(nullptr);
}
int main() {
  parent<<<1, 1>>>();
  printf("%d\n", cudaDeviceSynchronize());
}
