// The seven-point stencil on 320 x 320 x 320 floats.
constexpr int N = 320;

__device__ int at(int x, int y, int z) { return (z * N + y) * N + x; }

__device__ bool interior(int i) { return i > 0 && i < N - 1; }

__device__ void relax(const float* in, float* out, int x, int y, int z) {
  if (!interior(x) || !interior(y) || !interior(z)) return;
  out[at(x, y, z)] = 0.4f * in[at(x, y, z)] +
                     0.1f * (in[at(x - 1, y, z)] + in[at(x + 1, y, z)] + in[at(x, y - 1, z)] +
                             in[at(x, y + 1, z)] + in[at(x, y, z - 1)] + in[at(x, y, z + 1)]);
}

// Blocks of 8 x 8 x 8.
__global__ void cubes(const float* in, float* out) {
  relax(in, out, blockIdx.x * 8 + threadIdx.x, blockIdx.y * 8 + threadIdx.y,
        blockIdx.z * 8 + threadIdx.z);
}

// The same blocks, with neighbouring lanes a plane apart.
__global__ void cubes_across_planes(const float* in, float* out) {
  relax(in, out, blockIdx.z * 8 + threadIdx.z, blockIdx.y * 8 + threadIdx.y,
        blockIdx.x * 8 + threadIdx.x);
}

// A thread marches through the planes, and keeps three of its values in registers.
__global__ void marching(const float* __restrict__ in, float* __restrict__ out) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (!interior(x) || !interior(y)) return;
  float below = in[at(x, y, 0)], here = in[at(x, y, 1)];
  for (int z = 1; z < N - 1; z++) {
    float above = in[at(x, y, z + 1)];
    float beside =
        in[at(x - 1, y, z)] + in[at(x + 1, y, z)] + in[at(x, y - 1, z)] + in[at(x, y + 1, z)];
    out[at(x, y, z)] = 0.4f * here + 0.1f * (beside + below + above);
    below = here;
    here = above;
  }
}

int main() {
  float *in, *out;
  cudaMalloc(&in, sizeof(float) * N * N * N);
  cudaMalloc(&out, sizeof(float) * N * N * N);
  cudaMemset(in, 0x3c, sizeof(float) * N * N * N);
  dim3 block(8, 8, 8), grid(N / 8, N / 8, N / 8);
  cubes<<<grid, block>>>(in, out);
  cubes_across_planes<<<grid, block>>>(in, out);
  marching<<<dim3(N / 32, N / 4), dim3(32, 4)>>>(in, out);
  cudaFree(in);
  cudaFree(out);
}
