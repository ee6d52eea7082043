// The potential of 2000 charges on a slice of 768 x 768 points.
constexpr int kAtoms = 2000;
__constant__ float4 fixed[kAtoms];

// A block for each atom adds its share to every point.
__global__ void scatter_atoms(const float4* atoms, float* energy, int n, float step) {
  float4 a = atoms[blockIdx.x];
  for (int y = 0; y < n; y++) {
    float dy = y * step - a.y;
    for (int x = threadIdx.x; x < n; x += blockDim.x) {
      float dx = x * step - a.x;
      atomicAdd(&energy[y * n + x], a.w / sqrtf(dx * dx + dy * dy + a.z * a.z));
    }
  }
}

// A thread for each point visits every atom.
__global__ void gather_atoms(const float4* atoms, float* energy, int n, float step) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  float sum = 0;
  for (int j = 0; j < kAtoms; j++) {
    float4 a = atoms[j];
    float dx = x * step - a.x, dy = y * step - a.y;
    sum += a.w / sqrtf(dx * dx + dy * dy + a.z * a.z);
  }
  energy[y * n + x] = sum;
}

// The atoms are in constant memory, and the root is a reciprocal one.
__global__ void constant_atoms(float* energy, int n, float step) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  float sum = 0;
  for (int j = 0; j < kAtoms; j++) {
    float dx = x * step - fixed[j].x, dy = y * step - fixed[j].y;
    sum += fixed[j].w * rsqrtf(dx * dx + dy * dy + fixed[j].z * fixed[j].z);
  }
  energy[y * n + x] = sum;
}

// A thread takes four points of a row, which share part of the distance.
__global__ void four_points(float* energy, int n, float step) {
  int x = blockIdx.x * blockDim.x * 4 + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  float sum[4] = {0, 0, 0, 0};
  for (int j = 0; j < kAtoms; j++) {
    float dy = y * step - fixed[j].y, rest = dy * dy + fixed[j].z * fixed[j].z;
    for (int p = 0; p < 4; p++) {
      float dx = (x + p * 16) * step - fixed[j].x;
      sum[p] += fixed[j].w * rsqrtf(dx * dx + rest);
    }
  }
  for (int p = 0; p < 4; p++) energy[y * n + x + p * 16] = sum[p];
}

int main() {
  const int n = 768;
  static float4 host[kAtoms];
  for (int j = 0; j < kAtoms; j++)
    host[j] = make_float4(j * 37 % 77, j * 53 % 73, 1 + j % 19, j % 2 ? 1 : -1);
  float4* atoms;
  float* energy;
  cudaMalloc(&atoms, sizeof(host));
  cudaMalloc(&energy, n * n * sizeof(float));
  cudaMemset(energy, 0, n * n * sizeof(float));
  cudaMemcpy(atoms, host, sizeof(host), cudaMemcpyHostToDevice);
  cudaMemcpyToSymbol(fixed, host, sizeof(host));
  scatter_atoms<<<kAtoms, 256>>>(atoms, energy, n, 0.1f);
  gather_atoms<<<dim3(n / 16, n / 16), dim3(16, 16)>>>(atoms, energy, n, 0.1f);
  constant_atoms<<<dim3(n / 16, n / 16), dim3(16, 16)>>>(energy, n, 0.1f);
  four_points<<<dim3(n / 64, n / 8), dim3(16, 8)>>>(energy, n, 0.1f);
  cudaFree(atoms);
  cudaFree(energy);
}
