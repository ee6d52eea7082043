// Passing rank along the edges of a random graph of 1.5 million pages with 12 links each.

// Random far ends for the edges.
__global__ void fill_edges(int* far, int pages, int edges) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned h = i * 2654435761u;
  h = (h ^ h >> 15) * 2246822519u;
  h ^= h >> 13;
  if (i < edges) far[i] = h % pages;
}

// A thread pushes its page's rank along each link.
__global__ void push_pages(const int* far, const float* rank, float* next, int pages, int degree) {
  int v = blockIdx.x * blockDim.x + threadIdx.x;
  if (v >= pages) return;
  float share = rank[v] / degree;
  for (int e = v * degree; e < (v + 1) * degree; e++) atomicAdd(&next[far[e]], share);
}

// A thread pushes along one link.
__global__ void push_edges(const int* far, const float* rank, float* next, int edges, int degree) {
  int e = blockIdx.x * blockDim.x + threadIdx.x;
  if (e < edges) atomicAdd(&next[far[e]], rank[e / degree] / degree);
}

// The links are read as incoming, and a thread pulls its page's rank.
__global__ void pull_pages(const int* far, const float* rank, float* next, int pages, int degree) {
  int v = blockIdx.x * blockDim.x + threadIdx.x;
  if (v >= pages) return;
  float sum = 0;
  for (int e = v * degree; e < (v + 1) * degree; e++) sum += rank[far[e]];
  next[v] = sum / degree;
}

// Sixteen lanes pull for each page.
__global__ void pull_groups(const int* far, const float* rank, float* next, int degree) {
  int i = blockIdx.x * blockDim.x + threadIdx.x, v = i / 16, lane = i % 16;
  float sum = lane < degree ? rank[far[v * degree + lane]] : 0;
  for (int offset = 8; offset > 0; offset /= 2) sum += __shfl_xor_sync(0xffffffff, sum, offset);
  if (lane == 0) next[v] = sum / degree;
}

int main() {
  const int pages = 1500000, degree = 12, edges = pages * degree;
  int* far;
  float *rank, *next;
  cudaMalloc(&far, edges * sizeof(int));
  cudaMalloc(&rank, pages * sizeof(float));
  cudaMemset(rank, 0x3c, pages * sizeof(float));
  cudaMalloc(&next, pages * sizeof(float));
  cudaMemset(next, 0, pages * sizeof(float));
  fill_edges<<<(edges + 255) / 256, 256>>>(far, pages, edges);
  push_pages<<<(pages + 255) / 256, 256>>>(far, rank, next, pages, degree);
  push_edges<<<(edges + 255) / 256, 256>>>(far, rank, next, edges, degree);
  pull_pages<<<(pages + 255) / 256, 256>>>(far, rank, next, pages, degree);
  pull_groups<<<pages / 16, 256>>>(far, rank, next, degree);
  cudaFree(far);
  cudaFree(rank);
  cudaFree(next);
}
