// A 5 x 5 convolution of 4000 x 3000 floats, with zeros beyond the edge.
#define RADIUS 2
#define SIDE (2 * RADIUS + 1)
#define TILE 32
#define INNER (TILE - 2 * RADIUS)

__constant__ float kFilter[SIDE][SIDE];

// The filter is in global memory, and its radius is an argument.
__global__ void filter_in_global(const float* in, const float* filter, float* out, int radius,
                                 int width, int height) {
  int col = blockIdx.x * blockDim.x + threadIdx.x;
  int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (col >= width || row >= height) return;
  float sum = 0.0f;
  for (int i = -radius; i <= radius; i++) {
    for (int j = -radius; j <= radius; j++) {
      int r = row + i, c = col + j;
      if (r >= 0 && r < height && c >= 0 && c < width)
        sum += filter[(i + radius) * (2 * radius + 1) + j + radius] * in[r * width + c];
    }
  }
  out[row * width + col] = sum;
}

// The filter is in constant memory, and its radius is known.
__global__ void filter_in_constant(const float* in, float* out, int width, int height) {
  int col = blockIdx.x * blockDim.x + threadIdx.x;
  int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (col >= width || row >= height) return;
  float sum = 0.0f;
  for (int i = 0; i < SIDE; i++) {
    for (int j = 0; j < SIDE; j++) {
      int r = row + i - RADIUS, c = col + j - RADIUS;
      if (r >= 0 && r < height && c >= 0 && c < width) sum += kFilter[i][j] * in[r * width + c];
    }
  }
  out[row * width + col] = sum;
}

// Every thread loads one cell of a tile, and the inner ones compute.
__global__ void input_tile(const float* in, float* out, int width, int height) {
  __shared__ float tile[TILE][TILE];
  int tx = threadIdx.x, ty = threadIdx.y;
  int col = blockIdx.x * INNER + tx - RADIUS, row = blockIdx.y * INNER + ty - RADIUS;
  bool inside = row >= 0 && row < height && col >= 0 && col < width;
  tile[ty][tx] = inside ? in[row * width + col] : 0.0f;
  __syncthreads();
  if (!inside || tx < RADIUS || tx >= TILE - RADIUS || ty < RADIUS || ty >= TILE - RADIUS) return;
  float sum = 0.0f;
  for (int i = 0; i < SIDE; i++)
    for (int j = 0; j < SIDE; j++) sum += kFilter[i][j] * tile[ty + i - RADIUS][tx + j - RADIUS];
  out[row * width + col] = sum;
}

int main() {
  const int width = 4000, height = 3000;
  float *in, *out, *filter, weights[SIDE * SIDE];
  for (int i = 0; i < SIDE * SIDE; i++) weights[i] = 1.0f / (1 + i);
  cudaMalloc(&in, width * height * sizeof(float));
  cudaMalloc(&out, width * height * sizeof(float));
  cudaMalloc(&filter, sizeof(weights));
  cudaMemset(in, 0x3c, width * height * sizeof(float));
  cudaMemcpy(filter, weights, sizeof(weights), cudaMemcpyHostToDevice);
  cudaMemcpyToSymbol(kFilter, weights, sizeof(weights));
  dim3 block(16, 16), grid((width + 15) / 16, (height + 15) / 16);
  filter_in_global<<<grid, block>>>(in, filter, out, RADIUS, width, height);
  filter_in_constant<<<grid, block>>>(in, out, width, height);
  dim3 tiles((width + INNER - 1) / INNER, (height + INNER - 1) / INNER);
  input_tile<<<tiles, dim3(TILE, TILE)>>>(in, out, width, height);
  cudaFree(in);
  cudaFree(out);
  cudaFree(filter);
}
