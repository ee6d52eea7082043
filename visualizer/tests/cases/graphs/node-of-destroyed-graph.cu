// An executable graph outlives its graph, but the handles of the nodes do not.
// message: destroys a graph's nodes too
__global__ void nothing() {}
int main() {
  cudaGraph_t graph;
  cudaGraphNode_t node;
  cudaGraphExec_t exec;
  const cudaKernelNodeParams kernel = {(void*)nothing, 1, 1};
  cudaGraphCreate(&graph, 0);
  cudaGraphAddKernelNode(&node, graph, nullptr, 0, &kernel);
  cudaGraphInstantiate(&exec, graph);
#ifndef FIXED
  cudaGraphDestroy(graph);
#endif
  cudaGraphExecKernelNodeSetParams(exec, node, &kernel);  // expect: failed-call
}
