#include "analysis/cost/contention.h"

#include <algorithm>
#include <utility>

#include "analysis/cost/demand.h"
#include "analysis/counters/traffic.h"
#include "device/performance.h"

namespace warpwalk::analysis::cost {
namespace {

// Each KiB goes to two of L2's slices by turns of 256 bytes, to judge by histograms of several
// sizes.
uint32_t slice_of(uint32_t offset) { return offset / 1024 * 2 + offset / 256 % 2; }

}  // namespace

void Contention::join(uint64_t key, double nanoseconds) {
  Queue& queue = queues_[key];
  queue.nanoseconds += nanoseconds;
  if (std::exchange(queue.latest, blocks_ + 1) != blocks_ + 1) ++queue.blocks;
  if (queue.nanoseconds > longest_.nanoseconds) longest_ = queue;
}

// A slice works on a whole sector at once, and on one word once at a time.
void Contention::add(const machine::Access& access, machine::LaneMask lanes, bool of_floats,
                     double weight) {
  using namespace device::performance;
  const uint64_t array = uint64_t{access.allocation->id} << 33;
  Offsets sorted{};
  auto end = sorted.begin();
  machine::for_each_lane(lanes, [&](uint32_t lane) { *end++ = access.offsets[lane]; });
  std::sort(sorted.begin(), end);
  double turns = 0;  // that the sector has had
  for (auto word = sorted.begin(); word != end;) {
    const auto next = std::upper_bound(word, end, *word);
    const auto repeats = static_cast<double>(next - word);
    if (word != sorted.begin() && sector_of(*word) != sector_of(word[-1])) turns = 0;
    turns_ += std::max(0.0, repeats - turns) * weight;
    if (repeats > turns)
      join(array | slice_of(*word), (repeats - turns) * kAtomicInOneSlice * weight);
    turns = std::max(turns, repeats);
    if (of_floats) join(array | uint64_t{1} << 32 | *word, repeats * kAtomicOnOneFloat * weight);
    word = next;
  }
}

// If only a few of the blocks join a queue, the rest of their wave has queues of its own.
double Contention::longest_queue(uint64_t wave) const {
  const bool of_few = 2 * longest_.blocks <= blocks_in_wave_;
  return longest_.nanoseconds *
         (of_few ? share(static_cast<double>(blocks_in_wave_), static_cast<double>(wave)) : 1);
}

void Contention::end_block(uint64_t wave) {
  ++blocks_;
  if (++blocks_in_wave_ < wave) return;
  earlier_waves_ += longest_queue(wave);
  queues_.clear();
  longest_ = {};
  blocks_in_wave_ = 0;
}

double Contention::nanoseconds(uint64_t wave) const {
  const double all_slices = turns_ * device::performance::kAtomicAnywhere;
  return share(std::max(all_slices, earlier_waves_ + longest_queue(wave)),
               static_cast<double>(blocks_));
}

}  // namespace warpwalk::analysis::cost
