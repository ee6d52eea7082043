// message: release it with an atomic too
__device__ int lock, count;
__global__ void increment() {
  while (atomicCAS(&lock, 0, 1) != 0) {}  // expect: race
  count += 1;                             // expect: race
  __threadfence();
#ifdef FIXED
  atomicExch(&lock, 0);
#else
  lock = 0;  // expect: race
#endif
}
int main() {
  increment<<<3, 1>>>();
  return cudaDeviceSynchronize();
}
