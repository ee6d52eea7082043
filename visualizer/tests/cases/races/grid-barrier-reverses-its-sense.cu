// Whichever block comes last clears the count and flips the sense. Its arrival must be atomic.
// schedules: 3
// also: deadlock
__device__ int ring[4], next[4];
__device__ volatile int arrivals, sense;
__device__ void meet() {
  int old = sense;
  __threadfence();
#ifdef FIXED
  int before = atomicAdd((int*)&arrivals, 1);
#else
  int before = arrivals;  // expect: race
  arrivals = before + 1;  // expect: race
#endif
  if (before == gridDim.x - 1) {
    arrivals = 0;  // expect: race
    __threadfence();
    sense = !old;
  }
  while (sense == old) {}
  __threadfence();
}
__global__ void rotate() {
  for (int pass = 0; pass < 3; ++pass) {
    ring[blockIdx.x] = pass;
    meet();
    next[blockIdx.x] = ring[(blockIdx.x + 1) % 4];
    meet();
  }
}
int main() {
  rotate<<<4, 1>>>();
  return cudaDeviceSynchronize();
}
