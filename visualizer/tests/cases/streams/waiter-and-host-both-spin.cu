// message: this loop can never end, and the host waits in a loop too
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
  while (flags[1] == 0) {}
  return cudaFreeHost(h);
}
