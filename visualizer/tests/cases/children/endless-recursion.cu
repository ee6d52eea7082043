// Every ancestor is pending, so a recursion with no end meets the limit.
// message: 32 launches from kernels are pending already
__global__ void again() { again<<<1, 1>>>(); }  // expect-error: invalid-launch
int main() {
  cudaDeviceSetLimit(cudaLimitDevRuntimePendingLaunchCount, 32);
  again<<<1, 1>>>();
  cudaDeviceSynchronize();
  return cudaGetLastError();  // which is the host's own, and knows nothing of it
}
