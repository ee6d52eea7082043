#define N 100
__global__ void add(int (*a)[N], int (*b)[N]) {
  int col = blockIdx.x * blockDim.x + threadIdx.x, row = blockIdx.y * blockDim.y + threadIdx.y;
  if (col < N && row < N) b[row][col] += a[row][col];
}
