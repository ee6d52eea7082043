// A test of a volatile result is not a wait for it.
__global__ void set(volatile int* result) { *result = 7; }
int main() {
  int* h;
  cudaMallocHost(&h, sizeof(int));
  volatile int* result = h;
  set<<<1, 1>>>(result);
#ifdef FIXED
  cudaDeviceSynchronize();
#endif
  if (*result != 7) puts("wrong");  // expect-error: missing-sync
  return cudaFreeHost(h);
}
