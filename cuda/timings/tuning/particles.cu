// Moving 6 million particles by their velocities.
struct Particle {
  float x, y, z, vx, vy, vz, mass, charge;
};

struct Particles {
  float *x, *y, *z, *vx, *vy, *vz;
};

// An array of structs, member by member.
__global__ void array_of_structs(Particle* p, float dt, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) {
    p[i].x += p[i].vx * dt;
    p[i].y += p[i].vy * dt;
    p[i].z += p[i].vz * dt;
  }
}

// The whole struct is copied in and out.
__global__ void whole_structs(Particle* particles, float dt, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  Particle p = particles[i];
  p.x += p.vx * dt;
  p.y += p.vy * dt;
  p.z += p.vz * dt;
  particles[i] = p;
}

// An array for each member.
__global__ void struct_of_arrays(Particles p, float dt, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) {
    p.x[i] += p.vx[i] * dt;
    p.y[i] += p.vy[i] * dt;
    p.z[i] += p.vz[i] * dt;
  }
}

int main() {
  const int n = 6000000, blocks = (n + 127) / 128;
  Particle* structs;
  float* arrays;
  cudaMalloc(&structs, n * sizeof(Particle));
  cudaMalloc(&arrays, 6 * n * sizeof(float));
  cudaMemset(structs, 0x3c, n * sizeof(Particle));
  cudaMemset(arrays, 0x3c, 6 * n * sizeof(float));
  Particles members = {arrays,         arrays + n,     arrays + 2 * n,
                       arrays + 3 * n, arrays + 4 * n, arrays + 5 * n};
  array_of_structs<<<blocks, 128>>>(structs, 0.01f, n);
  whole_structs<<<blocks, 128>>>(structs, 0.01f, n);
  struct_of_arrays<<<blocks, 128>>>(members, 0.01f, n);
  cudaFree(structs);
  cudaFree(arrays);
}
