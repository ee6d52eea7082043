// Both flags are in device memory, and the host reads and writes them with copies.
// out: 9
__device__ volatile int request, reply;
__device__ int answer;
__global__ void serve() {
  while (request == 0) {}
  answer = request * request;
  __threadfence_system();
  reply = 1;
}
int main() {
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  serve<<<1, 1, 0, stream>>>();
  int three = 3, replied = 0, result = 0;
  cudaMemcpyFromSymbol(&replied, reply, sizeof(int));
  if (replied) return 1;
  cudaMemcpyToSymbol(request, &three, sizeof(int));
  while (!replied) cudaMemcpyFromSymbol(&replied, reply, sizeof(int));
  cudaMemcpyFromSymbol(&result, answer, sizeof(int));
  printf("%d\n", result);
  cudaStreamSynchronize(stream);
  return cudaStreamDestroy(stream);
}
