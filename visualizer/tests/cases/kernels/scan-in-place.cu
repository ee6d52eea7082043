#define SECTION 64
__global__ void scan(float* X, float* Y, unsigned N) {
  __shared__ float XY[SECTION];
  unsigned t = threadIdx.x, i = blockIdx.x * blockDim.x + t;
  XY[t] = i < N ? X[i] : 0;
  for (unsigned stride = 1; stride < blockDim.x; stride *= 2) {
    __syncthreads();
    float before = t >= stride ? XY[t - stride] : 0;  // expect: race
#ifdef FIXED
    __syncthreads();
#endif
    XY[t] += before;  // expect: race
  }
  if (i < N) Y[i] = XY[t];
}
