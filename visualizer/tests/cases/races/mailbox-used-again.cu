// One word goes back and forth, between blocks and then between lanes.
// schedules: 2
// out: 10
// out: 10
__device__ volatile int mailbox;
__global__ void pass() {
  int sum = 0;
  for (int i = 1; i <= 4; ++i) {
    if (blockIdx.x + threadIdx.x == 0) {
      while (mailbox != 0) {}
      mailbox = i;
    } else {
      while (mailbox == 0) {}
      sum += mailbox;
      mailbox = 0;
    }
  }
  if (sum != 0) printf("%d\n", sum);
}
int main() {
  pass<<<2, 1>>>();
  pass<<<1, 2>>>();
  return cudaDeviceSynchronize();
}
