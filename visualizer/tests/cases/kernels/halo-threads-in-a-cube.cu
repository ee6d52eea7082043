// A block of 8 x 8 x 8 threads loads a tile, and the inner 6 x 6 x 6 of them write.
__global__ void smooth(const float* in, float* out, int n) {
  __shared__ float tile[8][8][8];
  int tx = threadIdx.x, ty = threadIdx.y, tz = threadIdx.z;
  int x = blockIdx.x * 6 + tx - 1, y = blockIdx.y * 6 + ty - 1, z = blockIdx.z * 6 + tz - 1;
  if (x >= 0 && x < n && y >= 0 && y < n && z >= 0 && z < n) tile[tz][ty][tx] = in[(z * n + y) * n + x];
  __syncthreads();
  if (x < 1 || x >= n - 1 || y < 1 || y >= n - 1 || z < 1 || z >= n - 1) return;
  if (tx < 1 || tx > 6 || ty < 1 || ty > 6 || tz < 1 || tz > 6) return;
  out[(z * n + y) * n + x] = tile[tz][ty][tx - 1] + tile[tz][ty][tx + 1] + tile[tz][ty - 1][tx] +
                             tile[tz][ty + 1][tx] + tile[tz - 1][ty][tx] + tile[tz + 1][ty][tx];
}
