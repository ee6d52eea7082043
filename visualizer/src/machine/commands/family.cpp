#include "machine/commands/family.h"

namespace warpwalk::machine {

Family::Family(WorkLog& log, const Launch& launch, const Frontier& before, const Family* parent)
    : log_(log),
      launch_(launch.index),
      first_slot_(launch.first_slot),
      stream_(log[launch.work].stream),
      before_(before),
      depth_(parent == nullptr ? 0 : parent->depth_ + (parent->stream_ == stream_ ? 0 : 1)) {}

// The tail stream is the launch's own: what follows there follows the whole family.
void Family::issue(const Block& block, QueuedCommand queued) {
  StreamId& stream = queued.command.stream;
  if (stream == kTailStream) {
    stream = stream_;
    tail_.push_back(std::move(queued));
    return;
  }
  BlockStreams& streams = streams_of(block.linear);
  if (stream == 0) stream = streams.own;
  if (stream == kFireAndForgetStream) stream = log_.add_stream(false);
  streams.issued.push_back(stream);
  children_.emplace_back(block.linear, std::move(queued));
}

std::optional<QueuedCommand> Family::next() {
  if (running_) log_.stream_waits(stream_, log_.frontier(*std::exchange(running_, std::nullopt)));
  std::optional<QueuedCommand> queued;
  if (!children_.empty()) {
    auto& [block, child] = children_.front();
    running_ = child.command.stream;
    log_.stream_waits(*running_, blocks_[block].awaited);
    queued = std::move(child);
    children_.pop_front();
  } else if (awaiting_) {
    end_wait(streams_of(*std::exchange(awaiting_, std::nullopt)));
  } else if (waiting == nullptr && !tail_.empty()) {
    queued = std::move(tail_.front());
    tail_.pop_front();
  }
  if (queued) queued->issued = end();
  return queued;
}

Status& Family::last_error(const Actor& thread) {
  const Warp& warp = *thread.warp;
  return errors_[warp.block->linear * device::kThreadsPerBlock +
                 warp.thread(first_lane(thread.lanes))];
}

Family::BlockStreams& Family::streams_of(uint64_t block) {
  BlockStreams& streams = blocks_[block];
  if (streams.own == 0) streams = {.own = log_.add_stream(false), .awaited = before_};
  return streams;
}

void Family::end_wait(BlockStreams& block) {
  if (block.issued.empty()) return;
  for (const StreamId stream : block.issued) log_.stream_waits(block.own, log_.frontier(stream));
  block.issued.clear();
  block.awaited = log_.frontier(block.own);
}

}  // namespace warpwalk::machine
