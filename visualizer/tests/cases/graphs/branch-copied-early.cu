// The copy is captured before its stream has been joined by the branch that makes the result.
__global__ void fill(int* x) { x[threadIdx.x] = 1; }
int main() {
  int *x, *host;
  cudaMalloc(&x, 16), cudaMallocHost(&host, 16);
  cudaStream_t stream, side;
  cudaEvent_t fork, join;
  cudaGraph_t graph;
  cudaGraphExec_t exec;
  cudaStreamCreate(&stream), cudaStreamCreate(&side), cudaEventCreate(&fork), cudaEventCreate(&join);
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  cudaEventRecord(fork, stream), cudaStreamWaitEvent(side, fork);
  fill<<<1, 4, 0, side>>>(x);
  cudaEventRecord(join, side);
#ifdef FIXED
  cudaStreamWaitEvent(stream, join);
#endif
  cudaMemcpyAsync(host, x, 16, cudaMemcpyDeviceToHost, stream);  // expect: race
  cudaStreamWaitEvent(stream, join);
  cudaStreamEndCapture(stream, &graph);
  cudaGraphInstantiate(&exec, graph);
  cudaGraphLaunch(exec, stream);
  cudaStreamSynchronize(stream);
}
