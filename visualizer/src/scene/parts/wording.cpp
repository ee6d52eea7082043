// The phrases and controls that several views share.
#include "scene/parts/wording.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "analysis/wording.h"

namespace warpwalk::scene {
namespace {

constexpr std::array<std::string_view, 3> kAccessKeys = {"load", "store", "atomic"};

struct TouchedCell {
  std::string name;
  bool outside = false;

  auto operator<=>(const TouchedCell&) const = default;
};

Message list_cells(std::span<const TouchedCell> cells) {
  constexpr size_t kMostNames = 3;
  const size_t named = cells.size() > kMostNames ? kMostNames - 1 : cells.size();
  text::Messages names;
  for (const auto& [name, outside] : cells.first(named))
    names.push_back(outside ? msg("picture-cell-outside", {{"cell", name}}) : text::code(name));
  if (named < cells.size())
    names.push_back(msg("picture-more-cells", {{"cells", cells.size() - named}}));
  return text::all_of(std::move(names));
}

}  // namespace

Message full_name(const analysis::Trace& trace, analysis::ThreadId thread) {
  Message name = trace.thread_name(thread.thread);
  if (trace.launch.grid.volume() == 1) return name;
  return msg("picture-thread-of-block",
             {{"thread", name}, {"block", trace.block_name(thread.block)}});
}

Message block_title(const analysis::Trace& trace, uint64_t block) {
  return msg("picture-block-title", {{"block", analysis::position_in(trace.launch.grid, block)}});
}

Message value_or_junk(const std::optional<analysis::Number>& value) {
  return value ? text::verbatim(value->text()) : msg("picture-junk");
}

std::string_view variant_key(machine::AccessKind kind) {
  return kAccessKeys[static_cast<size_t>(kind)];
}

Message describe_accesses(const analysis::Trace& trace, const Message& thread,
                          std::span<const analysis::Touch> touches) {
  std::array<std::vector<TouchedCell>, kAccessKeys.size()> by_kind;
  for (const analysis::Touch touch : touches) {
    const analysis::Request& request = trace.requests[touch.request];
    TouchedCell cell{trace.cell_name(trace.cell(touch)), request.outside};
    std::vector<TouchedCell>& cells = by_kind[static_cast<size_t>(request.kind)];
    if (std::ranges::find(cells, cell) == cells.end()) cells.push_back(std::move(cell));
  }
  const auto& [loads, stores, atomics] = by_kind;
  if (loads.size() == 1 && loads == stores && atomics.empty())
    return msg("picture-rewrites", {{"thread", thread}, {"cell", list_cells(loads)}});

  std::string kinds;
  for (size_t kind = 0; kind < by_kind.size(); ++kind) {
    if (!by_kind[kind].empty()) kinds.append(kinds.empty() ? "" : "-").append(kAccessKeys[kind]);
  }
  return msg("picture-accesses", {{"thread", thread},
                                  {"kinds", kinds},
                                  {"loads", list_cells(loads)},
                                  {"stores", list_cells(stores)},
                                  {"atomics", list_cells(atomics)}});
}

void offer_pacing(Settings& settings, analysis::Pacing in_force) {
  settings.menu(
      {.name = "steps",
       .label = msg("picture-steps"),
       .choices = {{"lines", msg("picture-steps-lines")}, {"memory", msg("picture-steps-memory")}}},
      in_force.memory_only ? 1 : 0);
  settings.menu({.name = "order",
                 .label = msg("picture-order"),
                 .choices = {{"together", msg("picture-order-together")},
                             {"actual", msg("picture-order-actual")}}},
                in_force.order == analysis::Pacing::Order::Actual ? 1 : 0);
}

}  // namespace warpwalk::scene
