__global__ void fill(int* p) { p[threadIdx.x] = 1; }  // expect-error: use-after-free
int main() {
  int* p;
  cudaMallocAsync(&p, 32 * sizeof(int), 0);
#ifdef FIXED
  fill<<<1, 32>>>(p);
  cudaFreeAsync(p, 0);
#else
  cudaFreeAsync(p, 0);
  fill<<<1, 32>>>(p);
#endif
  return cudaDeviceSynchronize();
}
