// Memory that nothing touches costs nothing, so a program can fill the 80 GB device.
// out: 78 GiB, then out of memory
int main() {
  int count = 0;
  void* p;
  cudaError_t status;
  while ((status = cudaMalloc(&p, size_t(1) << 30)) == cudaSuccess) ++count;
  printf("%d GiB, then %s\n", count, cudaGetErrorString(status));
}
