// Between a figure's options as they are written and as a session takes them.
#include "scene/session/figure_options.h"

#include <algorithm>
#include <cctype>

#include "scene/schema/bad_request.h"
#include "scene/schema/json.h"
#include "scene/settings.h"
#include "scene/view_kinds.h"

namespace warpwalk::scene {
namespace {

using nlohmann::json;
using schema::count_of;
using schema::text_of;

// A list, or one string that is split at spaces.
std::vector<std::string> words_of(const std::optional<json>& value, std::string_view name) {
  if (!value) return {};
  if (value->is_array()) return schema::read<std::vector<std::string>>(*value, name);
  if (!value->is_string()) throw BadRequest(msg("option-not-words", {{"name", name}}));
  std::vector<std::string> words;
  for (const std::string_view word : split_list(value->get_ref<const std::string&>(), ' ')) {
    if (!word.empty()) words.emplace_back(word);
  }
  return words;
}

NameFilter filter_of(const std::optional<json>& value, std::string_view name) {
  if (value && *value == "all") return {.all = true};
  return {.names = words_of(value, name)};
}

std::vector<uint64_t> coordinates_of(const std::optional<json>& value, std::string_view name) {
  if (!value) return {};
  if (*value == "last") return {NamedSelection::kLast};
  if (!value->is_array()) return {count_of(*value, name)};
  if (value->empty() || value->size() > 3)
    throw BadRequest(msg("option-not-coordinates", {{"name", name}}));
  return schema::read<std::vector<uint64_t>>(*value, name);
}

void check_position(const schema::Slider& slider, const json& position) {
  const std::string& name = slider.name;
  if (position.is_null()) throw BadRequest(msg("option-slider-no-value", {{"name", name}}));
  const std::string text = text_of(position, name);
  if (slider.values) {
    const auto same = [&](const json& value) { return text_of(value, name) == text; };
    if (std::ranges::any_of(*slider.values, same)) return;
    throw BadRequest(msg("option-slider-not-listed", {{"name", name}, {"value", position.dump()}}));
  }
  const json min = slider.min.value_or(json());
  const json max = slider.max.value_or(json());
  if (!min.is_number() || !max.is_number())
    throw BadRequest(msg("option-slider-no-range", {{"name", name}}));
  // A page's controls give their numbers as text.
  const json number = json::parse(text, nullptr, false);
  if (number.is_number() && number >= min && number <= max) return;
  throw BadRequest(
      msg("option-slider-out-of-range",
          {{"name", name}, {"min", min.dump()}, {"max", max.dump()}, {"value", position.dump()}}));
}

SettingMap slider_positions(const schema::FigureOptions& written, const json& moved) {
  SettingMap positions;
  if (!written.sliders) return positions;
  for (const schema::Slider& slider : *written.sliders) {
    if (slider.name.empty()) throw BadRequest(msg("option-slider-no-name"));
    const json& position = moved.contains(slider.name) ? moved[slider.name] : slider.value;
    check_position(slider, position);
    positions[slider.name] = text_of(position, slider.name);
  }
  return positions;
}

// Braces around anything but a plain name are left alone, as in `-DSIZES={1,2}`.
void fill_in(std::string& text, const SettingMap& positions) {
  const auto in_name = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '-'; };
  for (size_t open = text.find('{'); open != std::string::npos; open = text.find('{', open)) {
    const size_t close =
        std::find_if_not(text.begin() + ++open, text.end(), in_name) - text.begin();
    if (text[close] != '}' || std::isalpha(static_cast<unsigned char>(text[open])) == 0) continue;
    const std::string name = text.substr(open, close - open);
    const auto position = positions.find(name);
    if (position == positions.end()) throw BadRequest(msg("option-no-slider", {{"name", name}}));
    text.replace(open - 1, name.size() + 2, position->second);
    open += position->second.size() - 1;
  }
}

SettingMap settings_of(const schema::FigureOptions& written) {
  SettingMap settings;
  if (written.settings) settings.insert(written.settings->begin(), written.settings->end());
  if (written.shapes) {
    for (const auto& [array, shape] : *written.shapes)
      settings[std::string(kShapePrefix) + array] = shape;
  }
  for (const std::string& name : words_of(written.arrays, "arrays")) {
    std::string& list = settings["arrays"];
    list += (list.empty() ? "" : ",") + name;
  }
  return settings;
}

uint64_t schedule_of(const schema::FigureOptions& written, const SettingMap& positions) {
  std::string text = text_of(written.schedule.value_or(json()), "schedule");
  fill_in(text, positions);
  const int64_t seed = text.empty() ? 0 : parse_whole(text).value_or(-1);
  if (seed < 0) throw BadRequest(msg("option-not-count", {{"name", "schedule"}}));
  return seed;
}

// "race#2" is the second finding of that kind.
void split_finding(FigureOptions& figure) {
  const size_t mark = figure.finding.find('#');
  if (mark == std::string::npos) return;
  const int64_t number = parse_whole(figure.finding.substr(mark + 1)).value_or(0);
  if (number < 1 || number > INT32_MAX) throw BadRequest(msg("option-not-finding"));
  figure.finding_number = number;
  figure.finding.resize(mark);
}

template <class Field, class Value>
void put_unless_empty(std::optional<Field>& field, const Value& value) {
  if (!value.empty()) field.emplace(value);
}

}  // namespace

bool NameFilter::allows(std::string_view name) const {
  return all || std::ranges::find(names, name) != names.end();
}

NamedSelection named_selection(const schema::Selection& written) {
  return {.block = coordinates_of(written.block, "block"),
          .thread = coordinates_of(written.thread, "thread"),
          .cell = written.cell.value_or(""),
          .round = written.round};
}

FigureOptions resolve_options(const schema::FigureOptions& written, const json& positions) {
  // Only the page acts on this, but a mistake in it should stop the page's build too.
  if (written.edit && !written.edit->is_string() && !written.edit->is_boolean())
    throw BadRequest(msg("option-not-part"));
  const SettingMap sliders = slider_positions(written, positions);
  FigureOptions figure{.arguments = words_of(written.args, "args"),
                       .defines = words_of(written.defines, "defines"),
                       .input = written.input.value_or(""),
                       .schedule = schedule_of(written, sliders),
                       .function = written.function.value_or(""),
                       .expect = words_of(written.expect, "expect"),
                       .view = written.view.value_or(""),
                       .views = filter_of(written.views, "views"),
                       .launch = written.launch.value_or(""),
                       .compare = written.compare.value_or(""),
                       .finding = written.finding.value_or(""),
                       .time = written.time.value_or(""),
                       .select = named_selection(written.select.value_or(schema::Selection{})),
                       .settings = settings_of(written),
                       .controls = filter_of(written.controls, "controls")};
  if (written.measured) figure.measured = *written.measured;
  figure.checked = written.output == true || !figure.expect.empty() || !figure.finding.empty();
  split_finding(figure);
  for (std::string& word : figure.arguments) fill_in(word, sliders);
  for (std::string& word : figure.defines) fill_in(word, sliders);
  for (auto& [name, value] : figure.settings) fill_in(value, sliders);
  fill_in(figure.launch, sliders);
  fill_in(figure.compare, sliders);

  if (!figure.view.empty()) view_named(figure.view);
  for (const std::string& name : figure.views.names) view_named(name);
  return figure;
}

FigureOptions parse_figure_options(const json& options, const json& positions) {
  return resolve_options(schema::read<schema::FigureOptions>(options, "options"), positions);
}

schema::FigureOptions written_options(const FigureOptions& figure) {
  schema::FigureOptions written;
  put_unless_empty(written.args, figure.arguments);
  put_unless_empty(written.defines, figure.defines);
  if (figure.schedule != 0) written.schedule.emplace(figure.schedule);
  put_unless_empty(written.function, figure.function);
  put_unless_empty(written.view, figure.view);
  put_unless_empty(written.launch, figure.launch);
  put_unless_empty(written.compare, figure.compare);
  const uint32_t number = figure.finding_number;
  put_unless_empty(written.finding,
                   figure.finding + (number > 0 ? "#" + std::to_string(number) : ""));
  put_unless_empty(written.time, figure.time);
  if (!figure.settings.empty())
    written.settings.emplace(figure.settings.begin(), figure.settings.end());
  if (figure.select.empty()) return written;
  schema::Selection& select = written.select.emplace();
  put_unless_empty(select.block, figure.select.block);
  put_unless_empty(select.thread, figure.select.thread);
  put_unless_empty(select.cell, figure.select.cell);
  select.round = figure.select.round;
  return written;
}

}  // namespace warpwalk::scene
