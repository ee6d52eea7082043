// What a selection means in a trace.
#include "scene/parts/focus.h"

#include <cctype>

namespace warpwalk::scene {
namespace {

uint64_t steps_apart(machine::Dim3 a, machine::Dim3 b) {
  const auto apart = [](uint32_t p, uint32_t q) {
    return uint64_t{std::max(p, q) - std::min(p, q)};
  };
  return apart(a.x, b.x) + apart(a.y, b.y) + apart(a.z, b.z);
}

// The thread of a block that did the most kinds of work, nearest to a telling position.
uint32_t typical_in(const analysis::Trace& trace, uint64_t block) {
  const machine::Dim3 size = trace.launch.block;
  const machine::Dim3 wanted{3, 2, 1};
  const auto rank = [&](uint32_t thread) {
    const auto kinds = static_cast<uint8_t>(trace.overview->activity_of({block, thread}));
    return std::pair(-std::popcount(kinds), steps_apart(size.at(thread), wanted));
  };
  uint32_t best = 0;
  for (uint32_t thread = 1; thread < size.volume(); ++thread) {
    if (rank(thread) < rank(best)) best = thread;
  }
  return best;
}

std::optional<analysis::ThreadId> owner_of(const analysis::Trace& trace, const analysis::Cell& cell,
                                           const Selection& selection) {
  std::optional<analysis::ThreadId> best;
  int best_rank = -1;
  for (const analysis::Touch touch : trace.touches(cell)) {
    const analysis::ThreadId thread = trace.thread(touch);
    const bool same_block = selection.block == thread.block;
    const bool writes = trace.requests[touch.request].kind != machine::AccessKind::Load;
    const int rank = (same_block && selection.thread == thread.thread ? 4 : 0) + (writes ? 2 : 0) +
                     (same_block ? 1 : 0);
    if (rank > best_rank) {
      best = thread;
      best_rank = rank;
    }
  }
  if (best) return best;
  const analysis::CellUse use = trace.overview->use(cell);
  const uint32_t number = use.first_writer != lang::kNone ? use.first_writer : use.first_reader;
  return number != lang::kNone ? std::optional(trace.overview->thread(number)) : std::nullopt;
}

}  // namespace

analysis::ThreadId typical_thread(const analysis::Trace& trace, float least_share) {
  const machine::Dim3 wanted{2, 1, 1};
  const std::vector<uint16_t>& working = trace.overview->working;
  const float enough = working.empty() ? 0 : least_share * std::ranges::max(working);
  const auto rank = [&](const analysis::BlockTrace& block) {
    return std::pair(block.linear < working.size() && working[block.linear] < enough,
                     steps_apart(block.index, wanted));
  };
  const auto best = std::ranges::min_element(trace.blocks, {}, rank);
  const uint64_t block = best == trace.blocks.end() ? 0 : best->linear;
  return {block, typical_in(trace, block)};
}

Focus focus_on(const analysis::Trace& trace, const Selection& selection,
               analysis::ThreadId typical) {
  Focus focus{.thread = typical};
  if (selection.block && *selection.block < trace.launch.grid.volume())
    focus.thread.block = *selection.block;
  if (selection.thread && *selection.thread < trace.launch.block.volume()) {
    focus.thread.thread = *selection.thread;
  } else if (focus.thread.block != typical.block) {
    focus.thread.thread = typical_in(trace, focus.thread.block);
  }
  if (!selection.cell || selection.cell->array >= trace.arrays.size()) return focus;

  const bool shared = trace.arrays[selection.cell->array].shared();
  focus.cell = {selection.cell->array, selection.cell->index, shared ? focus.thread.block : 0};
  const Selection preferred{focus.thread.block, selection.thread, std::nullopt};
  if (const auto owner = owner_of(trace, *focus.cell, preferred)) {
    focus.thread = *owner;
    focus.thread_touches_cell = true;
  }
  focus.marked = focus.cell;
  if (selection.marked_only) focus.cell.reset();
  return focus;
}

Selection selection_of(analysis::ThreadId thread) {
  return {thread.block, thread.thread, std::nullopt};
}

Selection selection_of(const Focus& focus) {
  Selection selection = selection_of(focus.thread);
  if (!focus.cell) return selection;
  selection.cell = {focus.cell->array, focus.cell->index};
  if (!focus.thread_touches_cell) selection.thread.reset();
  return selection;
}

Selection select_cell(const analysis::Trace& trace, const Selection& before, Cell cell) {
  return selection_of(focus_on(trace, {before.block, std::nullopt, cell}, typical_thread(trace)));
}

Selection select_next_cell(const analysis::Trace& trace, const Focus& focus,
                           std::span<const analysis::ArrayId> arrays) {
  const std::vector<analysis::Touch> touches = trace.touches(focus.thread);
  const auto current = focus.cell ? std::ranges::find(arrays, focus.cell->array) : arrays.end();
  const size_t start = current == arrays.end() ? 0 : current - arrays.begin() + 1;
  Selection selection = selection_of(focus.thread);
  for (size_t tried = 0; tried < arrays.size() && !selection.cell; ++tried) {
    const analysis::ArrayId array = arrays[(start + tried) % arrays.size()];
    const auto found = std::ranges::find(
        touches, array, [&](analysis::Touch touch) { return trace.cell(touch).array; });
    if (found != touches.end()) selection.cell = {array, trace.cell(*found).index};
  }
  return selection;
}

std::string source_of(const analysis::Trace& trace, lang::Span span) {
  constexpr float kMostCharacters = 64;
  std::string text = trace.program->sources.quote(span).verbatim().str();
  std::ranges::replace(text, '`', ' ');  // which would end the code in a sentence
  return shortened(text, kCode, kMostCharacters * text_width("0", kCode));
}

std::string source_of(const analysis::Trace& trace, const analysis::Statement& statement) {
  return source_of(trace, statement.span);
}

void light_line(Canvas& canvas, const analysis::Statement& statement) {
  canvas.light({statement.span.file, statement.line});
}

std::vector<machine::LaneMask> lanes_in_step(const analysis::Timeline& timeline, uint32_t step) {
  const analysis::Trace& trace = timeline.trace();
  std::vector<machine::LaneMask> lanes(trace.warps.size());
  if (step == 0) return lanes;
  for (const analysis::StatementId id : timeline.moments()[step - 1].statements) {
    lanes[trace.statements[id].warp] |= trace.statements[id].lanes;
  }
  return lanes;
}

std::optional<size_t> warp_number(const analysis::Trace& trace, analysis::ThreadId thread) {
  const analysis::WarpTrace* warp = trace.warp_of(thread);
  return warp != nullptr ? std::optional<size_t>(warp - trace.warps.data()) : std::nullopt;
}

}  // namespace warpwalk::scene
