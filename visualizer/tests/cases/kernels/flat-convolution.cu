__global__ void conv2d(const float* x, const float* w, const float* bias, float* y, int B, int Cin, int Cout, int H, int W, int K) {
  int Ho = H - K + 1, Wo = W - K + 1;
  int idx = blockIdx.x * blockDim.x + threadIdx.x;
  if (idx >= B * Cout * Ho * Wo) return;
  int ow = idx % Wo, oh = (idx / Wo) % Ho, oc = (idx / (Wo * Ho)) % Cout, b = idx / (Wo * Ho * Cout);
  float s = bias[oc];
  for (int c = 0; c < Cin; c++)
    for (int p = 0; p < K; p++)
      for (int q = 0; q < K; q++) s += x[((b * Cin + c) * H + oh + p) * W + ow + q] * w[((oc * Cin + c) * K + p) * K + q];
  y[idx] = s;
}
