__global__ void blur(const unsigned char* in, unsigned char* out, int w, int h, int radius) {
  int col = blockIdx.x * blockDim.x + threadIdx.x, row = blockIdx.y * blockDim.y + threadIdx.y;
  if (col >= w || row >= h) return;
  int sum = 0, pixels = 0;
  for (int r = row - radius; r <= row + radius; r++) {
    for (int c = col - radius; c <= col + radius; c++) {
#ifdef FIXED
      if (r < 0 || r >= h || c < 0 || c >= w) continue;
#else
      if (r < 0 || c < 0 || c >= w) continue;
#endif
      sum += in[r * w + c];  // expect: out-of-bounds
      pixels++;
    }
  }
  out[row * w + col] = sum / pixels;
}
