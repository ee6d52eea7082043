// A fault surfaces at the next wait, and later work fails with it. Reading the last error clears it.
// out: 0 700 700 0 700
__global__ void clear(int* x) { *x = 0; }  // expect: out-of-bounds
int main() {
  clear<<<1, 1>>>(nullptr);
  int at_launch = cudaGetLastError();
  int at_wait = cudaDeviceSynchronize();
  int read = cudaGetLastError();
  int read_again = cudaGetLastError();
  void* p;
  printf("%d %d %d %d %d\n", at_launch, at_wait, read, read_again, cudaMalloc(&p, 4));
}
