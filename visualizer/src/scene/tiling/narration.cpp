// Says in one sentence what a block is doing, or where a selected cell's value came from.
#include "scene/tiling/narration.h"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "analysis/trace/variables.h"
#include "scene/parts/wording.h"

namespace warpwalk::scene {
namespace {

using analysis::Touch;
using machine::AccessKind;

// Each name once, in the order of the first touches.
class ArrayNames {
 public:
  void add(const analysis::Trace& trace, Touch touch) {
    const std::string_view name = trace.arrays[trace.requests[touch.request].array].name;
    if (std::ranges::find(names_, name) == names_.end()) names_.push_back(name);
  }
  [[nodiscard]] bool empty() const { return names_.empty(); }
  [[nodiscard]] Message list() const {
    text::Messages quoted;
    for (const std::string_view name : names_) quoted.push_back(text::code(name));
    return text::all_of(std::move(quoted));
  }
  bool operator==(const ArrayNames&) const = default;

 private:
  std::vector<std::string_view> names_;
};

// A cell that no recorded store has written.
Message narrate_untraced(const analysis::Trace& trace, const analysis::Cell& cell) {
  const std::string name = trace.cell_name(cell);
  if (trace.arrays[cell.array].shared()) return msg("tiling-cell-unwritten", {{"cell", name}});
  const analysis::CellUse use = trace.overview->use(cell);
  if (use.first_writer == lang::kNone)
    return msg("tiling-cell-loaded", {{"cell", name}, {"times", use.reads}});
  return msg(
      "tiling-cell-written",
      {{"cell", name}, {"thread", full_name(trace, trace.overview->thread(use.first_writer))}});
}

Message narrate_cell(const BlockState& state, const analysis::Cell& cell) {
  const analysis::Trace& trace = state.timeline.trace();
  const std::string name = trace.cell_name(cell);
  if (!trace.arrays[cell.array].holds(cell.index))
    return msg("tiling-cell-outside", {{"cell", name}});
  if (state.lineage.empty()) return narrate_untraced(trace, cell);

  std::map<analysis::ArrayId, std::set<analysis::Cell>> inputs;
  ArrayNames tiles;
  for (const analysis::Ancestor& ancestor : std::span(state.lineage).subspan(1)) {
    const analysis::Request& request = trace.requests[ancestor.touch.request];
    if (in_shared(trace, ancestor.touch)) {
      tiles.add(trace, ancestor.touch);
    } else if (request.kind == AccessKind::Load) {
      inputs[request.array].insert(trace.cell(ancestor.touch));
    }
  }
  const Message writer = trace.thread_name(trace.thread(state.lineage.front().touch).thread);
  if (inputs.empty()) return msg("tiling-cell-set", {{"cell", name}, {"thread", writer}});
  text::Messages sources;
  for (const auto& [id, cells] : inputs) {
    sources.push_back(
        cells.size() == 1
            ? text::code(trace.cell_name(*cells.begin()))
            : msg("tiling-cells-of", {{"cells", cells.size()}, {"array", trace.arrays[id].name}}));
  }
  return msg(tiles.empty() ? "tiling-cell-sources" : "tiling-cell-sources-by-tiles",
             {{"cell", name},
              {"sources", text::all_of(std::move(sources))},
              {"tiles", tiles.list()},
              {"thread", writer}});
}

bool wrote_shared_since_last_barrier(const BlockState& state) {
  const analysis::Trace& trace = state.timeline.trace();
  bool wrote = false;
  for (uint32_t step = state.now.step - 1; step > 0 && !wrote; --step) {
    if (state.timeline.statement_at(step - 1).kind == analysis::Statement::Kind::Barrier) break;
    for_each_touch(state.timeline, step, state.block(), [&](Touch touch) {
      wrote |= in_shared(trace, touch) && trace.requests[touch.request].kind != AccessKind::Load;
    });
  }
  return wrote;
}

Message narrate_barrier(const BlockState& state) {
  const Barrier& barrier = state.barrier;
  const uint64_t missing =
      state.timeline.trace().launch.block.volume() - barrier.arrived() - barrier.exited();
  if (missing > 0)
    return msg("tiling-barrier-waits", {{"threads", barrier.arrived()}, {"missing", missing}});
  return msg(wrote_shared_since_last_barrier(state) ? "tiling-barrier-publishes"
                                                    : "tiling-barrier-protects",
             {{"threads", barrier.arrived()}, {"exited", barrier.exited()}});
}

// A clause: "16 threads read `a` and write `tile`".
Message describe_transfers(const analysis::Trace& trace, std::span<const Transfer> transfers) {
  std::set<uint32_t> threads;
  ArrayNames sources;
  ArrayNames targets;
  uint64_t zero_fills = 0;
  for (const Transfer& transfer : transfers) {
    threads.insert(transfer.thread);
    if (transfer.load) sources.add(trace, *transfer.load);
    if (transfer.store) targets.add(trace, *transfer.store);
    if (!transfer.load && is_zero_fill(trace, *transfer.store)) ++zero_fills;
  }
  Message clause =
      msg(targets.empty()      ? "tiling-threads-read"
          : sources.empty()    ? "tiling-threads-write"
          : sources == targets ? "tiling-threads-update"
                               : "tiling-threads-read-and-write",
          {{"threads", threads.size()}, {"sources", sources.list()}, {"targets", targets.list()}});
  if (zero_fills == 0 || sources.empty()) return clause;
  return msg("tiling-with-zeros", {{"transfers", clause}, {"zeros", zero_fills}});
}

Message narrate_transfers(const BlockState& state) {
  const analysis::Trace& trace = state.timeline.trace();
  const Message transfers = describe_transfers(trace, state.transfers);
  std::vector<Touch> own;
  bool stores = false;
  for (const Transfer& transfer : state.transfers) {
    if (state.reads_unwritten(transfer)) {
      return msg("tiling-step-unwritten",
                 {{"transfers", transfers}, {"cell", trace.cell_name(trace.cell(*transfer.load))}});
    }
    stores |= transfer.store.has_value();
    if (transfer.thread != state.focus.thread.thread) continue;
    if (transfer.load) own.push_back(*transfer.load);
    if (transfer.store) own.push_back(*transfer.store);
  }
  if (own.empty()) return msg("tiling-step", {{"transfers", transfers}});

  const Message accesses =
      describe_accesses(trace, trace.thread_name(state.focus.thread.thread), own);
  const auto reading =
      stores ? std::nullopt
             : analysis::partial_result(state.timeline, state.focus.thread, state.now.step);
  if (!reading)
    return msg("tiling-step-of-thread", {{"transfers", transfers}, {"accesses", accesses}});
  return msg("tiling-step-with-value", {{"transfers", transfers},
                                        {"accesses", accesses},
                                        {"variable", reading->name},
                                        {"value", reading->text}});
}

Message narrate_step(const BlockState& state) {
  const analysis::Trace& trace = state.timeline.trace();
  const Message block = trace.block_name(state.block());
  if (trace.block(state.block()) == nullptr) return msg("tiling-unrecorded", {{"block", block}});
  if (state.now.step == 0) {
    const bool shared = std::ranges::any_of(trace.arrays, &analysis::Array::shared);
    return msg(shared ? "tiling-start-with-shared" : "tiling-start", {{"block", block}});
  }
  const analysis::Statement& statement = state.timeline.statement_at(state.now.step - 1);
  if (statement.kind == analysis::Statement::Kind::Barrier && state.barrier.arrived() > 0)
    return narrate_barrier(state);
  if (!state.transfers.empty()) return narrate_transfers(state);
  return msg("tiling-no-transfer", {{"block", block}, {"statement", source_of(trace, statement)}});
}

size_t count_inputs(const History& history, std::span<const History::Node> lineage) {
  return std::ranges::count_if(
      lineage, [&](History::Node node) { return history.rows[node.row].writes.empty(); });
}

}  // namespace

Message narrate(const BlockState& state) {
  return state.focus.cell ? narrate_cell(state, *state.focus.cell) : narrate_step(state);
}

Message narrate_round(const analysis::Trace& trace, const History& history, History::Node node) {
  const History::Row& row = history.rows[node.row];
  const std::string name = trace.cell_name({row.array, node.index});
  if (row.writes.empty()) return msg("tiling-round-input", {{"cell", name}});
  const std::vector<History::Node> lineage = history.lineage_of(node);
  const size_t inputs = count_inputs(history, lineage);
  const History::Write* write = row.write_at(node.index);
  if (write == nullptr) {
    return msg(lineage.size() == 1 ? "tiling-round-unwritten" : "tiling-round-unchanged",
               {{"cell", name}, {"barriers", row.barriers}, {"inputs", inputs}});
  }
  const bool last = std::ranges::none_of(
      std::span(history.rows).subspan(node.row + 1), [&](const History::Row& later) {
        return later.array == row.array && later.write_at(node.index) != nullptr;
      });
  return msg(last ? "tiling-round-last-written" : "tiling-round-written",
             {{"cell", name},
              {"thread", trace.thread_name(trace.thread(write->store).thread)},
              {"barriers", row.barriers},
              {"inputs", inputs}});
}

Message narrate_result(const analysis::Trace& trace, const History& history) {
  if (history.rows.empty() || history.rows.back().writes.empty())
    return msg("tiling-rounds-no-result");
  const History::Row& last = history.rows.back();
  const History::Node result{history.rows.size() - 1, last.writes.back().index};
  return msg("tiling-rounds-result",
             {{"barriers", last.barriers},
              {"cell", trace.cell_name({last.array, result.index})},
              {"inputs", count_inputs(history, history.lineage_of(result))}});
}

}  // namespace warpwalk::scene
