// The host's name for a variable is no device address behind a helper, or with an index.
// out: 1 1 700
__device__ int table[4], other[4];
__global__ void set(int* p) { *p = 1; }
int upload(int* to) {
  const int value = 7;
  return cudaMemcpy(to, &value, sizeof value, cudaMemcpyHostToDevice);  // expect-error: wrong-memory-space
}
int main(int argc, char**) {
  printf("%d ", upload(table));
  void* address;
  cudaGetSymbolAddress(&address, other);
  printf("%d ", cudaMemset(&other[argc], 0, sizeof(int)));  // expect-error: wrong-memory-space
  int* pointer = table;
  set<<<1, 1>>>(pointer);  // expect-error: wrong-memory-space
  printf("%d\n", cudaDeviceSynchronize());
}
