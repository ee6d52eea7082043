// Two nodes with no path of edges between them run in any order.
// message: by another node of the graph
// message: Make one depend on the other
__global__ void fill(int* x) { x[threadIdx.x] = 1; }
__global__ void twice(int* x) { x[threadIdx.x] *= 2; }  // expect: race
int main() {
  int* x;
  cudaMalloc(&x, 16);
  cudaGraph_t graph;
  cudaGraphNode_t first, second;
  cudaGraphExec_t exec;
  cudaGraphCreate(&graph, 0);
  void* arguments[] = {&x};
  cudaKernelNodeParams node = {(void*)fill, 1, 4, 0, arguments};
  cudaGraphAddKernelNode(&first, graph, nullptr, 0, &node);
  node.func = (void*)twice;
  cudaGraphAddKernelNode(&second, graph, nullptr, 0, &node);
#ifdef FIXED
  cudaGraphAddDependencies(graph, &first, &second, nullptr, 1);
#endif
  cudaGraphInstantiate(&exec, graph);
  cudaGraphLaunch(exec, 0);
  cudaDeviceSynchronize();
}
