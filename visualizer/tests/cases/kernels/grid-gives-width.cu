// No parameter gives a size: the grid does.
#define TILE 16
__global__ void flip(float* out, const float* in) {
  int x = blockIdx.x * TILE + threadIdx.x, y = blockIdx.y * TILE + threadIdx.y;
  int width = gridDim.x * TILE, height = gridDim.y * TILE;
  out[x * height + y] = in[y * width + x];
}
