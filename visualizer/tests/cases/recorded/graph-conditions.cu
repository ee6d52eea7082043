// Conditional nodes: `if` with and without `else`, `switch` and `while`.
#include <initializer_list>
#include "runtime/probe.h"
__device__ int laps;
__global__ void choose(cudaGraphConditionalHandle handle, unsigned value) {
  cudaGraphSetConditional(handle, value);
}
__global__ void say(int body) { printf("  body %d\n", body); }
__global__ void lap(cudaGraphConditionalHandle handle) {
  printf("  lap %d\n", ++laps);
  cudaGraphSetConditional(handle, laps % 3 != 0);
}
cudaStream_t stream;

void run(cudaGraph_t graph, int times) {
  cudaGraphExec_t exec;
  PROBE(cudaGraphInstantiate(&exec, graph));
  while (times-- > 0) cudaGraphLaunch(exec, stream);
  PROBE(cudaStreamSynchronize(stream));
}

void branch(cudaGraphConditionalNodeType type, unsigned bodies, unsigned value) {
  printf("type %d with %u bodies, given %u\n", type, bodies, value);
  cudaGraph_t graph;
  cudaGraphNode_t first, node, inner;
  cudaGraphConditionalHandle handle;
  cudaGraphCreate(&graph, 0);
  cudaGraphConditionalHandleCreate(&handle, graph);
  void* arguments[] = {&handle, &value};
  cudaKernelNodeParams kernel = {(void*)choose, 1, 1, 0, arguments};
  cudaGraphAddKernelNode(&first, graph, nullptr, 0, &kernel);
  cudaGraphNodeParams conditional = {cudaGraphNodeTypeConditional};
  conditional.conditional.handle = handle;
  conditional.conditional.type = type;
  conditional.conditional.size = bodies;
  PROBE(cudaGraphAddNode(&node, graph, &first, nullptr, 1, &conditional));
  if (type == cudaGraphCondTypeIf && bodies > 2) return;
  for (unsigned body = 0; body < bodies; ++body) {
    arguments[0] = &body;
    kernel.func = (void*)say;
    cudaGraphAddKernelNode(&inner, conditional.conditional.phGraph_out[body], nullptr, 0, &kernel);
  }
  run(graph, 1);
}

int main() {
  cudaStreamCreate(&stream);
  for (unsigned value : {0, 2, 5}) {
    branch(cudaGraphCondTypeIf, 1, value);
    branch(cudaGraphCondTypeIf, 2, value);
    branch(cudaGraphCondTypeSwitch, 3, value);
  }
  branch(cudaGraphCondTypeIf, 3, 0);

  puts("a loop whose body is captured");
  cudaGraph_t graph;
  cudaGraphNode_t node;
  cudaGraphNodeParams loop = {cudaGraphNodeTypeConditional};
  cudaGraphCreate(&graph, 0);
  PROBE(cudaGraphConditionalHandleCreate(&loop.conditional.handle, graph, 1, cudaGraphCondAssignDefault));
  loop.conditional.type = cudaGraphCondTypeWhile;
  loop.conditional.size = 1;
  PROBE(cudaGraphAddNode(&node, graph, nullptr, nullptr, 0, &loop));
  cudaStreamBeginCaptureToGraph(stream, loop.conditional.phGraph_out[0], nullptr, nullptr, 0,
                                cudaStreamCaptureModeGlobal);
  lap<<<1, 1, 0, stream>>>(loop.conditional.handle);
  const cudaError_t ended = cudaStreamEndCapture(stream, nullptr);
  PROBE(ended);
  if (ended == cudaSuccess) run(graph, 2);
}
