__global__ void histogram(const int* data, int* counts, int n, int num_bins) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
#ifdef FIXED
  if (i < n) atomicAdd(&counts[data[i]], 1);
#else
  if (i < n) counts[data[i]]++;  // expect: race
#endif
}
