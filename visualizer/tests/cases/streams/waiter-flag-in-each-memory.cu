// The host sets a flag in pinned, registered or managed memory, which is read in several ways.
// schedules: 3
// out: 1 2 3 4 5
__managed__ int declared;
__global__ void by_load(volatile int* flag, int* out) {
  while (*flag == 0) __nanosleep(100);
  *out = *flag;
}
__global__ void by_add(int* flag, int* out) {
  while ((*out = atomicAdd_system(flag, 0)) == 0) {}
}
__global__ void by_swap(int* flag, int* out) {
  while (atomicCAS_system(flag, 4, 0) != 4) {}
  *out = 4;
}
__global__ void by_name(int* out) {
  while (*(volatile int*)&declared == 0) {}
  *out = declared;
}
int main() {
  int *pinned, *managed, *out, *own = new int(0);
  cudaMallocHost(&pinned, 2 * sizeof(int));
  cudaMallocManaged(&managed, sizeof(int));
  cudaMallocManaged(&out, 5 * sizeof(int));
  cudaHostRegister(own, sizeof(int), cudaHostRegisterMapped);
  pinned[0] = pinned[1] = *managed = 0;
  by_load<<<1, 1>>>(pinned, out);
  pinned[0] = 1;
  by_load<<<1, 1>>>(own, out + 1);
  const int two = 2;
  memcpy(own, &two, sizeof two);
  by_add<<<1, 1>>>(managed, out + 2);
  *(volatile int*)managed = 3;
  by_swap<<<1, 1>>>(pinned + 1, out + 3);
  *(volatile int*)&pinned[1] = 4;
  by_name<<<1, 1>>>(out + 4);
  *(volatile int*)&declared = 5;
  cudaDeviceSynchronize();
  printf("%d %d %d %d %d\n", out[0], out[1], out[2], out[3], out[4]);
  cudaHostUnregister(own);
  delete own;
  cudaFreeHost(pinned);
  cudaFree(managed);
  return cudaFree(out);
}
