// An H100 refuses this limit, which programs from before CUDA 12 set.
// message: Delete this call
int main() {
  cudaDeviceSetLimit(cudaLimitDevRuntimeSyncDepth, 16);  // expect: failed-call
}
