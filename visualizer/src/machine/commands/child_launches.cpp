// The processor's part in dynamic parallelism: it hands the device from a parent to its children
// and back.
#include <utility>

#include "machine/commands/processor.h"

namespace warpwalk::machine {

void CommandProcessor::issue_from_kernel(const Actor& thread, Command command) {
  command.origin.device_call = device_calls_++;
  world_.announce(&Observer::on_device_call, thread, command.origin.device_call);
  world_.memory.charge(sizeof(QueuedCommand));
  family().issue(*thread.warp->block, with_record(std::move(command)));
}

void CommandProcessor::await_children(const Actor& thread) {
  family().await(*thread.warp->block);
  world_.announce(&Observer::on_device_wait, thread);
  world_.pause_at = 0;
}

void CommandProcessor::stand_aside() {
  grid_->stand_aside();
  family().waiting = std::move(grid_);
  family().inputs = std::move(inputs_);
  // A replay is of one launch, so its children only do their work.
  if (!launch_stream_ && families_.size() == 1) std::swap(world_.observers, muted_);
  run_children();
}

void CommandProcessor::take_up_parent() {
  if (!launch_stream_ && families_.size() == 1) std::swap(world_.observers, muted_);
  grid_ = std::move(family().waiting);
  inputs_ = std::move(family().inputs);
  grid_->delay_end(family().end());
  grid_->take_up();
}

// Until a launch has the device, or the host's launch is over with all that it led to.
void CommandProcessor::run_children() {
  while (grid_ == nullptr && !families_.empty()) {
    if (const std::optional<QueuedCommand> queued = family().next()) {
      world_.memory.charge(-static_cast<int64_t>(sizeof(QueuedCommand)));
      start(*queued);
    } else if (family().waiting != nullptr) {
      take_up_parent();
    } else {
      families_.pop_back();
    }
  }
}

}  // namespace warpwalk::machine
