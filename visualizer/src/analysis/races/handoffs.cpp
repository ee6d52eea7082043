// Records fences, releases and acquires of flags, and searches them for a chain between threads.
#include "analysis/races/handoffs.h"

#include <algorithm>
#include <span>

namespace warpwalk::analysis {
namespace {

using machine::FenceScope;

constexpr size_t kMaxHandoffEntries = size_t{2} << 20;
constexpr int kMaxHandoffSearch = 4096;
constexpr std::array kWidestFirst{FenceScope::System, FenceScope::Device, FenceScope::Block};

// The entries from a time onwards, in a list that is in order of time.
template <class Entry>
std::span<const Entry> from_time(const std::vector<Entry>& entries, Time time) {
  return {std::ranges::partition_point(entries, [&](const Entry& at) { return at.time < time; }),
          entries.end()};
}

uint64_t block_key(const machine::Launch& launch, uint64_t block) {
  return uint64_t{launch.index} << 40 ^ block;
}

}  // namespace

std::optional<FenceScope> Handoffs::BlockRecord::widest_fence(Time after, Time until) const {
  for (const FenceScope scope : kWidestFirst) {
    const auto later = from_time(fences[static_cast<size_t>(scope)], after + 1);
    if (!later.empty() && later.front().time <= until) return scope;
  }
  return std::nullopt;
}

// From an access to the releases that follow it, to the blocks that saw those, and so on.
class Handoffs::Search {
 public:
  Search(const Handoffs& handoffs, const Accessor& later, const BlockRecord* mine,
         const Flag* aside)
      : handoffs_(handoffs), later_(later), mine_(mine), aside_(aside) {}

  bool finds_chain(Epoch earlier, const BlockRecord& theirs) {
    by_lanes_ = &theirs == mine_ && earlier.warp() == later_.warp->index;
    for (const FenceScope scope : kWidestFirst) {
      if (starts_chain(earlier, theirs, scope)) return true;
    }
    while (!reached_.empty()) {
      const Link link = reached_.back();
      reached_.pop_back();
      if (is_passed_on(link)) return true;
    }
    return false;
  }

 private:
  // A release that follows the earlier access, and the widest fence between the two.
  struct Link {
    const Release* release;
    const BlockRecord* block;
    FenceScope scope;
  };

  bool starts_chain(Epoch earlier, const BlockRecord& theirs, FenceScope scope) {
    const Time time = earlier.time();
    const auto fences = from_time(theirs.fences[static_cast<size_t>(scope)], time + 1);
    const auto fence = std::ranges::find_if(fences, [&](const Fence& at) {
      return time < at.barrier ||
             (at.warp == earlier.warp() &&
              (machine::has_lane(at.lanes, earlier.lane()) || time < at.warp_sync));
    });
    if (fence == fences.end()) return false;
    return std::ranges::any_of(from_time(theirs.releases, fence->time), [&](const Release& at) {
      const bool by_fencer = by_lanes_ && time >= fence->warp_sync
                                 ? at.thread == earlier.thread()
                                 : at.thread / machine::kWarpSize == fence->warp;
      const bool follows = by_fencer || fence->time < at.barrier || time < fence->barrier;
      return follows && arrives({&at, &theirs, scope});
    });
  }

  bool arrives(const Link& link) {
    const Release& release = *link.release;
    if (release.flag == aside_) return false;
    if (is_seen(link)) return true;
    Count& earliest = earliest_[release.flag][static_cast<size_t>(link.scope)];
    if (earliest == 0 || release.count < earliest) {
      earliest = release.count;
      reached_.push_back(link);
    }
    return --budget_ < 0;
  }

  [[nodiscard]] bool is_seen(const Link& link) const {
    const Release& release = *link.release;
    const FenceScope needed = later_.work == nullptr ? FenceScope::System
                              : link.block == mine_  ? FenceScope::Block
                                                     : FenceScope::Device;
    if (link.scope < needed) return false;
    if (release.flag->seen_by_host >= release.count) return true;
    if (mine_ == nullptr) return false;
    const auto found = mine_->seen.find(release.flag);
    if (found == mine_->seen.end()) return false;
    const Seen& seen = found->second;
    if (seen.time < handoffs_.ordering_.clock(*later_.warp->block).barrier) {
      return seen.by_any >= release.count;
    }
    return seen.by_block >= release.count ||
           (seen.by_warp[later_.warp->index] >= release.count &&
            (!by_lanes_ || seen.by_lane[later_.lane] >= release.count));
  }

  // A block that saw a release passes the order on with its own, with the end of its launch,
  // or to the children of that.
  bool is_passed_on(const Link& link) {
    const std::vector<Acquire>& acquires = link.release->flag->acquires;
    auto acquire = std::ranges::partition_point(
        acquires, [&](const Acquire& at) { return at.count < link.release->count; });
    for (; acquire != acquires.end(); ++acquire) {
      const BlockRecord& block = *acquire->block;
      if (link.scope == FenceScope::Block && &block != link.block) continue;
      const bool ours = later_.work != nullptr && later_.work->id == block.work;
      if (later_.work != nullptr && handoffs_.families_.descends(later_.work->id, block.work))
        return true;
      if (--budget_ < 0 || (!ours && handoffs_.works_.is_over(block.work, later_.work)))
        return true;
      for (const Release& next : std::span(block.releases).subspan(acquire->next_release)) {
        const FenceScope scope = block.widest_fence(acquire->time, next.time).value_or(link.scope);
        if (arrives({&next, &block, std::max(scope, link.scope)})) return true;
      }
    }
    return false;
  }

  const Handoffs& handoffs_;
  const Accessor& later_;
  const BlockRecord* mine_;
  const Flag* aside_;
  bool by_lanes_ = false;  // both accesses are one warp's
  int budget_ = kMaxHandoffSearch;
  std::vector<Link> reached_;
  std::unordered_map<const Flag*, std::array<Count, kScopes>> earliest_;
};

bool Handoffs::has_room() { return ++entries_ <= kMaxHandoffEntries; }

void Handoffs::begin_launch(bool idle) {
  if (idle) forgotten_before_ = 0;
  if (!any_fence() || (!idle && entries_ < kMaxHandoffEntries / 8)) return;
  if (!idle) forgotten_before_ = ordering_.launch_start();
  flags_ = Flags();
  blocks_ = decltype(blocks_)();
  entries_ = 0;
}

Handoffs::BlockRecord& Handoffs::record_of(const machine::Block& block) {
  BlockRecord& record = blocks_[block_key(*block.launch, block.linear)];
  record.work = block.launch->work;
  return record;
}

const Handoffs::BlockRecord* Handoffs::find_record(const machine::Launch& launch,
                                                   uint64_t block) const {
  const auto found = blocks_.find(block_key(launch, block));
  return found == blocks_.end() ? nullptr : &found->second;
}

const Handoffs::BlockRecord* Handoffs::find_record(Epoch epoch) const {
  return any_fence() ? find_record(ordering_.launch_of(epoch), ordering_.block_of(epoch)) : nullptr;
}

const Handoffs::Flag* Handoffs::find_flag(const Word& word) const {
  const Flags* flags = &flags_;
  if (word.is_shared()) {
    const BlockRecord* record = find_record(*word.warp->block->launch, word.warp->block->linear);
    if (record == nullptr) return nullptr;
    flags = &record->shared_flags;
  }
  const auto found = flags->find(word.address());
  return found == flags->end() ? nullptr : &found->second;
}

Handoffs::Flag& Handoffs::flag_of(const Word& word) {
  return (word.is_shared() ? record_of(*word.warp->block).shared_flags : flags_)[word.address()];
}

void Handoffs::end_block(const machine::Block& block) {
  if (find_record(*block.launch, block.linear) != nullptr) {
    record_of(block).seen = decltype(BlockRecord::seen)();
  }
}

void Handoffs::fence(const machine::Actor& actor, FenceScope scope) {
  const BlockClock& clock = ordering_.clock(*actor.warp->block);
  BlockRecord& record = record_of(*actor.warp->block);
  const uint32_t warp = actor.warp->index;
  record.fenced_warps |= 1U << warp;
  for (size_t within = 0; within <= static_cast<size_t>(scope); ++within) {
    if (!has_room() && !record.fences[0].empty()) return;
    record.fences[within].push_back(
        {clock.now, clock.barrier, clock.warps[warp].last_sync, warp, actor.lanes});
  }
}

bool Handoffs::has_fenced(const machine::Warp& warp) const {
  const BlockRecord* record = find_record(*warp.block->launch, warp.block->linear);
  if (record == nullptr || record->fenced_warps == 0) return false;
  return machine::has_lane(record->fenced_warps, warp.index) ||
         record->fences[0].front().time < ordering_.clock(*warp.block).barrier;
}

void Handoffs::acquire(const Word& word, uint32_t lane) {
  if (entries_ > kMaxHandoffEntries || !is_raised(word)) return;
  Flag& flag = flag_of(word);
  if (word.warp == nullptr) {
    flag.seen_by_host = flag.count;
    return;
  }
  const BlockClock& clock = ordering_.clock(*word.warp->block);
  BlockRecord& record = record_of(*word.warp->block);
  Seen& seen = record.seen[&flag];
  if (seen.time < clock.barrier) seen.by_block = seen.by_any;
  if (flag.count > seen.by_any && has_room()) {
    flag.acquires.push_back(
        {flag.count, static_cast<uint32_t>(record.releases.size()), clock.now, &record});
  }
  seen.time = clock.now;
  seen.by_any = seen.by_warp[word.warp->index] = seen.by_lane[lane] = flag.count;
}

void Handoffs::release(const Word& word, uint32_t lane) {
  if (!has_room()) return;
  const machine::Warp& warp = *word.warp;
  const BlockClock& clock = ordering_.clock(*warp.block);
  Flag& flag = flag_of(word);
  record_of(*warp.block)
      .releases.push_back({clock.now, clock.barrier, warp.thread(lane), ++flag.count, &flag});
}

bool Handoffs::ordered(Epoch earlier, const Accessor& later, const Word* aside) const {
  if (entries_ > kMaxHandoffEntries || earlier.time() < forgotten_before_) return true;
  const BlockRecord* theirs = find_record(earlier);
  if (theirs == nullptr) return false;
  const BlockRecord* mine = nullptr;
  if (later.warp != nullptr) {
    mine = find_record(*later.warp->block->launch, later.warp->block->linear);
    if (theirs->work == later.work->id && (mine == nullptr || mine->seen.empty())) return false;
  }
  return Search(*this, later, mine, aside == nullptr ? nullptr : find_flag(*aside))
      .finds_chain(earlier, *theirs);
}

std::optional<FenceScope> Handoffs::fence_after(Epoch earlier) const {
  const BlockRecord* record = find_record(earlier);
  if (record == nullptr) return std::nullopt;
  return record->widest_fence(earlier.time(), kEndOfTime);
}

bool Handoffs::fence_before(Epoch earlier) const {
  const BlockRecord* record = find_record(earlier);
  return record != nullptr && record->widest_fence(0, earlier.time());
}

bool Handoffs::has_only_shared_flags(Epoch earlier) const {
  const BlockRecord* record = find_record(earlier);
  if (record == nullptr) return false;
  size_t shared = 0;
  for (const auto& [address, flag] : record->shared_flags) shared += flag.count;
  return shared != 0 && shared == record->releases.size();
}

}  // namespace warpwalk::analysis
