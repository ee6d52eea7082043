// Captured work has not run, so there is nothing to wait for.
__global__ void nothing() {}
int main() {
  cudaStream_t stream;
  cudaGraph_t graph;
  cudaStreamCreate(&stream);
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  nothing<<<1, 1, 0, stream>>>();
#ifndef FIXED
  cudaStreamSynchronize(stream);  // expect: failed-call
#endif
  cudaStreamEndCapture(stream, &graph);
}
