// An SM has room for 32 of these blocks' warps, but for the shared memory of only four.
// message: the GPU is full of blocks that wait
__device__ unsigned arrived;
__global__ void meet() {
  __shared__ char scratch[48 * 1024];
  scratch[0] = 1;
  atomicAdd(&arrived, scratch[0]);
  while (atomicAdd(&arrived, 0) < gridDim.x) {}  // expect: deadlock
}
int main() {
#ifdef FIXED
  meet<<<132 * 4, 1>>>();
#else
  meet<<<132 * 4 + 1, 1>>>();
#endif
  return cudaDeviceSynchronize();
}
