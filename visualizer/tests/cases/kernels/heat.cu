// The border is skipped, so the indices never reach the end.
__global__ void step(int nx, int ny, float dt, const float* u, float* next) {
  int i = blockIdx.x * blockDim.x + threadIdx.x, j = blockIdx.y * blockDim.y + threadIdx.y;
#ifdef FIXED
  if (i < 1 || j < 1 || i > nx - 2 || j > ny - 2) return;
#else
  if (i < 1 || j < 1 || i > nx - 2 || j > ny - 1) return;
#endif
  int at = j * nx + i;
  next[at] = u[at] + dt * (u[at - 1] + u[at + 1] + u[at - nx] + u[at + nx] - 4 * u[at]);  // expect: out-of-bounds
}
