// A thread that tests what `malloc` gave makes no mistake, and a free makes room again.
// out: some had to do without
__global__ void reserve(int* refused) {
  int* row = (int*)malloc(64 * 1024);  // expect-note: failed-allocation
  if (row == nullptr) {
    atomicAdd(refused, 1);
    return;
  }
  row[0] = 1;
  __syncthreads();
  free(row);
}
__global__ void reuse() {
  for (int round = 0; round < 100; ++round) {
    int* row = new int[1 << 18];
    row[round] = round;
    delete[] row;
  }
}
int main() {
  int *refused, count;
  cudaMalloc(&refused, sizeof(int));
  cudaMemset(refused, 0, sizeof(int));
  reserve<<<1, 256>>>(refused);
  reuse<<<1, 1>>>();
  cudaMemcpy(&count, refused, sizeof count, cudaMemcpyDeviceToHost);
  puts(count > 0 && count < 256 ? "some had to do without" : "wrong");
  return cudaFree(refused);
}
