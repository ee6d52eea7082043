// Chooses the accesses to explain, and puts them into a formula and into words.
#include "scene/index/story.h"

#include "scene/parts/formula_card.h"
#include "scene/words.h"

namespace warpwalk::scene {
namespace {

using analysis::Touch;
using machine::AccessKind;

bool covers(const analysis::Trace& trace, Touch touch, const analysis::Cell& cell) {
  const analysis::Cell first = trace.cell(touch);
  return first.array == cell.array && cell.index >= first.index &&
         cell.index < first.index + trace.cell_count(touch);
}

// Otherwise what the recording holds of a block is no total.
bool recorded_whole(const analysis::Trace& trace, uint64_t block) {
  const analysis::BlockTrace* recorded = trace.block(block);
  return recorded != nullptr && recorded->complete;
}

std::string cell_in_words(const Story& story) {
  const analysis::Trace& trace = story.timeline.trace();
  const analysis::Cell cell = story.focus.cell.value_or(analysis::Cell{});
  const analysis::Array& array = trace.arrays[cell.array];
  std::string name = code(trace.cell_name(cell));
  if (!array.holds(cell.index)) {
    name += ", which is outside the array,";
  } else if (const analysis::ArrayShape& shape = array.shape; shape.rows > 1 && !array.shared()) {
    const uint64_t row = cell.index / shape.stride;
    name += shape.slices > 1 ? ", in slice " + grouped(row / shape.rows) + ", row " : ", in row ";
    name += grouped(row % shape.rows) + " and column " + grouped(cell.index % shape.stride) + ",";
  }
  if (!story.focus.thread_touches_cell) return name + " is touched by no thread.";
  const analysis::CellUse use = trace.overview->use(cell);
  const bool written = story.told.empty()
                           ? use.writes > 0
                           : trace.requests[story.told.front().request].kind != AccessKind::Load;
  std::string others;
  if (written && use.several_writers)
    others = ", and by others too: " + counted(use.writes, "write") + " in all";
  // The overview has no shared arrays, of which each block has its own.
  const auto loads = [&](Touch touch) {
    return trace.requests[touch.request].kind == AccessKind::Load;
  };
  const uint64_t reads =
      array.shared() ? std::ranges::count_if(trace.touches(cell), loads) : use.reads;
  const bool all_reads = !array.shared() || recorded_whole(trace, cell.block);
  if (!written && reads > 1 && all_reads) others = ", one of " + counted(reads, "read");
  return name + (written ? " is written by " : " is read by ") +
         full_name(trace, story.focus.thread) + others + ".";
}

}  // namespace

Story::Story(const analysis::Timeline& timeline, Moment now, const Focus& focus,
             std::span<const analysis::ArrayId> shown)
    : timeline(timeline), now(now), focus(focus) {
  if (focus.cell && !focus.thread_touches_cell) return;
  const analysis::Trace& trace = timeline.trace();
  const auto is_shown = [&](analysis::ArrayId id) {
    return std::ranges::find(shown, id) != shown.end();
  };
  touches = trace.touches(focus.thread);
  std::erase_if(touches,
                [&](Touch touch) { return !is_shown(trace.requests[touch.request].array); });

  const std::optional<analysis::Cell> cell =
      focus.cell && is_shown(focus.cell->array) ? focus.cell : std::nullopt;
  auto chosen = touches.end();
  for (auto touch = touches.begin(); touch != touches.end(); ++touch) {
    if (cell && !covers(trace, *touch, *cell)) continue;
    if (chosen == touches.end() || timeline.moment_of(*touch) < now.step) chosen = touch;
  }
  if (chosen == touches.end()) return;
  told = {*chosen};
  told_now = timeline.moment_of(*chosen) + 1 == now.step;
  if (cell) return;

  // A call in the middle of a statement cuts its record in two, so earlier pieces are looked for.
  const auto statement_of = [&](Touch touch) { return trace.requests[touch.request].statement; };
  const auto site_of = [&](Touch touch) { return trace.requests[touch.request].site; };
  for (auto later = chosen + 1;
       later != touches.end() && statement_of(*later) == statement_of(*chosen); ++later)
    told.push_back(*later);
  for (auto earlier = std::make_reverse_iterator(chosen); earlier != touches.rend(); ++earlier) {
    const bool same_text = trace.statements[statement_of(*earlier)].span ==
                           trace.statements[statement_of(*chosen)].span;
    const bool another_pass = statement_of(*earlier) != statement_of(*chosen) &&
                              std::ranges::find(told, site_of(*earlier), site_of) != told.end();
    if (!same_text || another_pass) break;
    told.insert(told.begin(), *earlier);
  }
}

// Of the accesses in `c[i] = a[i] + b[i]`, only the last is worked out: they have one index.
analysis::Formula Story::formula() const {
  const analysis::Trace& trace = timeline.trace();
  if (told.empty()) return guard_formula(trace, focus.thread);
  const bool stores = trace.requests[told.back().request].kind != AccessKind::Load;
  analysis::Formula all;
  for (const Touch touch : told) {
    const bool repeated =
        stores && touch != told.back() && trace.cell(touch).index == trace.cell(told.back()).index;
    if (!repeated) extend(all, analysis::index_formula(trace, touch));
  }
  return all;
}

std::string Story::in_words() const {
  if (focus.cell) return cell_in_words(*this);
  const analysis::Trace& trace = timeline.trace();
  const std::string name = full_name(trace, focus.thread);
  if (trace.overview->idle(focus.thread))
    return capitalized(name) + " is idle: a guard stops it before it touches any cell.";
  if (told.empty()) return capitalized(name) + " touches none of these cells.";

  const Touch last = told.back();
  const auto same_place = [&](Touch touch) {
    return trace.requests[touch.request].site == trace.requests[last.request].site;
  };
  const auto passes = std::ranges::count_if(touches, same_place);
  const auto pass = std::ranges::count_if(
      touches, [&](Touch touch) { return same_place(touch) && touch <= last; });
  const std::string total =
      recorded_whole(trace, focus.thread.block) ? " of " + grouped(passes) : "";
  const std::string when = passes > 1 ? " on pass " + grouped(pass) + total : "";
  const std::string deeds = deeds_in_words(trace, told) + when + ".";
  if (timeline.moment_of(last) < now.step) return capitalized(name) + " " + deeds;
  const analysis::Statement* latest =
      timeline.latest(*trace.warp_of(focus.thread), now.step, 1U << focus.thread.lane());
  if (latest == nullptr) return "Once it starts, " + name + " " + deeds;
  const bool test = latest->kind == analysis::Statement::Kind::Test;
  return capitalized(name) + (test ? " tests " : " runs ") + code(source_of(trace, *latest)) + ".";
}

}  // namespace warpwalk::scene
