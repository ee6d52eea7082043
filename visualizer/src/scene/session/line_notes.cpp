// Wording a line's counters.
#include "scene/session/line_notes.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "machine/threads.h"
#include "text/numbers.h"

namespace warpwalk::scene {

std::optional<LineNote> note_on(const analysis::Counters& counters) {
  struct Traffic {
    const char* access;
    analysis::GlobalTraffic global;
    analysis::SharedTraffic shared;
  };
  const std::array<Traffic, 3> all = {{{"load", counters.global_load, counters.shared_load},
                                       {"store", counters.global_store, counters.shared_store},
                                       {"atomic", counters.global_atomic, counters.shared_atomic}}};
  text::Messages details;
  uint64_t sectors = 0;
  uint64_t wavefronts = 0;
  for (const auto& [access, global, shared] : all) {
    sectors += global.sectors;
    wavefronts += shared.wavefronts;
    if (global.requests > 0) {
      details.push_back(msg("session-global", {{"access", access},
                                               {"requests", global.requests},
                                               {"sectors", global.sectors},
                                               {"used", global.bytes_used},
                                               {"moved", global.bytes_moved()}}));
    }
    if (shared.requests > 0) {
      details.push_back(msg(
          "session-shared",
          {{"access", access}, {"requests", shared.requests}, {"wavefronts", shared.wavefronts}}));
    }
  }

  text::Messages labels;
  if (sectors > 0) labels.push_back(msg("session-sectors", {{"sectors", sectors}}));
  if (wavefronts > 0) labels.push_back(msg("session-wavefronts", {{"wavefronts", wavefronts}}));
  if (const uint64_t splits = counters.divergent_branches; splits > 0) {
    labels.push_back(msg("session-splits", {{"splits", splits}}));
    details.push_back(msg("session-diverged", {{"splits", splits}}));
  }
  if (labels.empty()) return std::nullopt;

  if (counters.flops > 0) details.push_back(msg("session-flops", {{"flops", counters.flops}}));
  const double slots = static_cast<double>(counters.instructions) * machine::kWarpSize;
  const double active = static_cast<double>(counters.active_lanes) / std::max(slots, 1.0);
  details.push_back(msg("session-active-lanes", {{"percent", text::percent(active)}}));
  return LineNote{text::series(std::move(labels)), text::lines(std::move(details))};
}

Message stand_in_notice(const analysis::LaunchCounters& launch) {
  return launch.stand_in ? msg("session-stand-in", {{"function", launch.kernel}}) : Message();
}

}  // namespace warpwalk::scene
