// Two atomics are two steps.
// message: is tested and then set
// schedules: 2
__device__ int lock, count;
__global__ void increment() {
#ifdef FIXED
  do {
    while (atomicAdd(&lock, 0) != 0) {}
  } while (atomicExch(&lock, 1) != 0);
#else
  while (atomicAdd(&lock, 0) != 0) {}
  atomicExch(&lock, 1);  // expect: race
#endif
  __threadfence();
  ++count;  // expect: race
  __threadfence();
  atomicExch(&lock, 0);
}
int main() {
  increment<<<6, 1>>>();
  return cudaDeviceSynchronize();
}
