// In the second launch the flag is up already, so the wait for it orders nothing.
// schedules: 2
__device__ int message, received;
__device__ volatile int ready;
__global__ void pass(int round) {
  if (blockIdx.x == 0) {
    message = round;  // expect: race
    __threadfence();
    ready = round;
  } else {
    while (ready != round) {}
    received = message;  // expect: race
  }
}
int main() {
  pass<<<2, 1>>>(1);
#ifdef FIXED
  pass<<<2, 1>>>(2);
#else
  pass<<<2, 1>>>(1);
#endif
  return cudaDeviceSynchronize();
}
