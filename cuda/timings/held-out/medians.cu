// A 3 x 3 median filter on a noisy image of 3840 x 2160 floats.

// Random values from 0 to 1.
__global__ void fill_uniform(float* values, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned h = i * 2654435761u;
  h = (h ^ h >> 15) * 2246822519u;
  h ^= h >> 13;
  if (i < n) values[i] = (h >> 8) / 16777216.0f;
}

__device__ __forceinline__ void load_window(const float* in, float* v, int x, int y, int w, int h) {
  for (int j = 0; j < 9; j++)
    v[j] = in[min(max(y + j / 3 - 1, 0), h - 1) * w + min(max(x + j % 3 - 1, 0), w - 1)];
}

// An insertion sort of the window.
__global__ void insertion(const float* in, float* out, int w, int h) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  float v[9];
  load_window(in, v, x, y, w, h);
  for (int i = 1; i < 9; i++) {
    float key = v[i];
    int j = i;
    for (; j > 0 && v[j - 1] > key; j--) v[j] = v[j - 1];
    v[j] = key;
  }
  out[y * w + x] = v[4];
}

// A bubble sort of the window.
__global__ void bubbles(const float* in, float* out, int w, int h) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  float v[9];
  load_window(in, v, x, y, w, h);
  for (int i = 0; i < 8; i++)
    for (int j = 0; j < 8 - i; j++)
      if (v[j] > v[j + 1]) {
        float larger = v[j];
        v[j] = v[j + 1];
        v[j + 1] = larger;
      }
  out[y * w + x] = v[4];
}

// Each value's rank is counted.
__global__ void ranks(const float* in, float* out, int w, int h) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  float v[9], median = 0;
  load_window(in, v, x, y, w, h);
  for (int i = 0; i < 9; i++) {
    int below = 0;
    for (int j = 0; j < 9; j++) below += j < i ? v[j] <= v[i] : v[j] < v[i];
    if (below == 4) median = v[i];
  }
  out[y * w + x] = median;
}

__device__ float middle(float a, float b, float c) {
  return fmaxf(fminf(a, b), fminf(fmaxf(a, b), c));
}

// A tile in shared memory and a network of minima and maxima.
__global__ void tiled_network(const float* in, float* out, int w, int h) {
  __shared__ float tile[10][34];
  int left = blockIdx.x * 32, top = blockIdx.y * 8, x = threadIdx.x, y = threadIdx.y;
  for (int i = y * 32 + x; i < 340; i += 256)
    tile[i / 34][i % 34] =
        in[min(max(top + i / 34 - 1, 0), h - 1) * w + min(max(left + i % 34 - 1, 0), w - 1)];
  __syncthreads();
  float low = -1e30f, high = 1e30f, mid[3];
  for (int r = 0; r < 3; r++) {
    float a = tile[y + r][x], b = tile[y + r][x + 1], c = tile[y + r][x + 2];
    low = fmaxf(low, fminf(fminf(a, b), c));
    high = fminf(high, fmaxf(fmaxf(a, b), c));
    mid[r] = middle(a, b, c);
  }
  out[(top + y) * w + left + x] = middle(low, middle(mid[0], mid[1], mid[2]), high);
}

int main() {
  const int w = 3840, h = 2160;
  float *in, *out;
  cudaMalloc(&in, w * h * sizeof(float));
  cudaMalloc(&out, w * h * sizeof(float));
  fill_uniform<<<w * h / 256, 256>>>(in, w * h);
  insertion<<<dim3(w / 16, h / 16), dim3(16, 16)>>>(in, out, w, h);
  bubbles<<<dim3(w / 16, h / 16), dim3(16, 16)>>>(in, out, w, h);
  ranks<<<dim3(w / 16, h / 16), dim3(16, 16)>>>(in, out, w, h);
  tiled_network<<<dim3(w / 32, h / 8), dim3(32, 8)>>>(in, out, w, h);
  cudaFree(in);
  cudaFree(out);
}
