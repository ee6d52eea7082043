__global__ void laplace(const float* in, float* out, int nx, int ny, int nz) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  int z = blockIdx.z * blockDim.z + threadIdx.z;
#ifdef FIXED
  if (x >= nx || y >= ny || z >= nz) return;
#else
  if (x >= nx || y >= ny || z > nz) return;
#endif
  int at = (z * ny + y) * nx + x;
  out[at] = in[at] - (z > 0 ? in[at - nx * ny] : 0);  // expect: out-of-bounds
}
