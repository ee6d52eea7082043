// What one block moves.
#include "scene/tiling/traffic.h"

#include "analysis/trace/lineage.h"
#include "scene/parts/focus.h"

namespace warpwalk::scene {

std::vector<Transfer> transfers_in(const analysis::Timeline& timeline, uint64_t block,
                                   uint32_t step) {
  const analysis::Trace& trace = timeline.trace();
  std::vector<std::vector<analysis::Touch>> by_thread(trace.launch.block.volume());
  for_each_touch(timeline, step, block, [&](analysis::Touch touch) {
    by_thread[trace.thread(touch).thread].push_back(touch);
  });

  std::vector<Transfer> transfers;
  for (uint32_t thread = 0; thread < by_thread.size(); ++thread) {
    size_t unclaimed = transfers.size();  // the first load that no store has followed yet
    for (const analysis::Touch touch : by_thread[thread]) {
      if (trace.requests[touch.request].kind == machine::AccessKind::Load) {
        transfers.push_back({thread, touch, std::nullopt});
        continue;
      }
      if (unclaimed == transfers.size()) transfers.push_back({thread, std::nullopt, touch});
      for (; unclaimed < transfers.size(); ++unclaimed) transfers[unclaimed].store = touch;
    }
  }
  return transfers;
}

TrafficCounts traffic_until(const analysis::Timeline& timeline, uint64_t block, uint32_t step) {
  const analysis::Trace& trace = timeline.trace();
  TrafficCounts counts;
  for (const analysis::WarpTrace& warp : trace.warps) {
    if (warp.block != block) continue;
    for (const analysis::RequestId id : warp.requests) {
      const analysis::Request& request = trace.requests[id];
      if (request.outside || trace.arrays[request.array].space == machine::Space::Constant ||
          timeline.moment_of(request.statement) >= step)
        continue;
      const uint64_t elements = uint64_t{machine::lane_count(request.moving())} *
                                trace.cell_count({id, machine::first_lane(request.lanes)});
      const bool shared = trace.arrays[request.array].shared();
      if (request.kind == machine::AccessKind::Load) {
        (shared ? counts.shared_loads : counts.global_loads) += elements;
      } else if (!shared) {
        counts.global_stores += elements;
      }
    }
  }
  return counts;
}

bool in_shared(const analysis::Trace& trace, analysis::Touch touch) {
  return trace.arrays[trace.requests[touch.request].array].shared();
}

bool is_zero_fill(const analysis::Trace& trace, analysis::Touch store) {
  const std::optional<analysis::Number> value = trace.value(store);
  return value && value->real() == 0 && in_shared(trace, store) &&
         trace.requests[store.request].kind == machine::AccessKind::Store &&
         analysis::lineage(trace, store, 2).size() == 1;
}

std::optional<analysis::Touch> result_of(const analysis::Trace& trace, analysis::ThreadId thread) {
  std::optional<analysis::Touch> result;
  for (const analysis::Touch touch : trace.touches(thread)) {
    const analysis::Request& request = trace.requests[touch.request];
    if (request.kind != machine::AccessKind::Load && !trace.arrays[request.array].shared())
      result = touch;
  }
  return result;
}

}  // namespace warpwalk::scene
