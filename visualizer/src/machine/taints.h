// Packs the source of an unwritten value into the one word that a register has for it.
#pragma once

#include <cstdint>
#include <vector>

#include "machine/events.h"

namespace warpwalk::machine {

class Taints {
 public:
  static uint32_t unset_at(Pc site) { return site; }
  static uint32_t absent_at(Pc site) { return site | kAbsent; }
  static bool is_absent(uint32_t taint) { return (taint & kAbsent) != 0; }
  static ByteState state_of(uint32_t taint) {
    return is_absent(taint) ? ByteState::Absent : ByteState::Unwritten;
  }

  // A correct scan shuffles and adds the unwritten values of spare lanes, and then discards the
  // sums. So once a shuffle has moved a value from some place, arithmetic only passes its taint on.
  // If it can reach no written lane, it may be compared too, as a running maximum's is.
  void shuffle(uint32_t taint, bool spares_written_lanes) {
    if (is_absent(taint)) return;
    const Pc site = (*this)[taint].site;
    if (site >= leeway_.size()) leeway_.resize(site + 1);
    leeway_[site] = spares_written_lanes ? Leeway::Comparison : Leeway::Arithmetic;
  }
  // Whether this use goes by without a word. Correct reductions compute with values from absent
  // lanes, compare them too, and then discard them.
  [[nodiscard]] bool excuses(uint32_t taint, TaintedUse::Use use) const {
    if (is_absent(taint)) return true;
    const Pc site = (*this)[taint].site;
    const Leeway leeway = site < leeway_.size() ? leeway_[site] : Leeway::None;
    return (use == TaintedUse::Use::Arithmetic && leeway != Leeway::None) ||
           (use == TaintedUse::Use::Branch && leeway == Leeway::Comparison);
  }
  static uint32_t computed(uint32_t taint) { return taint | kComputed; }
  // Whether to store the value is to use it: it is a result, and no mere copy.
  static bool is_used_by_store(uint32_t taint, Space space) {
    return space != Space::Local &&
           (is_absent(taint) || ((taint & kComputed) != 0 && space != Space::Shared));
  }

  uint32_t loaded_at(const Taint& load, ByteState state) {
    const uint32_t index = loads_seen_++ % kLoadsKept;
    if (index == loads_.size()) loads_.emplace_back();
    loads_[index] = load;
    return index | kLoaded | (state == ByteState::Absent ? kAbsent : 0);
  }

  // The lanes that leave unwritten bytes where they are stored. A register has no marks for single
  // bytes, so a word that was copied with some written ones in it passes as written.
  [[nodiscard]] LaneMask spoiling(LaneMask tainted, uint32_t taint) const {
    return tainted == 0 ? 0 : tainted & ~(*this)[taint].partly;
  }

  [[nodiscard]] Taint operator[](uint32_t taint) const {
    const uint32_t index = taint & ~(kAbsent | kLoaded | kComputed);
    return (taint & kLoaded) != 0 ? loads_[index] : Taint{index, 0};
  }

 private:
  enum class Leeway : uint8_t { None, Arithmetic, Comparison };

  static constexpr uint32_t kAbsent = 1U << 31;
  static constexpr uint32_t kLoaded = 1U << 30;
  static constexpr uint32_t kComputed = 1U << 29;
  static constexpr uint32_t kLoadsKept = 1 << 16;

  std::vector<Taint> loads_;
  uint32_t loads_seen_ = 0;
  std::vector<Leeway> leeway_;  // by site
};

}  // namespace warpwalk::machine
