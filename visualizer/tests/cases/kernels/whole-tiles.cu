// With no guard at all, a tiled kernel is written for whole tiles.
#define TILE 8
__global__ void product(float* M, float* N, float* P, int Width) {  // expect-note: assumption
  __shared__ float Ms[TILE][TILE], Ns[TILE][TILE];
  int tx = threadIdx.x, ty = threadIdx.y, row = blockIdx.y * TILE + ty, col = blockIdx.x * TILE + tx;
  float sum = 0;
  for (int phase = 0; phase < Width / TILE; ++phase) {
    Ms[ty][tx] = M[row * Width + phase * TILE + tx];
    Ns[ty][tx] = N[(phase * TILE + ty) * Width + col];
    __syncthreads();
    for (int k = 0; k < TILE; ++k) sum += Ms[ty][k] * Ns[k][tx];
    __syncthreads();
  }
  P[row * Width + col] = sum;
}
// message: `Width` a multiple of 32
