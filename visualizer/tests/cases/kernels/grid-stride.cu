__global__ void saxpy(size_t n, float a, const float* __restrict__ x, float* __restrict__ y) {
#ifdef FIXED
  size_t stride = blockDim.x * gridDim.x;
#else
  size_t stride = blockDim.x;
#endif
  for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += stride)
    y[i] = a * x[i] + y[i];  // expect: race
}
