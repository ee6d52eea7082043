#include "analysis/cost/advice.h"

#include <algorithm>
#include <cmath>

#include "analysis/cost/limits.h"
#include "text/numbers.h"

namespace warpwalk::analysis::cost {
namespace {

// A cause is named if it makes up this much of what its limit is asked for.
constexpr double kMuch = 0.35;
constexpr double kNearly = 0.75;  // of the largest limit, for another to matter too

class Adviser {
 public:
  Adviser(const Workload& workload, const Estimate& estimate, const lang::Program& program)
      : workload_(workload), total_(workload.total), estimate_(estimate), program_(program) {}

  [[nodiscard]] Message on(Limit limit) const {
    switch (limit) {
      case Limit::Dram:
        return on_dram();
      case Limit::L2:
        return on_l2();
      case Limit::L1:
        return on_l1();
      case Limit::Atomics:
        return msg("cost-try-fewer-atomics", {{"line", line_of(limit)}});
      case Limit::BlockStarts:
        return on_block_starts();
      case Limit::Latency:
        return on_latency();
      case Limit::Launch:
        return msg("cost-try-more-work");
      default:
        return on_arithmetic(limit);
    }
  }

  // Whatever its limit, a launch that leaves most SMs idle has that to mend first.
  [[nodiscard]] Message on_idle_sms() const {
    if (estimate_.too_small() || workload_.blocks > (1 - kMuch) * device::kSimulated.sms) return {};
    return msg("cost-try-more-blocks", {{"blocks", static_cast<uint64_t>(workload_.blocks)},
                                        {"sms", device::kSimulated.sms}});
  }

 private:
  [[nodiscard]] uint32_t line_at(lang::Pc site) const {
    return site == lang::kNone ? 0 : program_.sources.line_number(program_.origins[site].span);
  }
  [[nodiscard]] uint32_t line_of(Limit limit) const {
    return line_at(costliest_site(workload_, limit));
  }
  [[nodiscard]] uint32_t line_of(Quantity quantity) const {
    const auto amount = [&](const auto& entry) { return entry.second[quantity]; };
    return line_at(std::ranges::max_element(workload_.by_site, {}, amount)->first);
  }
  [[nodiscard]] bool much(Quantity part, Quantity whole) const {
    return total_[part] > kMuch * total_[whole];
  }
  [[nodiscard]] double bytes_asked() const {
    return total_[DistinctRead] + total_[DistinctWritten];
  }

  [[nodiscard]] Message on_waste(double moved) const {
    const bool scattered =
        total_[SectorsScattered] > kMuch / 2 * (total_[SectorsMissed] + total_[SectorsStored]);
    if (!scattered || bytes_asked() > (1 - kMuch) * moved) return {};
    return on_scattering(bytes_asked() / moved);
  }

  [[nodiscard]] Message on_scattering(double used) const {
    return msg("cost-try-coalescing", {{"line", line_of(SectorsScattered)},
                                       {"used", text::percent(used)},
                                       {"narrow", workload_.narrow_blocks}});
  }

  [[nodiscard]] Message on_dram() const {
    const DramTraffic& dram = workload_.dram;
    if (dram.over_pcie) return msg("cost-try-device-memory");
    const double moved = dram.read_bytes + dram.write_bytes;
    if (Message waste = on_waste(moved); !waste.empty()) return waste;
    if (dram.repeated > kMuch / 2 * moved)
      return msg("cost-try-one-pass",
                 {{"line", total_[LateRepeats] > 0 ? line_of(LateRepeats) : line_of(Limit::Dram)}});
    return msg("cost-try-fewer-bytes");
  }

  [[nodiscard]] Message on_l2() const {
    if (much(LocalWavefronts, Wavefronts)) return on_local_memory();
    const double stored = total_[SectorsStored] * kSectorBytes;
    if (much(SectorsScattered, SectorsStored) && much(SectorsStored, SectorsMissed) &&
        total_[DistinctWritten] < (1 - kMuch) * stored)
      return on_scattering(total_[DistinctWritten] / stored);
    const double moved = estimate_.l2.read_bytes + stored;
    if (Message waste = on_waste(moved); !waste.empty()) return waste;
    constexpr double kOnceEachWay = 3;
    if (moved < kOnceEachWay * workload_.dram.footprint) return msg("cost-try-fewer-bytes");
    if (total_[SectorsStored] > total_[SectorsMissed])
      return msg("cost-try-fewer-stores", {{"line", line_of(SectorsStored)}});
    return msg("cost-try-tiling", {{"line", line_of(Limit::L2)}});
  }

  [[nodiscard]] Message on_local_memory() const {
    return msg("cost-try-constant-indices", {{"line", line_of(LocalWavefronts)}});
  }

  [[nodiscard]] Message on_l1() const {
    if (much(SharedAtomicWavefronts, Wavefronts))
      return msg("cost-try-fewer-shared-atomics", {{"line", line_of(SharedAtomicWavefronts)}});
    if (much(LocalWavefronts, Wavefronts)) return on_local_memory();
    if (much(SharedConflicts, Wavefronts))
      return msg("cost-try-padding", {{"line", line_of(SharedConflicts)}});
    if (much(GlobalConflicts, Wavefronts))
      return msg("cost-try-neighbours",
                 {{"line", line_of(GlobalConflicts)}, {"narrow", workload_.narrow_blocks}});
    if (Message idle = on_idle_lanes(); !idle.empty()) return idle;
    return msg("cost-try-registers", {{"line", line_of(Limit::L1)}});
  }

  [[nodiscard]] Message on_idle_lanes() const {
    const double lanes = share(total_[Lanes], total_[Steps]);
    if (lanes > (1 - kMuch) * machine::kWarpSize) return {};
    if (workload_.needs.threads < machine::kWarpSize) return on_small_blocks();
    return msg("cost-try-converging", {{"lanes", std::lround(lanes)}});
  }

  [[nodiscard]] Message on_arithmetic(Limit limit) const {
    if (much(ForWidening, Specials) && limit != Limit::Issue)
      return msg("cost-try-float-literals", {{"line", line_of(ForWidening)}});
    if (limit == Limit::Double) return msg("cost-try-floats", {{"line", line_of(limit)}});
    if (much(ForDivisions, Instructions))
      return msg("cost-try-no-division", {{"line", line_of(ForDivisions)}});
    if (much(ForMaths, Instructions))
      return msg("cost-try-fast-maths", {{"line", line_of(ForMaths)}});
    if (Message idle = on_idle_lanes(); !idle.empty()) return idle;
    if (estimate_.microseconds_of(Limit::L1) > kNearly * estimate_.microseconds_of(limit))
      return msg("cost-try-wider-loads", {{"line", line_of(Limit::L1)}});
    // A fused multiply-add does two flops in each lane.
    const double peak = share(total_[Flops], 2 * machine::kWarpSize * total_[Instructions]);
    if (peak > 1 - kMuch) return msg("cost-try-less-arithmetic");
    return msg("cost-try-fewer-instructions", {{"line", line_of(limit)}});
  }

  [[nodiscard]] Message on_small_blocks() const {
    return msg("cost-try-larger-blocks", {{"threads", workload_.needs.threads}});
  }

  [[nodiscard]] Message on_block_starts() const {
    constexpr uint32_t kUsualBlock = 128;
    return workload_.needs.threads < kUsualBlock ? on_small_blocks() : msg("cost-try-coarsening");
  }

  [[nodiscard]] Message on_latency() const {
    using Occupancy = device::Occupancy;
    const Occupancy& occupancy = workload_.occupancy;
    if (estimate_.too_small()) return msg("cost-try-more-work");
    const double warps = occupancy.warps * std::min(1.0, estimate_.waves);
    const uint32_t most = device::kSimulated.architecture.warps_per_sm;
    if (warps < (1 - kMuch) * most) {
      const auto scarcest =
          std::ranges::min_element(occupancy.resources, {}, &device::Resource::blocks);
      const int64_t held = std::max<int64_t>(1, std::lround(warps));
      if (estimate_.waves < 1)
        return msg("cost-try-more-threads", {{"warps", held}, {"most", most}});
      if (&*scarcest == &occupancy.resources[Occupancy::SharedMemory])
        return msg("cost-try-less-shared", {{"warps", held}, {"most", most}});
      if (&*scarcest == &occupancy.resources[Occupancy::BlockSlots]) return on_small_blocks();
    }
    if (much(MissWaits, Waits))
      return msg("cost-try-loads-in-flight", {{"line", line_of(MissWaits)}});
    return msg("cost-try-shorter-chains", {{"line", line_of(Waits)}});
  }

  const Workload& workload_;
  const Demand& total_;
  const Estimate& estimate_;
  const lang::Program& program_;
};

}  // namespace

Message advice_for(const Workload& workload, const Estimate& estimate,
                   const lang::Program& program) {
  if (workload.by_site.empty()) return msg("cost-try-more-work");
  const Adviser adviser(workload, estimate, program);
  const Message idle = adviser.on_idle_sms();
  return idle.empty() ? adviser.on(estimate.limited_by) : idle;
}

std::vector<Message> caveats_for(const Workload& workload, const lang::Function& kernel) {
  std::vector<Message> caveats;
  if (kernel.stand_in) caveats.push_back(msg("cost-caveat-stand-in"));
  if (workload.guessed) caveats.push_back(msg("cost-caveat-guessed"));
  if (workload.unfinished) caveats.push_back(msg("cost-caveat-unfinished"));
  return caveats;
}

}  // namespace warpwalk::analysis::cost
