// Uncoalesced accesses and bank conflicts.
#include "analysis/counters/traffic_notes.h"

#include "analysis/wording.h"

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

Draft describe_sectors(const std::string& access, const GlobalTraffic& traffic,
                       const machine::Launch& launch) {
  return {.message = join(access, " moves ", ratio(traffic.sectors, traffic.requests),
                          " sectors a request, where ",
                          ratio(traffic.ideal_sectors, traffic.requests), " would do"),
          .advice = join("Only ", traffic.bytes_used * 100 / traffic.bytes_moved(),
                         "% of the bytes moved are used. Memory moves in sectors of 32 bytes, so "
                         "neighbouring threads should touch neighbouring elements",
                         launch.block.y > 1 ? ": let `threadIdx.x` choose the column." : ".")};
}

Draft describe_banks(const std::string& access, const SharedTraffic& traffic) {
  return {.message = join(access, " takes ", ratio(traffic.wavefronts, traffic.requests),
                          " wavefronts a request, where ",
                          ratio(traffic.ideal_wavefronts, traffic.requests), " would do"),
          .advice =
              "Lanes that want different words from one of the 32 banks are served in turn. "
              "Pad each row by one element, or let neighbouring threads touch neighbouring "
              "words."};
}

}  // namespace

void note_traffic(Findings& findings, const lang::Sources& sources, lang::Span span,
                  const Counters& counters, const machine::Launch& launch) {
  const auto access = [&](std::string_view verb) { return join(verb, code(sources.text(span))); };
  const auto note = [&](FindingKind kind, Draft draft) {
    findings.raise({.kind = kind, .span = span, .severity = Severity::Note}, std::move(draft),
                   launch.index);
  };
  if (is_uncoalesced(counters.global_load)) {
    note(FindingKind::UncoalescedAccess,
         describe_sectors(access("reading "), counters.global_load, launch));
  } else if (is_uncoalesced(counters.global_store)) {
    note(FindingKind::UncoalescedAccess,
         describe_sectors(access("writing "), counters.global_store, launch));
  }
  if (has_conflicts(counters.shared_load)) {
    note(FindingKind::BankConflict, describe_banks(access("reading "), counters.shared_load));
  } else if (has_conflicts(counters.shared_store)) {
    note(FindingKind::BankConflict, describe_banks(access("writing "), counters.shared_store));
  }
}

}  // namespace warpwalk::analysis
