// Old spellings run, with a note that says what nvcc wants.
// message: nvcc has it only for GPUs before sm_70: call __shfl_sync, with a mask
// message: call __ballot_sync
// message: Include `<nvtx3/nvToolsExt.h>`
#include <nvToolsExt.h>  // expect-note: removed-call
__global__ void old() {
  const int last = __shfl((int)threadIdx.x, 3);     // expect-note: removed-call
  const unsigned odd = __ballot(threadIdx.x % 2);  // expect-note: removed-call
  if (threadIdx.x == 0) printf("%d %x\n", last, odd);  // out: 3 a
}
int main() {
  nvtxMarkA("launch");
  old<<<1, 4>>>();
  return cudaDeviceSynchronize();
}
