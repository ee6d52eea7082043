__global__ void __launch_bounds__(64) rotate(float* x, int n) {
  __shared__ float tile[64];
  int i = blockIdx.x * 64 + threadIdx.x;
  tile[threadIdx.x] = i < n ? x[i] : 0;  // also: race
#ifndef FIXED
  if (i < n)
#endif
    __syncthreads();  // expect: divergent-barrier
  if (i < n) x[i] = tile[threadIdx.x ^ 1];
}
