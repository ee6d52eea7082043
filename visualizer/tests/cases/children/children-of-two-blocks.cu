// The null stream orders one block's children, and not those of two blocks.
// message: each block has a null stream of its own
__device__ int total;
__global__ void count() { ++total; }  // expect: race
__global__ void parent() { count<<<1, 1>>>(); }
int main() {
#ifdef FIXED
  parent<<<1, 2>>>();
#else
  parent<<<2, 1>>>();
#endif
  cudaDeviceSynchronize();
}
