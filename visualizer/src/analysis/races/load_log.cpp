#include "analysis/races/load_log.h"

#include <algorithm>

namespace warpwalk::analysis {

template <class T>
void LoadLog::append(std::vector<T>& list, const T& item) {
  if (list.size() == list.capacity()) [[unlikely]] {
    list.reserve(std::max<size_t>(1, 2 * list.size()));
    const uint64_t growth = (list.capacity() - list.size()) * sizeof(T);
    capacity_bytes_ += growth;
    bytes_held_ += growth;
  }
  list.push_back(item);
  bytes_ += sizeof(T);
}

void LoadLog::add(const machine::Access& access, const VectorClock& clock) {
  // The time of a barrier belongs to one block, so it stands for the other fields.
  if (clocks_.empty() || clocks_.back().barrier != clock.barrier ||
      clocks_.back().launch != clock.launch || clocks_.back().warp_synced != clock.warp_synced) {
    append(clocks_, clock);
  }
  append(runs_, {.epoch = clock.epoch,
                 .pattern = access.pattern,
                 .first = access.pattern != nullptr ? access.offsets[0]
                                                    : static_cast<uint32_t>(scattered_.size()),
                 .lanes = access.actor.lanes,
                 .clock = static_cast<uint32_t>(clocks_.size() - 1),
                 .width = access.width});
  if (access.pattern == nullptr) append(scattered_, access.offsets);
}

void LoadLog::clear() {
  runs_.clear();
  clocks_.clear();
  scattered_.clear();
  bytes_ = 0;
}

}  // namespace warpwalk::analysis
