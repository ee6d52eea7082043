// The message decides a branch, but it is the flag that is waited for.
__device__ volatile int message, ready;
__global__ void pass() {
  if (blockIdx.x == 0) {
    message = 42;
#ifdef FIXED
    __threadfence();
#endif
    ready = 1;
  } else {
    while (!ready) {}
    if (message != 42) printf("stale\n");  // expect-error: race
  }
}
int main() {
  pass<<<2, 1>>>();
  return cudaDeviceSynchronize();
}
