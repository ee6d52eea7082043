// What follows from a viewpoint.
#include "scene/session/viewpoint.h"

namespace warpwalk::scene {

const ViewKind& Viewpoint::drawn_kind() const {
  if (!on_findings()) return *kind;
  return finding != nullptr ? view_for(*finding) : view_for_any_launch();
}

bool Viewpoint::needs_trace() const {
  return launch && drawn_kind().needs == ViewKind::Needs::Launch;
}

bool Viewpoint::on_profile(const Execution& execution) const {
  return kind->has(ViewKind::kUsesProfile) && execution.can_profile();
}

const analysis::Report& Viewpoint::listing(const Execution& execution) const {
  return on_profile(execution) ? execution.profile() : execution.report();
}

const analysis::LaunchCounters* Viewpoint::counted(const Execution& execution) const {
  const std::vector<analysis::LaunchCounters>& launches = listing(execution).launches;
  return launch && *launch < launches.size() ? &launches[*launch] : nullptr;
}

Execution::Wanted Viewpoint::wanted(const Execution& execution) const {
  Execution::Wanted wanted{.launch = *launch, .result = drawn_kind().make_groundwork != nullptr};
  if (drawn_kind().has(ViewKind::kComparesLaunches)) wanted.compared = compared;
  if (finding != nullptr && drawn_kind().has(ViewKind::kReplaysRace)) {
    wanted.race = finding;
    for (const analysis::Participant& one : finding->threads) wanted.blocks.push_back(one.block);
    return wanted;
  }
  const analysis::Trace* recorded = execution.trace().get();
  if (selection.block) {
    wanted.blocks = {*selection.block};
  } else if (selection.cell && recorded != nullptr) {
    const analysis::CellUse use =
        recorded->overview->use({selection.cell->array, selection.cell->index});
    const uint32_t owner = use.first_writer != lang::kNone ? use.first_writer : use.first_reader;
    if (owner != lang::kNone) wanted.blocks = {recorded->overview->thread(owner).block};
  }
  return wanted;
}

void Viewpoint::aim_at(const analysis::Finding& aim, const Execution& execution) {
  finding = &aim;
  if (!aim.launch || !execution.can_show(aim)) return;
  launch = aim.launch;
  selection = {};
  names_resolved = false;
  if (!aim.threads.empty() && aim.threads[0].launch == *aim.launch)
    selection = {aim.threads[0].block, aim.threads[0].thread, std::nullopt};
}

}  // namespace warpwalk::scene
