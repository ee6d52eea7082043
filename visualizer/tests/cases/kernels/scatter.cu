// The indices of a scatter must not repeat.
__global__ void scatter(const float* src, const int* where, float* dst, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) dst[where[i]] = src[i];
}
