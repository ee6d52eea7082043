// Launches from kernels nest far deeper than the 24 levels of old, in each kind of stream.
// nvcc: -rdc=true
#include <cstdio>
__device__ int ran;
__device__ cudaStream_t stream_of(int kind) {
  return kind == 0 ? 0 : kind == 1 ? cudaStreamTailLaunch : cudaStreamFireAndForget;
}
__global__ void deep(int levels, int kind) {
  atomicAdd(&ran, 1);
  if (levels > 1) deep<<<1, 1, 0, stream_of(kind)>>>(levels - 1, kind);
}
__global__ void wide(int kind) { deep<<<1, 1, 0, stream_of(kind)>>>(2, kind); }
void finish() {
  const int status = cudaDeviceSynchronize();
  int count;
  cudaMemcpyFromSymbol(&count, ran, sizeof count);
  printf("%d, %d launches so far\n", status, count);
}
int main() {
  for (int kind = 0; kind < 3; ++kind) {
    deep<<<1, 1>>>(100, kind), finish();
    wide<<<2, 40>>>(kind), finish();
  }
}
