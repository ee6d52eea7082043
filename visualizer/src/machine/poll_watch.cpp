#include "machine/poll_watch.h"

#include <algorithm>

namespace warpwalk::machine {
namespace {

constexpr size_t kMostPolledWords = 1 << 14;
constexpr uint64_t kReadsThatShowWaiting = 64;
constexpr uint32_t kWidestWord = 16;

}  // namespace

void PollWatch::clear() {
  words_.clear();
  overflowed_ = false;
}

bool PollWatch::saw_waiting() const {
  return std::ranges::any_of(words_, [](const auto& entry) {
    return !entry.second.changed && entry.second.reads >= kReadsThatShowWaiting;
  });
}

bool PollWatch::may_have_polled(Address begin, uint64_t bytes) const {
  return overflowed_ ||
         std::any_of(words_.lower_bound(begin - kWidestWord), words_.lower_bound(begin + bytes),
                     [&](const auto& entry) { return entry.first + entry.second.width > begin; });
}

void PollWatch::on_access(const Access& access) {
  const bool atomic = access.kind == AccessKind::Atomic;
  if ((!access.is_volatile && !atomic) || access.allocation->space > Space::Constant) return;
  Address previous = 0;
  for_each_lane(access.actor.lanes, [&](uint32_t lane) {
    const Address address = access.allocation->address() + access.offsets[lane];
    auto word = words_.find(address);
    if (word == words_.end()) {
      if (access.kind == AccessKind::Store) return;
      overflowed_ = words_.size() == kMostPolledWords;
      if (overflowed_) return;
      word = words_.emplace(address, Word{access.width, access.actor.warp}).first;
    }
    if (access.kind == AccessKind::Store || (atomic && !has_lane(access.idle, lane))) {
      word->second.changed = true;
    } else if (address != previous && word->second.first_reader == access.actor.warp) {
      ++word->second.reads;
    }
    previous = address;
  });
}

}  // namespace warpwalk::machine
