// Each of a million threads sums 128 floats of a table, whose size decides where they come from.

__device__ void sum_from(const float* table, float* out, unsigned size) {
  unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned place = blockIdx.x * 2654435761u;
  float sum = 0;
  for (int s = 0; s < 128; s++) {
    place = place * 1664525u + 1013904223u;
    sum += table[((place >> 12) * 256 + threadIdx.x) & (size - 1)];
  }
  out[i] = sum;
}

// 32 KB, which L1 holds.
__global__ void from_l1(const float* table, float* out) { sum_from(table, out, 1 << 13); }

// 8 MB, which L2 holds.
__global__ void from_l2(const float* table, float* out) { sum_from(table, out, 1 << 21); }

// 64 MB, a little more than L2.
__global__ void partly_from_l2(const float* table, float* out) { sum_from(table, out, 1 << 24); }

// 512 MB.
__global__ void from_dram(const float* table, float* out) { sum_from(table, out, 1 << 27); }

int main() {
  const int n = 1 << 20;
  float *table, *out;
  cudaMalloc(&table, sizeof(float) << 27);
  cudaMalloc(&out, sizeof(float) * n);
  cudaMemset(table, 0x3c, sizeof(float) << 27);
  from_l1<<<n / 256, 256>>>(table, out);
  from_l2<<<n / 256, 256>>>(table, out);
  partly_from_l2<<<n / 256, 256>>>(table, out);
  from_dram<<<n / 256, 256>>>(table, out);
  cudaFree(table);
  cudaFree(out);
}
