// Remembers who has polled which words.
#include "analysis/races/polls.h"

#include <utility>

namespace warpwalk::analysis {
namespace {

constexpr size_t kMaxPolledWords = size_t{1} << 18;  // past this, every word passes for a flag
enum : uint8_t { kEveryonesView, kHostsView, kFirstSlotsView };

uint32_t warp_bit(const Word& word) { return 1U << (word.warp == nullptr ? 0 : word.warp->index); }

}  // namespace

size_t Polls::own_view(const Word& word) {
  return word.warp == nullptr ? size_t{kHostsView} : kFirstSlotsView + word.warp->block->slot;
}

size_t Polls::common_view(const Word& word) {
  return word.is_shared() ? own_view(word) : size_t{kEveryonesView};
}

const Polls::Record* Polls::find(size_t view, const Word& word) const {
  if (view >= views_.size()) return nullptr;
  const auto found = views_[view].find(word.address());
  return found == views_[view].end() ? nullptr : &found->second;
}

Polls::Record& Polls::record(size_t view, const Word& word) {
  if (view >= views_.size()) views_.resize(view + 1);
  return views_[view][word.address()];
}

bool Polls::is_full() const {
  return !views_.empty() && views_[kEveryonesView].size() >= kMaxPolledWords;
}

void Polls::begin_launch(bool idle) {
  if (idle || is_full()) views_.clear();
}

void Polls::begin_block(const machine::Block& block) {
  const size_t view = kFirstSlotsView + block.slot;
  if (view < views_.size()) views_[view] = Records();
  if (block.slot >= awaited_.size()) awaited_.resize(block.slot + 1);
  awaited_[block.slot] = {};
}

void Polls::poll(const Word& word, bool spins) {
  if (is_full()) return;
  record(common_view(word), word).spun_on |= spins;
  Record& own = record(own_view(word), word);
  if (own.warps == 0 && word.warp != nullptr)
    own.first_poll = ordering_.clock(*word.warp->block).now;
  own.warps |= warp_bit(word);
  own.testing |= warp_bit(word);
}

bool Polls::is_polled(const Word& word) const {
  return is_full() || find(common_view(word), word) != nullptr;
}

bool Polls::is_spun_on(const Word& word) const {
  const Record* common = find(common_view(word), word);
  return common == nullptr ? is_full() : common->spun_on;
}

bool Polls::any_by_host() const {
  return kHostsView < views_.size() && !views_[kHostsView].empty();
}

bool Polls::has_polled(const Word& word) const {
  const Record* own = find(own_view(word), word);
  if (own == nullptr) return is_full();
  return (own->warps & warp_bit(word)) != 0 ||
         own->first_poll < ordering_.clock(*word.warp->block).barrier;
}

std::optional<Epoch> Polls::claim(const Word& word, uint64_t change, Epoch write) {
  const Record* own = find(own_view(word), word);
  if (own == nullptr || (own->testing & warp_bit(word)) == 0) return std::nullopt;
  record(own_view(word), word).testing &= ~warp_bit(word);
  Record& common = record(common_view(word), word);
  if (common.last_claim.time() == 0) common.first_change = change;
  if (common.guarded || change != common.first_change) return std::nullopt;
  return std::exchange(common.last_claim, write);
}

void Polls::guard(const Word& word) {
  if (find(common_view(word), word) != nullptr) record(common_view(word), word).guarded = true;
}

bool Polls::is_by_awaited_thread(const machine::Block& block, Epoch write) const {
  const Epoch awaited = awaited_[block.slot];
  return awaited.time() >= ordering_.launch_start() && write.time() >= ordering_.launch_start() &&
         awaited.thread() == write.thread() &&
         ordering_.block_of(awaited) == ordering_.block_of(write);
}

}  // namespace warpwalk::analysis
