// Gathers what is going on in a block.
#include "scene/tiling/block_state.h"

namespace warpwalk::scene {

BlockState::BlockState(const analysis::Timeline& timeline, Moment now, const Focus& focus)
    : timeline(timeline),
      now(now),
      settled(now.progress < 1 ? now.step - 1 : now.step),
      focus(focus),
      barrier(timeline, block(), now),
      transfers(transfers_in(timeline, block(), now.step)) {
  const analysis::Trace& trace = timeline.trace();
  std::optional<analysis::Touch> result = result_of(trace, focus.thread);
  if (focus.cell) {
    const bool shared = trace.arrays[focus.cell->array].shared();
    result = timeline.last_write(*focus.cell, shared ? settled : timeline.duration());
  }
  if (result) lineage = analysis::lineage(trace, *result);
  if (!focus.cell) {
    // An atomic sum also owes to other blocks, which are not what is being watched.
    for (analysis::Ancestor& ancestor : lineage) {
      if (trace.thread(ancestor.touch).block != block()) ancestor.child_of = lang::kNone;
    }
  }

  for (analysis::ArrayId id = 0; id < trace.arrays.size(); ++id) {
    if (!trace.arrays[id].shared()) continue;
    for (int64_t index = 0; trace.arrays[id].holds(index); ++index) {
      const auto store = timeline.last_write({id, index, block()}, settled);
      if (!store) continue;
      held.push_back(*store);
      if (const auto load = analysis::copied_from(trace, *store)) staged.push_back(*load);
    }
  }
}

bool BlockState::reads_unwritten(const Transfer& transfer) const {
  const analysis::Trace& trace = timeline.trace();
  return transfer.load && in_shared(trace, *transfer.load) &&
         !trace.requests[transfer.load->request].outside &&
         !timeline.last_write(trace.cell(*transfer.load), now.step - 1);
}

}  // namespace warpwalk::scene
