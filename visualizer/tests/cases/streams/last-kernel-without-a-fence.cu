// schedules: 2
__device__ int tickets, parts[3], total;
__global__ void finish(int i) {
  parts[i] = i + 1;  // expect: race
#ifdef FIXED
  __threadfence();
#else
  __threadfence_block();
#endif
  if (atomicAdd(&tickets, 1) == 2) total = parts[0] + parts[1] + parts[2];  // expect: race
}
int main() {
  cudaStream_t streams[3];
  for (int i = 0; i < 3; ++i) {
    cudaStreamCreate(&streams[i]);
    finish<<<1, 1, 0, streams[i]>>>(i);
  }
  return cudaDeviceSynchronize();
}
