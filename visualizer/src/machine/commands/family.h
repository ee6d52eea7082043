// A launch, and the commands that its threads have issued: dynamic parallelism.
//
// CUDA lets a child start at any time after its launch. Here it starts when the parent's threads
// are done, or wait for it, and children run one by one in the order of issue, each with its own.
// That satisfies every stream and event, and the log is told only the order that CUDA promises.
#pragma once

#include <cstdint>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "machine/commands/stream_queues.h"
#include "machine/grid.h"
#include "machine/replay.h"

namespace warpwalk::machine {

class Family {
 public:
  // `before` is all that is over when the launch starts.
  Family(WorkLog& log, const Launch& launch, const Frontier& before, const Family* parent);

  void issue(const Block& block, QueuedCommand queued);
  // The block goes on only when what it has issued is over.
  void await(const Block& block) { awaiting_ = block.linear; }
  // Takes the last command as over, and gives the next if one may start.
  std::optional<QueuedCommand> next();

  [[nodiscard]] bool is_awaited() const { return awaiting_.has_value(); }
  [[nodiscard]] size_t queued() const { return children_.size(); }  // but for the tail stream
  // How many launches are certain to be pending: its own tail launches, and its waiting ancestors.
  [[nodiscard]] size_t surely_pending() const { return depth_ + tail_.size(); }
  [[nodiscard]] uint32_t launch() const { return launch_; }
  [[nodiscard]] uint32_t first_free_slot() const {
    return waiting != nullptr ? waiting->end_of_slots() : first_slot_;
  }
  [[nodiscard]] double end() { return log_.frontier(stream_).end; }  // of all that has run
  Status& last_error(const Actor& thread);

  // The launch, while it stands aside for its children.
  std::unique_ptr<Grid> waiting;
  std::shared_ptr<LaunchInputs> inputs;

 private:
  struct BlockStreams {
    StreamId own = 0;              // what the null stream means in this block
    std::vector<StreamId> issued;  // since it last waited
    Frontier awaited;
  };

  BlockStreams& streams_of(uint64_t block);
  void end_wait(BlockStreams& block);

  WorkLog& log_;
  uint32_t launch_;
  uint32_t first_slot_;
  StreamId stream_;  // the launch's, which gathers the whole family
  Frontier before_;
  size_t depth_;
  std::list<std::pair<uint64_t, QueuedCommand>> children_;  // each with its block
  std::list<QueuedCommand> tail_;
  std::optional<StreamId> running_;
  std::optional<uint64_t> awaiting_;
  std::map<uint64_t, BlockStreams> blocks_;
  std::map<uint64_t, Status> errors_;  // by thread
};

}  // namespace warpwalk::machine
