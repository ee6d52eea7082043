// message: this loop can never end, and the host waits for its kernel
// message: The host waits in `cudaDeviceSynchronize` on line 16.
__global__ void wait(volatile int* flag) {
  while (flag[0] == 0) {}  // expect: deadlock
  flag[1] = 1;
}
int main() {
  int* h;
  cudaMallocHost(&h, 2 * sizeof(int));
  volatile int* flags = h;
  flags[0] = flags[1] = 0;
  wait<<<1, 1>>>(flags);
#ifdef FIXED
  flags[0] = 1;
#endif
  cudaDeviceSynchronize();
  flags[0] = 1;
  return cudaFreeHost(h);
}
