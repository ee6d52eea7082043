// The steps of sequential.h, done by kernels in a stream, for Thrust and for CUB.
//
// They are shaped for the simulator, where an instruction costs much and a scattered access little.
// So threads never cooperate: each takes a run of elements, and a further launch joins the results.
// Called from a kernel, a step is done by the calling thread, as in Thrust.
#pragma once

#include <thrust/detail/errors.h>
#include <thrust/detail/sequential.h>

namespace thrust::detail {

template <class Body>
__global__ void for_each_index(long count, long turns, Body body) {
  const long stride = blockDim.x;
  const long first = blockIdx.x * turns * stride;
  const long end = ::min(count, first + turns * stride);
  for (long i = first + threadIdx.x; i < end; i += stride) body(i);
}

// Where temporary memory comes from, if a policy names an allocator.
struct memory_source {
  void* allocator = nullptr;
  void* (*allocate)(void* allocator, size_t bytes) = nullptr;
  void (*deallocate)(void* allocator, void* block, size_t bytes) = nullptr;
};

class parallel {
 public:
  static constexpr bool is_parallel = true;

  // Thrust's way: it allocates what it needs, and throws at an error.
  explicit parallel(cudaStream_t stream = 0, bool waits = true, memory_source source = {})
      : stream_(stream), waits_(waits), source_(source) {}
  // CUB's way: it uses the caller's storage. With none, it launches nothing, and only measures.
  parallel(cudaStream_t stream, void* storage)
      : stream_(stream), borrows_(true), storage_((char*)storage) {}
  parallel(const parallel&) = delete;
  ~parallel() {
    if (!__on_device()) give_back();
  }

  size_t bytes_taken() const { return bytes_taken_; }

  template <class T>
  T* take(long count) {
    if (__on_device()) {
      return alone_.take<T>(count);
    } else {
      return (T*)take_bytes(count * sizeof(T));
    }
  }

  template <class T>
  T fetch(const T* place) {
    if (__on_device()) {
      return *place;
    } else {
      return detail::read_from_device(place, stream_);
    }
  }

  __host__ void copy(void* to, const void* from, size_t bytes, cudaMemcpyKind kind) {
    detail::check(cudaMemcpyAsync(to, from, bytes, kind, stream_));
    if (waits_) detail::check(cudaStreamSynchronize(stream_));
  }

  // A short range has a thread for each element. In a long one, a thread takes several, to spread
  // the cost of starting it.
  template <class Body>
  void each(long count, Body body) {
    if (__on_device()) {
      alone_.each(count, body);
    } else {
      launch(count, body, ::max(1L, ::min(count / 4096, kLongestRun)));
    }
  }

  template <class T, class Read, class Op, class Write>
  __host__ void reduce(long count, Read read, Op op, T init, Write write) {
    const T* partials = reduce_once<T>(count, read, op);
    while (count > kLongestRun) partials = reduce_once<T>(count, reader<const T>{partials}, op);
    launch(1, [=] __device__(long) mutable {
      write(sequential().fold(count, reader<const T>{partials}, op, init));
    });
  }

  template <class T, class Read, class Op>
  T fold(long count, Read read, Op op, T init) {
    if (__on_device()) {
      return alone_.fold(count, read, op, init);
    } else {
      if (count <= 0) return init;
      T* result = take<T>(1);
      reduce(count, read, op, init, [=](const T& total) { detail::construct(result, total); });
      return fetch(result);
    }
  }

  template <class Test>
  long find(long count, Test test) {
    return fold(
        count, [=](long i) mutable { return test(i) ? i : count; },
        [](long a, long b) { return a < b ? a : b; }, count);
  }

  template <class T, class Read, class Op, class Write, class Seed = inclusive,
            class Restarts = unsegmented>
  void scan(long count, Read read, Op op, Write write, Seed seed = {}, Restarts restarts = {}) {
    if (__on_device()) {
      alone_.scan<T>(count, read, op, write, seed, restarts);
    } else {
      if (count > 0) scan_in_runs<T>(count, read, op, write, seed, restarts);
    }
  }

  template <class Keep>
  marks mark(long count, Keep keep) {
    if (__on_device()) {
      return alone_.mark(count, keep);
    } else {
      return mark_by_vote(count, keep);
    }
  }

 private:
  static constexpr long kBlock = 256;
  static constexpr long kLongestRun = 64;
  static constexpr size_t kAlignment = 256;

  static long divide_up(long count, long size) { return (count + size - 1) / size; }
  // Even a short range is shared between threads, so that a race in a functor shows.
  static long run_for(long count) { return ::min(divide_up(count, kLongestRun), kLongestRun); }

  template <class Body>
  __host__ void launch(long count, Body body, long turns = 1) {
    if (count <= 0 || (borrows_ && storage_ == nullptr)) return;
    const long threads = ::min(count, kBlock);
    for_each_index<<<divide_up(count, threads * turns), threads, 0, stream_>>>(count, turns, body);
    if (borrows_) return;
    detail::check(cudaPeekAtLastError());
    if (waits_) detail::check(cudaStreamSynchronize(stream_));
  }

  // Leaves in `count` the number of partial results.
  template <class T, class Read, class Op>
  __host__ const T* reduce_once(long& count, Read read, Op op) {
    if (count <= 0) return nullptr;
    const long end = count;
    const long threads = count = divide_up(end, run_for(end));
    T* partials = take<T>(threads);
    launch(threads, [=] __device__(long thread) mutable {
      T total = read(thread);
      for (long i = thread + threads, stride = threads, stop = end; i < stop; i += stride) {
        total = op(total, read(i));
      }
      detail::construct(partials + thread, total);
    });
    return partials;
  }

  // Each run's total is found, those are scanned, and each run is scanned from the total before it.
  template <class T, class Read, class Op, class Write, class Seed, class Restarts>
  __host__ void scan_in_runs(long count, Read read, Op op, Write write, Seed seed,
                             Restarts restarts) {
    constexpr bool segmented = !is_same_v<Restarts, unsegmented>;
    const long length = run_for(count), runs = divide_up(count, length);
    T* totals = take<T>(runs);
    int* restarted = segmented ? take<int>(runs) : nullptr;
    launch(runs, [=] __device__(long run) mutable {
      const long first = run * length, end = ::min(first + length, count);
      write_nothing skip;
      detail::construct(totals + run,
                        detail::scan_range<T>(first, end, nullptr, read, op, skip, seed, restarts));
      if constexpr (segmented) {
        long i = first;
        while (i < end && i != 0 && !restarts(i)) ++i;
        restarted[run] = i < end;
      }
    });
    if constexpr (segmented) {
      scan_totals(runs, totals, op, reader<int>{restarted});
    } else {
      scan_totals(runs, totals, op, restarts);
    }
    launch(runs, [=] __device__(long run) mutable {
      const long first = run * length, end = ::min(first + length, count);
      detail::scan_range<T>(first, end, totals + run - 1, read, op, write, seed, restarts);
    });
  }

  template <class T, class Op, class Restarts>
  __host__ void scan_totals(long count, T* totals, Op op, Restarts restarts) {
    const reader<T> read = {totals};
    const writer<T> write = {totals};
    if (count > kLongestRun) return scan_in_runs<T>(count, read, op, write, inclusive(), restarts);
    launch(count > 1 ? 1 : 0, [=] __device__(long) {
      sequential().scan<T>(count, read, op, write, inclusive(), restarts);
    });
  }

  template <class Keep>
  __host__ marks mark_by_vote(long count, Keep keep) {
    const long size = marks::words_for(count);
    unsigned* words = take<unsigned>(size);
    long* ranks = take<long>(size + 1);
    each(size * 32, [=] __device__(long i) mutable {
      int kept = 0;
      if (i < count && keep(i)) kept = 1;
      const unsigned bits = __ballot_sync(~0u, kept);
      if ((i & 31) == 0) words[i >> 5] = bits;
    });
    const auto read = [=] __device__(long i) { return i == 0 ? 0L : (long)__popc(words[i - 1]); };
    if (size < kLongestRun) {
      launch(1, [=] __device__(long) {
        sequential().scan<long>(size + 1, read, sum(), writer<long>{ranks});
      });
    } else {
      scan<long>(size + 1, read, sum(), writer<long>{ranks});
    }
    return {words, ranks, count};
  }

  struct sum {
    long operator()(long a, long b) const { return a + b; }
  };

  __host__ void* take_bytes(size_t bytes) {
    if (borrows_) {
      // The caller's storage may begin anywhere.
      const size_t start = bytes_taken_ + (-(size_t)storage_ & (kAlignment - 1));
      bytes_taken_ += (bytes + 2 * kAlignment - 1) & -kAlignment;
      return storage_ == nullptr ? nullptr : storage_ + start;
    }
    sizes_[taken_.count] = bytes;
    return taken_.add(source_.allocator != nullptr ? source_.allocate(source_.allocator, bytes)
                                                   : detail::allocate_on_device(bytes));
  }

  __host__ void give_back() {
    for (int i = 0; i < taken_.count; ++i) {
      if (source_.allocator != nullptr) {
        source_.deallocate(source_.allocator, taken_.blocks[i], sizes_[i]);
      } else {
        cudaFree(taken_.blocks[i]);
      }
    }
  }

  cudaStream_t stream_;
  bool waits_ = false;
  bool borrows_ = false;
  char* storage_ = nullptr;
  size_t bytes_taken_ = 0;
  memory_source source_;
  block_list taken_;
  size_t sizes_[32];
  sequential alone_;
};

}  // namespace thrust::detail
