// Moving the 96 channels of 100 images of 56 x 56 from the outside to the inside.

// Threads follow the input.
__global__ void follow_input(const float* in, float* out, int C, int P, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[(i / (C * P) * P + i % P) * C + i / P % C] = in[i];
}

// Threads follow the output.
__global__ void follow_output(const float* in, float* out, int C, int P, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = in[(i / (C * P) * C + i % C) * P + i / C % P];
}

// A thread moves all the channels of a pixel.
__global__ void pixel_at_a_time(const float* in, float* out, int C, int P) {
  int p = blockIdx.x * blockDim.x + threadIdx.x, base = blockIdx.y * C * P;
  if (p >= P) return;
  for (int c = 0; c < C; c++) out[base + p * C + c] = in[base + c * P + p];
}

// A tile in shared memory, with a thread for each element.
__global__ void square_tile(const float* in, float* out, int C, int P) {
  __shared__ float tile[32][32];
  int x = threadIdx.x, y = threadIdx.y, p = blockIdx.x * 32, c = blockIdx.y * 32,
      base = blockIdx.z * C * P;
  tile[y][x] = in[base + (c + y) * P + p + x];
  __syncthreads();
  out[base + (p + y) * C + c + x] = tile[x][y];
}

// A padded tile holds every channel of 32 pixels.
__global__ void tall_tile(const float* in, float* out, int P) {
  __shared__ float tile[96][33];
  int base = blockIdx.y * 96 * P, p = blockIdx.x * 32;
  for (int i = threadIdx.x; i < 96 * 32; i += 256)
    tile[i / 32][i % 32] = in[base + i / 32 * P + p + i % 32];
  __syncthreads();
  for (int i = threadIdx.x; i < 96 * 32; i += 256) out[base + p * 96 + i] = tile[i % 96][i / 96];
}

int main() {
  const int images = 100, C = 96, P = 56 * 56, n = images * C * P;
  float *in, *out;
  cudaMalloc(&in, n * sizeof(float));
  cudaMemset(in, 0x3c, n * sizeof(float));
  cudaMalloc(&out, n * sizeof(float));
  follow_input<<<n / 256, 256>>>(in, out, C, P, n);
  follow_output<<<n / 256, 256>>>(in, out, C, P, n);
  pixel_at_a_time<<<dim3((P + 127) / 128, images), 128>>>(in, out, C, P);
  square_tile<<<dim3(P / 32, C / 32, images), dim3(32, 32)>>>(in, out, C, P);
  tall_tile<<<dim3(P / 32, images), 256>>>(in, out, P);
  cudaFree(in);
  cudaFree(out);
}
