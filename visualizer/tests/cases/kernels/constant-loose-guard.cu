#define N 50
__device__ float table[N];
__global__ void square(float a[N][N], float b[N][N]) {
  int i = blockIdx.x * blockDim.x + threadIdx.x, j = blockIdx.y * blockDim.y + threadIdx.y;
#ifdef FIXED
  if (i < N && j < N) b[i][j] = a[i][j] * table[j];
#else
  if (i <= N && j < N) b[i][j] = a[i][j] * table[j];  // expect: out-of-bounds
#endif
}
