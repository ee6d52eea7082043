#include "analysis/races/epoch_table.h"

#include <utility>

namespace warpwalk::analysis {

EpochTable::~EpochTable() {
  for (const Page& page : pages_) bytes_held_ -= page.bytes();
}

[[gnu::noinline]] void EpochTable::set_grain(uint32_t index, Grain grain) {
  if (index >= pages_.size()) pages_.resize(index + 1);
  Page& page = pages_[index];
  Page made{std::make_unique<Epoch[]>(static_cast<size_t>(grain)), grain};
  if (page.grain == Grain::Coarse) {
    for (uint32_t cell = 0; cell < kPageCells; ++cell) made.epochs[cell] = page.get(cell);
  }
  bytes_held_ += made.bytes() - page.bytes();
  page = std::move(made);
}

void EpochTable::split_cells(uint32_t log_parts) {
  std::vector<Page> whole = std::exchange(pages_, {});
  for (uint32_t index = 0; index < whole.size(); ++index) {
    const Page page = std::move(whole[index]);
    if (page.grain == Grain::None) continue;
    bytes_held_ -= page.bytes();
    for (uint32_t part = 0; part < kPageCells << log_parts; ++part) {
      const Epoch epoch = page.get(part >> log_parts);
      if (epoch.time() != 0) at((index * kPageCells << log_parts) + part) = epoch;
    }
  }
}

}  // namespace warpwalk::analysis
