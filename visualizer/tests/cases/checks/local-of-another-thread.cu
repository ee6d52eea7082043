// A pointer to a local variable means something only to the thread that made it.
// message: 63 threads read another thread's local variable `mine`
__global__ void broadcast(int* out) {
  __shared__ int* first;
  int mine = threadIdx.x;
  if (threadIdx.x == 0) first = &mine;
  __syncthreads();
  const int* seen = first;
  out[threadIdx.x] = mine;
  out[threadIdx.x] += *seen;  // expect-error: wrong-memory-space
}
__global__ void keep_own(int* out) {
  __shared__ int* each[64];
  __shared__ int common, *to_common;
  int own = threadIdx.x;
  each[threadIdx.x] = &own;
  if (threadIdx.x == 0) common = 1, to_common = &common;
  __syncthreads();
  out[threadIdx.x] = *each[threadIdx.x] + *to_common;
}

int main() {
  int* out;
  cudaMalloc(&out, 256);
  broadcast<<<1, 64>>>(out);
  keep_own<<<1, 64>>>(out);
  cudaFree(out);
}
