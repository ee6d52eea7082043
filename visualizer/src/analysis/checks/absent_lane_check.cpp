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
  [[nodiscard]] Draft describe(const machine::TaintedUse& use) const {
    const lang::Span source = span_of(use.taint.site);
    Draft draft{.verb = use.use == machine::TaintedUse::Use::Store ? "store" : "use",
                .message = "a value that was shuffled from a lane that took no part",
                .advice = join(first_of(use.actor), " has it in ", quote(use.operand, "a variable"),
                               ". Such a value is undefined.")};
    if (is_visible(source)) draft.related.push_back({source, "the value comes from here"});

    const machine::Warp* warp = use.actor.warp;
    if (warp != nullptr && warp->present != machine::kAllLanes) {
      add_line(draft.advice,
               join("The block has ", counted(warp->block->launch->block.volume(), "thread"),
                    ", so this warp has only ", counted(machine::lane_count(warp->present), "lane"),
                    ". Make the block a multiple of 32, and let the spare threads bring a neutral "
                    "value such as 0."));
    } else {
      add_line(draft.advice,
               "The source lane had returned, was in another branch, or was not in the mask. Let "
               "all 32 lanes reach the shuffle, the spare ones with a neutral value such as 0.");
    }
    return draft;
  }
};

}  // namespace

std::unique_ptr<Check> make_absent_lane_check(Findings& findings) {
  return std::make_unique<AbsentLaneCheck>(findings);
}

}  // namespace warpwalk::analysis
