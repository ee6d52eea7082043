// Writing replies.
#include "scene/session/replies.h"

#include <array>
#include <nlohmann/json.hpp>

#include "analysis/trace/variables.h"
#include "scene/parts/focus.h"
#include "scene/words.h"

namespace warpwalk::scene {
namespace {

using nlohmann::json;

json triple(machine::Dim3 size) { return {size.x, size.y, size.z}; }

json choice_reply(std::string_view value, std::string_view label) {
  return {{"value", value}, {"label", label}};
}

json control_reply(const Control& control) {
  json choices = json::array();
  for (const Control::Choice& choice : control.choices)
    choices.push_back(choice_reply(choice.value, choice.label.str()));
  return {{"name", control.name}, {"label", control.label.str()}, {"value", control.value},
          {"choices", choices},   {"min", control.min},           {"max", control.max},
          {"step", control.step}};
}

json place_reply(const lang::Program& program, lang::FileId file, uint32_t line) {
  return {{"file", program.sources.file(file).name}, {"line", line}};
}

json readings_reply(const std::vector<analysis::VariableValue>& readings) {
  json values = json::array();
  for (const analysis::VariableValue& reading : readings) {
    values.push_back({{"name", reading.name},
                      {"type", reading.type},
                      {"value", reading.text.str()},
                      {"changed", reading.changed}});
  }
  return values;
}

// A few words to stand beside a line, and sentences for its tooltip. Both are empty for a line
// that neither touches memory nor diverges.
std::pair<std::string, std::string> describe_line(const analysis::Counters& counters) {
  std::string detail;
  uint64_t sectors = 0;
  uint64_t wavefronts = 0;
  const std::array<const char*, 3> kinds = {"load", "store", "atomic"};
  const std::array global = {counters.global_load, counters.global_store, counters.global_atomic};
  const std::array shared = {counters.shared_load, counters.shared_store, counters.shared_atomic};
  for (size_t kind = 0; kind < kinds.size(); ++kind) {
    if (const analysis::GlobalTraffic& traffic = global[kind]; traffic.requests > 0) {
      sectors += traffic.sectors;
      detail += "Global " + std::string(kinds[kind]) +
                "s: " + counted(traffic.requests, "request") + ", " +
                counted(traffic.sectors, "sector") + ", " + grouped(traffic.bytes_used) + " of " +
                grouped(traffic.bytes_moved()) + " bytes used.\n";
    }
    if (const analysis::SharedTraffic& traffic = shared[kind]; traffic.requests > 0) {
      wavefronts += traffic.wavefronts;
      detail += "Shared " + std::string(kinds[kind]) +
                "s: " + counted(traffic.requests, "request") + ", " +
                counted(traffic.wavefronts, "wavefront") + ".\n";
    }
  }
  std::string label;
  const auto add = [&](uint64_t count, std::string_view noun) {
    if (count > 0) label += (label.empty() ? "" : ", ") + counted(count, noun);
  };
  add(sectors, "sector");
  add(wavefronts, "wavefront");
  add(counters.divergent_branches, "split");
  if (counters.divergent_branches > 0) {
    detail += "A warp's lanes went different ways " + counted(counters.divergent_branches, "time") +
              ".\n";
  }
  if (counters.flops > 0) detail += counted(counters.flops, "floating-point operation") + ".\n";
  const double slots = static_cast<double>(counters.instructions) * machine::kWarpSize;
  detail += percent(static_cast<double>(counters.active_lanes) / std::max(slots, 1.0)) +
            " of lanes were active. Accesses that nvcc is sure to drop or merge are not counted.";
  return {label, label.empty() ? "" : detail};
}

}  // namespace

json progress_reply(const Progress& progress) {
  json reply = {{"phrase", progress.phrase}};
  if (progress.fraction) reply["fraction"] = *progress.fraction;
  return reply;
}

json state_reply(const Session& session) {
  json state = {
      {"view", session.kind().name}, {"views", json::array()},
      {"controls", json::array()},   {"steps", session.view().steps()},
      {"time", session.time()},      {"debuggable", session.view().timeline() != nullptr}};
  state["units"] = json::array();
  for (size_t unit = 0; unit < kStepUnitNames.size(); ++unit) {
    if (session.offers(static_cast<StepUnit>(unit))) state["units"].push_back(kStepUnitNames[unit]);
  }
  for (const ViewKind* kind : session.offered_views())
    state["views"].push_back(choice_reply(kind->name, kind->label));
  for (const Control& control : session.offered_controls())
    state["controls"].push_back(control_reply(control));
  if (const analysis::Trace* trace = session.trace()) {
    state["grid"] = triple(trace->launch.grid);
    state["block"] = triple(trace->launch.block);
  }
  if (session.has_own_selection() && session.trace() != nullptr) state["selected"] = true;
  if (!session.notice().empty()) state["notice"] = session.notice();
  return state;
}

json result_reply(const Session& session) {
  const analysis::Report nothing{.program = std::make_shared<lang::Program>()};
  const analysis::Report& report =
      session.execution() != nullptr ? session.execution()->report() : nothing;
  json result = {{"status", static_cast<int>(report.exit_status())},
                 {"report", to_json(report, text::readers_catalogue())},
                 {"findings", json::array()},
                 {"lines", json::array()}};
  for (const analysis::Finding& finding : report.findings) {
    result["findings"].push_back({{"text", to_text(finding, report.program->sources)},
                                  {"pictured", session.can_show(finding)}});
  }
  if (!session.launch()) return result;
  for (const analysis::LineCounters& line : report.launches[*session.launch()].lines) {
    const auto [label, detail] = describe_line(line.counters);
    if (label.empty()) continue;
    json entry = place_reply(*report.program, line.file, line.line);
    entry["label"] = label;
    entry["detail"] = detail;
    result["lines"].push_back(std::move(entry));
  }
  return result;
}

json frame_reply(const Session& session, const Frame& frame) {
  json lines = json::array();
  for (const LitLine& line : frame.lines)
    lines.push_back(place_reply(*session.program(), line.file, line.line));
  return {{"width", frame.width},
          {"height", frame.height},
          {"texts", frame.texts},
          {"description", frame.description},
          {"lines", lines}};
}

json variables_reply(const Session& session) {
  if (const analysis::Hit* stop = session.host_stop())
    return {{"label", "the host"}, {"values", readings_reply(stop->variables)}};
  const analysis::Trace& trace = *session.trace();
  const analysis::ThreadId thread = session.thread();
  return {
      {"label", trace.block_name(thread.block) + ", " + trace.thread_name(thread.thread)},
      {"block", triple(trace.launch.grid.at(thread.block))},
      {"thread", triple(trace.launch.block.at(thread.thread))},
      {"values", readings_reply(variables(*session.view().timeline(), thread, session.time()))}};
}

json options_reply(const FigureOptions& options) {
  json reply = json::object();
  const auto put = [](json& into, const char* name, const auto& value) {
    if (!value.empty()) into[name] = value;
  };
  put(reply, "args", options.arguments);
  put(reply, "defines", options.defines);
  put(reply, "view", options.view);
  put(reply, "launch", options.launch);
  put(reply, "compare", options.compare);
  const uint32_t number = options.finding_number;
  put(reply, "finding", options.finding + (number > 0 ? "#" + std::to_string(number) : ""));
  put(reply, "time", options.time);
  put(reply, "settings", options.settings);
  if (options.schedule != 0) reply["schedule"] = options.schedule;
  if (options.select.empty()) return reply;
  put(reply["select"], "block", options.select.block);
  put(reply["select"], "thread", options.select.thread);
  put(reply["select"], "cell", options.select.cell);
  if (options.select.round) reply["select"]["round"] = *options.select.round;
  return reply;
}

json grade_reply(const analysis::Grader& grader) {
  json grade = {{"passed", grader.passed()},
                {"cases", json::array()},
                {"notice", analysis::ignored_notice(grader.submission()).str()}};
  for (const analysis::CaseResult& result : grader.results()) {
    grade["cases"].push_back({{"label", result.label},
                              {"passed", result.passed},
                              {"message", result.message.str()},
                              {"advice", result.advice.str()}});
  }
  if (const analysis::CaseResult* printing = grader.printing()) {
    grade["printed"] = {{"label", printing->label}, {"text", printing->output}};
  }
  const analysis::CaseResult& last = grader.results().back();
  if (last.finding)
    grade["finding"] =
        analysis::to_json(*last.finding, last.program->sources, text::readers_catalogue());
  if (const analysis::ExerciseCase* failing = last.reproducible ? grader.failing() : nullptr) {
    grade["failing"] = options_reply({.arguments = failing->arguments,
                                      .defines = failing->defines,
                                      .schedule = failing->schedule});
  }
  return grade;
}

}  // namespace warpwalk::scene
