__global__ void embed(float* out, const int* tokens, const float* table, const float* places, int B, int T, int C) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= B * T * C) return;
  int bt = i / C, c = i % C;
  out[i] = table[tokens[bt] * C + c] + places[bt % T * C + c];
}
