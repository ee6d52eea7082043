// message: The data was copied to `d_x` on line 7: pass that pointer instead.
__global__ void clear(int* x) { x[threadIdx.x] = 0; }  // expect-error: wrong-memory-space
int main() {
  int h_x[4] = {};
  int* d_x;
  cudaMalloc(&d_x, sizeof h_x);
  cudaMemcpy(d_x, h_x, sizeof h_x, cudaMemcpyHostToDevice);
  clear<<<1, 4>>>(h_x);
  cudaFree(d_x);
}
