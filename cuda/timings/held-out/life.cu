// One generation of the Game of Life on a torus of 8000 x 8000 cells.

// About half of the cells start alive.
__global__ void fill_cells(unsigned* words, int n, unsigned mask) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned h = i * 2654435761u;
  h = (h ^ h >> 15) * 2246822519u;
  h ^= h >> 13;
  if (i < n) words[i] = h & mask;
}

// Loops over the neighbours, wrapping with remainders.
__global__ void remainders(const unsigned char* in, unsigned char* out, int n) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= n || y >= n) return;
  int count = 0;
  for (int dy = -1; dy <= 1; dy++)
    for (int dx = -1; dx <= 1; dx++)
      if (dx != 0 || dy != 0) count += in[(y + dy + n) % n * n + (x + dx + n) % n];
  if (in[y * n + x])
    out[y * n + x] = count == 2 || count == 3;
  else
    out[y * n + x] = count == 3;
}

// Wraps with comparisons.
__global__ void comparisons(const unsigned char* __restrict__ in, unsigned char* __restrict__ out,
                            int n) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y;
  if (x >= n) return;
  int left = x ? x - 1 : n - 1, right = x + 1 < n ? x + 1 : 0;
  int up = (y ? y - 1 : n - 1) * n, row = y * n, down = (y + 1 < n ? y + 1 : 0) * n;
  int count = in[up + left] + in[up + x] + in[up + right] + in[row + left] + in[row + right] +
              in[down + left] + in[down + x] + in[down + right];
  out[row + x] = (count | in[row + x]) == 3;
}

// A block loads a tile with its halo, and its inner threads compute.
__global__ void halo_tile(const unsigned char* in, unsigned char* out, int n) {
  __shared__ int tile[32][32];
  int tx = threadIdx.x, ty = threadIdx.y;
  int x = blockIdx.x * 30 + tx - 1, y = blockIdx.y * 30 + ty - 1;
  tile[ty][tx] = in[(y + n) % n * n + (x + n) % n];
  __syncthreads();
  if (tx == 0 || tx == 31 || ty == 0 || ty == 31 || x >= n || y >= n) return;
  int count = -tile[ty][tx];
  for (int dy = -1; dy <= 1; dy++)
    for (int dx = -1; dx <= 1; dx++) count += tile[ty + dy][tx + dx];
  out[y * n + x] = (count | tile[ty][tx]) == 3;
}

// A cell is one bit, and a thread steps the 32 of a word in turn.
__global__ void packed_bits(const unsigned* in, unsigned* out, int words, int n) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y;
  if (x >= words) return;
  unsigned long long line[3];
  for (int r = 0; r < 3; r++) {
    const unsigned* row = in + (y + r - 1 + n) % n * words;
    line[r] = row[(x + words - 1) % words] >> 31 | (unsigned long long)row[x] << 1 |
              (unsigned long long)row[(x + 1) % words] << 33;
  }
  unsigned next = 0;
  for (int b = 0; b < 32; b++) {
    int count =
        __popcll(line[0] >> b & 7) + __popcll(line[1] >> b & 5) + __popcll(line[2] >> b & 7);
    if ((count | (line[1] >> (b + 1) & 1)) == 3) next |= 1u << b;
  }
  out[y * words + x] = next;
}

int main() {
  const int n = 8000, words = n / 32;
  unsigned char *in, *out;
  unsigned* bits;
  cudaMalloc(&in, n * n);
  cudaMalloc(&out, n * n);
  cudaMalloc(&bits, n * words * sizeof(unsigned));
  fill_cells<<<(n * n / 4 + 255) / 256, 256>>>((unsigned*)in, n * n / 4, 0x01010101u);
  fill_cells<<<(n * words + 255) / 256, 256>>>(bits, n * words, 0xffffffffu);
  remainders<<<dim3(n / 16, n / 16), dim3(16, 16)>>>(in, out, n);
  comparisons<<<dim3((n + 255) / 256, n), 256>>>(in, out, n);
  halo_tile<<<dim3((n + 29) / 30, (n + 29) / 30), dim3(32, 32)>>>(in, out, n);
  packed_bits<<<dim3((words + 127) / 128, n), 128>>>(bits, (unsigned*)out, words, n);
  cudaFree(in);
  cudaFree(out);
  cudaFree(bits);
}
