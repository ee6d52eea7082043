// (2, 2) is the comma operator. Every access is legal, and most of the matrix is never touched.
__global__ void bump(int* m) { m[(blockIdx.y * 8 + threadIdx.y) * 16 + blockIdx.x * 8 + threadIdx.x] += 1; }
int main() {
  int* m;
  cudaMalloc(&m, 1024), cudaMemset(m, 0, 1024);
#ifdef FIXED
  bump<<<dim3(2, 2), dim3(8, 8)>>>(m);
#else
  bump<<<(2, 2), (8, 8)>>>(m);  // expect-warning: comma-operator
#endif
  return cudaFree(m);
}
