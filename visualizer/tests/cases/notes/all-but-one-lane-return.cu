// One thread speaks for its block, whichever way round the test is written.
// no-note: divergence
__global__ void count(int* total) {
  if (threadIdx.x != 0) return;
  atomicAdd(total, 1);
}

int main() {
  int* total;
  cudaMalloc(&total, sizeof(int)), cudaMemset(total, 0, sizeof(int));
  count<<<4, 32>>>(total);
  cudaFree(total);
}
