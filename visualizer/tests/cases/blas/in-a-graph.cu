// Captured calls run at each launch of the graph, and not before.
#include "common/arrays.h"
int main() {
  float *x = counting(4), *y = counting(4), factor = 2;
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  cublasHandle_t handle = start();
  cublasSetStream(handle, stream);
  cudaGraph_t graph;
  cudaGraphExec_t ready;
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  cublasSaxpy(handle, 4, &factor, x, 1, y, 1);
  cudaStreamEndCapture(stream, &graph);
  factor = 100;
  printf("%g\n", first_of(y));  // out: 1
  cudaGraphInstantiate(&ready, graph, 0);
  for (int i = 0; i < 3; ++i) cudaGraphLaunch(ready, stream);
  printf("%g\n", first_of(y));  // out: 7
}
