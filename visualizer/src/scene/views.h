// The views of the thread hierarchy, of indices and of tiles, and the two calculators. Each reads
// the settings named here. A view of a trace refers to it for as long as it lives.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "analysis/counters/counters.h"
#include "analysis/trace/trace.h"
#include "harness/watch.h"
#include "scene/view.h"

namespace warpwalk::scene {

// sms (0 for none), seats (blocks an SM), handout (ordered or shuffled), warps (show or hide)
std::unique_ptr<View> make_hierarchy_view(const analysis::Trace& trace, const ViewOptions& options);
// arrays, layout (rows, flat or both), colour (access or coverage), labels (index, thread or value)
std::unique_ptr<View> make_index_view(const analysis::Trace& trace, const ViewOptions& options,
                                      std::span<const harness::Difference> differences = {});
// arrays, show (steps, loads or history). Loads are shown beside those of `compared`.
std::unique_ptr<View> make_tiling_view(const analysis::Trace& trace, const ViewOptions& options,
                                       const analysis::Trace* compared = nullptr);

// The calculators start from a launch, if one is given and their settings do not say otherwise.
// gpu, threads, registers, shared (KiB), chart (threads, registers or shared)
std::unique_ptr<View> make_occupancy_view(const ViewOptions& options,
                                          const lang::Program* program = nullptr,
                                          const analysis::LaunchCounters* counted = nullptr);
// gpu, flops, bytes, marks ("label: FLOP a byte[: measured TFLOP/s]; ...")
std::unique_ptr<View> make_roofline_view(const ViewOptions& options,
                                         const analysis::LaunchCounters* counted = nullptr);

// Stands in for a view that has nothing to draw, and says why. It keeps that view's controls.
std::unique_ptr<View> make_message_view(const Message& message, const ViewOptions& options,
                                        std::vector<Control> controls = {});

}  // namespace warpwalk::scene
