// message: must be `volatile` or atomic wherever it is used
__device__ int ready;
__global__ void pass() {
  if (blockIdx.x == 0) atomicExch(&ready, 1);
#ifdef FIXED
  while (*(volatile int*)&ready == 0) {}
#else
  while (ready == 0) {}  // expect-error: race
#endif
}
int main() {
  pass<<<2, 1>>>();
  return cudaDeviceSynchronize();
}
