// Uncoalesced accesses and bank conflicts.
#include "analysis/counters/traffic_notes.h"

#include "text/numbers.h"

namespace warpwalk::analysis {
namespace {

// A ragged row or a shifted start wastes a sector or two a request, and deserves no note.
bool is_uncoalesced(const GlobalTraffic& traffic) {
  return traffic.requests != 0 && traffic.sectors >= 2 * traffic.ideal_sectors &&
         traffic.sectors - traffic.ideal_sectors >= 3 * traffic.requests;
}

bool has_conflicts(const SharedTraffic& traffic) {
  return traffic.requests != 0 && 2 * traffic.wavefronts >= 3 * traffic.ideal_wavefronts;
}

Message describe(const GlobalTraffic& traffic, const Message& code, bool stores,
                 const machine::Launch& launch) {
  const uint64_t percent_used = traffic.bytes_used * 100 / traffic.bytes_moved();
  const bool narrow = launch.block.x <= machine::kWarpSize / 4;
  return msg("note-uncoalesced", {{"code", code},
                                  {"stores", stores},
                                  {"sectors", text::ratio(traffic.sectors, traffic.requests)},
                                  {"ideal", text::ratio(traffic.ideal_sectors, traffic.requests)},
                                  {"used", percent_used},
                                  {"block", launch.block.y == 1 ? "line"
                                            : narrow            ? "narrow"
                                                                : "wide"}});
}

Message describe(const SharedTraffic& traffic, const Message& code, bool stores) {
  return msg("note-bank-conflict",
             {{"code", code},
              {"stores", stores},
              {"wavefronts", text::ratio(traffic.wavefronts, traffic.requests)},
              {"ideal", text::ratio(traffic.ideal_wavefronts, traffic.requests)}});
}

}  // namespace

void note_traffic(Findings& findings, const lang::Sources& sources, lang::Span span,
                  const Counters& counters, const machine::Launch& launch) {
  const auto code = [&] { return sources.quote(span).excerpt(); };
  if (is_uncoalesced(counters.global_load) || is_uncoalesced(counters.global_store)) {
    findings.raise({.kind = FindingKind::UncoalescedAccess, .span = span}, launch.index, [&] {
      const bool stores = !is_uncoalesced(counters.global_load);
      return Description{.message = describe(stores ? counters.global_store : counters.global_load,
                                             code(), stores, launch)};
    });
  }
  if (has_conflicts(counters.shared_load) || has_conflicts(counters.shared_store)) {
    findings.raise({.kind = FindingKind::BankConflict, .span = span}, launch.index, [&] {
      const bool stores = !has_conflicts(counters.shared_load);
      return Description{.message = describe(stores ? counters.shared_store : counters.shared_load,
                                             code(), stores)};
    });
  }
}

}  // namespace warpwalk::analysis
