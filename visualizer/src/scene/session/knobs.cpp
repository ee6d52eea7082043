// Where sizes are set, in each kind of program.
#include "scene/session/knobs.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "analysis/cost/estimate.h"
#include "scene/schema/json.h"
#include "scene/settings.h"

namespace warpwalk::scene::profile {
namespace {

using Definition = lang::CrossReferences::Definition;

constexpr int64_t kLargestSize = 1 << 28;  // an int can count the bytes of so many floats
constexpr size_t kMostKnobs = 16;          // each costs a run

// Doubling keeps whatever divides a size.
std::vector<int64_t> doublings(int64_t from, int64_t most = kLargestSize) {
  std::vector<int64_t> stops;
  for (int64_t value = from; value > 0 && value <= most / 2;) stops.push_back(value *= 2);
  return stops;
}

int64_t whole_number(const nlohmann::json& value) {
  return parse_whole(schema::text_of(value, "value")).value_or(0);
}

void add_sliders(const Load& load, std::vector<Knob>& knobs) {
  for (const schema::Slider& slider : *load.written.sliders) {
    const bool moved = load.positions.contains(slider.name);
    Knob knob{Knob::Kind::Slider, slider.name,
              whole_number(moved ? load.positions[slider.name] : slider.value)};
    if (knob.value <= 0) continue;
    if (slider.values) {
      std::set<int64_t> stops;
      for (const nlohmann::json& value : *slider.values) stops.insert(whole_number(value));
      knob.stops.assign(stops.upper_bound(knob.value), stops.end());
    } else {
      const int64_t most = whole_number(slider.max.value_or(0));
      knob.stops = doublings(knob.value, most);
      if (most > knob.value) knob.stops.push_back(most);
    }
    knobs.push_back(std::move(knob));
  }
}

// Trials leave a size awkward, and a profile is better taken at a round one.
void add_extents(const Harnessed& harnessed, std::vector<Knob>& knobs) {
  for (const harness::Size& size : harnessed.entry->plan.sizes) {
    const auto given = harnessed.values.find(size.name);
    if (size.role != harness::Size::Role::Extent || given == harnessed.values.end() ||
        given->second <= 0)
      continue;
    Knob knob{Knob::Kind::Argument, size.name, given->second,
              static_cast<size_t>(std::distance(harnessed.values.begin(), given))};
    knob.stops = doublings(size.multiple, size.capped ? size.max : kLargestSize);
    std::erase_if(knob.stops, [&](int64_t stop) { return stop <= knob.value; });
    knobs.push_back(std::move(knob));
  }
}

// Such as "--n=20", or "20" alone.
void add_arguments(const std::vector<std::string>& words, std::vector<Knob>& knobs) {
  for (size_t at = 0; at < words.size(); ++at) {
    const size_t digits = words[at].rfind('=') + 1;
    const int64_t value = parse_whole(words[at].substr(digits)).value_or(0);
    const std::string name =
        digits > 0 ? words[at].substr(0, digits - 1) : "argv[" + std::to_string(at + 1) + "]";
    knobs.push_back({Knob::Kind::Argument, name, value, at, {}, doublings(value)});
  }
}

void add_defines(const std::vector<std::string>& defines, std::vector<Knob>& knobs) {
  for (size_t at = 0; at < defines.size(); ++at) {
    const size_t equals = defines[at].find('=');
    const int64_t value = parse_whole(defines[at].substr(equals + 1)).value_or(0);
    knobs.push_back(
        {Knob::Kind::Define, defines[at].substr(0, equals), value, at, {}, doublings(value)});
  }
}

// Outside every function, or in `main`, or in the function that makes the launch.
bool is_in_reach(lang::Span span, const lang::Program& program, lang::Pc site) {
  const auto owner = std::ranges::find_if(
      program.functions, [&](const lang::Function& each) { return each.span.contains(span); });
  if (owner == program.functions.end()) return !program.sources.in_library(span);
  return owner->full_name == "main" || (owner->begin <= site && site < owner->end);
}

// The whole of a plain value. Of one such as `argc > 1 ? atoi(argv[1]) : 64`, its largest literal.
Knob number_in(const Definition& definition, const lang::Program& program) {
  Knob knob{Knob::Kind::Source, definition.name, 0, 0, definition.value};
  const auto inside = [&](const auto& use) { return definition.value.contains(use.span); };
  if (std::ranges::none_of(program.sources.references.uses, inside)) {
    knob.value = static_cast<int64_t>(definition.number);
  } else if (definition.number == 0) {
    for (const auto& [span, expression] : program.expressions) {
      if (!definition.value.contains(span) ||
          expression.precedence != lang::Expression::Precedence::Primary)
        continue;
      const std::string text = program.sources.quote(span).verbatim().str();
      const int64_t value =
          parse_whole(text.substr(text.rfind(')') + 1)).value_or(0);  // past a cast
      if (value > knob.value) std::tie(knob.value, knob.span) = std::pair(value, span);
    }
  }
  return knob;
}

// The estimate names the largest, which may be anywhere. Those near it may be the other sides.
void add_definitions(const analysis::LaunchCounters& launch, const lang::Program& program,
                     std::vector<Knob>& knobs) {
  std::map<lang::Span, Knob> places;  // by the value that each is part of
  for (const Definition& definition : program.sources.references.definitions) {
    if (definition.kind == Definition::Kind::Integer && !definition.name.empty() &&
        places.size() < kMostKnobs && is_in_reach(definition.value, program, launch.launch.site)) {
      if (Knob knob = number_in(definition, program); knob.value > 1)
        places.emplace(definition.value, std::move(knob));
    }
  }
  const std::optional<analysis::Size>& size = launch.estimate->size;
  if (size && size->kind == analysis::Size::Kind::Named) {
    const auto holds = [&](const auto& place) { return place.first.contains(size->span); };
    if (std::ranges::none_of(places, holds))
      places[size->span] = {Knob::Kind::Source, size->name, static_cast<int64_t>(size->value), 0,
                            size->span};
  }
  for (auto& [span, knob] : places) {
    knob.stops = doublings(knob.value);
    knobs.push_back(std::move(knob));
  }
}

}  // namespace

int64_t Knob::at_least(int64_t wanted) const {
  return *std::min(std::ranges::lower_bound(stops, wanted), stops.end() - 1);
}

std::vector<Knob> knobs_of(const Load& load, const Execution& execution,
                           const analysis::LaunchCounters& launch) {
  std::vector<Knob> knobs;
  if (load.written.sliders) {
    add_sliders(load, knobs);
  } else if (execution.harnessed()) {
    add_extents(*execution.harnessed(), knobs);
  } else {
    add_arguments(load.options.arguments, knobs);
    add_defines(load.options.defines, knobs);
    add_definitions(launch, *execution.profile().program, knobs);
  }
  std::erase_if(knobs, [](const Knob& knob) { return knob.stops.empty(); });
  if (knobs.size() > kMostKnobs) knobs.resize(kMostKnobs);
  return knobs;
}

}  // namespace warpwalk::scene::profile
