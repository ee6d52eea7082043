// Reading a figure's options from JSON.
#include "scene/session/figure_options.h"

#include <algorithm>
#include <cctype>
#include <initializer_list>
#include <nlohmann/json.hpp>

#include "scene/session/catalogue.h"
#include "scene/settings.h"
#include "scene/words.h"

namespace warpwalk::scene {
namespace {

using nlohmann::json;

[[noreturn]] void must_be(std::string_view name, std::string_view what) {
  throw BadRequest(code(name) + " must be " + std::string(what) + ".");
}

void check_fields(const json& object, std::string_view what,
                  std::initializer_list<std::string_view> known) {
  if (!object.is_object()) throw BadRequest(std::string(what) + " must be an object.");
  for (const auto& [key, value] : object.items()) {
    if (std::ranges::find(known, key) != known.end()) continue;
    const std::vector<std::string> names(known.begin(), known.end());
    throw BadRequest(code(key) + " is not known in " + std::string(what) + ". Choose from " +
                     listed(names) + ".");
  }
}

const json& field(const json& object, const char* name) {
  static const json absent;
  const auto found = object.find(name);
  return found == object.end() ? absent : *found;
}

std::string scalar_text(const json& value, std::string_view name) {
  if (value.is_structured()) must_be(name, "a string or a number");
  if (value.is_null()) return "";
  return value.is_string() ? value.get<std::string>() : value.dump();
}

uint64_t count_of(const json& value, std::string_view name) {
  if (!value.is_number_integer() || value < 0) must_be(name, "a whole number, 0 or more");
  return value.get<uint64_t>();
}

// A list, or one string that is split at spaces.
std::vector<std::string> words_of(const json& object, const char* name) {
  const json& value = field(object, name);
  std::vector<std::string> words;
  if (value.is_string()) {
    for (const std::string_view word : split_list(value.get_ref<const std::string&>(), ' ')) {
      if (!word.empty()) words.emplace_back(word);
    }
  } else if (value.is_array()) {
    for (const json& word : value) words.push_back(scalar_text(word, name));
  } else if (!value.is_null()) {
    must_be(name, "a list of strings");
  }
  return words;
}

NameFilter filter_of(const json& object, const char* name) {
  if (field(object, name) == "all") return {.all = true};
  return {.names = words_of(object, name)};
}

std::vector<uint64_t> coordinates_of(const json& object, const char* name) {
  const json& value = field(object, name);
  if (value.is_null()) return {};
  if (value == "last") return {NamedSelection::kLast};
  if (!value.is_array()) return {count_of(value, name)};
  if (value.empty() || value.size() > 3) must_be(name, "a number, or a list of one to three");
  std::vector<uint64_t> coordinates;
  for (const json& coordinate : value) coordinates.push_back(count_of(coordinate, name));
  return coordinates;
}

void check_slider(const json& slider, const std::string& name, const json& position) {
  const std::string which = "The slider " + code(name);
  if (position.is_null()) throw BadRequest(which + " needs a `value`.");
  if (const json& values = field(slider, "values"); values.is_array()) {
    const auto same = [&](const json& value) {
      return scalar_text(value, name) == scalar_text(position, name);
    };
    if (std::none_of(values.begin(), values.end(), same)) {
      throw BadRequest(which + " has no value " + position.dump() + ".");
    }
    return;
  }
  const json& min = field(slider, "min");
  const json& max = field(slider, "max");
  if (!min.is_number() || !max.is_number()) {
    throw BadRequest(which + " needs `min` and `max`, or a list of `values`.");
  }
  // A page's controls give their numbers as text.
  const json number = json::parse(scalar_text(position, name), nullptr, false);
  if (!number.is_number() || number < min || number > max) {
    throw BadRequest(which + " goes from " + min.dump() + " to " + max.dump() + ", not to " +
                     position.dump() + ".");
  }
}

SettingMap slider_positions(const json& sliders, const json& moved) {
  if (!sliders.is_null() && !sliders.is_array()) must_be("sliders", "a list");
  SettingMap positions;
  for (const json& slider : sliders) {
    check_fields(slider, "a slider", {"name", "label", "value", "min", "max", "step", "values"});
    const std::string name = scalar_text(field(slider, "name"), "name");
    if (name.empty()) throw BadRequest("A slider needs a `name`.");
    const json& position = moved.contains(name) ? moved[name] : field(slider, "value");
    check_slider(slider, name, position);
    positions[name] = scalar_text(position, name);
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
    if (position == positions.end()) throw BadRequest("There is no slider " + code(name) + ".");
    text.replace(open - 1, name.size() + 2, position->second);
    open += position->second.size() - 1;
  }
}

void read_settings(const json& options, const char* name, const char* prefix, SettingMap& into) {
  const json& object = field(options, name);
  if (!object.is_null() && !object.is_object()) must_be(name, "an object");
  for (const auto& [key, value] : object.items()) into[prefix + key] = scalar_text(value, key);
}

// Only the page acts on these, but a mistake in them should stop its build too.
void check_page_options(const json& options) {
  for (const char* name : {"debugger", "output", "autoplay"}) {
    if (options.contains(name) && !options[name].is_boolean()) must_be(name, "true or false");
  }
  const json& edit = field(options, "edit");
  if (!edit.is_null() && !edit.is_string() && !edit.is_boolean())
    must_be("edit", "a part's name or true");
  parse_breakpoints(field(options, "breakpoints"));
}

}  // namespace

bool NameFilter::allows(std::string_view name) const {
  return all || std::ranges::find(names, name) != names.end();
}

NamedSelection parse_selection(const json& object) {
  NamedSelection named{.block = coordinates_of(object, "block"),
                       .thread = coordinates_of(object, "thread"),
                       .cell = scalar_text(field(object, "cell"), "cell")};
  if (object.contains("round")) named.round = count_of(object["round"], "round");
  return named;
}

std::vector<analysis::Breakpoint> parse_breakpoints(const json& list) {
  if (!list.is_null() && !list.is_array()) must_be("breakpoints", "a list");
  std::vector<analysis::Breakpoint> breakpoints;
  for (const json& entry : list) {
    check_fields(entry, "a breakpoint", {"file", "line", "condition"});
    breakpoints.push_back({scalar_text(field(entry, "file"), "file"),
                           static_cast<uint32_t>(count_of(field(entry, "line"), "line")),
                           scalar_text(field(entry, "condition"), "condition")});
  }
  return breakpoints;
}

FigureOptions parse_figure_options(const json& options, const json& positions) {
  if (options.is_null()) return {};
  check_fields(
      options, "the options",
      {"args",     "defines", "input",    "schedule",    "sliders", "expect",  "view", "views",
       "launch",   "compare", "finding",  "arrays",      "shapes",  "select",  "time", "settings",
       "controls", "edit",    "debugger", "breakpoints", "output",  "autoplay"});
  check_page_options(options);
  const auto text = [&](const char* name) { return scalar_text(field(options, name), name); };
  FigureOptions figure{.arguments = words_of(options, "args"),
                       .defines = words_of(options, "defines"),
                       .input = text("input"),
                       .expect = words_of(options, "expect"),
                       .view = text("view"),
                       .views = filter_of(options, "views"),
                       .launch = text("launch"),
                       .compare = text("compare"),
                       .finding = text("finding"),
                       .time = text("time"),
                       .controls = filter_of(options, "controls")};
  if (const size_t mark = figure.finding.find('#'); mark != std::string::npos) {
    const int64_t number = parse_whole(figure.finding.substr(mark + 1)).value_or(0);
    if (number < 1 || number > INT32_MAX) must_be("finding", "a kind, such as race or race#2");
    figure.finding_number = number;
    figure.finding.resize(mark);
  }
  if (options.contains("select")) {
    check_fields(options["select"], "`select`", {"block", "thread", "cell", "round"});
    figure.select = parse_selection(options["select"]);
  }
  read_settings(options, "settings", "", figure.settings);
  read_settings(options, "shapes", "shape.", figure.settings);
  for (const std::string& name : words_of(options, "arrays")) {
    std::string& list = figure.settings["arrays"];
    list += (list.empty() ? "" : ",") + name;
  }

  const SettingMap sliders = slider_positions(field(options, "sliders"), positions);
  for (std::string& word : figure.arguments) fill_in(word, sliders);
  for (std::string& word : figure.defines) fill_in(word, sliders);
  for (auto& [name, value] : figure.settings) fill_in(value, sliders);
  fill_in(figure.launch, sliders);
  fill_in(figure.compare, sliders);
  std::string schedule = text("schedule");
  fill_in(schedule, sliders);
  const std::optional<int64_t> seed = schedule.empty() ? 0 : parse_whole(schedule);
  if (!seed || *seed < 0) must_be("schedule", "a whole number, 0 or more");
  figure.schedule = *seed;

  if (!figure.view.empty()) view_named(figure.view);
  for (const std::string& name : figure.views.names) view_named(name);
  return figure;
}

}  // namespace warpwalk::scene
