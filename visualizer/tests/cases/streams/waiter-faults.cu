// The launch behind a kernel that faults never runs, and the call that waits hears of the fault.
// out: 0 700
__global__ void wait(volatile int* flag, int* null) {
  for (int lap = 0; lap < 20000 && *flag == 0; ++lap) {}
  *null = 1;  // expect: out-of-bounds
}
__global__ void never() { printf("ran\n"); }
int main() {
  int* flag;
  cudaMallocHost(&flag, sizeof(int));
  *flag = 0;
  wait<<<1, 1>>>(flag, nullptr);
  never<<<1, 1>>>();
  const int launched = cudaGetLastError();
  printf("%d %d\n", launched, cudaDeviceSynchronize());
}
