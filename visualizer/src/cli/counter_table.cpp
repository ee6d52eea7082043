// Lays the counters out in columns.
#include "cli/counter_table.h"

#include <algorithm>
#include <array>
#include <set>

#include "text/layout.h"
#include "text/numbers.h"

namespace warpwalk::cli {
namespace {

using std::to_string;

using Row = std::array<std::string, 6>;

std::string percent(uint64_t part, uint64_t whole) { return to_string(part * 100 / whole) + "%"; }

std::string shape_of(machine::Dim3 shape) {
  std::string text = to_string(shape.x);
  if (shape.y > 1 || shape.z > 1) text += " x " + to_string(shape.y);
  if (shape.z > 1) text += " x " + to_string(shape.z);
  return text;
}

void add_rows(std::vector<Row>& rows, const std::string& place,
              const analysis::Counters& counters) {
  const auto global = [&](const Message& name, const analysis::GlobalTraffic& traffic) {
    if (traffic.requests == 0) return;
    rows.push_back({place, name.str(), to_string(traffic.requests), to_string(traffic.sectors),
                    percent(traffic.bytes_used, traffic.bytes_moved()), ""});
  };
  const auto shared = [&](const Message& name, const analysis::SharedTraffic& traffic) {
    if (traffic.requests == 0) return;
    rows.push_back(
        {place, name.str(), to_string(traffic.requests), "", "", to_string(traffic.wavefronts)});
  };
  global(msg("table-global-load"), counters.global_load);
  global(msg("table-global-store"), counters.global_store);
  global(msg("table-global-atomic"), counters.global_atomic);
  shared(msg("table-shared-load"), counters.shared_load);
  shared(msg("table-shared-store"), counters.shared_store);
  shared(msg("table-shared-atomic"), counters.shared_atomic);
}

// Words to the left, numbers to the right.
std::string in_columns(const std::vector<Row>& rows) {
  constexpr size_t kWordColumns = 2;
  std::array<size_t, std::tuple_size_v<Row>> widths{};
  for (const Row& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], text::columns(row[i]));
  }
  std::string table;
  for (const Row& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - text::columns(row[i]), ' ');
      table.append("  ").append(i < kWordColumns ? row[i] + padding : padding + row[i]);
    }
    table.erase(table.find_last_not_of(' ') + 1);
    table += '\n';
  }
  return table;
}

std::string launch_table(const analysis::LaunchCounters& launch, const lang::Program& program) {
  const analysis::Counters& total = launch.total;
  std::vector<Row> rows = {{msg("table-line").str(), msg("table-access").str(),
                            msg("table-requests").str(), msg("table-sectors").str(),
                            msg("table-bytes-used").str(), msg("table-wavefronts").str()}};
  for (const analysis::LineCounters& line : launch.lines) {
    const std::string& path = program.sources.file(line.file).name;
    add_rows(rows, path.substr(path.rfind('/') + 1) + ':' + to_string(line.line), line.counters);
  }
  add_rows(rows, msg("table-total").str(), total);
  const std::string lanes =
      text::ratio(total.active_lanes, std::max<uint64_t>(total.instructions, 1));
  return msg("table-launch",
             {{"launch", call_of(launch, program)}, {"flops", total.flops}, {"lanes", lanes}})
             .str() +
         '\n' + (launch.stand_in ? "  " + msg("table-stand-in").str() + '\n' : "") +
         (rows.size() > 1 ? in_columns(rows) : "");
}

}  // namespace

std::string call_of(const analysis::LaunchCounters& launch, const lang::Program& program) {
  const std::string& name =
      launch.stand_in ? launch.kernel : program.functions[launch.launch.kernel].full_name;
  return program.language->launch(name, shape_of(launch.launch.grid),
                                  shape_of(launch.launch.block));
}

std::string counter_table(const analysis::Report& report) {
  std::string text;
  std::set<std::pair<uint32_t, lang::Pc>> shown;
  for (const analysis::LaunchCounters& launch : report.launches) {
    if (shown.emplace(launch.launch.kernel, launch.launch.site).second) {
      text += launch_table(launch, *report.program);
    }
  }
  if (shown.size() < report.launch_count) {
    text += msg("table-not-shown", {{"launches", report.launch_count - shown.size()}}).str() + '\n';
  }
  if (!shown.empty()) text += msg("table-method").str() + '\n';
  return text;
}

}  // namespace warpwalk::cli
