__global__ void fft_stage(float2* x, int n, int len) {
  int t = blockIdx.x * blockDim.x + threadIdx.x;
  if (t >= n / 2) return;
  int half = len / 2, k = t % half, i = (t / half) * len + k;
  float2 u = x[i], v = x[i + half];
  x[i] = make_float2(u.x + v.x, u.y + v.y);
  x[i + half] = make_float2(u.x - v.x, u.y - v.y);
}
