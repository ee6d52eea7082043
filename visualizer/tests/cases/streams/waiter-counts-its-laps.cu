// A loop that counts, or gives up, never comes round unchanged. It must still let the host go on,
// and go on itself while the host waits or spins.
// schedules: 2
// out: released
// out: gave up, and the host function ran
// out: still beating
__global__ void wait(volatile int* flag, int* released) {
  for (int lap = 0; lap < 20000 && *flag == 0; ++lap) {}
  if (threadIdx.x == 0) *released = *flag;
}
__global__ void beat(volatile int* stop, volatile int* beats) {
  for (int count = 1; *stop == 0; ++count) *beats = count;
}
void note(void* ran) { *(bool*)ran = true; }
int main() {
  int *h, *d, released;
  cudaMallocHost(&h, 2 * sizeof(int));
  cudaMalloc(&d, sizeof(int));
  volatile int* flags = h;
  flags[0] = flags[1] = 0;
  wait<<<1, 64>>>(flags, d);
  flags[0] = 1;
  cudaMemcpy(&released, d, sizeof(int), cudaMemcpyDeviceToHost);
  if (released) puts("released");

  flags[0] = 0;
  bool ran = false;
  wait<<<1, 64>>>(flags, d);
  cudaLaunchHostFunc(0, note, &ran);
  if (cudaMemcpy(&released, d, sizeof(int), cudaMemcpyDeviceToHost) != cudaSuccess) return 1;
  if (!released && ran) puts("gave up, and the host function ran");

  beat<<<1, 1>>>(flags, flags + 1);
  while (flags[1] < 30000) {}
  puts("still beating");
  flags[0] = 1;
  cudaFree(d);
  return cudaFreeHost(h);
}
