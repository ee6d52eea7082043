// Executable graphs. One is a list of commands, in streams and with events that order exactly what
// its edges do. So the checks see a graph as they see any work in streams.
#pragma once

#include <cuda/graphs/work.h>

enum cudaGraphInstantiateFlags {
  cudaGraphInstantiateFlagAutoFreeOnLaunch = 1,
  cudaGraphInstantiateFlagUpload = 2,
  cudaGraphInstantiateFlagDeviceLaunch = 4,
  cudaGraphInstantiateFlagUseNodePriority = 8
};
enum cudaGraphInstantiateResult {
  cudaGraphInstantiateSuccess,
  cudaGraphInstantiateError,
  cudaGraphInstantiateInvalidStructure
};
struct cudaGraphInstantiateParams {
  unsigned long long flags;
  cudaStream_t uploadStream;
  cudaGraphNode_t errNode_out;
  cudaGraphInstantiateResult result_out;
};

enum cudaGraphExecUpdateResult {
  cudaGraphExecUpdateSuccess,
  cudaGraphExecUpdateError,
  cudaGraphExecUpdateErrorTopologyChanged,
  cudaGraphExecUpdateErrorNodeTypeChanged,
  cudaGraphExecUpdateErrorFunctionChanged,
  cudaGraphExecUpdateErrorParametersChanged,
  cudaGraphExecUpdateErrorNotSupported,
  cudaGraphExecUpdateErrorUnsupportedFunctionChange,
  cudaGraphExecUpdateErrorAttributesChanged
};
struct cudaGraphExecUpdateResultInfo {
  cudaGraphExecUpdateResult result;
  cudaGraphNode_t errorNode, errorFromNode;
};

struct __graph_step {
  cudaStream_t stream;   // null for the one that the graph is launched in
  cudaGraphNode_t node;  // whose command it is, or else
  unsigned command;
  size_t end;  // of a conditional node, or of one of its bodies: the step after it
};

// A destroyed one stays, with no graph, so that a use of it can be refused.
struct CUgraphExec_st {
  cudaGraph_t graph;  // its own clone
  unsigned long long flags;
  bool launched = false;
  __graph_list<__graph_step> steps;
  __graph_list<cudaStream_t> branches;
  __graph_nodes allocations;
  __graph_list<CUgraph_st::Default> defaults;

  // Has a new event recorded in the stream. Gives the command that waits for it.
  unsigned mark(cudaStream_t stream) {
    cudaEvent_t event = nullptr;
    cudaEventCreateWithFlags(&event, cudaEventDisableTiming);
    steps.add({stream, nullptr, __record_work(event).command});
    return __wait_work(event).command;
  }
  cudaStream_t branch() {
    cudaStream_t stream = nullptr;
    cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
    branches.add(stream);
    return stream;
  }

  cudaError_t issue(size_t first, size_t end, cudaStream_t launch_stream) const {
    cudaError_t status = cudaSuccess;
    for (size_t index = first; index < end && !status; ++index) {
      const __graph_step& step = steps[index];
      if (step.node && step.node->work.type == cudaGraphNodeTypeConditional) {
        status = issue_bodies(index, launch_stream);
        index = step.end - 1;
      } else if (!step.node || step.node->enabled) {
        status = __cuda_issue(step.node ? step.node->work.command : step.command,
                              step.stream ? step.stream : launch_stream);
      }
    }
    return status;
  }

  // All that has been issued has run by now, so the condition can be read with no wait.
  cudaError_t issue_bodies(size_t at, cudaStream_t launch_stream) const {
    const __node_work& work = steps[at].node->work;
    do {
      const unsigned value = __cuda_condition(work.condition);
      size_t body = at + 1;
      for (unsigned skipped = work.form == cudaGraphCondTypeSwitch ? value : !value;
           skipped > 0 && body < steps[at].end; --skipped) {
        body = steps[body].end;
      }
      if (body == steps[at].end) break;
      if (cudaError_t status = issue(body + 1, steps[body].end, launch_stream)) return status;
    } while (work.form == cudaGraphCondTypeWhile);
    return cudaSuccess;
  }
};
typedef CUgraphExec_st* cudaGraphExec_t;

// Lays one graph out as steps that begin and end in a stream.
class __graph_planner {
 public:
  __graph_planner(cudaGraphExec_t exec, cudaGraph_t graph, cudaStream_t trunk)
      : exec_(exec), graph_(graph), trunk_(trunk), start_(exec->mark(trunk)) {
    for (size_t index = 0; index < graph->nodes.size(); ++index) places_.add({});
    for (const CUgraph_st::Default& each : graph->defaults) exec->defaults.add(each);
  }

  // Returns false if the edges go round in a circle.
  bool plan() {
    for (const cudaGraphNode_t node : graph_->nodes) {
      if (!place(node)) return false;
    }
    for (const Place& each : places_) {
      if (!each.followed && each.stream != trunk_) exec_->steps.add({trunk_, nullptr, each.end});
    }
    return true;
  }

 private:
  struct Place {
    bool visited, placed;
    bool followed;  // by a dependent, in the same stream
    cudaStream_t stream;
    unsigned end;  // the command that waits for it
  };

  bool place(cudaGraphNode_t node) {
    Place& own = places_[node->index];
    if (own.visited) return own.placed;
    own.visited = true;
    for (const cudaGraphNode_t before : node->dependencies) {
      if (!place(before)) return false;
    }
    own.stream = stream_after(node->dependencies);
    if (node->work.type == cudaGraphNodeTypeConditional) {
      if (!place_bodies(node, own.stream)) return false;
    } else if (node->work.child) {
      if (!__graph_planner(exec_, node->work.child, own.stream).plan()) return false;
    } else if (node->work.type != cudaGraphNodeTypeEmpty) {
      exec_->steps.add({own.stream, node});
    }
    if (node->work.type == cudaGraphNodeTypeMemAlloc) exec_->allocations.add(node);
    const bool in_chain =
        node->dependents.size() == 1 && node->dependents[0]->dependencies.size() == 1;
    if (!in_chain) own.end = exec_->mark(own.stream);
    return own.placed = true;
  }

  bool place_bodies(cudaGraphNode_t node, cudaStream_t stream) {
    __graph_list<__graph_step>& steps = exec_->steps;
    const size_t head = steps.size();
    steps.add({stream, node});
    for (const cudaGraphNode_t body : node->work.child->nodes) {
      const size_t first = steps.size();
      steps.add({stream, body});
      if (!__graph_planner(exec_, body->work.child, stream).plan()) return false;
      steps[first].end = steps.size();
    }
    steps[head].end = steps.size();
    return true;
  }

  // A stream in which exactly these nodes come before what is put in it next.
  cudaStream_t stream_after(const __graph_nodes& nodes) {
    Place* last = nullptr;
    for (const cudaGraphNode_t node : nodes) {
      if (!last && !places_[node->index].followed) last = &places_[node->index];
    }
    const cudaStream_t stream = last ? last->stream : trunk_taken_ ? exec_->branch() : trunk_;
    trunk_taken_ = true;
    if (last) last->followed = true;
    if (nodes.size() == 0) exec_->steps.add({stream, nullptr, start_});
    for (const cudaGraphNode_t node : nodes) {
      const Place& before = places_[node->index];
      if (&before != last) exec_->steps.add({stream, nullptr, before.end});
    }
    return stream;
  }

  cudaGraphExec_t exec_;
  cudaGraph_t graph_;
  cudaStream_t trunk_;
  unsigned start_;
  bool trunk_taken_ = false;
  __graph_list<Place> places_;  // by node
};

__host__ inline cudaError_t __check_executable(cudaGraphExec_t exec) {
  return exec && exec->graph ? cudaSuccess
                             : __cuda_refuse(cudaErrorInvalidValue, "prelude-no-executable");
}

__host__ inline cudaError_t cudaGraphExecDestroy(cudaGraphExec_t exec) {
  if (cudaError_t status = __check_executable(exec)) return status;
  for (const cudaStream_t branch : exec->branches) cudaStreamDestroy(branch);
  exec->graph->destroy();
  exec->graph = nullptr;
  return cudaSuccess;
}

__host__ inline cudaError_t cudaGraphInstantiate(cudaGraphExec_t* result, cudaGraph_t graph,
                                                 unsigned long long flags = 0) {
  unsigned long long unused;
  if (cudaError_t status = cudaStreamGetId(0, &unused)) return status;  // after a fault
  if (cudaError_t status = __check_graph(graph)) return status;
  const cudaGraphExec_t exec = new CUgraphExec_st{graph->clone(), flags};
  exec->steps.add({});
  if (!__graph_planner(exec, exec->graph, nullptr).plan()) {
    cudaGraphExecDestroy(exec);
    return __cuda_refuse(cudaErrorInvalidValue, "prelude-graph-cycle");
  }
  // Each launch waits for the one before, whatever their streams.
  const unsigned previous_launch = exec->mark(nullptr);
  exec->steps[0].command = previous_launch;
  return __give(result, exec);
}
__host__ inline cudaError_t cudaGraphInstantiate(cudaGraphExec_t* result, cudaGraph_t graph,
                                                 cudaGraphNode_t* culprit, char* log,
                                                 size_t log_size) {
  if (log && log_size > 0) *log = 0;
  return cudaGraphInstantiate(result, graph);
}
__host__ inline cudaError_t cudaGraphInstantiateWithFlags(cudaGraphExec_t* result,
                                                          cudaGraph_t graph,
                                                          unsigned long long flags = 0) {
  return cudaGraphInstantiate(result, graph, flags);
}
__host__ inline cudaError_t cudaGraphInstantiateWithParams(cudaGraphExec_t* result,
                                                           cudaGraph_t graph,
                                                           cudaGraphInstantiateParams* p) {
  if (!p) return __cuda_refuse(cudaErrorInvalidValue, "prelude-null-settings");
  const cudaError_t status = cudaGraphInstantiate(result, graph, p->flags);
  p->errNode_out = nullptr;
  p->result_out = status ? cudaGraphInstantiateError : cudaGraphInstantiateSuccess;
  return status;
}
__host__ inline cudaError_t cudaGraphExecGetFlags(cudaGraphExec_t exec, unsigned long long* flags) {
  if (cudaError_t status = __check_executable(exec)) return status;
  return __give(flags, exec->flags & ~(unsigned long long)cudaGraphInstantiateFlagUpload);
}

// There is nothing to upload, so this only checks its arguments.
__host__ inline cudaError_t cudaGraphUpload(cudaGraphExec_t exec, cudaStream_t stream) {
  unsigned long long unused;
  if (cudaError_t status = __check_executable(exec)) return status;
  return cudaStreamGetId(stream, &unused);
}

__host__ inline cudaError_t __launch_graph(cudaGraphExec_t exec, cudaStream_t stream) {
  if (cudaError_t status = cudaGraphUpload(exec, stream)) return status;
  if (exec->launched && !(exec->flags & cudaGraphInstantiateFlagAutoFreeOnLaunch)) {
    for (const cudaGraphNode_t node : exec->allocations) {
      if (node->fields().memory.is_there)
        return __cuda_refuse(cudaErrorInvalidValue, "prelude-graph-memory-left");
    }
  }
  for (const CUgraph_st::Default& each : exec->defaults)
    __cuda_set_condition(each.condition, each.value);
  exec->launched = true;
  return exec->issue(0, exec->steps.size(), stream);
}

inline cudaError_t cudaGraphLaunch(cudaGraphExec_t exec, cudaStream_t stream) {
  if (__on_device()) {
    __report("unsupported", "prelude-graph-from-kernel");
    return cudaErrorNotSupported;
  } else {
    return __launch_graph(exec, stream);
  }
}

// A graph's memory goes back as it is freed, so there is none to trim.
__host__ inline cudaError_t cudaDeviceGraphMemTrim(int device) {
  int unused;
  return __cuda_answer(&unused, 0, device);
}

// Changes

// The nodes of two graphs are paired in the order in which they were added.
__host__ inline cudaGraphExecUpdateResultInfo __compare_graphs(cudaGraph_t old, cudaGraph_t next) {
  if (old->nodes.size() != next->nodes.size()) return {cudaGraphExecUpdateErrorTopologyChanged};
  for (const cudaGraphNode_t node : next->nodes) {
    const cudaGraphNode_t twin = old->nodes[node->index];
    if (node->dependencies.size() != twin->dependencies.size())
      return {cudaGraphExecUpdateErrorTopologyChanged, node};
    for (const cudaGraphNode_t before : node->dependencies) {
      if (!twin->dependencies.has(old->nodes[before->index]))
        return {cudaGraphExecUpdateErrorTopologyChanged, node, before};
    }
    if (node->work.type != twin->work.type) return {cudaGraphExecUpdateErrorNodeTypeChanged, node};
    if (!node->work.child) continue;
    const auto within = __compare_graphs(twin->work.child, node->work.child);
    if (within.result) return within;
  }
  return {};
}

__host__ inline void __take_work(cudaGraph_t old, cudaGraph_t next) {
  for (const cudaGraphNode_t node : next->nodes) {
    __node_work& work = old->nodes[node->index]->work;
    work.command = node->work.command;
    if (work.child) __take_work(work.child, node->work.child);
  }
}

// Programs try this and fall back, so a graph that does not fit is an answer, and no finding.
__host__ inline cudaError_t cudaGraphExecUpdate(cudaGraphExec_t exec, cudaGraph_t graph,
                                                cudaGraphExecUpdateResultInfo* info) {
  if (info) *info = {cudaGraphExecUpdateError};
  if (cudaError_t status = __check_executable(exec)) return status;
  if (cudaError_t status = __check_graph(graph)) return status;
  if (cudaError_t status = __give(info, __compare_graphs(exec->graph, graph))) return status;
  if (info->result) return __cuda_fail(cudaErrorGraphExecUpdateFailure);
  __take_work(exec->graph, graph);
  return cudaSuccess;
}
__host__ inline cudaError_t cudaGraphExecUpdate(cudaGraphExec_t exec, cudaGraph_t graph,
                                                cudaGraphNode_t* culprit,
                                                cudaGraphExecUpdateResult* result) {
  cudaGraphExecUpdateResultInfo info;
  const cudaError_t status = cudaGraphExecUpdate(exec, graph, &info);
  if (culprit) *culprit = info.errorNode;
  if (result) *result = info.result;
  return status;
}

// The executable graph's own copy of a node.
__host__ inline cudaError_t __find_in_executable(cudaGraphExec_t exec, cudaGraphNode_t& node) {
  if (cudaError_t status = __check_executable(exec)) return status;
  if (cudaError_t status = __check_node(node)) return status;
  node = exec->graph->clone_of(node);
  return node ? cudaSuccess : __cuda_refuse(cudaErrorInvalidValue, "prelude-not-original");
}

__host__ inline cudaError_t __set_executable_node(cudaGraphExec_t exec, cudaGraphNode_t node,
                                                  const __node_work& work) {
  if (work.status) return work.status;
  if (cudaError_t status = __find_in_executable(exec, node)) return status;
  if (cudaError_t status = __check_node(node, work.type)) return status;
  node->work.command = work.command;
  if (!work.child) return cudaSuccess;
  const bool fits = !__compare_graphs(node->work.child, work.child).result;
  if (fits) __take_work(node->work.child, work.child);
  work.child->destroy();
  return fits ? cudaSuccess : __cuda_refuse(cudaErrorInvalidValue, "prelude-other-topology");
}

__host__ inline cudaError_t __find_switchable(cudaGraphExec_t exec, cudaGraphNode_t& node) {
  if (cudaError_t status = __find_in_executable(exec, node)) return status;
  return node->work.type <= cudaGraphNodeTypeMemset
             ? cudaSuccess
             : __cuda_refuse(cudaErrorInvalidValue, "prelude-node-type");
}
__host__ inline cudaError_t cudaGraphNodeSetEnabled(cudaGraphExec_t exec, cudaGraphNode_t node,
                                                    unsigned enabled) {
  if (cudaError_t status = __find_switchable(exec, node)) return status;
  node->enabled = enabled;
  return cudaSuccess;
}
__host__ inline cudaError_t cudaGraphNodeGetEnabled(cudaGraphExec_t exec, cudaGraphNode_t node,
                                                    unsigned* enabled) {
  if (cudaError_t status = __find_switchable(exec, node)) return status;
  return __give(enabled, node->enabled);
}
