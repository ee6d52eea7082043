// The two threads have the same threadIdx, but blockIdx is not what is missing.
// message: The index puts rows only 32 elements apart
__device__ int matrix[64 * 32];
__global__ void fill(int nx, int ny) {
  int ix = blockIdx.x * blockDim.x + threadIdx.x, iy = blockIdx.y;
#ifdef FIXED
  matrix[ix + iy * nx] = iy;
#else
  matrix[ix + iy * ny] = iy;  // expect-error: race
#endif
}
int main() {
  fill<<<dim3(2, 32), 32>>>(64, 32);
  return cudaDeviceSynchronize();
}
