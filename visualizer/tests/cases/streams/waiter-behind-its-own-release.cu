// message: The `cudaMemset` on line 15 is queued behind this kernel
__global__ void wait(volatile int* flag) {
  while (*flag == 0) {}  // expect: deadlock
}
int main() {
  int* flag;
  cudaMalloc(&flag, sizeof(int));
  cudaMemset(flag, 0, sizeof(int));
  cudaDeviceSynchronize();
  cudaStream_t stream = 0;
#ifdef FIXED
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
#endif
  wait<<<1, 1, 0, stream>>>(flag);
  cudaMemset(flag, 1, sizeof(int));
  return cudaFree(flag);
}
