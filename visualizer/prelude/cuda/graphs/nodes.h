// Adding nodes of each kind, and reading and changing their parameters.
#pragma once

#include <cuda/graphs/executable.h>
#include <cuda/graphs/work.h>
#include <cuda/runtime/launch_attributes.h>

__host__ inline cudaError_t __add_node(cudaGraphNode_t* result, cudaGraph_t graph,
                                       const cudaGraphNode_t* after, size_t count,
                                       const __node_work& work) {
  if (work.status) return work.status;
  if (!result) return __cuda_answer(nullptr, 0);
  if (cudaError_t status = __check_dependencies(graph, after, count)) return status;
  __graph_nodes distinct;
  for (size_t index = 0; index < count; ++index) {
    if (distinct.has(after[index]))
      return __cuda_refuse(cudaErrorInvalidValue, "prelude-edge-twice");
    distinct.add(after[index]);
  }
  *result = graph->add(work);
  for (const cudaGraphNode_t before : distinct) CUgraph_st::link(before, *result);
  return cudaSuccess;
}

__host__ inline cudaError_t __set_node(cudaGraphNode_t node, const __node_work& work) {
  if (work.status) return work.status;
  if (cudaError_t status = __check_node(node, work.type)) return status;
  node->work = work;
  node->forget_arguments();
  return cudaSuccess;
}

// Each description of a node has three calls: to add one, to change it in its graph, and to change
// it in an executable graph.
#define __UNWRAPPED(...) __VA_ARGS__
#define __NODE_CALLS(head, add, set, set_executable, parameters, work)                        \
  head __host__ inline cudaError_t add(cudaGraphNode_t* result, cudaGraph_t graph,            \
                                       const cudaGraphNode_t* after, size_t count,            \
                                       __UNWRAPPED parameters) {                              \
    const cudaGraphNode_t node = nullptr;                                                     \
    return __add_node(result, graph, after, count, work);                                     \
  }                                                                                           \
  head __host__ inline cudaError_t set(cudaGraphNode_t node, __UNWRAPPED parameters) {        \
    return __set_node(node, work);                                                            \
  }                                                                                           \
  head __host__ inline cudaError_t set_executable(cudaGraphExec_t exec, cudaGraphNode_t node, \
                                                  __UNWRAPPED parameters) {                   \
    return __set_executable_node(exec, node, work);                                           \
  }

// clang-format off
__NODE_CALLS(, cudaGraphAddKernelNode, cudaGraphKernelNodeSetParams,
             cudaGraphExecKernelNodeSetParams, (const cudaKernelNodeParams* p),
             __kernel_work(p, __is_cooperative_node(node)))
__NODE_CALLS(, cudaGraphAddMemcpyNode, cudaGraphMemcpyNodeSetParams,
             cudaGraphExecMemcpyNodeSetParams, (const cudaMemcpy3DParms* p), __copy_work(p))
__NODE_CALLS(, cudaGraphAddMemcpyNode1D, cudaGraphMemcpyNodeSetParams1D,
             cudaGraphExecMemcpyNodeSetParams1D,
             (void* to, const void* from, size_t bytes, cudaMemcpyKind kind),
             __copy_work(to, from, bytes, kind))
__NODE_CALLS(template <class T>, cudaGraphAddMemcpyNodeToSymbol,
             cudaGraphMemcpyNodeSetParamsToSymbol, cudaGraphExecMemcpyNodeSetParamsToSymbol,
             (const T& symbol, const void* from, size_t bytes, size_t offset, cudaMemcpyKind kind),
             __symbol_work(__symbol_address(symbol), from, bytes, offset, kind, true))
__NODE_CALLS(template <class T>, cudaGraphAddMemcpyNodeFromSymbol,
             cudaGraphMemcpyNodeSetParamsFromSymbol, cudaGraphExecMemcpyNodeSetParamsFromSymbol,
             (void* to, const T& symbol, size_t bytes, size_t offset, cudaMemcpyKind kind),
             __symbol_work(__symbol_address(symbol), to, bytes, offset, kind, false))
__NODE_CALLS(, cudaGraphAddMemsetNode, cudaGraphMemsetNodeSetParams,
             cudaGraphExecMemsetNodeSetParams, (const cudaMemsetParams* p), __fill_work(p))
__NODE_CALLS(, cudaGraphAddHostNode, cudaGraphHostNodeSetParams, cudaGraphExecHostNodeSetParams,
             (const cudaHostNodeParams* p), __host_work(p))
__NODE_CALLS(, cudaGraphAddEventRecordNode, cudaGraphEventRecordNodeSetEvent,
             cudaGraphExecEventRecordNodeSetEvent, (cudaEvent_t event), __record_work(event))
__NODE_CALLS(, cudaGraphAddEventWaitNode, cudaGraphEventWaitNodeSetEvent,
             cudaGraphExecEventWaitNodeSetEvent, (cudaEvent_t event), __wait_work(event))
// clang-format on

__host__ inline cudaError_t cudaGraphAddEmptyNode(cudaGraphNode_t* result, cudaGraph_t graph,
                                                  const cudaGraphNode_t* after, size_t count) {
  return __add_node(result, graph, after, count, {cudaSuccess, cudaGraphNodeTypeEmpty});
}
__host__ inline cudaError_t cudaGraphAddChildGraphNode(cudaGraphNode_t* result, cudaGraph_t graph,
                                                       const cudaGraphNode_t* after, size_t count,
                                                       cudaGraph_t child) {
  return __add_node(result, graph, after, count, __child_work(child));
}
__host__ inline cudaError_t cudaGraphExecChildGraphNodeSetParams(cudaGraphExec_t exec,
                                                                 cudaGraphNode_t node,
                                                                 cudaGraph_t child) {
  return __set_executable_node(exec, node, __child_work(child));
}
__host__ inline cudaError_t cudaGraphAddMemAllocNode(cudaGraphNode_t* result, cudaGraph_t graph,
                                                     const cudaGraphNode_t* after, size_t count,
                                                     cudaMemAllocNodeParams* p) {
  return __add_node(result, graph, after, count, __allocation_work(p));
}
__host__ inline cudaError_t cudaGraphAddMemFreeNode(cudaGraphNode_t* result, cudaGraph_t graph,
                                                    const cudaGraphNode_t* after, size_t count,
                                                    void* pointer) {
  return __add_node(result, graph, after, count, __free_work(pointer));
}

__host__ inline cudaError_t cudaGraphAddNode(cudaGraphNode_t* result, cudaGraph_t graph,
                                             const cudaGraphNode_t* after,
                                             const cudaGraphEdgeData* data, size_t count,
                                             cudaGraphNodeParams* p) {
  return __add_node(result, graph, after, count, __any_work(p, false));
}
[[deprecated("prelude-edge-data")]]
__host__ inline cudaError_t cudaGraphAddNode(cudaGraphNode_t* result, cudaGraph_t graph,
                                             const cudaGraphNode_t* after, size_t count,
                                             cudaGraphNodeParams* p) {
  return cudaGraphAddNode(result, graph, after, nullptr, count, p);
}
__host__ inline cudaError_t cudaGraphNodeSetParams(cudaGraphNode_t node, cudaGraphNodeParams* p) {
  return __set_node(node, __any_work(p, __is_cooperative_node(node)));
}
__host__ inline cudaError_t cudaGraphExecNodeSetParams(cudaGraphExec_t exec, cudaGraphNode_t node,
                                                       cudaGraphNodeParams* p) {
  return __set_executable_node(exec, node, __any_work(p, __is_cooperative_node(node)));
}

// Conditions

__host__ inline cudaError_t cudaGraphConditionalHandleCreate(cudaGraphConditionalHandle* handle,
                                                             cudaGraph_t graph, unsigned value = 0,
                                                             unsigned flags = 0) {
  static cudaGraphConditionalHandle newest = 0;
  if (cudaError_t status = __check_graph(graph)) return status;
  ++newest;
  if (flags & cudaGraphCondAssignDefault) graph->defaults.add({newest, value});
  return __give(handle, newest);
}
__device__ inline void cudaGraphSetConditional(cudaGraphConditionalHandle handle, unsigned value) {
  __cuda_set_condition(handle, value);
}

// Reading parameters

__host__ inline cudaError_t cudaGraphKernelNodeGetParams(cudaGraphNode_t node,
                                                         cudaKernelNodeParams* p) {
  if (cudaError_t status = __check_node(node, cudaGraphNodeTypeKernel)) return status;
  __graph_list<void*>& arguments = node->arguments;
  const unsigned command = node->work.command;
  while (const size_t bytes = __cuda_read_argument(command, arguments.size(), nullptr)) {
    void* value = malloc(bytes);
    __cuda_read_argument(command, arguments.size(), value);
    arguments.add(value);
  }
  const auto kernel = node->fields().kernel;
  return __give(
      p, cudaKernelNodeParams{kernel.function, dim3(kernel.grid[0], kernel.grid[1], kernel.grid[2]),
                              dim3(kernel.block[0], kernel.block[1], kernel.block[2]),
                              (unsigned)kernel.shared_bytes, arguments.begin()});
}
__host__ inline cudaError_t cudaGraphMemcpyNodeGetParams(cudaGraphNode_t node,
                                                         cudaMemcpy3DParms* p) {
  if (cudaError_t status = __check_node(node, cudaGraphNodeTypeMemcpy)) return status;
  const auto copy = node->fields().copy;
  const auto pitched = [&](const __graph_command::End& end) {
    return cudaPitchedPtr{end.address, end.pitch, end.pitch,
                          end.pitch ? end.slice_pitch / end.pitch : 0};
  };
  return __give(p, cudaMemcpy3DParms{nullptr,
                                     {},
                                     pitched(copy.from),
                                     nullptr,
                                     {},
                                     pitched(copy.to),
                                     copy.box,
                                     (cudaMemcpyKind)copy.kind});
}
__host__ inline cudaError_t cudaGraphMemsetNodeGetParams(cudaGraphNode_t node,
                                                         cudaMemsetParams* p) {
  if (cudaError_t status = __check_node(node, cudaGraphNodeTypeMemset)) return status;
  const auto fill = node->fields().fill;
  return __give(
      p, cudaMemsetParams{fill.to, fill.pitch, (unsigned)fill.value, (unsigned)fill.value_bytes,
                          fill.row_bytes / fill.value_bytes, fill.rows});
}
__host__ inline cudaError_t cudaGraphHostNodeGetParams(cudaGraphNode_t node,
                                                       cudaHostNodeParams* p) {
  if (cudaError_t status = __check_node(node, cudaGraphNodeTypeHost)) return status;
  const auto host = node->fields().host;
  return __give(p, cudaHostNodeParams{host.function, host.data});
}
__host__ inline cudaError_t cudaGraphChildGraphNodeGetGraph(cudaGraphNode_t node,
                                                            cudaGraph_t* child) {
  if (cudaError_t status = __check_node(node, cudaGraphNodeTypeGraph)) return status;
  return __give(child, node->work.child);
}
__host__ inline cudaError_t cudaGraphEventRecordNodeGetEvent(cudaGraphNode_t node,
                                                             cudaEvent_t* event) {
  if (cudaError_t status = __check_node(node, cudaGraphNodeTypeEventRecord)) return status;
  return __give(event, node->fields().event.handle);
}
__host__ inline cudaError_t cudaGraphEventWaitNodeGetEvent(cudaGraphNode_t node,
                                                           cudaEvent_t* event) {
  if (cudaError_t status = __check_node(node, cudaGraphNodeTypeWaitEvent)) return status;
  return __give(event, node->fields().event.handle);
}
__host__ inline cudaError_t cudaGraphMemAllocNodeGetParams(cudaGraphNode_t node,
                                                           cudaMemAllocNodeParams* p) {
  if (cudaError_t status = __check_node(node, cudaGraphNodeTypeMemAlloc)) return status;
  const auto memory = node->fields().memory;
  const cudaMemPoolProps pool = {cudaMemAllocationTypePinned, {}, {cudaMemLocationTypeDevice, 0}};
  return __give(p, cudaMemAllocNodeParams{pool, nullptr, 0, memory.bytes, memory.address});
}
__host__ inline cudaError_t cudaGraphMemFreeNodeGetParams(cudaGraphNode_t node, void* pointer) {
  if (cudaError_t status = __check_node(node, cudaGraphNodeTypeMemFree)) return status;
  return __give((void**)pointer, node->fields().memory.address);
}

// Attributes

typedef cudaLaunchAttributeID cudaKernelNodeAttrID;
typedef cudaLaunchAttributeValue cudaKernelNodeAttrValue;
#define cudaKernelNodeAttributeAccessPolicyWindow cudaLaunchAttributeAccessPolicyWindow
#define cudaKernelNodeAttributeCooperative cudaLaunchAttributeCooperative
#define cudaKernelNodeAttributePriority cudaLaunchAttributePriority

__host__ inline cudaError_t cudaGraphKernelNodeSetAttribute(cudaGraphNode_t node,
                                                            cudaKernelNodeAttrID id,
                                                            const cudaKernelNodeAttrValue* value) {
  cudaKernelNodeParams p;
  if (cudaError_t status = cudaGraphKernelNodeGetParams(node, &p)) return status;
  if (cudaError_t status = __remember_attribute(node, id, value)) return status;
  return id == cudaLaunchAttributeCooperative
             ? __set_node(node, __kernel_work(&p, value->cooperative))
             : cudaSuccess;
}
__host__ inline cudaError_t cudaGraphKernelNodeGetAttribute(cudaGraphNode_t node,
                                                            cudaKernelNodeAttrID id,
                                                            cudaKernelNodeAttrValue* value) {
  if (cudaError_t status = __check_node(node, cudaGraphNodeTypeKernel)) return status;
  if (cudaError_t status = __recall_attribute(node, id, value)) return status;
  if (id == cudaLaunchAttributeCooperative) value->cooperative = __is_cooperative_node(node);
  return cudaSuccess;
}
