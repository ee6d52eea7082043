// What programs do with graphs that they launch many times, and where the data comes from.
#include "runtime/probe.h"
__global__ void add(int* x, int amount) { x[threadIdx.x] += amount; }
__global__ void multiply(int* x, int factor) { x[threadIdx.x] *= factor; }
cudaStream_t stream;
int* x;
template <class Work>
cudaGraph_t captured(Work work) {
  cudaGraph_t graph;
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  work();
  cudaStreamEndCapture(stream, &graph);
  return graph;
}
int after(cudaGraphExec_t exec) {
  int value = -1;
  cudaGraphLaunch(exec, stream);
  cudaStreamSynchronize(stream);
  cudaMemcpy(&value, x, 4, cudaMemcpyDeviceToHost);
  return value;
}
int main() {
  cudaStreamCreate(&stream);
  cudaMalloc(&x, 64);
  cudaGraphExec_t exec;
  puts("pageable memory is read and written at each launch");
  int in = 1, out = 0;
  cudaGraph_t graph = captured([&] {
    cudaMemcpyAsync(x, &in, 4, cudaMemcpyHostToDevice, stream);
    add<<<1, 1, 0, stream>>>(x, 10);
    cudaMemcpyAsync(&out, x, 4, cudaMemcpyDeviceToHost, stream);
  });
  in = 2;
  PROBE(cudaGraphInstantiate(&exec, graph, 0));
  in = 3;
  SHOW(after(exec)), SHOW(out);
  in = 4;
  SHOW(after(exec)), SHOW(out);

  puts("an update may change the kernel and its shape");
  cudaGraphExecUpdateResultInfo info;
  PROBE(cudaGraphInstantiate(&exec, captured([] { add<<<1, 1, 0, stream>>>(x, 1); })));
  PROBE(cudaGraphExecUpdate(exec, captured([] { multiply<<<1, 1, 0, stream>>>(x, 2); }), &info));
  SHOW(info.result), SHOW(after(exec));

  puts("an empty graph");
  PROBE(cudaGraphInstantiate(&exec, captured([] {})));
  PROBE(cudaGraphLaunch(exec, stream));

  puts("a graph outlives its stream and its events");
  cudaStream_t side;
  cudaEvent_t fork, join;
  cudaStreamCreate(&side), cudaEventCreate(&fork), cudaEventCreate(&join);
  graph = captured([&] {
    cudaEventRecord(fork, stream), cudaStreamWaitEvent(side, fork);
    add<<<1, 1, 0, side>>>(x, 100);
    cudaEventRecord(join, side), cudaStreamWaitEvent(stream, join);
  });
  PROBE(cudaStreamDestroy(side)), PROBE(cudaEventDestroy(fork)), PROBE(cudaEventDestroy(join));
  PROBE(cudaGraphInstantiate(&exec, graph));
  PROBE(cudaGraphDestroy(graph));
  SHOW(after(exec));
}
