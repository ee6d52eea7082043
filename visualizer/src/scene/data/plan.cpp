// Reads the data view's settings.
#include "scene/data/plan.h"

#include <algorithm>
#include <string>
#include <utility>

#include "scene/data/viewport.h"
#include "scene/settings.h"

namespace warpwalk::scene::data {
namespace {

using analysis::ArrayId;
using Sheets = std::vector<Sheet>;

constexpr size_t kMostPanels = 4;
constexpr size_t kUsualPanels = 3;
constexpr size_t kMostDifferences = 8;

// What the menu of arrays stands for: these, or one less another.
struct Shown {
  Sheets sheets;
  std::optional<Sheet> subtracted = std::nullopt;
};

Sheets drawable_sheets(const analysis::Trace& trace) {
  Sheets sheets;
  for (ArrayId id = 0; id < trace.arrays.size(); ++id) {
    if (trace.arrays[id].elements == 0) continue;
    if (Sheet sheet(trace, id); !sheet.members.empty()) sheets.push_back(std::move(sheet));
  }
  return sheets;
}

// The first outputs, after those inputs that are not far smaller, as a filter's weights are.
Sheets inputs_and_outputs(const analysis::Trace& trace, const Sheets& all) {
  constexpr int64_t kFarSmaller = 8;
  Sheets inputs;
  Sheets outputs;
  int64_t largest = 0;
  for (const Sheet& sheet : all) {
    const analysis::Array& array = trace.arrays[sheet.array];
    if (array.shared() || array.reads + array.writes == 0) continue;
    (array.writes > 0 ? outputs : inputs).push_back(sheet);
    largest = std::max(largest, sheet.cells);
  }
  std::erase_if(inputs, [&](const Sheet& sheet) { return sheet.cells * kFarSmaller < largest; });
  while (inputs.size() + outputs.size() > kUsualPanels)
    (outputs.size() > inputs.size() ? outputs : inputs).pop_back();
  inputs.insert(inputs.end(), outputs.begin(), outputs.end());
  return inputs.empty() ? Sheets{all.front()} : inputs;
}

Sheets named_sheets(const analysis::Trace& trace, const Sheets& all, std::string_view names) {
  Sheets named;
  for (const std::string_view name : split_list(names, ',')) {
    for (const Sheet& sheet : all) {
      if (trace.arrays[sheet.array].name == name && named.size() < kMostPanels)
        named.push_back(sheet);
    }
  }
  return named;
}

Shown choose_shown(const analysis::Trace& trace, const Sheets& all, Sheets usual,
                   Settings& settings) {
  Control menu{.name = "array", .label = msg("data-array"), .choices = {{"all", msg("data-all")}}};
  std::vector<Shown> meanings = {{std::move(usual)}};
  for (const Sheet& sheet : all) {
    const std::string& name = trace.arrays[sheet.array].name;
    // A bare name could be "all".
    menu.choices.push_back({name == "all" ? name + "[]" : name, text::verbatim(name)});
    meanings.push_back({{sheet}});
  }
  size_t differences = 0;
  for (const Sheet& result : all) {
    for (const Sheet& other : all) {
      const analysis::Array& written = trace.arrays[result.array];
      const analysis::Array& taken = trace.arrays[other.array];
      if (written.writes == 0 || written.shared() || taken.shared() || &result == &other ||
          !result.matches(other) || result.members.size() != other.members.size() ||
          ++differences > kMostDifferences)
        continue;
      menu.choices.push_back(
          {written.name + " - " + taken.name, text::verbatim(written.name + " − " + taken.name)});
      meanings.push_back({{result}, other});
    }
  }
  return meanings[settings.menu(std::move(menu))];
}

std::vector<When> choose_when(const analysis::Trace& trace, const Shown& shown, bool repeated,
                              Settings& settings) {
  Control menu{.name = "when",
               .label = msg("data-when"),
               .choices = {{"after", msg("data-when-after")}, {"before", msg("data-when-before")}}};
  std::vector<std::vector<When>> meanings = {{When::After}, {When::Before}};
  const auto offer = [&](const char* value, const Message& label, std::vector<When> meaning) {
    menu.choices.push_back({value, label});
    meanings.push_back(std::move(meaning));
  };
  offer("both", msg("data-when-both"), {When::Before, When::After});
  const size_t both = meanings.size() - 1;
  if (!shown.subtracted) offer("change", msg("data-when-change"), {When::Change});
  const auto is_shared = [&](const Sheet& sheet) { return trace.arrays[sheet.array].shared(); };
  if (repeated && std::ranges::none_of(shown.sheets, is_shared))
    offer("film", msg("data-when-film"), {When::EveryLaunch});

  const analysis::Array& first = trace.arrays[shown.sheets.front().array];
  const bool in_place = shown.sheets.size() == 1 && !shown.subtracted && !first.shared() &&
                        first.reads > 0 && first.writes > 0;
  return meanings[settings.menu(std::move(menu), in_place ? both : 0)];
}

Paint usual_paint(const Sheet& sheet) {
  if (sheet.wrapped) return {};
  if (sheet.has_colours()) return {Paint::Style::Colour};
  return {sheet.has_bytes() ? Paint::Style::Grey : Paint::Style::Heat};
}

// A sheet to which the choice does not apply keeps its usual paint.
Paint paint_named(const Sheet& sheet, std::string_view name) {
  if (name == "heat") return {Paint::Style::Heat};
  if (name == "grey") return {Paint::Style::Grey};
  if (sheet.has_colours() && name == "rgb") return {Paint::Style::Colour};
  if (sheet.has_colours() && name == "rgba" && sheet.members.size() == 4)
    return {Paint::Style::ColourWithAlpha};
  const auto member = std::ranges::find(sheet.members, name, &analysis::Member::path);
  if (member == sheet.members.end()) return usual_paint(sheet);
  return {Paint::Style::Heat, static_cast<size_t>(member - sheet.members.begin())};
}

std::string choose_paint(const Sheets& sheets, Settings& settings) {
  Control menu{.name = "paint",
               .label = msg("data-paint"),
               .choices = {{"auto", msg("data-paint-auto")},
                           {"heat", msg("data-paint-heat")},
                           {"grey", msg("data-paint-grey")}}};
  const auto offer = [&](const std::string& value, const Message& label) {
    if (std::ranges::count(menu.choices, value, &Control::Choice::value) == 0)
      menu.choices.push_back({value, label});
  };
  for (const Sheet& sheet : sheets) {
    if (sheet.has_colours()) offer("rgb", msg("data-paint-rgb"));
    if (sheet.has_colours() && sheet.members.size() == 4) offer("rgba", msg("data-paint-rgba"));
  }
  for (const Sheet& sheet : sheets) {
    if (sheet.members.size() == 1) continue;
    for (const analysis::Member& member : sheet.members)
      offer(member.path, msg("data-paint-member", {{"member", member.path}}));
  }
  settings.menu(std::move(menu));
  return settings.controls().back().value;
}

std::optional<Range> range_named(std::string_view text) {
  const std::vector<double> ends = numbers_in(text);
  if (ends.size() != 2 || ends[0] >= ends[1]) return std::nullopt;
  return Range{ends[0], ends[1]};
}

std::vector<Control> with_faults(std::vector<Control> controls) {
  for (Control& control : controls) {
    const std::string& value = control.value;
    if (value.empty()) continue;
    const std::vector<double> numbers = numbers_in(value);
    const auto is_pair = [](std::string_view text) { return numbers_in(text).size() == 2; };
    if (control.name == "range" && !range_named(value))
      control.fault = msg("data-bad-range", {{"value", value}});
    if (control.name == kZoomSetting && value != kZoomToBlock &&
        (numbers.size() != 1 || numbers[0] < 1))
      control.fault = msg("data-bad-zoom", {{"value", value}});
    if (control.name == kCentreSetting && !std::ranges::all_of(split_list(value, ';'), is_pair))
      control.fault = msg("data-bad-centre", {{"value", value}});
  }
  return controls;
}

// In the terms of the option `shapes`.
Control shape_box(const analysis::Array& array, const Sheet& sheet) {
  std::string shape = std::to_string(array.elements);
  if (!sheet.wrapped && !sheet.cut_short) {
    shape = std::to_string(sheet.rows) + "x" + std::to_string(sheet.columns * sheet.channels);
    if (sheet.slices > 1) {
      shape.insert(0, std::to_string(sheet.slices) + "x");
    } else if (sheet.channels > 1) {
      shape = std::to_string(sheet.rows) + "x" + std::to_string(sheet.columns) + "x" +
              std::to_string(sheet.channels);
    }
  }
  return {.name = "shape." + array.name,
          .label = msg("session-shape", {{"array", array.name}}),
          .value = shape,
          .typed = true};
}

}  // namespace

Plan::Plan(const analysis::Trace& trace, const ViewOptions& options, bool repeated) {
  Settings settings(options);
  const Sheets all = drawable_sheets(trace);
  const Sheets named = named_sheets(trace, all, settings.text("arrays"));
  const std::optional<Range> scale = range_named(settings.text("range"));
  settings.text(kZoomSetting);
  settings.text(kCentreSetting);
  controls = with_faults(settings.controls());
  if (all.empty()) return;

  Shown shown =
      choose_shown(trace, all, named.empty() ? inputs_and_outputs(trace, all) : named, settings);
  const std::vector<When> whens = choose_when(trace, shown, repeated, settings);
  // An input is the same before and after, and in a film it mostly repeats the output.
  const auto only_read = [&](const Sheet& sheet) { return trace.arrays[sheet.array].writes == 0; };
  if (named.empty() && (whens.size() > 1 || whens[0] >= When::Change) &&
      !std::ranges::all_of(shown.sheets, only_read))
    std::erase_if(shown.sheets, only_read);
  const std::string paint = choose_paint(shown.sheets, settings);
  for (const Sheet& sheet : shown.sheets) {
    for (const When when : whens) {
      if (layers.size() < kMostPanels)
        layers.push_back({sheet, shown.subtracted, when, paint_named(sheet, paint), scale});
    }
  }
  controls = with_faults(settings.controls());
  // The page may fold all but the first few away.
  std::iter_swap(std::ranges::find(controls, "array", &Control::name),
                 std::ranges::find(controls, "when", &Control::name));
  const Sheet& last = layers.back().sheet;
  controls.push_back(shape_box(trace.arrays[last.array], last));
}

}  // namespace warpwalk::scene::data
