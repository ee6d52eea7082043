// The order among launches, copies and the host.
//
// The machine carries out each piece of work at the moment it is queued, which is one legal order.
// This log says which orders the program actually asked for, so that a check need not trust luck.
#pragma once

#include <cstdint>
#include <vector>

#include "machine/threads.h"

namespace warpwalk::machine {

using StreamId = uint32_t;  // 0 is the default stream

// For each stream, one more than the id of its last work that is known to be over.
using Frontier = std::vector<WorkId>;

struct Work {
  enum class Kind : uint8_t { Launch, Copy, Fill, Allocate, Free };

  WorkId id = 0;
  Kind kind = Kind::Launch;
  StreamId stream = 0;
  Pc site = 0;
  double start = 0;  // seconds, by the clock model in clock.h
  double end = 0;
  Frontier after;
};

class WorkLog {
 public:
  [[nodiscard]] const std::vector<Work>& all() const { return work_; }
  [[nodiscard]] const Work& operator[](WorkId id) const { return work_[id]; }
  // Whether `first` is certain to end before `second` starts.
  [[nodiscard]] bool ordered(WorkId first, WorkId second) const;
  // Whether the host has by now waited for this work.
  [[nodiscard]] bool awaited(WorkId id) const;
  [[nodiscard]] bool awaited(const Frontier& frontier) const;

  StreamId add_stream(bool blocking);
  const Work& queue(Work::Kind kind, StreamId stream, Pc site, double now);
  void set_duration(WorkId id, double seconds) { work_[id].end = work_[id].start + seconds; }
  [[nodiscard]] Frontier frontier(StreamId stream) const;  // what an event recorded now covers
  [[nodiscard]] Frontier everything() const;
  [[nodiscard]] double end_of(const Frontier& frontier) const;
  void stream_waits(StreamId stream, const Frontier& frontier);
  void host_waits(const Frontier& frontier);

 private:
  struct Stream {
    bool blocking;  // waits for the default stream, and is waited for by it
    Frontier done;
  };

  std::vector<Work> work_;
  std::vector<Stream> streams_{Stream{true, {}}};
  Frontier host_;
};

}  // namespace warpwalk::machine
