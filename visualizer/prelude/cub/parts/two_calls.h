// A device algorithm is called twice: with no storage, to ask how much it needs, and then with it.
// Its work is a few steps of Thrust's `parallel`, which never waits.
#pragma once

#include <cub/parts/iterators.h>
#include <cub/parts/operators.h>
#include <thrust/detail/segments.h>
#include <thrust/detail/sorting.h>

#include <cuda/stream_ref>

#define __CUB_LIST(...) __VA_ARGS__
// The parameters that every algorithm begins with, and those that it ends with.
#define __CUB_ALGORITHM(name, ...)                                                            \
  static cudaError_t name(void* storage, size_t& bytes, __VA_ARGS__, cudaStream_t stream = 0, \
                          bool debug = false)
// The form that allocates for itself, which releases after CUDA 13.0 have.
#define __CUB_SINGLE_CALL(name, Types, parameters, arguments)                                      \
  template <class In, class Out __CUB_LIST Types>                                                  \
  static cudaError_t name(In in, Out out, __CUB_LIST parameters, detail::environment where = {}) { \
    return where.call_twice([&](void* storage, size_t& bytes) {                                    \
      return name(storage, bytes, in, out, __CUB_LIST arguments, where.stream);                    \
    });                                                                                            \
  }
// Followed by a block of steps on `run`, it is the status of the call.
#define __CUB_STEPS(Family) \
  detail::two_calls<Family>{storage, bytes, stream} << [&](detail::parallel & run)

namespace cub::detail {

using thrust::detail::at;
using thrust::detail::marks;
using thrust::detail::parallel;
using thrust::detail::value_t;

// What an output holds, or `Otherwise` for one that takes anything.
template <class Out, class Otherwise, class Value = value_t<Out>>
using output_t = std::conditional_t<std::is_convertible_v<Value, Otherwise>, Value, Otherwise>;

template <class Op, class Start, class Item>
using total_t = std::decay_t<std::invoke_result_t<Op&, Start&, Item&>>;

template <class In>
auto reading(In in) {
  return [=](long i) mutable -> value_t<In> { return detail::at(in, i); };
}
template <class Out>
auto writing(Out out) {
  return [=](long i, const auto& value) mutable { detail::at(out, i) = value; };
}

// A copy to read from, for work that overwrites its input.
template <class In>
value_t<In>* staged(parallel& run, In in, long count) {
  value_t<In>* copy = run.take<value_t<In>>(count);
  run.each(count, [=](long i) mutable { copy[i] = detail::at(in, i); });
  return copy;
}

struct environment {
  cudaStream_t stream = 0;

  environment() = default;
  environment(cudaStream_t stream) : stream(stream) {}
  environment(cuda::stream_ref given) : stream(given.get()) {}

  template <class Algorithm>
  cudaError_t call_twice(Algorithm algorithm) const {
    void* temporary = nullptr;
    size_t bytes = 0;
    algorithm(temporary, bytes);
    if (cudaError_t status = cudaMallocAsync(&temporary, bytes, stream)) return status;
    const cudaError_t status = algorithm(temporary, bytes);
    cudaFreeAsync(temporary, stream);
    return status;
  }
};

// A question that is still open when the program ends.
struct unanswered {
  bool is_open = false;
  unsigned site = 0;

  ~unanswered() {
    if (is_open) __report_at("failed-call", "prelude-cub-one-call", site);
  }
};

// Programs ask once for several algorithms of a family, so any of them answers the question.
template <class Family>
unanswered& latest_question() {
  static unanswered question;
  return question;
}

template <class Family>
struct two_calls {
  // Programs also ask once for their largest input, and a smaller one may need a little more.
  static constexpr size_t kSlack = 4096;

  void* storage;
  size_t& bytes;
  cudaStream_t stream;

  template <class Steps>
  cudaError_t operator<<(Steps steps) {
    if (__on_device()) {
      __report("unsupported", "prelude-cub-in-kernel");
      return cudaErrorNotSupported;
    } else {
      return measure_or_run(steps);
    }
  }

  template <class Steps>
  __host__ cudaError_t measure_or_run(Steps& steps) {
    parallel measure(stream, nullptr);
    steps(measure);
    unanswered& question = latest_question<Family>();
    question.is_open = storage == nullptr;
    question.site = __call_site();
    if (storage == nullptr) {
      bytes = measure.bytes_taken() == 0 ? 1 : measure.bytes_taken() + kSlack;
      return cudaSuccess;
    }
    if (bytes < measure.bytes_taken()) {
      return __cuda_refuse(cudaErrorInvalidValue, "prelude-cub-storage");
    }
    // CUB may write any of it, so all of it must be the device's, and no other stream's to use.
    const size_t claimed = measure.bytes_taken() == 0 ? 0 : bytes;
    cudaPointerAttributes place;
    cudaPointerGetAttributes(&place, storage);
    if (claimed != 0 && place.type == cudaMemoryTypeUnregistered) {
      __report("wrong-memory-space", "prelude-cub-host-storage");
      return cudaErrorInvalidValue;
    }
    if (cudaError_t status = cudaMemsetAsync(storage, 0, claimed, stream)) return status;
    parallel run(stream, storage);
    steps(run);
    return cudaSuccess;
  }
};

}  // namespace cub::detail
