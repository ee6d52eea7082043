// out: released
__global__ void wait(volatile int* flag) {
  while (*flag == 0) {}
  printf("released\n");
}
void release(void* flag) { *(volatile int*)flag = 1; }
int main() {
  int* flag;
  cudaStream_t work, control;
  cudaStreamCreate(&work);
  cudaStreamCreate(&control);
  cudaMallocHost(&flag, sizeof(int));
  *flag = 0;
  wait<<<1, 1, 0, work>>>(flag);
  cudaLaunchHostFunc(control, release, flag);
  return cudaFreeHost(flag);
}
