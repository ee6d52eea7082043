// Reading and writing the names of launches, threads, cells, times and shapes.
#include "scene/session/naming.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "analysis/trace/debugger.h"
#include "scene/settings.h"

namespace warpwalk::scene {
namespace {

constexpr uint32_t kLaunchesOffered = 100;  // and then the first from each place, and the last
constexpr size_t kShapesOffered = 12;

// "name#3" as its name and 3.
std::pair<std::string_view, int64_t> split_ordinal(std::string_view name) {
  const size_t mark = name.rfind('#');
  if (mark == std::string_view::npos) return {name, 1};
  return {name.substr(0, mark), parse_whole(name.substr(mark + 1)).value_or(0)};
}

std::string extent_text(machine::Dim3 size) {
  std::string text = std::to_string(size.x);
  if (size.y > 1 || size.z > 1) text += " × " + std::to_string(size.y);
  if (size.z > 1) text += " × " + std::to_string(size.z);
  return text;
}

std::optional<uint64_t> linear_number(std::vector<uint64_t> at, machine::Dim3 size) {
  const bool linear = at.size() == 1;
  if (linear && at[0] == NamedSelection::kLast) return size.volume() - 1;
  at.resize(3);
  if (linear ? at[0] >= size.volume() : at[0] >= size.x || at[1] >= size.y || at[2] >= size.z)
    return std::nullopt;
  return at[0] + size.x * (at[1] + size.y * at[2]);
}

std::vector<uint64_t> coordinates_in(machine::Dim3 size, uint64_t linear) {
  const machine::Dim3 at = size.at(linear);
  std::vector<uint64_t> coordinates{at.x, at.y, at.z};
  coordinates.resize(size.z > 1 ? 3 : size.y > 1 ? 2 : 1);
  return coordinates;
}

Cell cell_named(const analysis::Trace& trace, std::string_view name) {
  std::string subscripted;  // `a[1, 2]` is `a[1][2]`
  for (const char letter : name) subscripted += letter == ',' ? "][" : std::string(1, letter);
  const std::vector<std::string_view> parts = split_list(subscripted, '[');
  const analysis::ArrayId id = array_named(trace, parts.empty() ? name : parts.front());
  const analysis::ArrayShape& shape = trace.arrays[id].shape;
  int64_t index = 0;
  for (size_t i = 1; i < parts.size(); ++i) {
    const auto subscript = parts[i].ends_with(']')
                               ? parse_whole(parts[i].substr(0, parts[i].size() - 1))
                               : std::nullopt;
    if (!subscript || *subscript < INT32_MIN || *subscript > INT32_MAX || parts.size() > 4) {
      throw BadRequest(msg("option-not-cell", {{"name", name}}));
    }
    const uint64_t extent = i + 1 == parts.size() ? shape.stride : shape.rows;
    index = static_cast<int64_t>(index * extent + *subscript);
  }
  if (!trace.arrays[id].holds(index) && trace.touches(analysis::Cell{id, index}).empty() &&
      !trace.overview->arrays[id].outside.contains(index)) {
    throw BadRequest(
        msg("option-no-cell", {{"name", name}, {"elements", trace.arrays[id].elements}}));
  }
  return {id, index};
}

// A matrix's cell goes by its row and column, which stay the same when the matrix changes size.
std::string name_of_cell(const analysis::Trace& trace, Cell cell) {
  const analysis::Array& array = trace.arrays[cell.array];
  const analysis::ArrayShape& shape = array.shape;
  std::vector<int64_t> subscripts = trace.subscripts({cell.array, cell.index});
  if (shape.rows * shape.slices > 1 && array.holds(cell.index)) {
    const auto stride = static_cast<int64_t>(shape.stride);
    const auto rows = static_cast<int64_t>(shape.rows);
    subscripts = {cell.index / stride % rows, cell.index % stride};
    if (shape.slices > 1) subscripts.insert(subscripts.begin(), cell.index / stride / rows);
  }
  std::string name = array.name;  // as cell_named reads it, whatever the program's language
  for (const int64_t subscript : subscripts) name += "[" + std::to_string(subscript) + "]";
  return name;
}

std::string shape_text(const analysis::ArrayShape& shape, std::string_view times) {
  std::string text = std::to_string(shape.rows).append(times) + std::to_string(shape.columns);
  return shape.slices > 1 ? std::to_string(shape.slices).append(times) + text : text;
}

analysis::ArrayShape shape_named(const analysis::Array& array, std::string_view name) {
  std::vector<uint64_t> extents;
  double volume = 1;
  for (const std::string_view piece : split_list(name, 'x')) {
    extents.push_back(std::max<int64_t>(0, parse_whole(piece).value_or(0)));
    volume *= static_cast<double>(extents.back());
  }
  if (extents.empty() || extents.size() > 3 || volume == 0) {
    throw BadRequest(msg("option-not-shape", {{"name", name}}));
  }
  extents.insert(extents.begin(), 3 - extents.size(), 1);
  // Rows that are shorter than an even share of the array are padded.
  if (volume > static_cast<double>(array.elements) ||
      array.elements % (extents[0] * extents[1]) != 0) {
    throw BadRequest(msg("option-wrong-shape",
                         {{"array", array.name}, {"elements", array.elements}, {"shape", name}}));
  }
  return {extents[2], extents[1], extents[0], array.elements / (extents[0] * extents[1]),
          analysis::ArrayShape::Basis::Given};
}

}  // namespace

uint32_t launch_named(const analysis::Report& report, std::string_view name) {
  if (const std::optional<int64_t> number = parse_whole(name)) {
    if (*number >= 1 && std::cmp_less_equal(*number, report.launches.size())) return *number - 1;
    throw BadRequest(
        msg("option-no-launch-number", {{"number", name}, {"launches", report.launches.size()}}));
  }
  auto [kernel, ordinal] = split_ordinal(name);
  std::vector<std::string> kernels;
  for (const analysis::LaunchCounters& launch : report.launches) {
    const std::string& full_name = report.program->functions[launch.launch.kernel].full_name;
    if ((launch.kernel == kernel || full_name == kernel) && --ordinal == 0)
      return launch.launch.index;
    if (std::ranges::find(kernels, launch.kernel) == kernels.end())
      kernels.push_back(launch.kernel);
  }
  if (kernels.empty()) throw BadRequest(msg("option-no-launches", {{"name", name}}));
  throw BadRequest(msg("option-no-launch", {{"name", name}, {"kernels", list_of_names(kernels)}}));
}

std::string name_of_launch(const analysis::Report& report, uint32_t launch) {
  const std::string& kernel = report.launches[launch].kernel;
  const auto ordinal = std::ranges::count(std::span(report.launches).first(launch + 1), kernel,
                                          &analysis::LaunchCounters::kernel);
  return ordinal == 1 ? kernel : kernel + "#" + std::to_string(ordinal);
}

Control launch_control(const analysis::Report& report, uint32_t launch) {
  Control control{
      .name = "launch", .label = msg("session-launch"), .value = name_of_launch(report, launch)};
  std::set<lang::Pc> sites;
  for (uint32_t index = 0; index < report.launches.size(); ++index) {
    const analysis::LaunchCounters& each = report.launches[index];
    const bool stands_out =
        sites.insert(each.launch.site).second || index + 1 == report.launches.size();
    if (index >= kLaunchesOffered && index != launch && !stands_out) continue;
    const std::string& name =
        each.stand_in ? each.kernel : report.program->functions[each.launch.kernel].full_name;
    control.choices.push_back(
        {name_of_launch(report, index),
         msg("session-launch-choice",
             {{"number", index + 1}, {"kernel", name}, {"child", each.launch.is_child()}})});
  }
  return control;
}

uint32_t number_of_finding(const analysis::Report& report, const analysis::Finding& finding) {
  return std::ranges::count(report.findings.data(), &finding + 1, finding.kind,
                            &analysis::Finding::kind);
}

Selection selection_named(const analysis::Trace& trace, const NamedSelection& named) {
  Selection selection;
  if (!named.block.empty()) {
    selection.block = linear_number(named.block, trace.launch.grid);
    if (!selection.block)
      throw BadRequest(msg("option-no-block", {{"size", extent_text(trace.launch.grid)}}));
  }
  if (!named.thread.empty()) {
    selection.thread = linear_number(named.thread, trace.launch.block);
    if (!selection.thread)
      throw BadRequest(msg("option-no-thread", {{"size", extent_text(trace.launch.block)}}));
  }
  if (!named.cell.empty()) selection.cell = cell_named(trace, named.cell);
  selection.round = named.round;
  const bool shared = selection.cell && trace.arrays[selection.cell->array].shared();
  if (selection.thread || shared) selection.block = selection.block.value_or(0);
  return selection;
}

NamedSelection name_of_selection(const analysis::Trace& trace, const Selection& selection) {
  NamedSelection named;
  if (selection.block) named.block = coordinates_in(trace.launch.grid, *selection.block);
  if (selection.thread) named.thread = coordinates_in(trace.launch.block, *selection.thread);
  if (selection.cell) named.cell = name_of_cell(trace, *selection.cell);
  named.round = selection.round;
  return named;
}

uint32_t time_named(const View& view, analysis::ThreadId thread, std::string_view name) {
  if (name == "start") return 0;
  if (name == "end") return view.steps();
  if (const std::optional<int64_t> step = parse_whole(name)) {
    return std::clamp<int64_t>(*step, 0, view.steps());
  }
  auto [event, ordinal] = split_ordinal(name);
  const auto line = event.starts_with("line ") ? parse_whole(event.substr(5)) : std::nullopt;
  if (!line && event != "barrier") {
    throw BadRequest(msg("option-not-time"));
  }
  const analysis::Timeline* timeline = view.timeline();
  for (uint32_t time = 1; timeline != nullptr && time <= view.steps(); ++time) {
    if (!line)
      time = step_barrier(*timeline, {time - 1, thread}, analysis::Direction::Forward).time;
    const analysis::Statement& statement = timeline->statement_at(time - 1);
    const bool fits =
        line ? statement.line == *line : statement.kind == analysis::Statement::Kind::Barrier;
    if (fits && --ordinal == 0) return time;
  }
  throw BadRequest(msg("option-no-step", {{"name", name}}));
}

void check_value(const Control& control, const std::string& value) {
  std::vector<std::string> choices;
  choices.reserve(control.choices.size());
  for (const Control::Choice& choice : control.choices) choices.push_back(choice.value);
  if (control.hidden || std::ranges::count(choices, value) > 0) return;
  if (!choices.empty()) {
    throw BadRequest(
        msg("option-not-a-choice",
            {{"name", control.name}, {"value", value}, {"choices", list_of_names(choices)}}));
  }
  const std::optional<int64_t> number = parse_whole(value);
  if (number && *number >= control.min && *number <= control.max) return;
  throw BadRequest(
      msg("option-out-of-range",
          {{"name", control.name}, {"value", value}, {"min", control.min}, {"max", control.max}}));
}

analysis::ArrayId array_named(const analysis::Trace& trace, std::string_view name) {
  const auto array = std::ranges::find(trace.arrays, name, &analysis::Array::name);
  if (array != trace.arrays.end()) return array - trace.arrays.begin();
  std::vector<std::string> names;
  names.reserve(trace.arrays.size());
  for (const analysis::Array& known : trace.arrays) names.push_back(known.name);
  const std::string_view kernel = trace.kernel_name();
  if (names.empty())
    throw BadRequest(msg("option-no-arrays", {{"kernel", kernel}, {"name", name}}));
  throw BadRequest(msg("option-no-array",
                       {{"kernel", kernel}, {"name", name}, {"arrays", list_of_names(names)}}));
}

void reshape(analysis::Trace& trace, std::string_view setting, std::string_view shape) {
  analysis::Array& array = trace.arrays[array_named(trace, setting.substr(kShapePrefix.size()))];
  array.shape = shape_named(array, shape);
}

Control shape_control(const analysis::Array& array) {
  Control control{.name = std::string(kShapePrefix) + array.name,
                  .label = msg("session-shape", {{"array", array.name}}),
                  .value = shape_text(array.shape, "x")};
  // One flat row, and the shapes that are nearest to a square.
  std::set<uint64_t> row_counts{1};
  for (auto rows = static_cast<uint64_t>(std::sqrt(static_cast<double>(array.elements)));
       rows > 1 && row_counts.size() < kShapesOffered; --rows) {
    if (array.elements % rows == 0) row_counts.insert({rows, array.elements / rows});
  }
  for (const uint64_t rows : row_counts) {
    const analysis::ArrayShape shape{array.elements / rows, rows};
    control.choices.push_back({shape_text(shape, "x"), text::verbatim(shape_text(shape, " × "))});
  }
  if (std::ranges::count(control.choices, control.value, &Control::Choice::value) == 0) {
    control.choices.push_back({control.value, text::verbatim(shape_text(array.shape, " × "))});
  }
  return control;
}

}  // namespace warpwalk::scene
