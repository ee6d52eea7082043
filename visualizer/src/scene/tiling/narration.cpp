// Says in one sentence what a block is doing, or where a selected cell's value came from.
#include <map>
#include <set>

#include "analysis/trace/variables.h"
#include "scene/tiling/action.h"
#include "scene/words.h"

namespace warpwalk::scene {
namespace {

using analysis::Touch;
using machine::AccessKind;

std::string array_name(const analysis::Trace& trace, Touch touch) {
  return code(trace.arrays[trace.requests[touch.request].array].name);
}

std::string narrate_cell(const Action& action) {
  const analysis::Trace& trace = action.timeline.trace();
  const analysis::Cell cell = action.focus.cell.value_or(analysis::Cell{});
  const analysis::Array& array = trace.arrays[cell.array];
  const std::string name = code(trace.cell_name(cell));
  if (!array.holds(cell.index)) return name + " is outside the array.";
  if (action.trail.empty()) {
    if (array.shared()) return name + " holds nothing yet: no thread has written it.";
    if (const uint32_t writer = trace.overview->use(cell).first_writer; writer != lang::kNone)
      return name + " is written by " + full_name(trace, trace.overview->thread(writer)) + ".";
    return name + " is loaded from global memory " +
           counted(trace.overview->use(cell).reads, "time") + " in the whole launch.";
  }
  std::map<analysis::ArrayId, std::set<analysis::Cell>> inputs;
  std::vector<std::string> tiles;
  for (const analysis::Ancestor& ancestor : std::span(action.trail).subspan(1)) {
    const Touch touch = ancestor.touch;
    if (in_shared(trace, touch) &&
        std::ranges::find(tiles, array_name(trace, touch)) == tiles.end())
      tiles.push_back(array_name(trace, touch));
    if (!in_shared(trace, touch) && trace.requests[touch.request].kind == AccessKind::Load)
      inputs[trace.requests[touch.request].array].insert(trace.cell(touch));
  }
  std::vector<std::string> sources;
  sources.reserve(inputs.size());
  for (const auto& [id, cells] : inputs) {
    sources.push_back(cells.size() == 1
                          ? code(trace.cell_name(*cells.begin()))
                          : counted(cells.size(), "cell") + " of " + code(trace.arrays[id].name));
  }
  const Touch store = action.trail.front().touch;
  const std::string writer = trace.thread_name(trace.thread(store).thread);
  if (sources.empty()) return name + " is set by " + writer + ", with nothing from global memory.";
  return name + " comes from " + listed(sources) +
         (tiles.empty() ? "" : ", by way of " + listed(tiles)) + "; " + writer + " writes it.";
}

std::string what_barrier_settles(const Action& action) {
  const analysis::Trace& trace = action.timeline.trace();
  bool wrote = false;
  for (uint32_t step = action.now.step - 1; step > 0 && !wrote; --step) {
    if (action.timeline.statement_at(step - 1).kind == analysis::Statement::Kind::Barrier) break;
    for_each_touch(action.timeline, step, action.block(), [&](Touch touch) {
      wrote |= in_shared(trace, touch) && trace.requests[touch.request].kind != AccessKind::Load;
    });
  }
  return wrote ? "each can now read what the others wrote"
               : "nobody overwrites shared memory that another still needs";
}

std::string narrate_flights(const Action& action) {
  const analysis::Trace& trace = action.timeline.trace();
  std::set<uint32_t> threads;
  std::vector<std::string> sources;
  std::vector<std::string> targets;
  std::vector<Touch> own;
  uint64_t fillers = 0;
  const auto note = [&](std::vector<std::string>& names, Touch touch) {
    if (std::ranges::find(names, array_name(trace, touch)) == names.end())
      names.push_back(array_name(trace, touch));
  };
  for (const Flight& flight : action.flights) {
    threads.insert(flight.thread);
    if (flight.load) note(sources, *flight.load);
    if (flight.store) note(targets, *flight.store);
    if (!flight.load && is_filler(trace, *flight.store)) ++fillers;
    if (flight.thread != action.focus.thread.thread) continue;
    if (flight.load) own.push_back(*flight.load);
    if (flight.store) own.push_back(*flight.store);
  }
  const std::string s = threads.size() == 1 ? "s " : " ";
  std::string text = counted(threads.size(), "thread") + " ";
  if (!sources.empty())
    text += "read" + s +
            (sources == targets ? "and " : listed(sources) + (targets.empty() ? "" : " and "));
  if (!targets.empty()) text += "write" + s + listed(targets);
  if (fillers > 0 && !sources.empty())
    text += ", " + grouped(fillers) + " of them with a 0 in place of a load";
  const auto undefined = std::ranges::find_if(
      action.flights, [&](const Flight& flight) { return action.reads_nothing(flight); });
  if (undefined != action.flights.end()) {
    return text + ", but nothing has written " +
           code(trace.cell_name(trace.cell(*undefined->load))) + " yet.";
  }
  if (own.empty()) return text + ".";

  text += "; " + trace.thread_name(action.focus.thread.thread) + " " + deeds_in_words(trace, own);
  const auto reading = targets.empty() ? analysis::partial_result(
                                             action.timeline, action.focus.thread, action.now.step)
                                       : std::nullopt;
  return text + (reading ? ", and its " + code(reading->name) + " is now " + reading->text : "") +
         ".";
}

std::string narrate_step(const Action& action) {
  const analysis::Trace& trace = action.timeline.trace();
  const Gate& gate = action.gate;
  const std::string block = trace.block_name(action.block());
  if (trace.block(action.block()) == nullptr) return capitalized(block) + " was not recorded.";
  if (action.now.step == 0)
    return capitalized(block) + " is about to start" +
           (std::ranges::any_of(trace.arrays, &analysis::Array::shared)
                ? ", with nothing in its shared memory."
                : ".");
  const analysis::Statement& statement = action.timeline.statement_at(action.now.step - 1);
  if (statement.kind == analysis::Statement::Kind::Barrier && gate.count() > 0) {
    const uint64_t missing = trace.launch.block.volume() - gate.count() - gate.gone();
    if (missing > 0)
      return "The barrier holds " + counted(gate.count(), "thread") + " until the other " +
             grouped(missing) + " come.";
    return "The barrier holds each thread until all " + grouped(gate.count()) + " have come" +
           (gate.gone() > 0 ? " (" + grouped(gate.gone()) + " have left the kernel)" : "") +
           ", so " + what_barrier_settles(action) + ".";
  }
  if (action.flights.empty())
    return capitalized(block) + " moves nothing at " + code(source_of(trace, statement)) + ".";
  return narrate_flights(action);
}

}  // namespace

std::string narrate(const Action& action) {
  return action.focus.cell ? narrate_cell(action) : narrate_step(action);
}

}  // namespace warpwalk::scene
