// The flag must come last.
__global__ void wait(volatile int* flag, int* data) {
  while (*flag == 0) {}
  data[1] = data[0];
}
int main() {
  int* h;
  cudaMallocHost(&h, 3 * sizeof(int));
  volatile int* flag = h + 2;
  h[0] = *flag = 0;
  wait<<<1, 1>>>(flag, h);
#ifdef FIXED
  h[0] = 7;
  *flag = 1;
#else
  *flag = 1;
  h[0] = 7;  // expect-error: missing-sync
#endif
  return cudaFreeHost(h);
}
