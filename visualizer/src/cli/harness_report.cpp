// The entries' findings and launches are joined into one list each, as if of one program.
#include "cli/harness_report.h"

#include <array>
#include <nlohmann/json.hpp>
#include <utility>

#include "harness/hints.h"

namespace warpwalk::cli {
namespace {

using nlohmann::json;

json json_of(const harness::Entry& entry) {
  constexpr std::array<const char*, 4> kStates = {"waiting", "refused", "clean", "failed"};
  const harness::Plan& plan = entry.plan;
  json result = {
      {"name", entry.definition->name}, {"state", kStates[static_cast<size_t>(entry.state)]},
      {"cases", entry.cases},           {"schedule", entry.shown.schedule},
      {"sizes", json(plan.defaults())}, {"scalars", json::object()},
      {"arrays", json::object()}};
  for (const harness::Scalar& scalar : plan.scalars) result["scalars"][scalar.name] = scalar.value;
  for (const harness::Array& array : plan.arrays) {
    result["arrays"][array.name] = {{"type", array.type},
                                    {"length", array.length},
                                    {"contents", spelling_of(array.contents, array.bound)}};
  }
  if (plan.reference) result["reference"] = plan.reference->call.function;
  return result;
}

void renumber_launch(json& holder, size_t first) {
  if (holder.contains("launch")) holder["launch"] = holder["launch"].get<size_t>() + first;
}

}  // namespace

json harness_report(const analysis::Report& whole, const std::vector<TriedEntry>& tried) {
  json result = to_json(whole, text::english());
  json& findings = result["findings"] = json::array();
  json& launches = result["launches"] = json::array();
  json& entries = result["harness"] = json::array();
  uint64_t launch_count = 0;
  for (const auto& [entry, report] : tried) {
    json own = to_json(report, text::english());
    for (json& finding : own["findings"]) {
      finding["function"] = entry->definition->name;
      renumber_launch(finding, launches.size());
      if (finding.contains("threads")) {
        for (json& thread : finding["threads"]) renumber_launch(thread, launches.size());
      }
      findings.push_back(std::move(finding));
    }
    for (json& launch : own["launches"]) launches.push_back(std::move(launch));
    launch_count += report.launch_count;
    entries.push_back(json_of(*entry));
  }
  result["launch_count"] = launch_count;
  return result;
}

}  // namespace warpwalk::cli
