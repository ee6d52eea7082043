// How a program describes each kind of node, and the work that is made of a description.
#pragma once

#include <cuda/graphs/model.h>
#include <cuda/runtime/pools.h>

struct cudaKernelNodeParams {
  void* func;
  dim3 gridDim, blockDim;
  unsigned sharedMemBytes;
  void **kernelParams, **extra;
};
struct cudaMemsetParams {
  void* dst;
  size_t pitch;
  unsigned value, elementSize;
  size_t width, height;
};
struct cudaHostNodeParams {
  cudaHostFn_t fn;
  void* userData;
};
struct cudaMemAllocNodeParams {
  cudaMemPoolProps poolProps;
  const cudaMemAccessDesc* accessDescs;
  size_t accessDescCount, bytesize;
  void* dptr;
};
typedef cudaKernelNodeParams cudaKernelNodeParamsV2;
typedef cudaMemsetParams cudaMemsetParamsV2;
typedef cudaHostNodeParams cudaHostNodeParamsV2;
typedef cudaMemAllocNodeParams cudaMemAllocNodeParamsV2;

struct cudaMemcpyNodeParams {
  int flags, reserved[3];
  cudaMemcpy3DParms copyParams;
};
struct cudaChildGraphNodeParams {
  cudaGraph_t graph;
};
struct cudaEventWaitNodeParams {
  cudaEvent_t event;
};
struct cudaEventRecordNodeParams {
  cudaEvent_t event;
};
struct cudaMemFreeNodeParams {
  void* dptr;
};
struct cudaConditionalNodeParams {
  cudaGraphConditionalHandle handle;
  cudaGraphConditionalNodeType type;
  unsigned size;
  cudaGraph_t* phGraph_out;
};
struct cudaGraphNodeParams {
  cudaGraphNodeType type;
  cudaKernelNodeParams kernel;
  cudaMemcpyNodeParams memcpy;
  cudaMemsetParams memset;
  cudaHostNodeParams host;
  cudaChildGraphNodeParams graph;
  cudaEventWaitNodeParams eventWait;
  cudaEventRecordNodeParams eventRecord;
  cudaMemAllocNodeParams alloc;
  cudaMemFreeNodeParams free;
  cudaConditionalNodeParams conditional;
};

__host__ inline __node_work __refused_work(const char* reason) {
  return {__cuda_refuse(cudaErrorInvalidValue, reason)};
}

// `issue` makes the ordinary call for the work, in the stream that it is given.
template <class Issue>
__host__ __node_work __keep(cudaGraphNodeType type, Issue issue) {
  const unsigned command = __cuda_commands();
  if (cudaError_t status = issue(__RECORDING_STREAM)) return {status};
  if (__cuda_commands() == command) return __refused_work("prelude-node-of-no-bytes");
  return {cudaSuccess, type, command};
}

// A node that is cooperative stays so when it is given other parameters.
__host__ inline bool __is_cooperative_node(cudaGraphNode_t node) {
  return node && node->work.type == cudaGraphNodeTypeKernel && node->fields().kernel.cooperative;
}

__host__ inline __node_work __kernel_work(const cudaKernelNodeParams* p, bool cooperative) {
  if (!p) return __refused_work("prelude-null-settings");
  return __keep(cudaGraphNodeTypeKernel, [&](cudaStream_t stream) {
    return __cuda_launch(p->func, &p->gridDim, &p->blockDim, p->kernelParams, p->sharedMemBytes,
                         stream, cooperative);
  });
}

__host__ inline __node_work __copy_work(const cudaMemcpy3DParms* p) {
  return __keep(cudaGraphNodeTypeMemcpy,
                [&](cudaStream_t stream) { return cudaMemcpy3DAsync(p, stream); });
}
__host__ inline __node_work __copy_work(void* to, const void* from, size_t bytes,
                                        cudaMemcpyKind kind) {
  return __keep(cudaGraphNodeTypeMemcpy, [&](cudaStream_t stream) {
    return cudaMemcpyAsync(to, from, bytes, kind, stream);
  });
}
__host__ inline __node_work __symbol_work(const void* symbol, const void* other, size_t bytes,
                                          size_t offset, cudaMemcpyKind kind, bool to_symbol) {
  return __keep(cudaGraphNodeTypeMemcpy, [&](cudaStream_t stream) {
    return __cuda_copy_symbol(symbol, offset, other, bytes, kind, to_symbol, stream, true);
  });
}

__host__ inline __node_work __fill_work(const cudaMemsetParams* p) {
  if (!p) return __refused_work("prelude-null-settings");
  if (p->elementSize != 1 && p->elementSize != 2 && p->elementSize != 4)
    return __refused_work("prelude-element-size");
  const size_t row_bytes = p->width * p->elementSize;
  return __keep(cudaGraphNodeTypeMemset, [&](cudaStream_t stream) {
    return __cuda_fill(p->dst, p->height > 1 ? p->pitch : row_bytes, p->height, p->value,
                       p->elementSize, row_bytes, p->height, 1, stream, true);
  });
}

__host__ inline __node_work __host_work(const cudaHostNodeParams* p) {
  if (!p) return __refused_work("prelude-null-settings");
  return __keep(cudaGraphNodeTypeHost, [&](cudaStream_t stream) {
    return cudaLaunchHostFunc(stream, p->fn, p->userData);
  });
}

__host__ inline __node_work __child_work(cudaGraph_t child) {
  if (cudaError_t status = __check_graph(child)) return {status};
  if (child->owns_memory())
    return {__cuda_refuse(cudaErrorNotSupported, "prelude-graph-owns-memory")};
  return {cudaSuccess, cudaGraphNodeTypeGraph, 0, child->clone()};
}

__host__ inline __node_work __record_work(cudaEvent_t event) {
  return __keep(cudaGraphNodeTypeEventRecord,
                [&](cudaStream_t stream) { return cudaEventRecord(event, stream); });
}
__host__ inline __node_work __wait_work(cudaEvent_t event) {
  return __keep(cudaGraphNodeTypeWaitEvent,
                [&](cudaStream_t stream) { return cudaStreamWaitEvent(stream, event); });
}

__host__ inline __node_work __allocation_work(cudaMemAllocNodeParams* p) {
  if (cudaError_t status = __check_pool_properties(p ? &p->poolProps : nullptr)) return {status};
  return __keep(cudaGraphNodeTypeMemAlloc, [&](cudaStream_t stream) {
    return cudaMallocAsync(&p->dptr, p->bytesize, stream);
  });
}
__host__ inline __node_work __free_work(void* pointer) {
  return __keep(cudaGraphNodeTypeMemFree,
                [&](cudaStream_t stream) { return cudaFreeAsync(pointer, stream); });
}

// The program fills the bodies in afterwards.
__host__ inline __node_work __conditional_work(cudaConditionalNodeParams& p) {
  const unsigned most = p.type == cudaGraphCondTypeIf      ? 2
                        : p.type == cudaGraphCondTypeWhile ? 1
                                                           : p.size;
  if (p.size == 0 || p.size > most) return __refused_work("prelude-conditional-bodies");
  const cudaGraph_t bodies = new CUgraph_st;
  p.phGraph_out = new cudaGraph_t[p.size];
  for (unsigned index = 0; index < p.size; ++index)
    bodies->add({cudaSuccess, cudaGraphNodeTypeGraph, 0, p.phGraph_out[index] = new CUgraph_st});
  return {cudaSuccess, cudaGraphNodeTypeConditional, 0, bodies, p.type, p.handle};
}

__host__ inline __node_work __any_work(cudaGraphNodeParams* p, bool cooperative) {
  if (!p) return __refused_work("prelude-null-settings");
  switch (p->type) {
    case cudaGraphNodeTypeKernel:
      return __kernel_work(&p->kernel, cooperative);
    case cudaGraphNodeTypeMemcpy:
      return __copy_work(&p->memcpy.copyParams);
    case cudaGraphNodeTypeMemset:
      return __fill_work(&p->memset);
    case cudaGraphNodeTypeHost:
      return __host_work(&p->host);
    case cudaGraphNodeTypeGraph:
      return __child_work(p->graph.graph);
    case cudaGraphNodeTypeEmpty:
      return {cudaSuccess, cudaGraphNodeTypeEmpty};
    case cudaGraphNodeTypeWaitEvent:
      return __wait_work(p->eventWait.event);
    case cudaGraphNodeTypeEventRecord:
      return __record_work(p->eventRecord.event);
    case cudaGraphNodeTypeMemAlloc:
      return __allocation_work(&p->alloc);
    case cudaGraphNodeTypeMemFree:
      return __free_work(p->free.dptr);
    case cudaGraphNodeTypeConditional:
      return __conditional_work(p->conditional);
    default:
      return __refused_work("prelude-node-type");
  }
}
