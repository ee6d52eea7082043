// A captured copy reads its source at each launch, when this one has gone.
int* x;
cudaGraph_t capture() {
#ifdef FIXED
  static
#endif
  int start = 5;
  cudaGraph_t graph;
  cudaStreamBeginCapture(cudaStreamPerThread, cudaStreamCaptureModeGlobal);
  cudaMemcpyAsync(x, &start, 4, cudaMemcpyHostToDevice, cudaStreamPerThread);  // expect: use-after-free
  cudaStreamEndCapture(cudaStreamPerThread, &graph);
  return graph;
}
int main() {
  cudaMalloc(&x, 4);
  cudaGraphExec_t exec;
  cudaGraphInstantiate(&exec, capture());
  cudaGraphLaunch(exec, 0);
  cudaDeviceSynchronize();
}
