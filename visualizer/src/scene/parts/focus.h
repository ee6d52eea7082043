// What a selection means in a trace: the thread that a view follows, and its accesses.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/trace/timeline.h"
#include "scene/canvas.h"
#include "scene/view.h"

namespace warpwalk::scene {

struct Focus {
  analysis::ThreadId thread;
  std::optional<analysis::Cell> cell;  // to explain
  bool thread_touches_cell = false;
  std::optional<analysis::Cell> marked = std::nullopt;  // that cell, or one that is only marked
};

// A thread that works, with coordinates that differ from 0 and from each other where the launch
// allows: its formulas then show what each term does. Its block has at least `least_share` of the
// working threads of the fullest one.
analysis::ThreadId typical_thread(const analysis::Trace& trace, float least_share = 1);

// Parts of the selection that this launch does not have are replaced by those of `typical`. A cell
// brings in the thread that wrote it, or else read it.
Focus focus_on(const analysis::Trace& trace, const Selection& selection,
               analysis::ThreadId typical);
Selection selection_of(const Focus& focus);
Selection selection_of(analysis::ThreadId thread);

// A cell with its thread, which is in the block selected until now if that block touches it.
Selection select_cell(const analysis::Trace& trace, const Selection& before, Cell cell);
// The thread's cell in the next of these arrays that it touches, going round.
Selection select_next_cell(const analysis::Trace& trace, const Focus& focus,
                           std::span<const analysis::ArrayId> arrays);

// The text on one line, shortened if it is long.
std::string source_of(const analysis::Trace& trace, lang::Span span);
std::string source_of(const analysis::Trace& trace, const analysis::Statement& statement);
void light_line(Canvas& canvas, const analysis::Statement& statement);

// Calls visit(touch) for every access of a step, or of one block's part in it.
template <class Visit>
void for_each_touch(const analysis::Timeline& timeline, uint32_t step,
                    std::optional<uint64_t> block, Visit visit) {
  if (step == 0) return;
  const analysis::Trace& trace = timeline.trace();
  for (const analysis::StatementId id : timeline.moments()[step - 1].statements) {
    const analysis::Statement& statement = trace.statements[id];
    if (block && trace.warps[statement.warp].block != *block) continue;
    for (const analysis::RequestId request : statement.requests) {
      machine::for_each_lane(trace.requests[request].lanes,
                             [&](uint32_t lane) { visit(analysis::Touch{request, lane}); });
    }
  }
}

// Calls visit(touch) for the accesses of a block whose request is wanted; none if it is not in
// view.
template <class Wanted, class Visit>
void for_each_touch_if(const analysis::Trace& trace, uint64_t block, Wanted wanted, Visit visit) {
  const analysis::BlockTrace* found = trace.block(block);
  if (found == nullptr) return;
  for (const analysis::WarpTrace& warp :
       std::span(trace.warps).subspan(found->first_warp, found->warps)) {
    for (const analysis::RequestId id : warp.requests) {
      if (!wanted(trace.requests[id])) continue;
      machine::for_each_lane(trace.requests[id].lanes,
                             [&](uint32_t lane) { visit(analysis::Touch{id, lane}); });
    }
  }
}

// The lanes of each warp that take part in a step; all 0 for step 0.
std::vector<machine::LaneMask> lanes_in_step(const analysis::Timeline& timeline, uint32_t step);
// In Trace::warps; nothing if the thread's block is not in view.
std::optional<size_t> warp_number(const analysis::Trace& trace, analysis::ThreadId thread);

constexpr Role role_of(machine::AccessKind kind) {
  return kind == machine::AccessKind::Load ? Role::Read : Role::Write;
}

}  // namespace warpwalk::scene
