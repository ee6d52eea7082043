// One step of the wave equation in doubles on 300 x 300 x 200 points inside a fixed border.
constexpr int kX = 302, kY = 302, kZ = 202, kPlane = kX * kY;

__device__ void step(const double* u, double* old, int x, int y, int z) {
  if (x >= kX - 1 || y >= kY - 1 || z >= kZ - 1) return;
  int i = z * kPlane + y * kX + x;
  double around = u[i - 1] + u[i + 1] + u[i - kX] + u[i + kX] + u[i - kPlane] + u[i + kPlane];
  old[i] = 2 * u[i] - old[i] + 0.1 * (around - 6 * u[i]);
}

// Cubic blocks.
__global__ void cubes(const double* u, double* old) {
  step(u, old, blockIdx.x * 8 + threadIdx.x + 1, blockIdx.y * 8 + threadIdx.y + 1,
       blockIdx.z * 8 + threadIdx.z + 1);
}

// The x index of the threads runs along z.
__global__ void axes_swapped(const double* u, double* old) {
  step(u, old, blockIdx.z * 4 + threadIdx.z + 1, blockIdx.y * 4 + threadIdx.y + 1,
       blockIdx.x * 16 + threadIdx.x + 1);
}

// A block for each line.
__global__ void lines(const double* u, double* old) {
  step(u, old, threadIdx.x + 1, blockIdx.x + 1, blockIdx.y + 1);
}

// A thread marches along z, with three values in registers.
__global__ void marching(const double* __restrict__ u, double* __restrict__ old) {
  int x = blockIdx.x * 32 + threadIdx.x + 1, y = blockIdx.y * 4 + threadIdx.y + 1;
  if (x >= kX - 1) return;
  int i = kPlane + y * kX + x;
  double below = u[i - kPlane], here = u[i];
  for (int z = 1; z < kZ - 1; z++, i += kPlane) {
    double above = u[i + kPlane];
    old[i] = 2 * here - old[i] +
             0.1 * (u[i - 1] + u[i + 1] + u[i - kX] + u[i + kX] + below + above - 6 * here);
    below = here;
    here = above;
  }
}

// A cube and its halo are in shared memory.
__global__ void shared_cubes(const double* u, double* old) {
  __shared__ double t[8][8][8];
  int a = threadIdx.x, b = threadIdx.y, c = threadIdx.z;
  int x = blockIdx.x * 6 + a, y = blockIdx.y * 6 + b, z = blockIdx.z * 6 + c,
      i = z * kPlane + y * kX + x;
  if (z < kZ) t[c][b][a] = u[i];
  __syncthreads();
  if (a < 1 || a > 6 || b < 1 || b > 6 || c < 1 || c > 6 || z >= kZ - 1) return;
  double around = t[c][b][a - 1] + t[c][b][a + 1] + t[c][b - 1][a] + t[c][b + 1][a] +
                  t[c - 1][b][a] + t[c + 1][b][a];
  old[i] = 2 * t[c][b][a] - old[i] + 0.1 * (around - 6 * t[c][b][a]);
}

int main() {
  double *u, *old;
  cudaMalloc(&u, kPlane * kZ * sizeof(double));
  cudaMemset(u, 0x3f, kPlane * kZ * sizeof(double));
  cudaMalloc(&old, kPlane * kZ * sizeof(double));
  cudaMemset(old, 0x3f, kPlane * kZ * sizeof(double));
  cubes<<<dim3(38, 38, 25), dim3(8, 8, 8)>>>(u, old);
  axes_swapped<<<dim3(13, 75, 75), dim3(16, 4, 4)>>>(u, old);
  lines<<<dim3(300, 200), 300>>>(u, old);
  marching<<<dim3(10, 75), dim3(32, 4)>>>(u, old);
  shared_cubes<<<dim3(50, 50, 34), dim3(8, 8, 8)>>>(u, old);
  cudaFree(u);
  cudaFree(old);
}
