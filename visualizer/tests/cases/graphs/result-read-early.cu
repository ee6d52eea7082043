// A graph's launch returns at once, as a kernel's does.
__global__ void fill(int* x) { *x = 0; }
int main() {
  int* x;
  cudaMallocHost(&x, 4);
  cudaGraph_t graph;
  cudaGraphExec_t exec;
  cudaStreamBeginCapture(cudaStreamPerThread, cudaStreamCaptureModeGlobal);
  fill<<<1, 1, 0, cudaStreamPerThread>>>(x);  // expect: missing-sync
  cudaStreamEndCapture(cudaStreamPerThread, &graph);
  cudaGraphInstantiate(&exec, graph);
  cudaGraphLaunch(exec, 0);
#ifdef FIXED
  cudaStreamSynchronize(0);
#endif
  return *x;  // expect: missing-sync
}
