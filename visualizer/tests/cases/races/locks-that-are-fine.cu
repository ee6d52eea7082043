// Test and test-and-set, a lock for each bin, Peterson's lock, and turns taken in a ring.
// schedules: 3
// out: 192 16 6 12
__device__ int lock, locks[4], bins[4], counts[3];
__device__ volatile int wants[2], yields, turn;

__global__ void tested_first() {
  do {
    while (*(volatile int*)&lock != 0) __nanosleep(20);
  } while (atomicCAS(&lock, 0, 1) != 0);
  __threadfence();
  ++counts[0];
  __threadfence();
  *(volatile int*)&lock = 0;
}
__global__ void lock_each_bin() {
  int bin = threadIdx.x % 4;
  for (bool done = false; !done;) {
    if (atomicExch(&locks[bin], 1) != 0) continue;
    __threadfence();
    ++bins[bin];
    __threadfence();
    atomicExch(&locks[bin], 0);
    done = true;
  }
}
__global__ void peterson() {
  int me = blockIdx.x;
  for (int round = 0; round < 3; ++round) {
    wants[me] = 1;
    __threadfence();
    yields = me;
    __threadfence();
    while (wants[1 - me] && yields == me) {}
    __threadfence();
    ++counts[1];
    __threadfence();
    wants[me] = 0;
  }
}
__global__ void in_turn() {
  for (int round = 0; round < 4; ++round) {
    while (turn != blockIdx.x) {}
    __threadfence();
    ++counts[2];
    __threadfence();
    turn = (blockIdx.x + 1) % gridDim.x;
  }
}
__global__ void print() { printf("%d %d %d %d\n", counts[0], bins[3], counts[1], counts[2]); }

int main() {
  tested_first<<<3, 64>>>();
  lock_each_bin<<<2, 32>>>();
  peterson<<<2, 1>>>();
  in_turn<<<3, 1>>>();
  print<<<1, 1>>>();
  return cudaDeviceSynchronize();
}
