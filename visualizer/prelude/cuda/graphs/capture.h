// Stream capture. The machine keeps the commands in the order of their issue, and this reads them
// into nodes and edges whenever the program asks about a capture.
#pragma once

#include <cuda/graphs/model.h>

enum cudaStreamCaptureMode {
  cudaStreamCaptureModeGlobal,
  cudaStreamCaptureModeThreadLocal,
  cudaStreamCaptureModeRelaxed
};
enum cudaStreamCaptureStatus {
  cudaStreamCaptureStatusNone,
  cudaStreamCaptureStatusActive,
  cudaStreamCaptureStatusInvalidated
};
enum cudaStreamUpdateCaptureDependenciesFlags {
  cudaStreamAddCaptureDependencies,
  cudaStreamSetCaptureDependencies
};

extern "native" {
__host__ cudaError_t __cuda_begin_capture(cudaStream_t stream, cudaStreamCaptureMode mode);
__host__ cudaError_t __cuda_end_capture(cudaStream_t stream);
__host__ cudaError_t cudaStreamIsCapturing(cudaStream_t stream, cudaStreamCaptureStatus* status);
__host__ cudaError_t cudaThreadExchangeStreamCaptureMode(cudaStreamCaptureMode* mode);
}

// How far a stream or an event has come in a capture.
struct __capture_point {
  size_t owner;  // a stream's id or an event's handle, which are never equal
  bool is_stream = false;
  cudaGraph_t graph = nullptr;
  unsigned long long capture = 0;
  __graph_nodes nodes;  // that the next one will depend on

  void depend_on(const cudaGraphNode_t* more, size_t count) {
    for (size_t index = 0; index < count; ++index) {
      if (!nodes.has(more[index])) nodes.add(more[index]);
    }
  }
  void join(const __capture_point& other) {
    graph = other.graph;
    capture = other.capture;
    depend_on(other.nodes.begin(), other.nodes.size());
  }
};

class __capture_reader {
 public:
  __capture_point& begin(cudaStream_t stream, cudaGraph_t graph) {
    __capture_point& point = point_of(stream);
    point.graph = graph;
    point.capture = ++captures_;
    return point;
  }

  // Up to date with every command so far.
  __capture_point& point_of(cudaStream_t stream) {
    while (read_ < __cuda_commands()) read(read_++);
    unsigned long long id = 0;
    cudaStreamGetId(stream, &id);
    return find(id, true);
  }

  // Whether the work of every stream in the capture leads up to this point.
  bool is_joined(const __capture_point& origin) const {
    for (const __capture_point* point : points_) {
      if (!point->is_stream || point->capture != origin.capture) continue;
      for (const cudaGraphNode_t node : point->nodes) {
        if (node->dependents.size() == 0 && !origin.nodes.has(node)) return false;
      }
    }
    return true;
  }

  void end(unsigned long long capture) {
    __graph_list<__capture_point*> others;
    for (__capture_point* point : points_) {
      if (point->capture == capture) {
        delete point;
      } else {
        others.add(point);
      }
    }
    points_ = others;
  }

 private:
  // The newest first, since an event is mostly waited for soon after it is recorded.
  __capture_point& find(size_t owner, bool is_stream) {
    for (size_t index = points_.size(); index-- > 0;) {
      if (points_[index]->owner == owner) return *points_[index];
    }
    points_.add(new __capture_point{owner, is_stream});
    return *points_[points_.size() - 1];
  }

  void read(unsigned number) {
    __graph_command command;
    __cuda_describe(number, &command);
    if (command.stream == UINT_MAX) return;  // it was kept for a node that the program added
    __capture_point& stream = find(command.stream, true);
    const bool waits = command.type == cudaGraphNodeTypeWaitEvent;
    if ((waits || command.type == cudaGraphNodeTypeEventRecord) && !command.event.external) {
      __capture_point& event = find((size_t)command.event.handle, false);
      if (!waits) {
        event.nodes.clear();
        event.join(stream);
      } else if (event.graph) {
        stream.join(event);
      }
      return;
    }
    const cudaGraphNode_t node = stream.graph->add({cudaSuccess, command.type, number});
    for (const cudaGraphNode_t before : stream.nodes) CUgraph_st::link(before, node);
    stream.nodes.clear();
    stream.nodes.add(node);
  }

  __graph_list<__capture_point*> points_;
  unsigned read_ = 0;
  unsigned long long captures_ = 0;
};

__host__ inline __capture_reader& __captures() {
  static __capture_reader* const reader = new __capture_reader;
  return *reader;
}

__host__ inline cudaError_t cudaStreamBeginCaptureToGraph(cudaStream_t stream, cudaGraph_t graph,
                                                          const cudaGraphNode_t* after,
                                                          const cudaGraphEdgeData* data,
                                                          size_t count,
                                                          cudaStreamCaptureMode mode) {
  if (cudaError_t status = __check_dependencies(graph, after, count)) return status;
  if (cudaError_t status = __cuda_begin_capture(stream, mode)) return status;
  __captures().begin(stream, graph).depend_on(after, count);
  return cudaSuccess;
}
__host__ inline cudaError_t cudaStreamBeginCapture(cudaStream_t stream,
                                                   cudaStreamCaptureMode mode) {
  const cudaGraph_t graph = new CUgraph_st;
  return cudaStreamBeginCaptureToGraph(stream, graph, nullptr, nullptr, 0, mode);
}
[[deprecated("prelude-capture-mode")]]
__host__ inline cudaError_t cudaStreamBeginCapture(cudaStream_t stream) {
  return cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
}

__host__ inline cudaError_t cudaStreamEndCapture(cudaStream_t stream, cudaGraph_t* graph) {
  if (graph) *graph = nullptr;
  cudaError_t status = __cuda_end_capture(stream);
  if (status && status != cudaErrorStreamCaptureInvalidated) return status;
  const __capture_point& origin = __captures().point_of(stream);
  if (!status && !__captures().is_joined(origin))
    status = __cuda_refuse(cudaErrorStreamCaptureUnjoined, "prelude-capture-unjoined");
  if (!status && graph) *graph = origin.graph;
  __captures().end(origin.capture);
  return status;
}

__host__ inline cudaError_t cudaStreamGetCaptureInfo(
    cudaStream_t stream, cudaStreamCaptureStatus* status, unsigned long long* id = nullptr,
    cudaGraph_t* graph = nullptr, const cudaGraphNode_t** after = nullptr,
    const cudaGraphEdgeData** data = nullptr, size_t* count = nullptr) {
  if (cudaError_t refusal = cudaStreamIsCapturing(stream, status)) return refusal;
  if (*status != cudaStreamCaptureStatusActive) return cudaSuccess;
  const __capture_point& point = __captures().point_of(stream);
  if (id) *id = point.capture;
  if (graph) *graph = point.graph;
  if (after) *after = point.nodes.begin();
  if (data) *data = nullptr;
  if (count) *count = point.nodes.size();
  return cudaSuccess;
}

__host__ inline cudaError_t cudaStreamUpdateCaptureDependencies(cudaStream_t stream,
                                                                cudaGraphNode_t* nodes,
                                                                const cudaGraphEdgeData* data,
                                                                size_t count, unsigned flags = 0) {
  cudaStreamCaptureStatus status;
  if (cudaError_t refusal = cudaStreamIsCapturing(stream, &status)) return refusal;
  if (status != cudaStreamCaptureStatusActive)
    return __cuda_refuse(cudaErrorIllegalState, "prelude-not-capturing");
  __capture_point& point = __captures().point_of(stream);
  if (cudaError_t refusal = __check_dependencies(point.graph, nodes, count)) return refusal;
  if (flags == cudaStreamSetCaptureDependencies) point.nodes.clear();
  point.depend_on(nodes, count);
  return cudaSuccess;
}

// As they were before CUDA 13

#define cudaStreamGetCaptureInfo_v2 cudaStreamGetCaptureInfo
[[deprecated("prelude-edge-data")]]
__host__ inline cudaError_t cudaStreamGetCaptureInfo(cudaStream_t stream,
                                                     cudaStreamCaptureStatus* status,
                                                     unsigned long long* id, cudaGraph_t* graph,
                                                     const cudaGraphNode_t** after, size_t* count) {
  return cudaStreamGetCaptureInfo(stream, status, id, graph, after, nullptr, count);
}
[[deprecated("prelude-edge-data")]]
__host__ inline cudaError_t cudaStreamUpdateCaptureDependencies(cudaStream_t stream,
                                                                cudaGraphNode_t* nodes,
                                                                size_t count, unsigned flags = 0) {
  return cudaStreamUpdateCaptureDependencies(stream, nodes, nullptr, count, flags);
}
