// `warpwalk draw`: a figure's opening frame as SVG. docs/reference/figures.md describes it.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/commands.h"
#include "cli/endings.h"
#include "cli/files.h"
#include "cli/terminal.h"
#include "scene/session/session.h"
#include "scene/svg.h"

namespace warpwalk::cli {
namespace {

scene::FigureOptions figure_options(const DrawArguments& drawing) {
  nlohmann::json options = nlohmann::json::parse(drawing.options, nullptr, false);
  if (!options.is_object()) throw UsageError(msg("command-options-not-json"));
  if (!drawing.view.empty()) options["view"] = drawing.view;
  scene::FigureOptions figure = scene::parse_figure_options(options, {});
  // The exit status speaks of the findings, whatever else is drawn.
  figure.checked |= figure.view.empty() ||
                    scene::view_named(figure.view).needs != scene::ViewKind::Needs::Estimate;
  return figure;
}

// Prints what the figure did not expect, and what it expected in vain.
analysis::ExitStatus compare_findings(const analysis::Report& report,
                                      const scene::FigureOptions& options) {
  std::vector<std::string> expected = options.expect;
  if (!options.finding.empty()) expected.push_back(options.finding);
  bool surprised = false;
  for (const analysis::Finding& finding : report.findings) {
    if (finding.severity != analysis::Severity::Note &&
        std::ranges::count(expected, name_of(finding.kind)) == 0) {
      print(stderr, to_text(finding, report.program->sources, wants_color()));
      surprised = true;
    }
  }
  for (const std::string& kind : expected) {
    const auto kind_of = [](const analysis::Finding& finding) { return name_of(finding.kind); };
    if (std::ranges::count(report.findings, kind, kind_of) == 0) {
      say(msg("command-finding-absent", {{"kind", kind}}));
      surprised = true;
    }
  }
  if (expected.empty() && !surprised && report.exit_status() != analysis::kExitClean) {
    say(msg("command-figure-status", {{"status", report.program_status}}));
    surprised = true;
  }
  if (!surprised) return analysis::kExitClean;
  if (report.outcome == analysis::Outcome::Limit) say(ending_of(report));
  return std::max(report.exit_status(), analysis::kExitFailed);
}

}  // namespace

int draw(const ProgramArguments& program, const DrawArguments& drawing) {
  const scene::FigureOptions options = figure_options(drawing);
  scene::Load load{.compile = program.read_sources(), .options = options};
  if (!program.files.empty()) load.run = program.run_options();
  if (drawing.height > 0) load.height = drawing.height;
  scene::Session session;
  session.stand_at(0, drawing.width);
  session.load(std::move(load));
  claim_output("--output", drawing.output);
  claim_output("--describe", drawing.description);
  session.finish_work();

  analysis::ExitStatus status = analysis::kExitClean;
  if (scene::Execution* execution = session.execution()) {
    status = compare_findings(execution->checked() ? execution->report() : execution->profile(),
                              options);
    for (const scene::Printed& piece : execution->take_output()) {
      if (status != analysis::kExitClean && piece.channel == machine::Channel::Error)
        print(stderr, piece.text);
    }
  }
  if (status == analysis::kExitRejected) return status;
  if (!session.option_errors().empty()) throw UsageError(session.option_errors().front());
  const scene::Frame frame = session.frame();
  write_file(drawing.output, scene::to_svg(frame));
  if (!drawing.description.empty()) write_file(drawing.description, frame.description + "\n");
  return status;
}

}  // namespace warpwalk::cli
