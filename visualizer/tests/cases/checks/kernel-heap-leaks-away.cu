// Blocks outlive their launch, so a kernel that never frees runs out in a later one.
// also: out-of-bounds
// message: the kernels' heap of 8 MiB has no room
__global__ void work() {
  float* scratch = new float[4096];  // expect-error: failed-allocation
  scratch[0] = threadIdx.x;
#ifdef FIXED
  delete[] scratch;
#endif
}
int main() {
  for (int step = 0; step < 20; ++step) work<<<1, 32>>>();
  return cudaDeviceSynchronize();
}
