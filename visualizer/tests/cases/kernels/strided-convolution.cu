__global__ void dw(const float* in, const float* w, float* out, int C, int H, int W, int KH, int KW, int stride, int pad) {
  int OH = (H + 2 * pad - KH) / stride + 1, OW = (W + 2 * pad - KW) / stride + 1;
  int ox = blockIdx.x * blockDim.x + threadIdx.x, oy = blockIdx.y * blockDim.y + threadIdx.y, c = blockIdx.z;
  if (ox >= OW || oy >= OH) return;
  float s = 0;
  for (int i = 0; i < KH; i++) for (int j = 0; j < KW; j++) {
    int y = oy * stride - pad + i, x = ox * stride - pad + j;
    if (y >= 0 && y < H && x >= 0 && x < W) s += in[(c * H + y) * W + x] * w[(c * KH + i) * KW + j];
  }
  out[(c * OH + oy) * OW + ox] = s;
}
