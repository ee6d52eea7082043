// Merging two sorted arrays of 8 million integers.

// Rising values with uneven gaps.
__global__ void fill_sorted(int* a, int* b, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  unsigned h = i * 2654435761u;
  h = (h ^ h >> 15) * 2246822519u;
  h ^= h >> 13;
  a[i] = i * 16 + h % 16;
  b[i] = i * 15 + (h >> 8) % 15;
}

// How many of the first k outputs come from a.
__device__ int co_rank(int k, const int* a, int m, const int* b, int n) {
  int low = max(0, k - n), high = min(k, m);
  while (low < high) {
    int mid = (low + high) / 2;
    if (a[mid] <= b[k - mid - 1])
      low = mid + 1;
    else
      high = mid;
  }
  return low;
}

__device__ void merge_run(const int* a, int m, const int* b, int n, int* out, int first,
                          int length) {
  int i = co_rank(first, a, m, b, n), j = first - i;
  for (int k = first; k < first + length; k++) {
    if (j >= n || (i < m && a[i] <= b[j]))
      out[k] = a[i++];
    else
      out[k] = b[j++];
  }
}

// A search for every output.
__global__ void search_each(const int* a, const int* b, int* out, int n) {
  int k = blockIdx.x * blockDim.x + threadIdx.x;
  if (k < 2 * n) merge_run(a, n, b, n, out, k, 1);
}

// One search, then 64 outputs in sequence.
__global__ void search_then_walk(const int* a, const int* b, int* out, int n) {
  int k = (blockIdx.x * blockDim.x + threadIdx.x) * 64;
  if (k < 2 * n) merge_run(a, n, b, n, out, k, min(64, 2 * n - k));
}

// A block merges 1024 outputs in shared memory.
__global__ void merge_tiles(const int* a, const int* b, int* out, int n) {
  __shared__ int tile[1024], merged[1024], ends[2];
  int t = threadIdx.x, first = blockIdx.x * 1024;
  if (t < 2) ends[t] = co_rank(first + t * 1024, a, n, b, n);
  __syncthreads();
  int from_a = ends[1] - ends[0];
  for (int k = t; k < 1024; k += 128)
    tile[k] = k < from_a ? a[ends[0] + k] : b[first - ends[0] + k - from_a];
  __syncthreads();
  merge_run(tile, from_a, tile + from_a, 1024 - from_a, merged, t * 8, 8);
  __syncthreads();
  for (int k = t; k < 1024; k += 128) out[first + k] = merged[k];
}

int main() {
  const int n = 1 << 23;
  int *a, *b, *out;
  cudaMalloc(&a, n * sizeof(int));
  cudaMalloc(&b, n * sizeof(int));
  cudaMalloc(&out, 2 * n * sizeof(int));
  fill_sorted<<<n / 256, 256>>>(a, b, n);
  search_each<<<2 * n / 256, 256>>>(a, b, out, n);
  search_then_walk<<<2 * n / 64 / 128, 128>>>(a, b, out, n);
  merge_tiles<<<2 * n / 1024, 128>>>(a, b, out, n);
  cudaFree(a);
  cudaFree(b);
  cudaFree(out);
}
