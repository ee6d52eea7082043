// Keeps the latest signals between streams, and follows chains of them.
#include "analysis/races/work_order.h"

#include <algorithm>

namespace warpwalk::analysis {
namespace {

constexpr size_t kMaxSignals = 64;

}  // namespace

void WorkOrder::signal(machine::WorkId writer, const machine::Work* by, bool received) {
  const Signal signal{writer, by == nullptr ? machine::kNoWork : by->id, received};
  if (!signals_.empty() && signals_.back() == signal) return;
  std::erase_if(signals_,
                [&](const Signal& old) { return old == signal || log_->awaited(old.writer); });
  if (signals_.size() == kMaxSignals) signals_.erase(signals_.begin());
  signals_.push_back(signal);
}

bool WorkOrder::is_signalled(machine::WorkId earlier, const machine::Work* now) const {
  std::vector<const Signal*> carriers;
  for (const Signal& signal : signals_) {
    const auto told_writer = [&](const Signal* before) {
      return before->by == signal.writer ||
             (before->received && log_->ordered(before->by, signal.writer));
    };
    if (!log_->ordered(earlier, signal.writer) && !std::ranges::any_of(carriers, told_writer)) {
      continue;
    }
    if (signal.by == machine::kNoWork) return true;
    if (signal.received && (log_->awaited(signal.by) || follows(now, signal.by))) return true;
    carriers.push_back(&signal);
  }
  return false;
}

}  // namespace warpwalk::analysis
