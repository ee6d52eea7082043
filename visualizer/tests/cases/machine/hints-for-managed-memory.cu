// The codes are those of the runtime's manual.
// out: 0 0 0 0
// out: 1 1 101 1
int main() {
  char *managed, *plain;
  cudaMallocManaged(&managed, 64);
  cudaMalloc(&plain, 64);
  const cudaMemLocation gpu{cudaMemLocationTypeDevice, 0}, host{cudaMemLocationTypeHost, 0};
  printf("%d %d %d %d\n", cudaMemPrefetchAsync(managed, 64, gpu, 0),
         cudaMemPrefetchAsync(managed + 8, 56, host, 0),
         cudaMemAdvise(managed, 64, cudaMemAdviseSetReadMostly, gpu),
         cudaStreamAttachMemAsync(cudaStreamPerThread, managed));
  printf("%d %d %d %d\n", cudaMemPrefetchAsync(plain, 64, gpu, 0),
         cudaMemAdvise(managed, 65, cudaMemAdviseSetReadMostly, gpu),
         cudaMemPrefetchAsync(managed, 64, {cudaMemLocationTypeDevice, 1}, 0),
         cudaMallocManaged(&plain, 64, 0));
}
