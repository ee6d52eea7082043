// The report as JSON. Its fields are promises: add to them, and never rename one.
#include <map>
#include <nlohmann/json.hpp>

#include "analysis/cost/estimate.h"
#include "analysis/report.h"

namespace warpwalk::analysis {
namespace {

using nlohmann::json;

constexpr int kReportVersion = 1;

json json_of(const GlobalTraffic& traffic) {
  json result;
  result["requests"] = traffic.requests;
  result["sectors"] = traffic.sectors;
  result["ideal_sectors"] = traffic.ideal_sectors;
  result["lanes"] = traffic.lanes;
  result["bytes_used"] = traffic.bytes_used;
  result["bytes_moved"] = traffic.bytes_moved();
  return result;
}

json json_of(const SharedTraffic& traffic) {
  json result;
  result["requests"] = traffic.requests;
  result["wavefronts"] = traffic.wavefronts;
  result["ideal_wavefronts"] = traffic.ideal_wavefronts;
  result["lanes"] = traffic.lanes;
  return result;
}

json json_of(machine::Dim3 shape) { return json::array({shape.x, shape.y, shape.z}); }

json json_of(lang::Span span, const lang::Sources& sources) {
  const bool placed = has_place(span, sources);
  const lang::Position none{.line = 0, .column = 0};
  const lang::Position begin = placed ? sources.position(span) : none;
  const lang::Position end = placed ? sources.position({span.file, span.end, span.end}) : none;
  json result;
  result["file"] = placed ? sources.file(span.file).name : "";
  result["line"] = begin.line;
  result["column"] = begin.column;
  result["end_line"] = end.line;
  result["end_column"] = end.column;
  return result;
}

// A line lists only the counters that are not zero, which is most of a report's size.
json json_of(const LineCounters& line, const lang::Sources& sources) {
  json entry = to_json(line.counters);
  for (auto field = entry.begin(); field != entry.end();) {
    const bool unused = field->is_object() && (*field)["requests"] == 0;
    field = unused ? entry.erase(field) : std::next(field);
  }
  entry["file"] = sources.file(line.file).name;
  entry["line"] = line.line;
  return entry;
}

json json_of(const PackedLines& lines, const lang::Sources& sources) {
  json result = json::array();
  for (const LineCounters& line : lines) result.push_back(json_of(line, sources));
  return result;
}

json json_of(const LaunchCounters& counters, const lang::Program& program,
             const text::Catalogue& language) {
  const machine::Launch& launch = counters.launch;
  const json place = json_of(program.origins[launch.site].span, program.sources);
  json result = to_json(counters.total);
  result["kernel"] = counters.kernel;
  result["full_name"] =
      counters.stand_in ? counters.kernel : program.functions[launch.kernel].full_name;
  if (counters.stand_in) result["stand_in"] = true;
  result["file"] = place["file"];
  result["line"] = place["line"];
  result["grid"] = json_of(launch.grid);
  result["block"] = json_of(launch.block);
  result["dynamic_shared_bytes"] = launch.dynamic_shared;
  if (launch.is_child()) result["parent"] = launch.parent;
  if (counters.estimate != nullptr) {
    result["estimate"] = cost::to_json(*counters.estimate, program.sources, language);
    result["blocks_left_out"] = counters.blocks_left_out;
  }
  return result;
}

// All but the launches and the lines.
json summary_of(const Report& report, const text::Catalogue& language) {
  const lang::Program& program = *report.program;
  json result;
  result["version"] = kReportVersion;
  result["outcome"] = name_of(report.outcome);
  result["exit_status"] = static_cast<int>(report.exit_status());
  if (!report.sampling_note.empty()) {
    result["sampled"] = true;
    result["sampling_note"] = report.sampling_note.str(language);
  } else if (report.outcome == Outcome::Finished) {
    result["program_status"] = report.program_status;
  }
  result["findings"] = json::array();
  for (const Finding& finding : report.findings) {
    result["findings"].push_back(to_json(finding, program.sources, language));
  }
  result["findings_omitted"] = report.findings_omitted;
  result["launch_count"] = report.launch_count;
  result["total"] = to_json(report.total);
  result["steps"] = report.steps;
  result["simulated_clock"] = report.clock_read;
  if (report.timed) result["time_note"] = report.time_note().str(language);
  return result;
}

std::string dumped(const json& value, int indent = -1) {
  return value.dump(indent, ' ', false, json::error_handler_t::replace);
}

// One entry on each line of text.
std::string lines_text(const PackedLines& lines, const lang::Sources& sources) {
  std::string text = "\"lines\": [";
  for (const LineCounters& line : lines) {
    text += text.ends_with('[') ? "\n    " : ",\n    ";
    text += dumped(json_of(line, sources));
  }
  return text + "]";
}

}  // namespace

json to_json(const Counters& counters) {
  json result;
  result["global_load"] = json_of(counters.global_load);
  result["global_store"] = json_of(counters.global_store);
  result["global_atomic"] = json_of(counters.global_atomic);
  result["shared_load"] = json_of(counters.shared_load);
  result["shared_store"] = json_of(counters.shared_store);
  result["shared_atomic"] = json_of(counters.shared_atomic);
  result["instructions"] = counters.instructions;
  result["active_lanes"] = counters.active_lanes;
  result["flops"] = counters.flops;
  result["divergent_branches"] = counters.divergent_branches;
  result["barriers"] = counters.barriers;
  return result;
}

json to_json(const Finding& finding, const lang::Sources& sources,
             const text::Catalogue& language) {
  json result = json_of(finding.span, sources);
  result["kind"] = name_of(finding.kind);
  result["severity"] = name_of(finding.severity);
  result["message"] = finding.message.str(language);
  result["advice"] = finding.advice.str(language);
  result["related"] = json::array();
  for (const Finding::Related& related : finding.related) {
    result["related"].emplace_back(json_of(related.span, sources))["message"] =
        related.message.str(language);
  }
  if (finding.launch) result["launch"] = *finding.launch;
  for (const Participant& participant : finding.threads) {
    json& thread = result["threads"].emplace_back();
    thread["launch"] = participant.launch;
    thread["block"] = participant.block;
    thread["thread"] = participant.thread;
  }
  if (finding.thread_count != 0) result["thread_count"] = finding.thread_count;
  if (finding.element) {
    json& element = result["element"];
    element["name"] = finding.element->name.str(language);
    element["offset"] = finding.element->offset;
    element["bytes"] = finding.element->bytes;
  }
  return result;
}

json to_json(const Report& report, const text::Catalogue& language) {
  constexpr size_t kMostLines = 20'000;
  const lang::Program& program = *report.program;
  json result = summary_of(report, language);
  result["lines"] = json_of(report.lines, program.sources);
  json& launches = result["launches"] = json::array();
  size_t lines = 0;
  for (const LaunchCounters& launch : report.launches) {
    json& entry = launches.emplace_back(json_of(launch, program, language));
    if (lines >= kMostLines) continue;
    entry["lines"] = json_of(launch.lines, program.sources);
    lines += entry["lines"].size();
  }
  return result;
}

void write_json(const Report& report, const text::Catalogue& language,
                const std::function<void(std::string_view)>& write,
                const std::function<bool()>& go_on) {
  const lang::Program& program = *report.program;
  // By kernel. Most launches count just what the one before did.
  std::map<uint32_t, std::pair<PackedLines, std::string>> latest;
  write("{\n  \"launches\": [");
  for (const LaunchCounters& launch : report.launches) {
    if (!go_on()) break;
    auto& [lines, text] = latest[launch.launch.kernel];
    if (text.empty() || lines != launch.lines) {
      lines = launch.lines;
      text = lines_text(lines, program.sources);
    }
    std::string fields = dumped(json_of(launch, program, language));
    fields.back() = ',';
    write(&launch == report.launches.data() ? "\n  " : ",\n  ");
    write(fields);
    write(text);
    write("}");
  }
  write("],\n  " + lines_text(report.lines, program.sources) + ",");
  write(dumped(summary_of(report, language), 2).substr(1) + "\n");
}

}  // namespace warpwalk::analysis
