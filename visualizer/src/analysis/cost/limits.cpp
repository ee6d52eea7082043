#include "analysis/cost/limits.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace warpwalk::analysis::cost {
namespace {

using namespace device::performance;
using ByLimit = std::array<double, kLimits>;

constexpr double kSms = device::kSimulated.sms;
constexpr double kNanosecondsPerMicrosecond = 1e3;

// These four are fitted, to all the tuning kernels of cuda/timings/ at once. Two limits of the same
// length take 2^(1/power) times as long together.
constexpr double kPowerAmongRates = 5;
constexpr double kPowerWithLatency = 2.4;
// A block's warps ask for the same things at the same time, and so get in each other's way.
constexpr double kShareInStep = 0.6;
// A block waits for the last of its warps' loads from DRAM, which each further warp makes later.
constexpr double kCyclesForStraggler = 9;

double& at(ByLimit& amounts, Limit limit) { return amounts[static_cast<size_t>(limit)]; }

// What each limit goes by. Those of an SM are in its cycles.
ByLimit loads_of(const Demand& demand, double dram_bytes) {
  ByLimit loads{};
  at(loads, Limit::Dram) = dram_bytes;
  at(loads, Limit::L2) = demand[L2Nanoseconds];
  at(loads, Limit::L1) = demand[Wavefronts];
  at(loads, Limit::Issue) = demand[Instructions] / kIssueRate;
  at(loads, Limit::Integer) =
      std::max(demand[Integers] / kIntegerRate, demand[Multiplies] / kMultiplyRate);
  at(loads, Limit::Double) = demand[Doubles] / kDoubleRate;
  at(loads, Limit::Special) = demand[Specials] / kSpecialRate;
  at(loads, Limit::Atomics) = demand[AtomicSectors];
  at(loads, Limit::Latency) = demand[Waits];
  return loads;
}

ByLimit loads_at(const Workload& workload, lang::Pc site) {
  const auto bytes = workload.dram.by_site.find(site);
  return loads_of(workload.by_site.at(site),
                  bytes == workload.dram.by_site.end() ? 0 : bytes->second);
}

double arithmetic_of(ByLimit amounts) {
  return std::max({at(amounts, Limit::Issue), at(amounts, Limit::Integer),
                   at(amounts, Limit::Double), at(amounts, Limit::Special)});
}

double warps_of(const Workload& workload) {
  return std::ceil(workload.needs.threads / double{machine::kWarpSize});
}

// The time of all the waves, were there no other block on an SM to slow each one down.
double latency_cycles(const Workload& workload) {
  const Demand& total = workload.total;
  const BlockTime& mean = workload.mean_block;
  // A warp waits for the slower of two loads, so a few from DRAM hold up many.
  const double from_dram =
      std::min(1.0, 2 * share(workload.dram.read_bytes, total[SectorsMissed] * kSectorBytes));
  const double block = mean.cycles -
                       mean.on_misses * (1 - from_dram) * (1 - kL2Latency / kDramLatency) +
                       kCyclesForStraggler * (warps_of(workload) - 1) * mean.gatherings * from_dram;
  const double waves = std::ceil(workload.blocks / workload.wave());
  const double longest = workload.longest_block * share(block, mean.cycles);
  return std::max(longest, waves * block + (waves - 1) * kBlockTurnoverCycles);
}

ByLimit microseconds_alone(const Workload& workload) {
  const Demand& total = workload.total;
  // The launch lasts as long as its busiest SM.
  const double blocks_on_sm = std::max(std::ceil(workload.blocks / kSms),
                                       share(workload.longest_block, workload.mean_block.cycles));
  const double on_sm = blocks_on_sm / workload.blocks / kCyclesPerMicrosecond;
  ByLimit times = loads_of(total, 0);
  for (double& time : times) time *= on_sm;

  const double link = std::max(total[StoreCycles] * kSectorBytes / kSmBytesWrittenPerCycle,
                               total[SectorsMissed] * kSectorBytes / kSmBytesReadPerCycle);
  at(times, Limit::L2) = std::max(total[L2Nanoseconds] / kNanosecondsPerMicrosecond, link * on_sm);
  at(times, Limit::Dram) = workload.dram.nanoseconds / kNanosecondsPerMicrosecond;
  at(times, Limit::Atomics) =
      std::max(total[AtomicSectors] * kAtomicAnywhere, workload.atomic_queue) /
      kNanosecondsPerMicrosecond;
  at(times, Limit::BlockStarts) =
      workload.blocks / kBlocksStartedPerNanosecond / kNanosecondsPerMicrosecond;
  at(times, Limit::Latency) = latency_cycles(workload) / kCyclesPerMicrosecond;
  at(times, Limit::Launch) = kLaunchNanoseconds / kNanosecondsPerMicrosecond;
  return times;
}

double overlapped(double a, double b, double power) {
  return std::pow(std::pow(a, power) + std::pow(b, power), 1 / power);
}

double microseconds_together(ByLimit times, const Workload& workload) {
  const Demand& total = workload.total;
  const double waves = std::ceil(workload.blocks / workload.wave());
  const double busy = total[Wavefronts] + total[StoreCycles] + arithmetic_of(loads_of(total, 0));
  at(times, Limit::Latency) += kShareInStep * (1 - 1 / warps_of(workload)) * busy * waves /
                               workload.blocks / kCyclesPerMicrosecond;
  // In a single wave, every block comes to its atomics at the same time.
  const double in_step = at(times, Limit::Atomics) / waves;
  at(times, Limit::Atomics) -= in_step;
  double rates = 0;
  for (size_t limit = 0; limit < static_cast<size_t>(Limit::Latency); ++limit)
    rates = overlapped(rates, times[limit], kPowerAmongRates);
  return at(times, Limit::Launch) + in_step +
         overlapped(rates, at(times, Limit::Latency), kPowerWithLatency);
}

// Each limit has a part in the time, and shares it out among the lines that ask of it.
std::vector<LineCost> line_costs(const Workload& workload, const Estimate& estimate,
                                 const lang::Program& program) {
  std::map<std::pair<lang::FileId, uint32_t>, ByLimit> lines;
  ByLimit sums{};
  for (const auto& [site, demand] : workload.by_site) {
    const lang::Span span = program.origins[site].span;
    if (span.empty() || program.sources.in_library(span)) continue;
    ByLimit& line = lines[{span.file, program.sources.line_number(span)}];
    const ByLimit loads = loads_at(workload, site);
    for (size_t limit = 0; limit < kLimits; ++limit) {
      line[limit] += loads[limit];
      sums[limit] += loads[limit];
    }
  }
  ByLimit parts{};
  for (size_t limit = 0; limit < kLimits; ++limit)
    parts[limit] = sums[limit] > 0 ? std::pow(estimate.limits[limit], kPowerAmongRates) : 0;
  const double whole = std::accumulate(parts.begin(), parts.end(), 0.0);

  std::vector<LineCost> costs;
  for (auto& [place, line] : lines) {
    for (size_t limit = 0; limit < kLimits; ++limit)
      line[limit] = share(line[limit], sums[limit]) * share(parts[limit], whole);
    constexpr double kLeastShown = 0.005;
    const double sum = std::accumulate(line.begin(), line.end(), 0.0);
    const auto limit = static_cast<Limit>(std::ranges::max_element(line) - line.begin());
    if (sum >= kLeastShown) costs.push_back({place.first, place.second, sum, limit});
  }
  std::ranges::stable_sort(costs, std::greater{}, &LineCost::share);
  return costs;
}

// How many times the work would take some tens of microseconds, spread over the whole GPU.
uint64_t growth_needed(const Workload& workload, const Estimate& estimate) {
  constexpr double kShortestMeaningful = 10;
  constexpr double kAim = 50;
  constexpr double kMostBytes = 256.0 * device::kMiB;
  if (estimate.microseconds >= kShortestMeaningful) return 0;
  const ByLimit loads = loads_of(workload.total, 0);
  const double cycles =
      std::max(loads[static_cast<size_t>(Limit::L1)], loads[static_cast<size_t>(Limit::Issue)]);
  const double spread =
      std::max({cycles / kSms / kCyclesPerMicrosecond, estimate.microseconds_of(Limit::BlockStarts),
                workload.dram.footprint / kDramBytesOneWay / kNanosecondsPerMicrosecond});
  const double growth =
      std::min(kAim / spread, kMostBytes / std::max(workload.dram.footprint, 1.0));
  return std::bit_ceil(static_cast<uint64_t>(std::max(growth, 2.0)));
}

}  // namespace

Estimate estimate_of(const Workload& workload, const lang::Program& program) {
  const Demand& total = workload.total;
  const double atomic_bytes = total[AtomicSectors] * kSectorBytes;
  Estimate estimate{
      .limits = microseconds_alone(workload),
      .dram = {workload.dram.read_bytes, workload.dram.write_bytes},
      .l2 = {total[SectorsMissed] * kSectorBytes,
             total[SectorsStored] * kSectorBytes + atomic_bytes},
      .l1 = {total[L1Read], total[L1Written]},
      .shared = {total[SharedRead], total[SharedWritten]},
      .data_bytes = workload.dram.footprint,
      .l1_hit_rate = share(total[SectorsLoaded] - total[SectorsMissed], total[SectorsLoaded]),
      .instructions = total[Instructions],
      .flops = total[Flops],
      .registers = workload.needs.registers,
      .shared_bytes = workload.needs.shared_bytes,
      .blocks_per_sm = workload.occupancy.blocks,
      .waves = workload.blocks / workload.wave()};
  estimate.l2_hit_rate = share(std::max(0.0, estimate.l2.read_bytes - estimate.dram.read_bytes),
                               estimate.l2.read_bytes);
  estimate.microseconds = microseconds_together(estimate.limits, workload);
  estimate.limited_by =
      static_cast<Limit>(std::ranges::max_element(estimate.limits) - estimate.limits.begin());
  estimate.lines = line_costs(workload, estimate, program);
  estimate.growth_needed = growth_needed(workload, estimate);
  return estimate;
}

lang::Pc costliest_site(const Workload& workload, Limit limit) {
  lang::Pc costliest = lang::kNone;
  double most = 0;
  for (const auto& [site, demand] : workload.by_site) {
    const double load = loads_at(workload, site)[static_cast<size_t>(limit)];
    if (load > most) costliest = site;
    most = std::max(most, load);
  }
  return costliest;
}

}  // namespace warpwalk::analysis::cost
