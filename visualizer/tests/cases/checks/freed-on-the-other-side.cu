// The host and the kernels each have a heap.
// message: which a kernel allocated
// message: which the host allocated
__global__ void make(int** where) { *where = (int*)malloc(16); }
__global__ void drop(int* block) { free(block); }  // expect-error: invalid-free
int main() {
  int **where, result;
  cudaMallocHost(&where, sizeof(int*));
  make<<<1, 1>>>(where);
  cudaDeviceSynchronize();
  cudaMemcpy(&result, *where, sizeof result, cudaMemcpyDeviceToHost);  // expect-error: wrong-memory-space
  free(*where);  // expect-error: invalid-free
  drop<<<1, 1>>>((int*)malloc(16));
  cudaDeviceSynchronize();
}
