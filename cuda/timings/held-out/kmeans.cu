// Finding the nearest of 48 centroids for a million points of 16 dimensions.
constexpr int kDims = 16, kClusters = 48;
__constant__ float fixed[kClusters * kDims];

// Random values from 0 to 1.
__global__ void fill_uniform(float* values, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned h = i * 2654435761u;
  h = (h ^ h >> 15) * 2246822519u;
  h ^= h >> 13;
  if (i < n) values[i] = (h >> 8) / 16777216.0f;
}

// Reads everything from global memory, and takes the root of each distance.
__global__ void plain(const float* points, const float* centroids, int* label, int n, int k,
                      int dims) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float best = 1e30f;
  for (int c = 0; c < k; c++) {
    float sum = 0;
    for (int d = 0; d < dims; d++) {
      float gap = points[i * dims + d] - centroids[c * dims + d];
      sum += gap * gap;
    }
    if (sqrtf(sum) < best) {
      best = sqrtf(sum);
      label[i] = c;
    }
  }
}

// The points are stored dimension by dimension.
__global__ void by_dimension(const float* points, const float* centroids, int* label, int n, int k,
                             int dims) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float best = 1e30f;
  int nearest = 0;
  for (int c = 0; c < k; c++) {
    float sum = 0;
    for (int d = 0; d < dims; d++) {
      float gap = points[d * n + i] - centroids[c * dims + d];
      sum += gap * gap;
    }
    if (sum < best) best = sum, nearest = c;
  }
  label[i] = nearest;
}

__device__ __forceinline__ int nearest_to(const float* points, const float* centroids, int i,
                                          int n) {
  float point[kDims], best = 1e30f;
  for (int d = 0; d < kDims; d++) point[d] = points[d * n + i];
  int nearest = 0;
  for (int c = 0; c < kClusters; c++) {
    float sum = 0;
    for (int d = 0; d < kDims; d++) {
      float gap = point[d] - centroids[c * kDims + d];
      sum += gap * gap;
    }
    if (sum < best) best = sum, nearest = c;
  }
  return nearest;
}

// The point is in registers and the centroids are in shared memory.
__global__ void shared_centroids(const float* points, const float* centroids, int* label, int n) {
  __shared__ float copy[kClusters * kDims];
  for (int j = threadIdx.x; j < kClusters * kDims; j += blockDim.x) copy[j] = centroids[j];
  __syncthreads();
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) label[i] = nearest_to(points, copy, i, n);
}

// The centroids are in constant memory.
__global__ void constant_centroids(const float* points, int* label, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) label[i] = nearest_to(points, fixed, i, n);
}

int main() {
  const int n = 1000000, blocks = (n + 255) / 256;
  float host[kClusters * kDims];
  for (int i = 0; i < kClusters * kDims; i++) host[i] = i * 7919 % 1009 / 1009.0f;
  float *points, *centroids;
  int* label;
  cudaMalloc(&points, n * kDims * sizeof(float));
  cudaMalloc(&centroids, sizeof(host));
  cudaMalloc(&label, n * sizeof(int));
  cudaMemcpy(centroids, host, sizeof(host), cudaMemcpyHostToDevice);
  cudaMemcpyToSymbol(fixed, host, sizeof(host));
  fill_uniform<<<blocks * kDims, 256>>>(points, n * kDims);
  plain<<<blocks, 256>>>(points, centroids, label, n, kClusters, kDims);
  by_dimension<<<blocks, 256>>>(points, centroids, label, n, kClusters, kDims);
  shared_centroids<<<blocks, 256>>>(points, centroids, label, n);
  constant_centroids<<<blocks, 256>>>(points, label, n);
  cudaFree(points);
  cudaFree(centroids);
  cudaFree(label);
}
