// 2 x 2 max pooling of 1024 planes of 224 x 224 floats.

// A flat index is taken apart, and the window's size is an argument.
__global__ void flat_index(const float* in, float* out, int planes, int side, int window) {
  int half = side / window, i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= planes * half * half) return;
  int x = i % half, y = i / half % half, p = i / half / half;
  float best = -1e30f;
  for (int dy = 0; dy < window; dy++)
    for (int dx = 0; dx < window; dx++)
      best = fmaxf(best, in[(p * side + y * window + dy) * side + x * window + dx]);
  out[i] = best;
}

// A three-dimensional grid of small blocks.
__global__ void grid_of_planes(const float* in, float* out, int side) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  int at = (blockIdx.z * side + 2 * y) * side + 2 * x;
  out[(blockIdx.z * side / 2 + y) * (side / 2) + x] =
      fmaxf(fmaxf(in[at], in[at + 1]), fmaxf(in[at + side], in[at + side + 1]));
}

// A thread takes its pixel through every plane.
__global__ void loop_over_planes(const float* in, float* out, int planes, int side) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  for (int p = 0; p < planes; p++) {
    int at = (p * side + 2 * y) * side + 2 * x;
    out[(p * side / 2 + y) * (side / 2) + x] =
        fmaxf(fmaxf(in[at], in[at + 1]), fmaxf(in[at + side], in[at + side + 1]));
  }
}

// Two wide loads give two outputs.
__global__ void wide_loads(const float4* in, float2* out, int quads, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  int at = i / quads * 2 * quads + i % quads;
  float4 a = in[at], b = in[at + quads];
  out[i] =
      make_float2(fmaxf(fmaxf(a.x, a.y), fmaxf(b.x, b.y)), fmaxf(fmaxf(a.z, a.w), fmaxf(b.z, b.w)));
}

int main() {
  const int planes = 1024, side = 224, n = planes * side * side;
  float *in, *out;
  cudaMalloc(&in, n * sizeof(float));
  cudaMemset(in, 0x3c, n * sizeof(float));
  cudaMalloc(&out, n / 4 * sizeof(float));
  flat_index<<<n / 4 / 256, 256>>>(in, out, planes, side, 2);
  grid_of_planes<<<dim3(14, 14, planes), dim3(8, 8)>>>(in, out, side);
  loop_over_planes<<<dim3(7, 7), dim3(16, 16)>>>(in, out, planes, side);
  wide_loads<<<n / 8 / 256, 256>>>((const float4*)in, (float2*)out, side / 4, n / 8);
  cudaFree(in);
  cudaFree(out);
}
