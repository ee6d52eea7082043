// The holder alone reads and advances `serving`. The fence must come before that.
// schedules: 3
__device__ int next_ticket, count;
__device__ volatile int serving;
__global__ void increment() {
  if (threadIdx.x % 16 != 0) return;
  int ticket = atomicAdd(&next_ticket, 1);
  while (serving != ticket) {}
  __threadfence();
  count += 1;  // expect: race
#ifdef FIXED
  __threadfence();
#endif
  serving = serving + 1;
}
int main() {
  increment<<<4, 64>>>();
  return cudaDeviceSynchronize();
}
