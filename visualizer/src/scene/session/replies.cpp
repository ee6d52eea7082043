// Filling in replies.
#include "scene/session/replies.h"

#include <cstdint>
#include <utility>
#include <vector>

#include "analysis/trace/variables.h"
#include "lang/excerpt.h"
#include "scene/schema/fields.h"
#include "scene/session/harness_form.h"
#include "scene/session/line_notes.h"
#include "scene/session/profiling.h"

namespace warpwalk::scene {
namespace {

std::vector<uint32_t> triple(machine::Dim3 size) { return {size.x, size.y, size.z}; }

schema::Control control_reply(const Control& control) {
  schema::Control reply{.name = control.name,
                        .label = control.label,
                        .value = control.value,
                        .min = control.min,
                        .max = control.max,
                        .step = control.step,
                        .typed = control.typed};
  for (const auto& [value, label] : control.choices) reply.choices.push_back({value, label});
  return reply;
}

schema::Place place_reply(const lang::Sources& sources, lang::FileId file, uint32_t line) {
  return {sources.file(file).name, line};
}

schema::Annotation annotation_reply(const lang::Sources& sources, lang::Span span,
                                    const Message& message) {
  if (!analysis::has_place(span, sources)) return {{}, 0, message, std::nullopt};
  const lang::Position position = sources.position(span);
  auto [before, marked, after] = lang::excerpt_at(span, sources);
  return {place_reply(sources, span.file, position.line), position.column, message,
          schema::Excerpt{std::move(before), std::move(marked), std::move(after)}};
}

schema::Finding finding_reply(const lang::Sources& sources, const analysis::Finding& finding) {
  schema::Finding reply{annotation_reply(sources, finding.span, finding.message),
                        std::string(name_of(finding.kind)),
                        finding.severity,
                        analysis::paragraphs_of(finding),
                        {}};
  for (const analysis::Finding::Related& related : analysis::places_of(finding, sources))
    reply.related.push_back(annotation_reply(sources, related.span, related.message));
  return reply;
}

std::vector<schema::Variable> values_reply(const std::vector<analysis::VariableValue>& readings) {
  std::vector<schema::Variable> values;
  values.reserve(readings.size());
  for (const analysis::VariableValue& reading : readings)
    values.push_back({reading.name, reading.type, reading.text, reading.changed});
  return values;
}

}  // namespace

schema::State state_reply(const Session& session) {
  schema::State state{.view = std::string(session.kind().name),
                      .steps = session.view().steps(),
                      .time = session.time(),
                      .debuggable = session.view().timeline() != nullptr,
                      .zoom = session.view().zoom()};
  for (const ViewKind* kind : session.offered_views())
    state.views.push_back({std::string(kind->name), msg(kind->label)});
  for (const Control& control : session.offered_controls())
    state.controls.push_back(control_reply(control));
  for (size_t number = 0; number < schema::kEnumerators<StepUnit>.size(); ++number) {
    const auto unit = static_cast<StepUnit>(number);
    if (session.offers(unit)) state.units.push_back(unit);
  }
  if (const analysis::Trace* trace = session.trace()) {
    state.grid = triple(trace->launch.grid);
    state.block = triple(trace->launch.block);
  }
  state.selected = session.has_own_selection();
  state.profile = session.profile_state();
  if (!session.notice().empty()) state.notice = session.notice();
  if (!session.caveat().empty()) state.caveat = session.caveat();
  if (const Execution* execution = session.execution()) {
    if (execution->harnessed()) state.harness = harness_reply(*execution);
    state.schedulable = execution->has_other_schedules();
  }
  return state;
}

schema::Result result_reply(const Session& session) {
  const Execution* execution = session.execution();
  if (execution == nullptr) return {};
  const analysis::Report& report = execution->report();
  const lang::Sources& sources = report.program->sources;
  schema::Result result{.status = report.exit_status()};
  for (const analysis::Finding& finding : report.findings) {
    result.findings.push_back(finding_reply(sources, finding));
    result.findings.back().pictured = execution->can_show(finding);
  }
  for (const auto& [name, bytes] : execution->written_files())
    result.files.push_back({name, bytes.size()});
  if (report.timed) result.time_note = report.time_note();
  if (session.viewpoint().on_profile(*execution)) {
    profile::add_to_result(*execution, session.viewpoint(), result);
    return result;
  }
  const analysis::LaunchCounters* counted = session.viewpoint().counted(*execution);
  if (counted == nullptr) return result;
  const analysis::LaunchCounters& launch = *counted;
  for (const analysis::LineCounters& line : launch.lines) {
    std::optional<LineNote> note = note_on(line.counters);
    if (!note) continue;
    if (launch.stand_in) {
      note = {msg("session-stand-in-counts", {{"counts", note->label}}),
              text::lines({stand_in_notice(launch), note->detail})};
    }
    result.lines.push_back({place_reply(sources, line.file, line.line), note->label, note->detail});
  }
  return result;
}

schema::Frame frame_reply(const Picture& picture, const Frame& frame) {
  schema::Frame reply{.width = frame.width,
                      .height = frame.height,
                      .texts = frame.texts,
                      .description = frame.description};
  for (const Image& image : frame.images)
    reply.images.push_back({image.width, image.height, image.shown});
  for (const LitLine& line : frame.lines)
    reply.lines.push_back(place_reply(picture.program()->sources, line.file, line.line));
  return reply;
}

std::optional<schema::Variables> variables_reply(const Picture& picture) {
  if (const analysis::Hit* stop = picture.host_stop())
    return schema::Variables{.label = msg("stepping-host"),
                             .values = values_reply(stop->variables)};
  const analysis::Timeline* timeline = picture.view().timeline();
  if (timeline == nullptr) return std::nullopt;
  const analysis::Trace& trace = *picture.trace();
  const analysis::ThreadId thread = picture.thread();
  return schema::Variables{
      .label = text::series({trace.block_name(thread.block), trace.thread_name(thread.thread)}),
      .block = triple(trace.launch.grid.at(thread.block)),
      .thread = triple(trace.launch.block.at(thread.thread)),
      .values = values_reply(variables(*timeline, thread, picture.time))};
}

schema::Grade grade_reply(const analysis::Grader& grader) {
  schema::Grade grade{.passed = grader.passed(),
                      .notice = analysis::ignored_notice(grader.submission())};
  for (const analysis::CaseResult& result : grader.results())
    grade.cases.push_back({result.label, result.passed, result.message, result.advice});
  if (const analysis::CaseResult* printing = grader.printing())
    grade.printed = {printing->label, printing->output};
  const analysis::CaseResult& last = grader.results().back();
  if (last.finding) grade.finding = finding_reply(last.program->sources, *last.finding);
  if (const analysis::ExerciseCase* failing = last.reproducible ? grader.failing() : nullptr) {
    grade.failing = written_options({.arguments = failing->arguments,
                                     .defines = failing->defines,
                                     .schedule = failing->schedule});
  }
  return grade;
}

schema::BuildPlan build_plan_reply(const lang::nvcc::BuildPlan& plan) {
  schema::BuildPlan reply{.command = plan.command(),
                          .executable = plan.executable,
                          .sources = plan.sources,
                          .standard = plan.standard,
                          .architecture = plan.architecture,
                          .relocatable = plan.relocatable,
                          .options = {plan.options.begin(), plan.options.end()},
                          .include_directories = plan.include_directories,
                          .libraries = {plan.libraries.begin(), plan.libraries.end()}};
  for (const auto& [name, text] : plan.added_files) reply.added_files.push_back({name, text});
  for (const lang::nvcc::Obstacle& obstacle : plan.obstacles)
    reply.obstacles.push_back({{obstacle.file, obstacle.line}, obstacle.message, obstacle.advice});
  return reply;
}

}  // namespace warpwalk::scene
