// Which queued work is certain to be over. Streams, events and waits say most of that. Flags say
// the rest: whoever sees a write by some work knows that all that was ordered before it is over.
#pragma once

#include <vector>

#include "machine/work.h"

namespace warpwalk::analysis {

class WorkOrder {
 public:
  void start(const machine::WorkLog& log) { log_ = &log; }

  const machine::Work& operator[](machine::WorkId id) const { return (*log_)[id]; }

  // In these, null stands for the host.
  [[nodiscard]] bool is_over(machine::WorkId earlier, const machine::Work* now) const {
    return log_->awaited(earlier) || follows(now, earlier) || is_signalled(earlier, now);
  }
  // `by` touched a flag that `writer` wrote. An atomic whose result is unused only passes it on.
  void signal(machine::WorkId writer, const machine::Work* by, bool received);

 private:
  struct Signal {
    machine::WorkId writer = 0;
    machine::WorkId by = 0;  // or kNoWork
    bool received = false;

    bool operator==(const Signal&) const = default;
  };

  [[nodiscard]] bool follows(const machine::Work* now, machine::WorkId earlier) const {
    return now != nullptr && (earlier == now->id || log_->ordered(earlier, now->id));
  }
  [[nodiscard]] bool is_signalled(machine::WorkId earlier, const machine::Work* now) const;

  const machine::WorkLog* log_ = nullptr;
  std::vector<Signal> signals_;  // oldest first
};

}  // namespace warpwalk::analysis
