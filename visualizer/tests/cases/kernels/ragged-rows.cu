__global__ void masked_mean(const float* x, const int* lengths, float* out, int batch, int max_len) {
  int b = blockIdx.x * blockDim.x + threadIdx.x;
  if (b >= batch) return;
  float s = 0;
  for (int t = 0; t < lengths[b]; t++) s += x[b * max_len + t];
  out[b] = s / lengths[b];
}
