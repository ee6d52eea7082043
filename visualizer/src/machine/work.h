// The order among launches, copies and the host.
//
// The machine runs work in one legal order, and logs it as it starts. This log says which orders
// the program actually asked for, so that a check need not trust luck.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <vector>

#include "machine/threads.h"
#include "machine/vector_clocks.h"

namespace warpwalk::machine {

using StreamId = uint32_t;  // 0 is the default stream

constexpr WorkId kNoWork = UINT32_MAX;

// Some work, with all that is certain to be over before it starts.
struct Frontier {
  VectorClocks::Clock clock = 0;
  uint32_t launches = 0;  // it holds this many of the program's first launches, with no gap
  double end = 0;         // when the last of it ends
};

// What issued some work, if it was no call of the host's own.
struct WorkOrigin {
  uint32_t device_call = lang::kNone;  // counts the commands that kernels have issued
  bool in_graph = false;

  [[nodiscard]] bool by_kernel() const { return device_call != lang::kNone; }
};

struct Work {
  enum class Kind : uint8_t { Launch, Copy, Fill, Routine, Allocate, Free };

  WorkId id = 0;
  Kind kind = Kind::Launch;
  StreamId stream = 0;
  Pc site = 0;
  double issued = 0;  // seconds, by the clock model in clock.h
  double start = 0;
  double end = 0;
  VectorClocks::Clock clock = 0;
  WorkId horizon = kNoWork;  // the oldest earlier launch that may still be running
  WorkOrigin origin;
};

class WorkLog {
 public:
  [[nodiscard]] const Work& operator[](WorkId id) const { return work_[id]; }
  // Whether `first` is certain to end before `second` starts.
  [[nodiscard]] bool ordered(WorkId first, WorkId second) const;
  // Whether the host has by now waited for this work.
  [[nodiscard]] bool awaited(WorkId id) const;
  [[nodiscard]] bool awaited(const Frontier& frontier) const;
  // The oldest launch that the host has not waited for, or kNoWork.
  [[nodiscard]] WorkId horizon() const;

  [[nodiscard]] bool is_blocking(StreamId stream) const { return blocking_[stream]; }

  StreamId add_stream(bool blocking);
  const Work& queue(Work::Kind kind, StreamId stream, Pc site, double issued, double not_before = 0,
                    WorkOrigin origin = {});
  void set_duration(WorkId id, double seconds);      // before anything follows it in its stream
  [[nodiscard]] Frontier frontier(StreamId stream);  // what an event recorded now covers
  [[nodiscard]] Frontier everything();
  void stream_waits(StreamId stream, const Frontier& frontier);
  void host_waits(const Frontier& frontier);

  // The bytes by which the log has grown since this was last asked.
  [[nodiscard]] int64_t take_growth();

 private:
  // The timelines. A blocking stream waits for the default stream, and is waited for by it.
  enum : VectorClocks::Timeline { kHost, kAllBlocking, kAll, kFirstStream };

  [[nodiscard]] bool covers(const Frontier& frontier, WorkId id) const;
  [[nodiscard]] WorkId horizon_of(const Frontier& frontier) const;
  void join(VectorClocks::Timeline timeline, const Frontier& other);
  void publish(StreamId stream);

  std::deque<Work> work_;
  std::vector<WorkId> launches_;
  std::vector<Frontier> timelines_ = std::vector<Frontier>(kFirstStream + 1);
  std::vector<bool> blocking_{true};  // by stream
  VectorClocks clocks_;
  WorkId first_unawaited_ = 0;
  size_t bytes_taken_ = 0;
};

}  // namespace warpwalk::machine
