// Notices a loop that is only waiting: it comes round with the same registers, and nothing else
// has changed, so it will do the same for ever unless someone else gets to run.
#pragma once

#include <cstdint>
#include <span>

#include "machine/datapath.h"
#include "machine/registers.h"

namespace warpwalk::machine {

class SpinWatch {
 public:
  enum class Verdict : uint8_t {
    Busy,
    Polling,  // it may be waiting, and should let others run
    Stuck,
  };

  // The loop looked at something that others may change: an atomic or a volatile.
  void polled() { polled_ = true; }
  // No lane's compare-and-swap succeeded. The lap was idle, even if it changed a local variable.
  void failed() { patience_used_ += kIdleLapWeight; }

  // Called for each backward jump. Loops that poll are always looked at; others now and then.
  [[nodiscard]] bool wants_a_look() {
    ++laps_;
    return polled_ || (laps_ >= kLapsBetweenLooks && laps_ % kLapsBetweenLooks < kLapsPerLook);
  }

  // How many laps may go by unwatched, and so be counted all at once.
  [[nodiscard]] uint64_t laps_before_look() const {
    const uint64_t next = laps_ + 1;
    const bool looks =
        polled_ || (next >= kLapsBetweenLooks && next % kLapsBetweenLooks < kLapsPerLook);
    return looks ? 0 : kLapsBetweenLooks - next % kLapsBetweenLooks;
  }
  void skip(uint64_t laps) { laps_ += laps; }

  template <uint32_t Lanes>
  Verdict look(Pc pc, LaneMask lanes, uint64_t changes, std::span<const CallRecord> calls,
               std::span<const Register<Lanes>> registers) {
    const bool polled = polled_;
    polled_ = false;
    const bool may_move = polled || laps_ % kLapsBetweenLooks == 0;
    if (changes != changes_ || lanes != lanes_ || (pc != pc_ && may_move)) {
      changes_ = changes;
      lanes_ = lanes;
      pc_ = pc;
      digest_ = 0;
    } else if (pc == pc_ && registers.size() <= kMostRegisters) {
      const uint64_t previous = digest_;
      digest_ = digest(calls, registers);
      if (digest_ == previous) return Verdict::Stuck;
      if (polled) patience_used_ += kIdleLapWeight;
    }
    if (!polled || ++patience_used_ < kPatience) return Verdict::Busy;
    patience_used_ = 0;
    return Verdict::Polling;
  }

 private:
  static constexpr uint64_t kLapsBetweenLooks = 1 << 14;
  static constexpr uint64_t kLapsPerLook = 16;
  static constexpr uint32_t kPatience = 4096;
  static constexpr uint32_t kIdleLapWeight = 32;
  static constexpr size_t kMostRegisters = 4096;

  template <uint32_t Lanes>
  static uint64_t digest(std::span<const CallRecord> calls,
                         std::span<const Register<Lanes>> registers) {
    uint64_t hash = 1;
    const auto mix = [&](uint64_t word) {
      hash = (hash ^ word) * 0x9E3779B97F4A7C15;
      hash ^= hash >> 32;
    };
    for (const CallRecord& record : calls) mix(record.call);
    for (const Register<Lanes>& one : registers) {
      for (uint32_t lane = 0; lane < Lanes; ++lane) mix(one.value.template get<uint64_t>(lane));
    }
    return hash | 1;
  }

  uint64_t laps_ = 0;
  uint64_t changes_ = 0;
  uint64_t digest_ = 0;
  uint32_t patience_used_ = 0;
  Pc pc_ = 0;
  LaneMask lanes_ = 0;
  bool polled_ = false;
};

}  // namespace warpwalk::machine
