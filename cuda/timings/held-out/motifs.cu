// Counting a motif of 8 letters in 80 million letters of DNA.
constexpr int kLength = 8;

// Random letters from 0 to 3.
__global__ void fill_letters(unsigned* words, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned h = i * 2654435761u;
  h = (h ^ h >> 15) * 2246822519u;
  h ^= h >> 13;
  if (i < n) words[i] = h & 0x03030303u;
}

// A thread for each place stops at the first difference.
__global__ void stop_early(const char* text, const char* motif, int* count, int length, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i + length > n) return;
  for (int j = 0; j < length; j++)
    if (text[i + j] != motif[j]) return;
  atomicAdd(count, 1);
}

// Every letter is compared, without a branch.
__global__ void compare_all(const char* text, const char* motif, int* count, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x, same = 0;
  if (i + kLength > n) return;
  for (int j = 0; j < kLength; j++) same += text[i + j] == motif[j];
  if (same == kLength) atomicAdd(count, 1);
}

// The block's text and the motif are in shared memory.
__global__ void shared_text(const char* text, const char* motif, int* count, int n) {
  __shared__ char tile[256 + kLength], wanted[kLength];
  int t = threadIdx.x, i = blockIdx.x * 256 + t;
  tile[t] = text[i];
  if (t < kLength) {
    tile[256 + t] = i + 256 < n ? text[i + 256] : 4;
    wanted[t] = motif[t];
  }
  __syncthreads();
  int j = 0;
  while (j < kLength && tile[t + j] == wanted[j]) j++;
  if (j == kLength) atomicAdd(count, 1);
}

// A thread rolls a window of bits along 200 places.
__global__ void rolling_window(const char* text, unsigned motif, int* count, int n) {
  int first = (blockIdx.x * blockDim.x + threadIdx.x) * 200, found = 0;
  unsigned window = 0;
  for (int i = first; i < min(first + 200 + kLength - 1, n); i++) {
    window = (window << 2 | text[i]) & 0xffff;
    found += i >= first + kLength - 1 && window == motif;
  }
  if (found) atomicAdd(count, found);
}

int main() {
  const int n = 80000000;
  const char host[kLength] = {2, 0, 3, 3, 0, 1, 0, 2};
  unsigned packed = 0;
  for (int j = 0; j < kLength; j++) packed = packed << 2 | host[j];
  char *text, *motif;
  int* counts;
  cudaMalloc(&text, n);
  cudaMalloc(&motif, kLength);
  cudaMalloc(&counts, 4 * sizeof(int));
  cudaMemset(counts, 0, 4 * sizeof(int));
  cudaMemcpy(motif, host, kLength, cudaMemcpyHostToDevice);
  fill_letters<<<n / 4 / 256, 256>>>((unsigned*)text, n / 4);
  stop_early<<<n / 256, 256>>>(text, motif, counts, kLength, n);
  compare_all<<<n / 256, 256>>>(text, motif, counts + 1, n);
  shared_text<<<n / 256, 256>>>(text, motif, counts + 2, n);
  rolling_window<<<n / 200 / 128, 128>>>(text, packed, counts + 3, n);
  cudaFree(text);
  cudaFree(motif);
  cudaFree(counts);
}
