// The pull of all pairs among 32768 bodies. A body's w is its mass.
#include <vector>

constexpr int BLOCK = 256;
constexpr float SOFTENING = 1e-4f;

// As the formula is written: a root and three divisions.
__global__ void root_and_divide(const float4* bodies, float3* pulls, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float3 pull = {0, 0, 0};
  for (int j = 0; j < n; j++) {
    if (j == i) continue;
    float dx = bodies[j].x - bodies[i].x, dy = bodies[j].y - bodies[i].y,
          dz = bodies[j].z - bodies[i].z;
    float r = sqrtf(dx * dx + dy * dy + dz * dz + SOFTENING);
    pull.x += bodies[j].w * dx / (r * r * r);
    pull.y += bodies[j].w * dy / (r * r * r);
    pull.z += bodies[j].w * dz / (r * r * r);
  }
  pulls[i] = pull;
}

__device__ void attract(float4 self, float4 other, float3& pull) {
  float dx = other.x - self.x, dy = other.y - self.y, dz = other.z - self.z;
  float inverse = rsqrtf(dx * dx + dy * dy + dz * dz + SOFTENING);
  float strength = other.w * inverse * inverse * inverse;
  pull.x += dx * strength;
  pull.y += dy * strength;
  pull.z += dz * strength;
}

// One reciprocal root.
__global__ void reciprocal_root(const float4* bodies, float3* pulls, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float4 self = bodies[i];
  float3 pull = {0, 0, 0};
  for (int j = 0; j < n; j++) attract(self, bodies[j], pull);
  pulls[i] = pull;
}

// The other bodies come through shared memory.
__global__ void bodies_in_tiles(const float4* bodies, float3* pulls, int n) {
  __shared__ float4 tile[BLOCK];
  int i = blockIdx.x * BLOCK + threadIdx.x;
  float4 self = bodies[i];
  float3 pull = {0, 0, 0};
  for (int start = 0; start < n; start += BLOCK) {
    tile[threadIdx.x] = bodies[start + threadIdx.x];
    __syncthreads();
#pragma unroll 8
    for (int j = 0; j < BLOCK; j++) attract(self, tile[j], pull);
    __syncthreads();
  }
  pulls[i] = pull;
}

int main() {
  const int n = 32768;
  std::vector<float4> start(n);
  for (int i = 0; i < n; i++)
    start[i] = make_float4(i * 37 % 1009, i * 59 % 1013, i * 83 % 1019, 1 + i % 7);
  float4* bodies;
  float3* pulls;
  cudaMalloc(&bodies, n * sizeof(float4));
  cudaMalloc(&pulls, n * sizeof(float3));
  cudaMemcpy(bodies, start.data(), n * sizeof(float4), cudaMemcpyHostToDevice);
  root_and_divide<<<n / BLOCK, BLOCK>>>(bodies, pulls, n);
  reciprocal_root<<<n / BLOCK, BLOCK>>>(bodies, pulls, n);
  bodies_in_tiles<<<n / BLOCK, BLOCK>>>(bodies, pulls, n);
  cudaFree(bodies);
  cudaFree(pulls);
}
