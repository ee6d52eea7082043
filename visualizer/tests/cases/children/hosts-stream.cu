// A kernel cannot use the host's streams.
// message: its stream was not created by this launch
__global__ void child() {}
__global__ void parent(cudaStream_t stream) { child<<<1, 1, 0, stream>>>(); }  // expect-error: invalid-launch
int main() {
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  parent<<<1, 1, 0, stream>>>(stream);
  cudaDeviceSynchronize();
}
