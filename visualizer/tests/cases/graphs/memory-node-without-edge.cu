// The free must depend on every node that uses the memory.
// message: Make one depend on the other
int main() {
  cudaGraph_t graph;
  cudaGraphNode_t made, filled, freed;
  cudaGraphExec_t exec;
  cudaGraphCreate(&graph, 0);
  cudaMemAllocNodeParams memory = {};
  memory.poolProps.allocType = cudaMemAllocationTypePinned;
  memory.poolProps.location.type = cudaMemLocationTypeDevice;
  memory.bytesize = 16;
  cudaGraphAddMemAllocNode(&made, graph, nullptr, 0, &memory);
  cudaMemsetParams fill = {memory.dptr, 0, 0, 4, 4, 1};
  cudaGraphAddMemsetNode(&filled, graph, &made, 1, &fill);
#ifdef FIXED
  made = filled;
#endif
  cudaGraphAddMemFreeNode(&freed, graph, &made, 1, memory.dptr);  // expect: use-after-free
  cudaGraphInstantiate(&exec, graph);
  cudaGraphLaunch(exec, 0), cudaGraphLaunch(exec, 0);
  cudaDeviceSynchronize();
}
