// A result for the host needs a wait, which a capture cannot hold. The statuses are an H100's.
#include "common/arrays.h"
int main() {
  float *x = counting(4), dot;
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  cublasHandle_t handle = start();
  cublasSetStream(handle, stream);
  cudaGraph_t graph;
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  printf("%d\n", cublasSdot(handle, 4, x, 1, x, 1, &dot));  // out: 14
  printf("%d\n", cudaStreamEndCapture(stream, &graph));     // out: 901
}
