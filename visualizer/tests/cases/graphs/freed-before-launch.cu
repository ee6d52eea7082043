// A graph keeps a pointer, and not the memory.
__global__ void fill(int* x) { x[threadIdx.x] = 1; }  // expect: use-after-free
int main() {
  int* x;
  cudaMalloc(&x, 16);
  cudaGraph_t graph;
  cudaGraphExec_t exec;
  cudaStreamBeginCapture(cudaStreamPerThread, cudaStreamCaptureModeGlobal);
  fill<<<1, 4, 0, cudaStreamPerThread>>>(x);
  cudaStreamEndCapture(cudaStreamPerThread, &graph);
  cudaGraphInstantiate(&exec, graph);
#ifndef FIXED
  cudaFree(x);
#endif
  cudaGraphLaunch(exec, 0);
  cudaDeviceSynchronize();
}
