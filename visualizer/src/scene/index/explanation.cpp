// Chooses the accesses to explain, and puts them into a formula and into words.
#include "scene/index/explanation.h"

#include "scene/parts/formula_card.h"
#include "scene/parts/member_labels.h"
#include "scene/parts/wording.h"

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

// With where it lies, if its index does not say.
Message locate_cell(const analysis::Trace& trace, const analysis::Cell& cell) {
  const analysis::Array& array = trace.arrays[cell.array];
  const analysis::ArrayShape& shape = array.shape;
  const std::string name = trace.cell_name(cell);
  if (!array.holds(cell.index)) return msg("mapping-cell-outside", {{"cell", name}});
  if (shape.rows <= 1 || array.shared()) return text::code(name);
  const uint64_t row = cell.index / shape.stride;
  return msg(shape.slices > 1 ? "mapping-cell-in-slice" : "mapping-cell-in-row",
             {{"cell", name},
              {"slice", row / shape.rows},
              {"row", row % shape.rows},
              {"column", cell.index % shape.stride}});
}

Message explain_cell(const Explanation& explanation, const analysis::Cell& cell) {
  const analysis::Trace& trace = explanation.timeline.trace();
  const Message name = locate_cell(trace, cell);
  if (!explanation.focus.thread_touches_cell) return msg("mapping-untouched", {{"cell", name}});

  const Message thread = full_name(trace, explanation.focus.thread);
  const analysis::CellUse use = trace.overview->use(cell);
  const auto loads = [&](Touch touch) {
    return trace.requests[touch.request].kind == AccessKind::Load;
  };
  if (explanation.explained.empty() ? use.writes > 0 : !loads(explanation.explained.front())) {
    return msg(use.several_writers ? "mapping-written-by-several" : "mapping-written",
               {{"cell", name}, {"thread", thread}, {"writes", use.writes}});
  }
  // The overview has no shared arrays, of which each block has its own.
  const bool shared = trace.arrays[cell.array].shared();
  const uint64_t reads = shared ? std::ranges::count_if(trace.touches(cell), loads) : use.reads;
  const bool all_reads = !shared || recorded_whole(trace, cell.block);
  return msg(reads > 1 && all_reads ? "mapping-read-often" : "mapping-read",
             {{"cell", name}, {"thread", thread}, {"reads", reads}});
}

// A clause, which says which pass of a loop it is about.
Message explain_accesses(const Explanation& explanation, const Message& thread) {
  const analysis::Trace& trace = explanation.timeline.trace();
  const Touch last = explanation.explained.back();
  const auto same_site = [&](Touch touch) {
    return trace.requests[touch.request].site == trace.requests[last.request].site;
  };
  Message accesses = describe_accesses(trace, thread, explanation.explained);
  const auto passes = std::ranges::count_if(explanation.touches, same_site);
  if (passes <= 1) return accesses;
  const auto pass = std::ranges::count_if(
      explanation.touches, [&](Touch touch) { return same_site(touch) && touch <= last; });
  return msg(recorded_whole(trace, explanation.focus.thread.block) ? "mapping-on-pass-of"
                                                                   : "mapping-on-pass",
             {{"accesses", accesses}, {"pass", pass}, {"passes", passes}});
}

}  // namespace

Explanation::Explanation(const analysis::Timeline& timeline, Moment now, const Focus& focus,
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
  explained = {*chosen};
  happens_now = timeline.moment_of(*chosen) + 1 == now.step;
  if (cell) return;

  // A call in the middle of a statement cuts its record in two, so earlier pieces are looked for.
  const auto statement_of = [&](Touch touch) { return trace.requests[touch.request].statement; };
  const auto site_of = [&](Touch touch) { return trace.requests[touch.request].site; };
  for (auto later = chosen + 1;
       later != touches.end() && statement_of(*later) == statement_of(*chosen); ++later)
    explained.push_back(*later);
  for (auto earlier = std::make_reverse_iterator(chosen); earlier != touches.rend(); ++earlier) {
    const bool same_text = trace.statements[statement_of(*earlier)].span ==
                           trace.statements[statement_of(*chosen)].span;
    const bool another_pass =
        statement_of(*earlier) != statement_of(*chosen) &&
        std::ranges::find(explained, site_of(*earlier), site_of) != explained.end();
    if (!same_text || another_pass) break;
    explained.insert(explained.begin(), *earlier);
  }
}

// Of the accesses in `c[i] = a[i] + b[i]`, only the last is worked out: they have one index.
analysis::Formula Explanation::formula() const {
  const analysis::Trace& trace = timeline.trace();
  if (explained.empty()) return guard_formula(trace, focus.thread);
  const bool stores = trace.requests[explained.back().request].kind != AccessKind::Load;
  analysis::Formula all;
  for (const Touch touch : explained) {
    const bool repeated = stores && touch != explained.back() &&
                          trace.cell(touch).index == trace.cell(explained.back()).index;
    if (!repeated) extend(all, analysis::index_formula(trace, touch));
  }
  return all;
}

Message Explanation::describe() const {
  const analysis::Trace& trace = timeline.trace();
  if (focus.cell && trace.has_members(focus.cell->array)) {
    return text::sentences(
        {explain_cell(*this, *focus.cell), describe_members(timeline, *focus.cell, now.step)});
  }
  if (focus.cell) return explain_cell(*this, *focus.cell);
  const Message thread = full_name(trace, focus.thread);
  if (trace.overview->idle(focus.thread)) return msg("mapping-idle", {{"thread", thread}});
  if (explained.empty()) return msg("mapping-touches-none", {{"thread", thread}});
  if (timeline.moment_of(explained.back()) < now.step)
    return msg("mapping-accesses", {{"accesses", explain_accesses(*this, thread)}});

  const analysis::Statement* latest =
      timeline.latest(*trace.warp_of(focus.thread), now.step, 1U << focus.thread.lane());
  if (latest == nullptr)
    return msg("mapping-accesses-ahead", {{"accesses", explain_accesses(*this, thread)}});
  return msg(latest->kind == analysis::Statement::Kind::Test ? "mapping-tests" : "mapping-runs",
             {{"thread", thread}, {"statement", source_of(trace, *latest)}});
}

}  // namespace warpwalk::scene
