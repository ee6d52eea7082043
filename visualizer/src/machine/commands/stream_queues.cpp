#include "machine/commands/stream_queues.h"

#include <algorithm>
#include <utility>

namespace warpwalk::machine {
namespace {

bool needs_what_is(const Command& command, StreamQueues::Busy busy) {
  return (busy.launch && std::holds_alternative<LaunchKernel>(command.action)) ||
         (busy.host_function && (std::holds_alternative<CallHostFunction>(command.action) ||
                                 std::holds_alternative<RunRoutine>(command.action)));
}

}  // namespace

bool takes_turns(const Command& command) {
  return needs_what_is(command, {.launch = true, .host_function = true});
}

void StreamQueues::push(QueuedCommand queued) {
  std::list<QueuedCommand>& commands = streams_[queued.command.stream];
  queued.ticket = tickets_++;
  commands.push_back(std::move(queued));
  if (commands.size() == 1) add_head(commands.front());
}

void StreamQueues::add_head(const QueuedCommand& head) {
  heads_[head.ticket] = &head;
  if (log_.is_blocking(head.command.stream)) blocking_heads_.insert(head.ticket);
}

void StreamQueues::pop(StreamId stream) {
  std::list<QueuedCommand>& commands = streams_.at(stream);
  const QueuedCommand& head = commands.front();
  // By CUDA's rules a command holds back only later ones, but what it kept busy is anyone's.
  first_unchecked_ = takes_turns(head.command) ? 0 : std::min(first_unchecked_, head.ticket);
  heads_.erase(head.ticket);
  blocking_heads_.erase(head.ticket);
  commands.pop_front();
  if (commands.empty()) {
    streams_.erase(stream);
  } else {
    add_head(commands.front());
  }
}

const QueuedCommand* StreamQueues::next_ready(Busy busy) {
  for (auto head = heads_.lower_bound(first_unchecked_); head != heads_.end(); ++head) {
    const QueuedCommand& queued = *head->second;
    first_unchecked_ = queued.ticket;
    if (!needs_what_is(queued.command, busy) && is_ready(queued)) return &queued;
  }
  first_unchecked_ = tickets_;
  return nullptr;
}

bool StreamQueues::is_clear(StreamId stream) const {
  return !streams_.contains(stream) && !is_held_by_other_streams(stream, tickets_);
}

bool StreamQueues::is_ready(const QueuedCommand& queued) const {
  const bool waits = std::holds_alternative<WaitForEvent>(queued.command.action);
  return heads_.contains(queued.ticket) &&
         !is_held_by_other_streams(queued.command.stream, queued.ticket) &&
         !(waits && queued.record != nullptr && !queued.record->reached);
}

// The default stream waits for every blocking stream, and each of those waits for it.
bool StreamQueues::is_held_by_other_streams(StreamId stream, uint64_t ticket) const {
  if (stream == 0) return !blocking_heads_.empty() && *blocking_heads_.begin() < ticket;
  const auto legacy = streams_.find(0);
  return log_.is_blocking(stream) && legacy != streams_.end() &&
         legacy->second.front().ticket < ticket;
}

}  // namespace warpwalk::machine
