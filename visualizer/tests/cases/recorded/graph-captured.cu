// The graphs that captures make, and what they do when they are launched.
#include "runtime/probe.h"
struct Step {
  int times;
  double plus;
};
__global__ void add(int* x, int amount) { x[threadIdx.x] += amount; }
__global__ void scale(int* x, Step step) { x[threadIdx.x] = x[threadIdx.x] * step.times + step.plus; }
void on_host(void* count) { ++*(int*)count; }
cudaGraphNode_t nodes[16];

void describe(cudaGraph_t graph) {
  size_t count = 16, edges = 16;
  cudaGraphNode_t from[16], to[16];
  cudaGraphGetNodes(graph, nodes, &count);
  cudaGraphGetEdges(graph, from, to, nullptr, &edges);
  for (size_t node = 0; node < count; ++node) {
    cudaGraphNodeType type;
    cudaGraphNodeGetType(nodes[node], &type);
    printf("  node %zu, type %d, after", node, type);
    for (size_t other = 0; other < count; ++other) {
      for (size_t edge = 0; edge < edges; ++edge)
        if (from[edge] == nodes[other] && to[edge] == nodes[node]) printf(" %zu", other);
    }
    printf("\n");
  }
}

int main() {
  int *x, *out, calls = 0, pageable[2] = {1, 2};
  cudaStream_t stream, side;
  cudaEvent_t fork, join;
  cudaGraph_t graph, second;
  cudaGraphExec_t exec;
  cudaMalloc(&x, 16), cudaMallocHost(&out, 16);
  cudaStreamCreate(&stream), cudaStreamCreate(&side);
  cudaEventCreate(&fork), cudaEventCreate(&join);

  PROBE(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  cudaMemsetAsync(x, 0, 16, stream);
  cudaMemcpyAsync(x, pageable, 8, cudaMemcpyHostToDevice, stream);
  cudaEventRecord(fork, stream);
  cudaStreamWaitEvent(side, fork);
  add<<<1, 2, 0, stream>>>(x, 10);
  scale<<<1, 2, 0, side>>>(x + 2, Step{2, 7});
  cudaEventRecord(join, side);
  cudaStreamWaitEvent(stream, join);
  cudaStreamCaptureStatus status;
  const cudaGraphNode_t* tips;
  size_t count;
  PROBE(cudaStreamGetCaptureInfo(stream, &status, nullptr, &second, &tips, nullptr, &count));
  SHOW(status), SHOW(count);
  cudaMemcpyAsync(out, x, 16, cudaMemcpyDeviceToHost, stream);
  cudaLaunchHostFunc(stream, on_host, &calls);
  PROBE(cudaStreamEndCapture(stream, &graph));
  SHOW(graph == second);
  PROBE(cudaStreamIsCapturing(side, &status));
  SHOW(status);
  describe(graph);
  PROBE(cudaGraphInstantiateWithFlags(&exec, graph, 0));
  PROBE(cudaGraphUpload(exec, stream));
  const auto run = [&] {
    PROBE(cudaGraphLaunch(exec, stream));
    cudaStreamSynchronize(stream);
    printf("  %d %d %d %d, %d calls\n", out[0], out[1], out[2], out[3], calls);
  };
  run();
  pageable[0] = 100;
  run();

  cudaKernelNodeParams kernel;
  PROBE(cudaGraphKernelNodeGetParams(nodes[3], &kernel));
  SHOW(kernel.func == (void*)scale), SHOW(kernel.blockDim.x), SHOW(kernel.gridDim.y);
  SHOW(*(int**)kernel.kernelParams[0] - x), SHOW(((Step*)kernel.kernelParams[1])->plus);
  Step step{1, 50};
  void* arguments[] = {kernel.kernelParams[0], &step};
  kernel.kernelParams = arguments;
  PROBE(cudaGraphExecKernelNodeSetParams(exec, nodes[3], &kernel));
  run();
  cudaMemsetParams fill;
  PROBE(cudaGraphMemsetNodeGetParams(nodes[0], &fill));
  SHOW(fill.dst == x), SHOW(fill.elementSize), SHOW(fill.width), SHOW(fill.height);
  cudaMemcpy3DParms copy;
  PROBE(cudaGraphMemcpyNodeGetParams(nodes[4], &copy));
  SHOW(copy.dstPtr.ptr == out), SHOW(copy.extent.width), SHOW(copy.extent.depth), SHOW(copy.kind);
  cudaHostNodeParams host;
  PROBE(cudaGraphHostNodeGetParams(nodes[5], &host));
  SHOW(host.fn == on_host), SHOW(host.userData == &calls);

  puts("updates");
  const auto capture = [&](int kernels, int amount, int kind) {
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeThreadLocal);
    cudaMemsetAsync(x, 0, 16, stream);
    for (int i = 0; i < kernels; ++i) {
      if (kind == 0) add<<<1, 4, 0, stream>>>(x, amount);
      if (kind == 1) scale<<<1, 3, 0, stream>>>(x, Step{1, 3});
      if (kind == 2) cudaMemsetAsync(x, 0, 4, stream);
    }
    cudaMemcpyAsync(out, x, 16, cudaMemcpyDeviceToHost, stream);
    cudaStreamEndCapture(stream, &graph);
    return graph;
  };
  PROBE(cudaGraphExecDestroy(exec));
  cudaGraphInstantiate(&exec, capture(2, 1, 0));
  PROBE(cudaGraphDestroy(graph));
  run();
  cudaGraphExecUpdateResultInfo info;
  PROBE(cudaGraphExecUpdate(exec, capture(2, 5, 0), &info));
  SHOW(info.result), run();
  PROBE(cudaGraphExecUpdate(exec, capture(3, 6, 0), &info));
  SHOW(info.result), run();
  PROBE(cudaGraphExecUpdate(exec, capture(2, 0, 1), &info));
  SHOW(info.result), run();
  cudaGraphNode_t culprit;
  cudaGraphExecUpdateResult result;
  PROBE(cudaGraphExecUpdate(exec, capture(2, 0, 2), &culprit, &result));
  SHOW(result), SHOW(culprit != nullptr), run();

  puts("a node added by hand during a capture");
  cudaGraphCreate(&graph, 0);
  cudaGraphNode_t first, added;
  cudaGraphAddEmptyNode(&first, graph, nullptr, 0);
  PROBE(cudaStreamBeginCaptureToGraph(stream, graph, &first, nullptr, 1, cudaStreamCaptureModeGlobal));
  cudaMemsetAsync(x, 0, 16, stream);
  cudaStreamGetCaptureInfo(stream, &status, nullptr, &second, &tips, nullptr, &count);
  cudaGraphAddKernelNode(&added, second, tips, count, &(kernel = {(void*)scale, 1, 2, 0, arguments}));
  PROBE(cudaStreamUpdateCaptureDependencies(stream, &added, nullptr, 1, cudaStreamSetCaptureDependencies));
  PROBE(cudaStreamUpdateCaptureDependencies(stream, &first, nullptr, 1, cudaStreamAddCaptureDependencies));
  cudaMemcpyAsync(out, x, 16, cudaMemcpyDeviceToHost, stream);
  PROBE(cudaStreamEndCapture(stream, &graph));
  describe(graph);

  puts("memory");
  int* scratch;
  for (int frees = 1; frees >= 0; --frees) {
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
    PROBE(cudaMallocAsync(&scratch, 16, stream));
    cudaMemsetAsync(scratch, 0, 16, stream);
    add<<<1, 4, 0, stream>>>(scratch, 8 + frees);
    cudaMemcpyAsync(out, scratch, 16, cudaMemcpyDeviceToHost, stream);
    if (frees) PROBE(cudaFreeAsync(scratch, stream));
    PROBE(cudaStreamEndCapture(stream, &graph));
    describe(graph);
    PROBE(cudaGraphClone(&second, graph));
    PROBE(cudaGraphInstantiate(&exec, graph));
    run(), run();
  }
  PROBE(cudaFreeAsync(scratch, stream));
  run();
  PROBE(cudaFree(scratch));
  cudaGraphExecDestroy(exec);
  PROBE(cudaGraphInstantiate(&exec, graph, cudaGraphInstantiateFlagAutoFreeOnLaunch));
  run(), run();
  cudaMallocAsync(&scratch, 16, stream);
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  PROBE(cudaFreeAsync(scratch, stream));
  PROBE(cudaStreamEndCapture(stream, &graph));
}
