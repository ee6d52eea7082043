// Lanes of one atomic take their tickets in turn, so only the last has seen them all.
// schedules: 2
__device__ int tickets, parts[32], total;
__global__ void sum(int chosen) {
  parts[threadIdx.x] = threadIdx.x;  // expect: race
  __threadfence();
  if (atomicAdd(&tickets, 1) != chosen) return;
  for (int i = 0; i < 32; ++i) total += parts[i];  // expect: race
}
int main() {
#ifdef FIXED
  sum<<<1, 32>>>(31);
#else
  sum<<<1, 32>>>(30);
#endif
  return cudaDeviceSynchronize();
}
