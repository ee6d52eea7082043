// The order that fences and flags make. A write, then a fence, then an atomic or a volatile store
// that changes some flag, is ordered before the later accesses of whoever sees that change. The
// fence's scope must take in both sides.
//
// Nothing is computed until a race is suspected, and doubt counts as order: towards other warps, a
// warp acts as one thread, and a search that grows too long gives up quietly.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "analysis/races/families.h"
#include "analysis/races/ordering.h"
#include "analysis/races/word.h"
#include "analysis/races/work_order.h"
#include "machine/events.h"

namespace warpwalk::analysis {

// The later of two accesses: one by a thread, a copy (no warp) or the host (no work either).
struct Accessor {
  const machine::Work* work = nullptr;
  const machine::Warp* warp = nullptr;
  uint32_t lane = 0;
};

class Handoffs {
 public:
  Handoffs(const Ordering& ordering, const WorkOrder& works, const Families& families)
      : ordering_(ordering), works_(works), families_(families) {}

  // With `idle`, the host has waited for every earlier launch.
  void begin_launch(bool idle);
  void end_block(const machine::Block& block);
  void fence(const machine::Actor& actor, machine::FenceScope scope);

  [[nodiscard]] bool any_fence() const { return !blocks_.empty(); }
  // Whether a fence is ordered before what this warp does now.
  [[nodiscard]] bool has_fenced(const machine::Warp& warp) const;

  void acquire(const Word& word, uint32_t lane);
  void release(const Word& word, uint32_t lane);  // by a warp that has fenced
  // Whether this word has been changed after a fence.
  [[nodiscard]] bool is_raised(const Word& word) const { return find_flag(word) != nullptr; }

  // Whether a chain of flags, other than the one `aside`, orders the two.
  [[nodiscard]] bool ordered(Epoch earlier, const Accessor& later,
                             const Word* aside = nullptr) const;

  // For advice: the widest fence that an access's block made after it,
  [[nodiscard]] std::optional<machine::FenceScope> fence_after(Epoch earlier) const;
  // whether it made one before it,
  [[nodiscard]] bool fence_before(Epoch earlier) const;
  // and whether the flags that the block raised are all in its shared memory.
  [[nodiscard]] bool has_only_shared_flags(Epoch earlier) const;

 private:
  using Count = uint32_t;  // of the releases on one flag
  static constexpr size_t kScopes = 3;
  struct BlockRecord;
  class Search;

  struct Acquire {
    Count count;
    uint32_t next_release;  // in the block's list
    Time time;
    const BlockRecord* block;
  };
  struct Flag {
    Count count = 0;
    Count seen_by_host = 0;
    std::vector<Acquire> acquires;
  };
  struct Fence {
    Time time;
    Time barrier;
    Time warp_sync;
    uint32_t warp;
    machine::LaneMask lanes;
  };
  struct Release {
    Time time;
    Time barrier;
    uint32_t thread;
    Count count;
    const Flag* flag;
  };
  // How much of a flag's history a block has seen. A barrier shares what each warp saw.
  struct Seen {
    Time time = 0;
    Count by_block = 0;
    Count by_any = 0;
    std::array<Count, machine::kMaxWarps> by_warp{};
    machine::PerLane<Count> by_lane{};  // of any warp
  };
  using Flags = std::unordered_map<lang::Address, Flag>;
  struct BlockRecord {
    machine::WorkId work = 0;
    std::array<std::vector<Fence>, kScopes> fences;  // each is also under the narrower scopes
    std::vector<Release> releases;
    uint32_t fenced_warps = 0;
    Flags shared_flags;
    std::unordered_map<const Flag*, Seen> seen;

    [[nodiscard]] std::optional<machine::FenceScope> widest_fence(Time after, Time until) const;
  };

  BlockRecord& record_of(const machine::Block& block);
  [[nodiscard]] const BlockRecord* find_record(const machine::Launch& launch, uint64_t block) const;
  [[nodiscard]] const BlockRecord* find_record(Epoch epoch) const;
  [[nodiscard]] const Flag* find_flag(const Word& word) const;
  Flag& flag_of(const Word& word);
  bool has_room();

  const Ordering& ordering_;
  const WorkOrder& works_;
  const Families& families_;
  Flags flags_;
  std::unordered_map<uint64_t, BlockRecord> blocks_;  // by launch and block
  size_t entries_ = 0;
  Time forgotten_before_ = 0;
};

}  // namespace warpwalk::analysis
