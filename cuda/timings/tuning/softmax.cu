// The softmax of each of 8192 rows of 2048 floats.
#include <cfloat>

// A thread makes three passes over each row, and keeps the exponentials in the output.
__global__ void row_per_thread(const float* in, float* out, int rows, int cols) {
  int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= rows) return;
  const float* x = in + row * cols;
  float* y = out + row * cols;
  float top = -FLT_MAX, sum = 0.0f;
  for (int c = 0; c < cols; c++) top = fmaxf(top, x[c]);
  for (int c = 0; c < cols; c++) {
    y[c] = expf(x[c] - top);
    sum += y[c];
  }
  for (int c = 0; c < cols; c++) y[c] /= sum;
}

// A block makes the passes, with a tree after each of the first two.
__global__ void row_per_block(const float* in, float* out, int cols) {
  __shared__ float part[512];
  const float* x = in + blockIdx.x * cols;
  int t = threadIdx.x;
  float top = -FLT_MAX, sum = 0.0f;
  for (int c = t; c < cols; c += blockDim.x) top = fmaxf(top, x[c]);
  part[t] = top;
  __syncthreads();
  for (int half = blockDim.x / 2; half > 0; half /= 2) {
    if (t < half) part[t] = fmaxf(part[t], part[t + half]);
    __syncthreads();
  }
  top = part[0];
  __syncthreads();
  for (int c = t; c < cols; c += blockDim.x) sum += expf(x[c] - top);
  part[t] = sum;
  __syncthreads();
  for (int half = blockDim.x / 2; half > 0; half /= 2) {
    if (t < half) part[t] += part[t + half];
    __syncthreads();
  }
  for (int c = t; c < cols; c += blockDim.x)
    out[blockIdx.x * cols + c] = expf(x[c] - top) / part[0];
}

// A warp finds the maximum and the sum in one pass, rescaling as it goes.
__global__ void online_per_warp(const float* __restrict__ in, float* __restrict__ out, int cols) {
  int row = blockIdx.x * blockDim.y + threadIdx.y;
  const float* x = in + row * cols;
  float top = -FLT_MAX, sum = 0.0f;
  for (int c = threadIdx.x; c < cols; c += 32) {
    float higher = fmaxf(top, x[c]);
    sum = sum * __expf(top - higher) + __expf(x[c] - higher);
    top = higher;
  }
  for (int mask = 16; mask > 0; mask /= 2) {
    float other_top = __shfl_xor_sync(0xffffffff, top, mask);
    float other_sum = __shfl_xor_sync(0xffffffff, sum, mask);
    float higher = fmaxf(top, other_top);
    sum = sum * __expf(top - higher) + other_sum * __expf(other_top - higher);
    top = higher;
  }
  float scale = 1.0f / sum;
  for (int c = threadIdx.x; c < cols; c += 32) out[row * cols + c] = __expf(x[c] - top) * scale;
}

int main() {
  const int rows = 8192, cols = 2048;
  float *in, *out;
  cudaMalloc(&in, rows * cols * sizeof(float));
  cudaMalloc(&out, rows * cols * sizeof(float));
  cudaMemset(in, 0x3c, rows * cols * sizeof(float));
  row_per_thread<<<rows / 64, 64>>>(in, out, rows, cols);
  row_per_block<<<rows, 512>>>(in, out, cols);
  online_per_warp<<<rows / 8, dim3(32, 8)>>>(in, out, cols);
  cudaFree(in);
  cudaFree(out);
}
