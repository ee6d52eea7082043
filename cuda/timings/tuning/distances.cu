// The assignment step of k-means: the nearest of 64 centres to each of 500,000 points.
#include <cfloat>

constexpr int DIMS = 16, CENTRES = 64;

// A point's coordinates lie together, and every size is an argument.
__global__ void point_major(const float* points, const float* centres, int* labels, int n, int k,
                            int dims) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float best = FLT_MAX;
  int label = 0;
  for (int c = 0; c < k; c++) {
    float distance = 0;
    for (int d = 0; d < dims; d++) {
      float gap = points[i * dims + d] - centres[c * dims + d];
      distance += gap * gap;
    }
    if (distance < best) {
      best = distance;
      label = c;
    }
  }
  labels[i] = label;
}

// Each coordinate has an array of its own, so loads coalesce.
__global__ void coordinate_major(const float* points, const float* centres, int* labels, int n,
                                 int k, int dims) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float best = FLT_MAX;
  int label = 0;
  for (int c = 0; c < k; c++) {
    float distance = 0;
    for (int d = 0; d < dims; d++) {
      float gap = points[d * n + i] - centres[c * dims + d];
      distance += gap * gap;
    }
    if (distance < best) {
      best = distance;
      label = c;
    }
  }
  labels[i] = label;
}

// The point stays in registers, and the centres in shared memory.
__global__ void point_in_registers(const float* __restrict__ points,
                                   const float* __restrict__ centres, int* labels, int n) {
  __shared__ float centre[CENTRES * DIMS];
  for (int j = threadIdx.x; j < CENTRES * DIMS; j += blockDim.x) centre[j] = centres[j];
  __syncthreads();
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float point[DIMS], best = FLT_MAX;
  for (int d = 0; d < DIMS; d++) point[d] = points[d * n + i];
  int label = 0;
  for (int c = 0; c < CENTRES; c++) {
    float distance = 0;
#pragma unroll
    for (int d = 0; d < DIMS; d++) {
      float gap = point[d] - centre[c * DIMS + d];
      distance += gap * gap;
    }
    if (distance < best) {
      best = distance;
      label = c;
    }
  }
  labels[i] = label;
}

int main() {
  const int n = 500000, blocks = (n + 255) / 256;
  float *points, *centres;
  int* labels;
  cudaMalloc(&points, n * DIMS * sizeof(float));
  cudaMalloc(&centres, CENTRES * DIMS * sizeof(float));
  cudaMalloc(&labels, n * sizeof(int));
  cudaMemset(points, 0x3c, n * DIMS * sizeof(float));
  cudaMemset(centres, 0x3d, CENTRES * DIMS * sizeof(float));
  point_major<<<blocks, 256>>>(points, centres, labels, n, CENTRES, DIMS);
  coordinate_major<<<blocks, 256>>>(points, centres, labels, n, CENTRES, DIMS);
  point_in_registers<<<blocks, 256>>>(points, centres, labels, n);
  cudaFree(points);
  cudaFree(centres);
  cudaFree(labels);
}
