// message: updated by an atomic of block scope
// schedules: 2
__device__ int totals[3];
__global__ void count() {
#ifdef FIXED
  atomicAdd_block(&totals[blockIdx.x], 1);
#else
  atomicAdd_block(&totals[0], 1);  // expect-error: race
#endif
}
int main() {
  count<<<3, 64>>>();
  return cudaDeviceSynchronize();
}
