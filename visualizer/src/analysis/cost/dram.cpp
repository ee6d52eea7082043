#include "analysis/cost/dram.h"

#include <algorithm>
#include <numeric>
#include <vector>

#include "machine/clock.h"

namespace warpwalk::analysis::cost {
namespace {

using namespace device::performance;

// One flow, over the whole launch.
struct Stream {
  Flow flow;
  const Footprint* footprint = nullptr;
  double touched = 0;   // summed over the blocks
  double distinct = 0;  // at most
  Reuse reuse;          // as shares of `touched`, but for its reach
};

Stream stream_of(Flow flow, const Footprint& footprint, const GridSample& sample, uint64_t size) {
  Stream stream{
      .flow = flow, .footprint = &footprint, .touched = footprint.first_touches * sample.scale};
  const uint64_t span = footprint.goes_further ? size : footprint.high - footprint.low;
  stream.distinct = std::min(stream.touched, static_cast<double>(span));
  stream.reuse = {.fresh = 1, .reach = stream.distinct};
  const auto found = sample.sharing.sums().find(flow);
  if (found == sample.sharing.sums().end()) return stream;
  const Reuse& sums = found->second;
  const double all = std::accumulate(sums.shared.begin(), sums.shared.end(), sums.fresh);
  if (all == 0) return stream;
  if (sample.run_is_whole)
    stream.distinct = std::min(stream.distinct, stream.touched * sums.fresh / all);
  stream.reuse.fresh = sums.fresh / all;
  for (int distance = 0; distance < Reuse::kDistances; ++distance)
    stream.reuse.shared[distance] = sums.shared[distance] / all;
  stream.reuse.lone_lines = sums.lone_lines / all;
  if (!footprint.goes_further)
    stream.reuse.reach = share(sums.reach, static_cast<double>(sample.sharing.blocks_judged()));
  return stream;
}

// For each distance between two blocks, the share of the first one's data that the second finds
// gone. Blocks of one wave go through their data in step, so only the first of them waits.
std::vector<double> losses_by_distance(const std::vector<Stream>& streams, double blocks,
                                       double wave, double footprint) {
  std::vector<double> losses(Reuse::kDistances);
  double passing = 0;  // the bytes a block that are not found any nearer
  for (const Stream& stream : streams) passing += stream.touched * stream.reuse.fresh / blocks;
  for (int distance = Reuse::kDistances; distance-- > 0;) {
    for (const Stream& stream : streams)
      passing += stream.touched * stream.reuse.shared[distance] / blocks;
    const auto apart = static_cast<double>(uint64_t{1} << distance);
    losses[distance] = (1 - share_kept(std::min(footprint, passing * apart), kL2SharedMib)) *
                       std::min(1.0, apart / wave);
  }
  return losses;
}

double bytes_moved(const Stream& stream, const std::vector<double>& losses, double footprint,
                   double scale) {
  const Reuse& reuse = stream.reuse;
  const double lost =
      stream.touched * std::inner_product(losses.begin(), losses.end(), reuse.shared.begin(), 0.0);
  // What seems fresh, beyond the size of the array, is shared with blocks that were not seen. If
  // they range widely, they find it by chance.
  constexpr double kHeldAtRandom = (kL2SharedMib + kL2PrivateMib) / 2 * device::kMiB;
  const double unexplained = std::max(0.0, stream.touched * reuse.fresh - stream.distinct);
  const double found = std::min(1.0, share(kHeldAtRandom, std::min(reuse.reach, footprint)));
  const double late = stream.footprint->late_repeats * scale *
                      std::max(reuse.fresh, stream.distinct / stream.touched) *
                      (1 - share_kept(footprint, kL2PrivateMib));
  return std::min(stream.touched, stream.distinct + lost + unexplained * (1 - found)) + late;
}

}  // namespace

DramTraffic dram_traffic(const GridSample& sample, const machine::Memory& memory) {
  DramTraffic traffic;
  std::vector<Stream> streams;
  for (const auto& [flow, footprint] : sample.footprints) {
    if (footprint.first_touches == 0) continue;
    const uint64_t size = memory.find(lang::address_of(flow.allocation))->size;
    streams.push_back(stream_of(flow, footprint, sample, size));
    const bool also_read = flow.writes && sample.footprints.contains({flow.allocation, false});
    if (!also_read) traffic.footprint += streams.back().distinct;
  }
  const std::vector<double> losses = losses_by_distance(
      streams, sample.blocks, static_cast<double>(sample.sharing.wave), traffic.footprint);

  double written = 0;
  double filled = 0;  // a sector that is written in part is read as it leaves L2
  double lone_reads = 0;
  double lone_updates = 0;
  double from_host = 0;
  for (const Stream& stream : streams) {
    const Footprint& footprint = *stream.footprint;
    const double bytes = bytes_moved(stream, losses, traffic.footprint, sample.scale);
    traffic.repeated += bytes - stream.distinct;
    for (const auto& [site, touched] : footprint.by_site)
      traffic.by_site[site] += bytes * touched / (footprint.first_touches + footprint.late_repeats);
    const double lone = stream.reuse.lone_lines * std::min(bytes, stream.touched);
    if (memory.find(lang::address_of(stream.flow.allocation))->space == machine::Space::Pinned) {
      from_host += bytes;
    } else if (!stream.flow.writes) {
      traffic.read_bytes += bytes;
      lone_reads += lone;
    } else {
      constexpr double kNearlyAll = 0.9;
      written += bytes;
      if (footprint.bytes_asked * sample.scale > kNearlyAll * bytes) continue;
      if (!sample.footprints.contains({stream.flow.allocation, false})) filled += bytes;
      lone_updates += lone;
    }
  }

  // Reads push written data out too.
  const double dirty = kL2DirtyMib * device::kMiB;
  const double staying =
      std::min(dirty, 2 * dirty * share(written, written + 2 * traffic.read_bytes));
  traffic.write_bytes = std::max(0.0, written - staying);
  const double leaving = share(traffic.write_bytes, written);
  traffic.read_bytes += filled * leaving;

  const double moved = traffic.read_bytes + traffic.write_bytes;
  const double mixed = 2 * std::min(traffic.read_bytes, traffic.write_bytes);
  const double streaming = mixed / kDramBytesBothWays + (moved - mixed) / kDramBytesOneWay;
  const double scattered =
      lone_reads * (1 / kDramLoneReads - kPieceBytes / kDramBytesOneWay) +
      lone_updates * leaving * (1 / kDramLoneUpdates - 2 * kSectorBytes / kDramBytesBothWays);
  const double pcie = from_host / machine::clock_model::kPinnedBytesPerSecond * 1e9;
  traffic.nanoseconds = std::max(streaming + scattered, pcie);
  traffic.over_pcie = pcie > streaming + scattered;
  return traffic;
}

}  // namespace warpwalk::analysis::cost
