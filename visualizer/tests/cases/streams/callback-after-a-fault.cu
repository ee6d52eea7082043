// A callback is told of the fault before it, and may call the runtime without waiting for itself.
// out: synchronised: 0
// out: callback: 700
// out: queued: 0
__global__ void store(int* to) { *to = 1; }  // expect: out-of-bounds
void synchronise(void*) { printf("synchronised: %d\n", cudaDeviceSynchronize()); }
void report(cudaStream_t, cudaError_t status, void*) { printf("callback: %d\n", status); }
int main() {
  cudaLaunchHostFunc(0, synchronise, nullptr);
  store<<<1, 1>>>(nullptr);
  printf("queued: %d\n", cudaStreamAddCallback(0, report, nullptr, 0));
}
