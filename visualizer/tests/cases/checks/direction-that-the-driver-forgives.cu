// A wrong direction between two device arrays is carried out, and only warned of. A symbol's is not.
// out: 0 7
// message: The driver lets this pass
__device__ int kept;
int main() {
  int *from, *to, value = 7;
  cudaMalloc(&from, sizeof value);
  cudaMalloc(&to, sizeof value);
  cudaMemcpy(from, &value, sizeof value, cudaMemcpyHostToDevice);
  int status = cudaMemcpy(to, from, sizeof value, cudaMemcpyHostToDevice);  // expect-warning: wrong-memory-space
  value = 0;
  cudaMemcpy(&value, to, sizeof value, cudaMemcpyDeviceToHost);
  printf("%d %d\n", status, value);
  return cudaMemcpyToSymbol(kept, &value, sizeof value, 0, cudaMemcpyDeviceToHost);  // expect-error: wrong-memory-space
}
