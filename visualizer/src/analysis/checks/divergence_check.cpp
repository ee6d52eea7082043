// A note on branches that split most of the warps that reach them. A guard that splits only the
// last warp costs nothing worth a word.
#include "analysis/checks/checks.h"
#include "analysis/library_calls.h"

namespace warpwalk::analysis {
namespace {

class DivergenceCheck final : public Check {
 public:
  using Check::Check;

  void on_launch_end(const machine::Launch& launch,
                     std::span<const machine::SiteCounts> counts) override {
    if (launch.block.volume() < machine::kWarpSize) return;   // most lanes are idle anyway
    if (program().functions[launch.kernel].stand_in) return;  // we chose who does what
    for (const machine::SiteCounts& site : counts) {
      if (site.divergent < 2 || site.divergent * 2 <= site.instructions) continue;
      if (selects_one_thread(site, counts) || stands_in(program(), site.site)) continue;
      findings().raise(
          {.kind = FindingKind::Divergence, .span = span_of(site.site)}, launch.index, [&] {
            return Description{.message = msg("note-divergence", {{"divergent", site.divergent},
                                                                  {"total", site.instructions}})};
          });
    }
  }

 private:
  // As in `if (lane == 0)`, which is how one thread speaks for the rest: the next instruction that
  // ran had one lane at a time, or all but one.
  static bool selects_one_thread(const machine::SiteCounts& branch,
                                 std::span<const machine::SiteCounts> counts) {
    const machine::SiteCounts* next = nullptr;
    for (const machine::SiteCounts& site : counts) {
      if (site.site > branch.site && (next == nullptr || site.site < next->site)) next = &site;
    }
    return next != nullptr &&
           (next->lanes == next->instructions || next->lanes + branch.instructions == branch.lanes);
  }
};

}  // namespace

std::unique_ptr<Check> make_divergence_check(Findings& findings) {
  return std::make_unique<DivergenceCheck>(findings);
}

}  // namespace warpwalk::analysis
