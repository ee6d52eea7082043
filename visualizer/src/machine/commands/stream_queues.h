// The commands that streams hold, and CUDA's rules for which of them may start.
#pragma once

#include <cstdint>
#include <list>
#include <map>
#include <memory>
#include <set>

#include "machine/commands/command.h"
#include "machine/work.h"

namespace warpwalk::machine {

// One record of an event.
struct EventRecord {
  bool reached = false;
  Frontier covers;
  double time = 0;
};

struct QueuedCommand {
  Command command;
  double issued = 0;                    // seconds, by the host's clock
  std::shared_ptr<EventRecord> record;  // that it makes or waits for, if any
  uint64_t ticket = 0;                  // rises in the order of issue
};

// Whether it is a launch or a host function, which go on after they have started.
bool takes_turns(const Command& command);

// A command stays first in its stream until it is over.
class StreamQueues {
 public:
  // One launch and one host function can be under way at a time.
  struct Busy {
    bool launch = false;
    bool host_function = false;
  };

  explicit StreamQueues(const WorkLog& log) : log_(log) {}

  void push(QueuedCommand queued);
  void pop(StreamId stream);
  // The oldest command that can start, or null. What is busy may become free only by a pop.
  [[nodiscard]] const QueuedCommand* next_ready(Busy busy);

  [[nodiscard]] bool empty() const { return streams_.empty(); }
  // Whether a command that was issued to this stream would have nothing to wait for.
  [[nodiscard]] bool is_clear(StreamId stream) const;
  // Whether nothing that CUDA orders before this command is left.
  [[nodiscard]] bool is_ready(const QueuedCommand& queued) const;

  // The oldest command that passes the test, or null.
  template <class Test>
  [[nodiscard]] const QueuedCommand* find(Test test) const {
    const QueuedCommand* oldest = nullptr;
    for (const auto& [stream, commands] : streams_) {
      for (const QueuedCommand& queued : commands) {
        if ((oldest == nullptr || queued.ticket < oldest->ticket) && test(queued)) oldest = &queued;
      }
    }
    return oldest;
  }

 private:
  [[nodiscard]] bool is_held_by_other_streams(StreamId stream, uint64_t ticket) const;
  void add_head(const QueuedCommand& head);

  const WorkLog& log_;
  std::map<StreamId, std::list<QueuedCommand>> streams_;  // those that hold any
  std::map<uint64_t, const QueuedCommand*> heads_;        // the first of each, by ticket
  std::set<uint64_t> blocking_heads_;                     // the tickets of blocking streams' heads
  uint64_t tickets_ = 0;
  uint64_t first_unchecked_ = 0;  // no head before this ticket can start
};

}  // namespace warpwalk::machine
