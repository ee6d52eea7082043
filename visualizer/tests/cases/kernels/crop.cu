__global__ void crop(const float* src, float* dst, int src_w, int x0, int y0, int w, int h) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < w && y < h) dst[y * w + x] = src[(y + y0) * src_w + x + x0];
}
