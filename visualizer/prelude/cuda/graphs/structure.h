// Making, cloning and destroying graphs, and changing or asking about their edges.
#pragma once

#include <cuda/graphs/model.h>

enum cudaGraphDebugDotFlags {
  cudaGraphDebugDotFlagsVerbose = 1 << 0,
  cudaGraphDebugDotFlagsKernelNodeParams = 1 << 2,
  cudaGraphDebugDotFlagsMemcpyNodeParams = 1 << 3,
  cudaGraphDebugDotFlagsMemsetNodeParams = 1 << 4,
  cudaGraphDebugDotFlagsHostNodeParams = 1 << 5,
  cudaGraphDebugDotFlagsEventNodeParams = 1 << 6,
  cudaGraphDebugDotFlagsKernelNodeAttributes = 1 << 9,
  cudaGraphDebugDotFlagsHandles = 1 << 10,
  cudaGraphDebugDotFlagsConditionalNodeParams = 1 << 15
};

__host__ inline cudaError_t cudaGraphCreate(cudaGraph_t* graph, unsigned flags) {
  if (flags != 0) return __cuda_refuse(cudaErrorInvalidValue, "prelude-flags-not-zero");
  return __give(graph, new CUgraph_st);
}
__host__ inline cudaError_t cudaGraphDestroy(cudaGraph_t graph) {
  if (cudaError_t status = __check_graph(graph)) return status;
  graph->destroy();
  return cudaSuccess;
}

__host__ inline cudaError_t cudaGraphClone(cudaGraph_t* clone, cudaGraph_t graph) {
  if (cudaError_t status = __check_graph(graph)) return status;
  if (graph->owns_memory())
    return __cuda_refuse(cudaErrorNotSupported, "prelude-graph-owns-memory");
  return __give(clone, graph->clone());
}
__host__ inline cudaError_t cudaGraphNodeFindInClone(cudaGraphNode_t* found,
                                                     cudaGraphNode_t original, cudaGraph_t clone) {
  if (cudaError_t status = __check_graph(clone)) return status;
  if (cudaError_t status = __check_node(original)) return status;
  const cudaGraphNode_t twin = clone->clone_of(original);
  return twin ? __give(found, twin) : __cuda_refuse(cudaErrorInvalidValue, "prelude-not-original");
}

__host__ inline cudaError_t cudaGraphDestroyNode(cudaGraphNode_t node) {
  if (cudaError_t status = __check_node(node)) return status;
  for (const cudaGraphNode_t before : node->dependencies) before->dependents.remove(node);
  for (const cudaGraphNode_t after : node->dependents) after->dependencies.remove(node);
  __graph_nodes& nodes = node->graph->nodes;
  nodes.remove(node);
  for (size_t index = node->index; index < nodes.size(); ++index) nodes[index]->index = index;
  CUgraph_st::discard(node);
  return cudaSuccess;
}

// Edges

__host__ inline cudaError_t __change_edges(cudaGraph_t graph, const cudaGraphNode_t* from,
                                           const cudaGraphNode_t* to, size_t count, bool adds) {
  if (cudaError_t status = __check_dependencies(graph, from, count)) return status;
  if (cudaError_t status = __check_dependencies(graph, to, count)) return status;
  for (size_t edge = 0; edge < count; ++edge) {
    const bool exists = to[edge]->dependencies.has(from[edge]);
    if (!adds && !exists) return __cuda_refuse(cudaErrorInvalidValue, "prelude-no-edge");
    if (adds && exists) return __cuda_refuse(cudaErrorInvalidValue, "prelude-edge-twice");
    if (from[edge] == to[edge]) return __cuda_refuse(cudaErrorInvalidValue, "prelude-graph-cycle");
    (adds ? CUgraph_st::link : CUgraph_st::unlink)(from[edge], to[edge]);
  }
  return cudaSuccess;
}
__host__ inline cudaError_t cudaGraphAddDependencies(cudaGraph_t graph, const cudaGraphNode_t* from,
                                                     const cudaGraphNode_t* to,
                                                     const cudaGraphEdgeData* data, size_t count) {
  return __change_edges(graph, from, to, count, true);
}
__host__ inline cudaError_t cudaGraphRemoveDependencies(cudaGraph_t graph,
                                                        const cudaGraphNode_t* from,
                                                        const cudaGraphNode_t* to,
                                                        const cudaGraphEdgeData* data,
                                                        size_t count) {
  return __change_edges(graph, from, to, count, false);
}

// Questions

// With no array, gives only the number. Otherwise `count` is the array's size, and then what it
// got.
__host__ inline cudaError_t __list_nodes(const __graph_nodes& nodes, cudaGraphNode_t* result,
                                         cudaGraphEdgeData* data, size_t* count) {
  if (!result || !count) return __give(count, nodes.size());
  for (size_t index = 0; index < *count; ++index) {
    result[index] = index < nodes.size() ? nodes[index] : nullptr;
    if (data) data[index] = {};
  }
  return __give(count, min(*count, nodes.size()));
}

__host__ inline cudaError_t cudaGraphGetNodes(cudaGraph_t graph, cudaGraphNode_t* nodes,
                                              size_t* count) {
  if (cudaError_t status = __check_graph(graph)) return status;
  return __list_nodes(graph->nodes, nodes, nullptr, count);
}
__host__ inline cudaError_t cudaGraphGetRootNodes(cudaGraph_t graph, cudaGraphNode_t* nodes,
                                                  size_t* count) {
  if (cudaError_t status = __check_graph(graph)) return status;
  __graph_nodes roots;
  for (const cudaGraphNode_t node : graph->nodes) {
    if (node->dependencies.size() == 0) roots.add(node);
  }
  return __list_nodes(roots, nodes, nullptr, count);
}
__host__ inline cudaError_t cudaGraphGetEdges(cudaGraph_t graph, cudaGraphNode_t* from,
                                              cudaGraphNode_t* to, cudaGraphEdgeData* data,
                                              size_t* count) {
  if (cudaError_t status = __check_graph(graph)) return status;
  __graph_nodes starts, ends;
  for (const cudaGraphNode_t node : graph->nodes) {
    for (const cudaGraphNode_t after : node->dependents) starts.add(node), ends.add(after);
  }
  size_t room = from && count ? *count : 0;
  __list_nodes(starts, from, nullptr, &room);
  return __list_nodes(ends, to, data, count);
}
__host__ inline cudaError_t cudaGraphNodeGetDependencies(cudaGraphNode_t node,
                                                         cudaGraphNode_t* nodes,
                                                         cudaGraphEdgeData* data, size_t* count) {
  if (cudaError_t status = __check_node(node)) return status;
  return __list_nodes(node->dependencies, nodes, data, count);
}
__host__ inline cudaError_t cudaGraphNodeGetDependentNodes(cudaGraphNode_t node,
                                                           cudaGraphNode_t* nodes,
                                                           cudaGraphEdgeData* data, size_t* count) {
  if (cudaError_t status = __check_node(node)) return status;
  return __list_nodes(node->dependents, nodes, data, count);
}
__host__ inline cudaError_t cudaGraphNodeGetType(cudaGraphNode_t node, cudaGraphNodeType* type) {
  if (cudaError_t status = __check_node(node)) return status;
  return __give(type, node->work.type);
}

// The nodes' kinds and the edges, whatever the flags ask for.
__host__ inline cudaError_t cudaGraphDebugDotPrint(cudaGraph_t graph, const char* path,
                                                   unsigned flags) {
  static const char* const kinds[] = {
      "KERNEL",       "MEMCPY", "MEMSET", "HOST",      "GRAPH",    "EMPTY", "EVENT_WAIT",
      "EVENT_RECORD", "",       "",       "MEM_ALLOC", "MEM_FREE", "",      "CONDITIONAL"};
  if (cudaError_t status = __check_graph(graph)) return status;
  FILE* file = fopen(path, "w");
  if (!file) return __cuda_refuse(cudaErrorOperatingSystem, "prelude-file-not-written");
  fprintf(file, "digraph dot {\n");
  for (const cudaGraphNode_t node : graph->nodes) {
    fprintf(file, "  %zu [label=\"%zu\\n%s\"];\n", node->index, node->index,
            kinds[node->work.type]);
    for (const cudaGraphNode_t before : node->dependencies)
      fprintf(file, "  %zu -> %zu;\n", before->index, node->index);
  }
  fprintf(file, "}\n");
  fclose(file);
  return cudaSuccess;
}

// As they were before CUDA 13

[[deprecated("prelude-edge-data")]]
__host__ inline cudaError_t cudaGraphAddDependencies(cudaGraph_t graph, const cudaGraphNode_t* from,
                                                     const cudaGraphNode_t* to, size_t count) {
  return cudaGraphAddDependencies(graph, from, to, nullptr, count);
}
[[deprecated("prelude-edge-data")]]
__host__ inline cudaError_t cudaGraphRemoveDependencies(cudaGraph_t graph,
                                                        const cudaGraphNode_t* from,
                                                        const cudaGraphNode_t* to, size_t count) {
  return cudaGraphRemoveDependencies(graph, from, to, nullptr, count);
}
[[deprecated("prelude-edge-data")]]
__host__ inline cudaError_t cudaGraphGetEdges(cudaGraph_t graph, cudaGraphNode_t* from,
                                              cudaGraphNode_t* to, size_t* count) {
  return cudaGraphGetEdges(graph, from, to, nullptr, count);
}
[[deprecated("prelude-edge-data")]]
__host__ inline cudaError_t cudaGraphNodeGetDependencies(cudaGraphNode_t node,
                                                         cudaGraphNode_t* nodes, size_t* count) {
  return cudaGraphNodeGetDependencies(node, nodes, nullptr, count);
}
[[deprecated("prelude-edge-data")]]
__host__ inline cudaError_t cudaGraphNodeGetDependentNodes(cudaGraphNode_t node,
                                                           cudaGraphNode_t* nodes, size_t* count) {
  return cudaGraphNodeGetDependentNodes(node, nodes, nullptr, count);
}
