// Values that were shuffled from a lane that took no part, and then used.
#include "analysis/checks/checks.h"

namespace warpwalk::analysis {
namespace {

class AbsentLaneCheck final : public Check {
 public:
  using Check::Check;

  void on_tainted_use(const machine::TaintedUse& use) override {
    if (!use.absent) return;
    findings().raise({.kind = FindingKind::InactiveLane, .span = span_of(use.actor.site)},
                     use.actor, [&] { return describe(use); });
  }

 private:
  [[nodiscard]] Description describe(const machine::TaintedUse& use) const {
    const lang::Span source = span_of(use.taint.site);
    const bool stores = use.use == machine::TaintedUse::Use::Store;
    Description description{
        .message = msg(stores ? "unsynced-absent-lane-stored" : "unsynced-absent-lane-used",
                       {{"thread_count", kCountedLater},
                        {"first", first_thread(use.actor)},
                        {"holder", quote(use.operand, msg("finding-a-variable"))}})};
    if (is_visible(source)) description.related.push_back({source, msg("finding-value-from-here")});

    const machine::Warp* warp = use.actor.warp;
    if (warp != nullptr && warp->present != machine::kAllLanes) {
      description.add_paragraph(
          msg("unsynced-partial-warp", {{"size", warp->block->launch->block.volume()},
                                        {"lanes", machine::lane_count(warp->present)}}));
    } else {
      description.add_paragraph(msg("unsynced-lane-elsewhere"));
    }
    return description;
  }
};

}  // namespace

std::unique_ptr<Check> make_absent_lane_check(Findings& findings) {
  return std::make_unique<AbsentLaneCheck>(findings);
}

}  // namespace warpwalk::analysis
