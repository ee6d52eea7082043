// A variable's device address is good however the host came by it.
// out: 1 2 3
__device__ int asked[2], copied[2], shared[2];
__global__ void tell_copied(int** where) { *where = copied; }
__global__ void tell_shared(int** where) { *where = shared; }
__global__ void set(int* p, int value) { p[1] = value; }
int second_of(int* p, int value) {
  set<<<1, 1>>>(p, value);
  cudaMemcpy(&value, p + 1, sizeof value, cudaMemcpyDeviceToHost);
  return value;
}
int main() {
  int *p, **where;
  cudaGetSymbolAddress((void**)&p, asked);
  cudaMemset(p, 0, sizeof asked);
  printf("%d ", second_of(p, 1));

  cudaMalloc(&where, sizeof p);
  tell_copied<<<1, 1>>>(where);
  cudaMemcpy(&p, where, sizeof p, cudaMemcpyDeviceToHost);
  cudaFree(where);
  printf("%d ", second_of(p, 2));

  cudaMallocManaged(&where, sizeof p);
  tell_shared<<<1, 1>>>(where);
  cudaDeviceSynchronize();
  p = *where;
  cudaFree(where);
  printf("%d\n", second_of(p, 3));
}
