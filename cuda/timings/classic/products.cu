// A 2048-cubed matrix product, four ways.
#include <initializer_list>
__device__ float dot(const float* a, const float* b, int row, int col, int n) {
  float sum = 0;
  for (int k = 0; k < n; k++) sum += a[row * n + k] * b[k * n + col];
  return sum;
}
__global__ void x_is_row(const float* a, const float* b, float* c, int n) {
  int row = blockIdx.x * 16 + threadIdx.x, col = blockIdx.y * 16 + threadIdx.y;
  c[row * n + col] = dot(a, b, row, col, n);
}
__global__ void x_is_column(const float* a, const float* b, float* c, int n) {
  int col = blockIdx.x * 16 + threadIdx.x, row = blockIdx.y * 16 + threadIdx.y;
  c[row * n + col] = dot(a, b, row, col, n);
}
template <int P>
__device__ void patches(const float* a, const float* b, float* c, int n) {
  __shared__ float at[16 * P][16], bt[16][16 * P];
  int tx = threadIdx.x, ty = threadIdx.y, top = blockIdx.y * 16 * P, left = blockIdx.x * 16 * P;
  float sum[P][P] = {};
  for (int start = 0; start < n; start += 16) {
    for (int p = 0; p < P; p++) {
      at[ty + 16 * p][tx] = a[(top + ty + 16 * p) * n + start + tx];
      bt[ty][tx + 16 * p] = b[(start + ty) * n + left + tx + 16 * p];
    }
    __syncthreads();
    for (int k = 0; k < 16; k++)
      for (int i = 0; i < P; i++)
        for (int j = 0; j < P; j++) sum[i][j] += at[ty + 16 * i][k] * bt[k][tx + 16 * j];
    __syncthreads();
  }
  for (int i = 0; i < P; i++)
    for (int j = 0; j < P; j++) c[(top + ty + 16 * i) * n + left + tx + 16 * j] = sum[i][j];
}
__global__ void tiled(const float* a, const float* b, float* c, int n) { patches<1>(a, b, c, n); }
__global__ void patch_4(const float* a, const float* b, float* c, int n) { patches<4>(a, b, c, n); }
int main() {
  const int n = 2048;
  float *a, *b, *c;
  for (float** m : {&a, &b, &c}) {
    cudaMalloc(m, sizeof(float) * n * n);
    cudaMemset(*m, 0x3c, sizeof(float) * n * n);
  }
  dim3 block(16, 16), grid(n / 16, n / 16);
  x_is_row<<<grid, block>>>(a, b, c, n);
  x_is_column<<<grid, block>>>(a, b, c, n);
  tiled<<<grid, block>>>(a, b, c, n);
  patch_4<<<dim3(n / 64, n / 64), block>>>(a, b, c, n);
  for (float* m : {a, b, c}) cudaFree(m);
}
