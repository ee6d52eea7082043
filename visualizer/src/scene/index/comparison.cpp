// How a wrong cell looks, and what is said of it.
#include "scene/index/comparison.h"

#include <algorithm>
#include <bit>

#include "scene/index/cell_map.h"
#include "scene/parts/wording.h"

namespace warpwalk::scene {
namespace {

constexpr Look kWrongLook{Role::Error, 0.3F, true};
constexpr Look kExpectedLook{Role::Good, 0.3F, true};

analysis::Number as_number(double value) {
  return {lang::Scalar::F64, std::bit_cast<uint64_t>(value)};
}

}  // namespace

Comparison::Comparison(const analysis::Trace& trace,
                       std::span<const harness::Difference> differences)
    : trace_(trace) {
  for (const harness::Difference& difference : differences) {
    const auto array =
        std::ranges::find(trace.arrays, difference.allocation, &analysis::Array::allocation);
    if (array == trace.arrays.end()) continue;
    const auto id = static_cast<analysis::ArrayId>(array - trace.arrays.begin());
    cells_.emplace(analysis::Cell{id, static_cast<int64_t>(difference.index)}, &difference);
  }
}

std::vector<analysis::ArrayId> Comparison::arrays() const {
  std::vector<analysis::ArrayId> ids;
  for (const auto& [cell, difference] : cells_) {
    if (ids.empty() || ids.back() != cell.array) ids.push_back(cell.array);
  }
  return ids;
}

size_t Comparison::label_length(analysis::ArrayId array) const {
  constexpr size_t kUsualRoom = 3;
  size_t longest = 1;
  for (const auto& [cell, difference] : cells_) {
    if (cell.array == array)
      longest = std::max(longest, value_label(as_number(difference->expected), kUsualRoom).size());
  }
  return longest;
}

void Comparison::paint(const ArrayPanel& panel, ArrayPanel::Looks& looks, bool reference) const {
  for (const auto& [cell, difference] : cells_) {
    const std::optional<size_t> tile =
        cell.array == panel.id() ? panel.tile_of(cell.index) : std::nullopt;
    if (!tile) continue;
    looks[*tile] = reference               ? kExpectedLook
                   : difference->unwritten ? kNeverWrittenLook
                                           : kWrongLook;
  }
}

std::optional<std::string> Comparison::label(const analysis::Cell& cell, size_t room,
                                             bool reference) const {
  const auto found = cells_.find(cell);
  if (found == cells_.end()) return std::nullopt;
  const harness::Difference& difference = *found->second;
  if (!reference && difference.unwritten) return "";
  return value_label(as_number(reference ? difference.expected : difference.got), room);
}

Message Comparison::describe(const Focus& focus) const {
  const auto found = focus.cell ? cells_.find(*focus.cell) : cells_.end();
  if (found == cells_.end()) return {};
  const harness::Difference& difference = *found->second;
  const analysis::Number got = as_number(difference.got);
  const analysis::Number expected = as_number(difference.expected);
  int digits = 6;  // or as many more as tell the two apart
  while (digits < 17 && got.text(digits) == expected.text(digits)) ++digits;
  const std::string cell = trace_.cell_name(*focus.cell);
  if (difference.unwritten)
    return msg("assume-cell-unwritten", {{"cell", cell}, {"expected", expected.text(digits)}});
  const analysis::CellUse use = trace_.overview->use(*focus.cell);
  const char* writers = use.writes == 0 ? "none" : use.several_writers ? "several" : "single";
  return msg(
      "assume-cell-wrong",
      {{"cell", cell},
       {"got", got.text(digits)},
       {"expected", expected.text(digits)},
       {"writers", writers},
       {"thread", use.writes == 0 ? Message()
                                  : full_name(trace_, trace_.overview->thread(use.first_writer))}});
}

void Comparison::add_to(std::vector<LegendEntry>& legend) const {
  if (empty()) return;
  const size_t unwritten =
      std::ranges::count_if(cells_, [](const auto& cell) { return cell.second->unwritten; });
  if (unwritten < cells_.size()) legend.emplace_back(kWrongLook, msg("assume-legend-wrong"));
  if (unwritten > 0) legend.emplace_back(kNeverWrittenLook, msg("mapping-legend-never"));
  legend.emplace_back(kExpectedLook, msg("assume-legend-expected"));
}

}  // namespace warpwalk::scene
