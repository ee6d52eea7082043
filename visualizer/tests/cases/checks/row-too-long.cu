// message: Check that the rows and the columns, or their counts, are not swapped.
__device__ int matrix[4 * 8];
__global__ void fill(int nx, int ny) {
  matrix[threadIdx.x + threadIdx.y * ny] = nx;  // expect-error: out-of-bounds
}
int main() {
  fill<<<1, dim3(4, 8)>>>(4, 8);
  return cudaDeviceSynchronize();
}
