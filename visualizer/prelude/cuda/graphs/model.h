// Graphs, nodes and edges, and the commands that the machine keeps for them.
#pragma once

#include <cuda/diagnosis.h>

enum cudaGraphNodeType {
  cudaGraphNodeTypeKernel,
  cudaGraphNodeTypeMemcpy,
  cudaGraphNodeTypeMemset,
  cudaGraphNodeTypeHost,
  cudaGraphNodeTypeGraph,
  cudaGraphNodeTypeEmpty,
  cudaGraphNodeTypeWaitEvent,
  cudaGraphNodeTypeEventRecord,
  cudaGraphNodeTypeExtSemaphoreSignal,
  cudaGraphNodeTypeExtSemaphoreWait,
  cudaGraphNodeTypeMemAlloc,
  cudaGraphNodeTypeMemFree,
  cudaGraphNodeTypeConditional = 13,
  cudaGraphNodeTypeCount
};

// An edge may let its end start early, which here it never does.
struct cudaGraphEdgeData {
  unsigned char from_port, to_port, type, reserved[5];
};
enum cudaGraphDependencyType {
  cudaGraphDependencyTypeDefault,
  cudaGraphDependencyTypeProgrammatic
};
#define cudaGraphKernelNodePortDefault 0
#define cudaGraphKernelNodePortProgrammatic 1

// What src/machine/runtime/recorded_commands.cpp says of a command.
struct __graph_command {
  struct End {
    void* address;
    size_t pitch, slice_pitch;
  };

  unsigned stream;
  cudaGraphNodeType type;
  union {
    struct {
      void* function;
      size_t grid[3], block[3], shared_bytes, cooperative;
    } kernel;
    struct {
      End to, from;
      cudaExtent box;
      size_t kind;
    } copy;
    struct {
      void* to;
      size_t pitch, value, value_bytes, row_bytes, rows;
    } fill;
    struct {
      cudaHostFn_t function;
      void* data;
    } host;
    struct {
      cudaEvent_t handle;
      size_t external;
    } event;
    struct {
      void* address;
      size_t bytes, is_there;
    } memory;
  };
};

extern "native" {
__host__ unsigned __cuda_commands();
__host__ void __cuda_describe(unsigned command, __graph_command* fields);
__host__ size_t __cuda_read_argument(unsigned command, size_t index, void* value);
__host__ cudaError_t __cuda_issue(unsigned command, cudaStream_t stream);
__host__ cudaError_t __cuda_fail(cudaError_t status);  // which becomes the last error
}

typedef unsigned long long cudaGraphConditionalHandle;
enum cudaGraphConditionalNodeType {
  cudaGraphCondTypeIf,
  cudaGraphCondTypeWhile,
  cudaGraphCondTypeSwitch
};
enum cudaGraphConditionalHandleFlags { cudaGraphCondAssignDefault = 1 };

extern "native" {
void __cuda_set_condition(cudaGraphConditionalHandle handle, unsigned value);
__host__ unsigned __cuda_condition(cudaGraphConditionalHandle handle);
}

// What is put in this stream is checked as usual, and then kept as the next command.
#define __RECORDING_STREAM ((cudaStream_t)0xfff)

template <class T>
class __graph_list {
 public:
  __graph_list() = default;
  __graph_list(const __graph_list& other) { *this = other; }
  ~__graph_list() { free(items_); }
  void operator=(const __graph_list& other) {
    size_ = 0;
    for (const T& item : other) add(item);
  }

  T* begin() const { return items_; }
  T* end() const { return items_ + size_; }
  size_t size() const { return size_; }
  T& operator[](size_t index) const { return items_[index]; }
  bool has(const T& item) const { return find(item) != end(); }

  void add(const T& item) {
    if (size_ == room_) items_ = (T*)realloc(items_, (room_ = 2 * room_ + 2) * sizeof(T));
    items_[size_++] = item;
  }
  void remove(const T& item) {
    for (T* at = find(item); at + 1 != end(); ++at) at[0] = at[1];
    --size_;
  }
  void clear() { size_ = 0; }

 private:
  T* find(const T& item) const {
    T* at = items_;
    while (at != end() && *at != item) ++at;
    return at;
  }

  T* items_ = nullptr;
  size_t size_ = 0, room_ = 0;
};

struct CUgraph_st;
struct CUgraphNode_st;
typedef CUgraph_st* cudaGraph_t;
typedef CUgraphNode_st* cudaGraphNode_t;
typedef __graph_list<cudaGraphNode_t> __graph_nodes;

// What a node does, or why the program's description of it was refused.
struct __node_work {
  cudaError_t status;
  cudaGraphNodeType type;
  unsigned command;
  cudaGraph_t child;  // which the node owns. A conditional node's has a child for each body
  cudaGraphConditionalNodeType form;
  cudaGraphConditionalHandle condition;
};

// A destroyed node stays, with no graph, so that a use of it can be refused.
struct CUgraphNode_st {
  cudaGraph_t graph;
  size_t index;  // in that
  __node_work work;
  cudaGraphNode_t original = nullptr;  // of a clone
  bool enabled = true;
  __graph_nodes dependencies, dependents;
  __graph_list<void*> arguments;  // copies of a kernel's, once the program has asked for them

  __graph_command fields() const {
    __graph_command result;
    __cuda_describe(work.command, &result);
    return result;
  }
  bool owns_memory() const {
    return work.type == cudaGraphNodeTypeMemAlloc || work.type == cudaGraphNodeTypeMemFree;
  }
  void forget_arguments() {
    for (void* argument : arguments) free(argument);
    arguments.clear();
  }
};

// Likewise a destroyed graph stays, without its nodes.
struct CUgraph_st {
  struct Default {
    cudaGraphConditionalHandle condition;
    unsigned value;
  };

  __graph_nodes nodes;
  __graph_list<Default> defaults;  // that each launch starts with
  bool live = true;

  cudaGraphNode_t add(const __node_work& work) {
    nodes.add(new CUgraphNode_st{this, nodes.size(), work});
    return nodes[nodes.size() - 1];
  }
  static void link(cudaGraphNode_t from, cudaGraphNode_t to) {
    from->dependents.add(to);
    to->dependencies.add(from);
  }
  static void unlink(cudaGraphNode_t from, cudaGraphNode_t to) {
    from->dependents.remove(to);
    to->dependencies.remove(from);
  }

  cudaGraph_t clone() const {
    const cudaGraph_t copy = new CUgraph_st;
    copy->defaults = defaults;
    for (const cudaGraphNode_t node : nodes) {
      const cudaGraphNode_t twin = copy->add(node->work);
      twin->original = node;
      if (node->work.child) twin->work.child = node->work.child->clone();
    }
    for (const cudaGraphNode_t node : nodes) {
      for (const cudaGraphNode_t before : node->dependencies)
        link(copy->nodes[before->index], copy->nodes[node->index]);
    }
    return copy;
  }
  // Looks in child graphs too. Null if there is none.
  cudaGraphNode_t clone_of(cudaGraphNode_t original) const {
    if (original->index < nodes.size() && nodes[original->index]->original == original)
      return nodes[original->index];
    for (const cudaGraphNode_t node : nodes) {
      if (node->original == original) return node;
      if (!node->work.child) continue;
      if (const cudaGraphNode_t found = node->work.child->clone_of(original)) return found;
    }
    return nullptr;
  }
  bool owns_memory() const {
    for (const cudaGraphNode_t node : nodes) {
      if (node->owns_memory()) return true;
    }
    return false;
  }

  static void discard(cudaGraphNode_t node) {
    if (node->work.child) node->work.child->destroy();
    node->forget_arguments();
    node->graph = nullptr;
  }
  void destroy() {
    for (const cudaGraphNode_t node : nodes) discard(node);
    nodes.clear();
    live = false;
  }
};

__host__ inline cudaError_t __check_graph(cudaGraph_t graph) {
  return graph && graph->live ? cudaSuccess
                              : __cuda_refuse(cudaErrorInvalidValue, "prelude-no-graph");
}
__host__ inline cudaError_t __check_node(cudaGraphNode_t node) {
  return node && node->graph ? cudaSuccess
                             : __cuda_refuse(cudaErrorInvalidValue, "prelude-no-node");
}
__host__ inline cudaError_t __check_node(cudaGraphNode_t node, cudaGraphNodeType type) {
  if (!node || !node->graph || node->work.type == type) return __check_node(node);
  return __cuda_refuse(cudaErrorInvalidValue, "prelude-node-type");
}
__host__ inline cudaError_t __check_dependencies(cudaGraph_t graph, const cudaGraphNode_t* nodes,
                                                 size_t count) {
  if (cudaError_t status = __check_graph(graph)) return status;
  for (size_t index = 0; index < count; ++index) {
    if (!nodes || !nodes[index] || nodes[index]->graph != graph)
      return __cuda_refuse(cudaErrorInvalidValue, "prelude-foreign-node");
  }
  return cudaSuccess;
}

template <class T, class Value>
__host__ cudaError_t __give(T* result, const Value& value) {
  if (!result) return __cuda_answer(nullptr, 0);
  *result = value;
  return cudaSuccess;
}
