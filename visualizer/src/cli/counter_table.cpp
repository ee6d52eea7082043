// Lays the counters out in columns.
#include "cli/counter_table.h"

#include <algorithm>
#include <array>
#include <set>

#include "analysis/wording.h"

namespace warpwalk::cli {
namespace {

using analysis::join;

using Row = std::array<std::string, 6>;

std::string percent(uint64_t part, uint64_t whole) { return join(part * 100 / whole, "%"); }

std::string shape_of(machine::Dim3 shape) {
  if (shape.z > 1) return join(shape.x, " x ", shape.y, " x ", shape.z);
  return shape.y > 1 ? join(shape.x, " x ", shape.y) : join(shape.x);
}

void add_rows(std::vector<Row>& rows, const std::string& place,
              const analysis::Counters& counters) {
  const auto global = [&](const char* name, const analysis::GlobalTraffic& traffic) {
    if (traffic.requests == 0) return;
    rows.push_back({place, name, join(traffic.requests), join(traffic.sectors),
                    percent(traffic.bytes_used, traffic.bytes_moved()), ""});
  };
  const auto shared = [&](const char* name, const analysis::SharedTraffic& traffic) {
    if (traffic.requests == 0) return;
    rows.push_back({place, name, join(traffic.requests), "", "", join(traffic.wavefronts)});
  };
  global("global load", counters.global_load);
  global("global store", counters.global_store);
  global("global atomic", counters.global_atomic);
  shared("shared load", counters.shared_load);
  shared("shared store", counters.shared_store);
  shared("shared atomic", counters.shared_atomic);
}

// Words to the left, numbers to the right.
std::string in_columns(const std::vector<Row>& rows) {
  constexpr size_t kWordColumns = 2;
  std::array<size_t, std::tuple_size_v<Row>> widths{};
  for (const Row& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string text;
  for (const Row& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - row[i].size(), ' ');
      text += i < kWordColumns ? join("  ", row[i], padding) : join("  ", padding, row[i]);
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

std::string launch_table(const analysis::LaunchCounters& launch, const lang::Program& program) {
  const analysis::Counters& total = launch.total;
  std::vector<Row> rows = {{"line", "access", "requests", "sectors", "bytes used", "wavefronts"}};
  for (const analysis::LineCounters& line : launch.lines) {
    const std::string& path = program.sources.file(line.file).name;
    add_rows(rows, join(path.substr(path.rfind('/') + 1), ":", line.line), line.counters);
  }
  add_rows(rows, "total", total);
  return join(program.functions[launch.launch.kernel].full_name, "<<<",
              shape_of(launch.launch.grid), ", ", shape_of(launch.launch.block),
              ">>>: ", analysis::counted(total.flops, "floating-point operation"), ", ",
              analysis::ratio(total.active_lanes, std::max<uint64_t>(total.instructions, 1)),
              " of 32 lanes active\n", rows.size() > 1 ? in_columns(rows) : "");
}

}  // namespace

std::string counter_table(const analysis::Report& report) {
  std::string text;
  std::set<std::pair<uint32_t, lang::Pc>> shown;
  for (const analysis::LaunchCounters& launch : report.launches) {
    if (shown.emplace(launch.launch.kernel, launch.launch.site).second) {
      text += launch_table(launch, *report.program);
    }
  }
  if (shown.size() < report.launch_count) {
    text +=
        join("Not shown: ", analysis::counted(report.launch_count - shown.size(), "later launch"),
             " from the same lines. --report has each launch.\n");
  }
  if (!shown.empty()) {
    text += "Accesses that nvcc is sure to drop or merge are left out. No cache is modelled.\n";
  }
  return text;
}

}  // namespace warpwalk::cli
