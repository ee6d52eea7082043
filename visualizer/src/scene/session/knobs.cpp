// Where sizes are set, in each kind of program.
#include "scene/session/knobs.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <utility>

#include "analysis/cost/estimate.h"
#include "scene/schema/json.h"
#include "scene/settings.h"

namespace warpwalk::scene::profile {
namespace {

constexpr int64_t kLargestSize = 1 << 28;  // an int can count the bytes of so many floats
constexpr size_t kMostKnobs = 8;           // each costs a run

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

// Numbers that equal the launch's own size may be the other sides of a square.
void add_definitions(const analysis::Size& size, const lang::Sources& sources,
                     const std::vector<std::string>& defines, std::vector<Knob>& knobs) {
  using Definition = lang::CrossReferences::Definition;
  const auto value = static_cast<int64_t>(size.value);
  std::map<lang::Span, std::string> places;
  if (size.kind == analysis::Size::Kind::Named) places[size.span] = size.name;
  for (const Definition& definition : sources.references.definitions) {
    const lang::SourceFile& file = sources.file(definition.value.file);
    const auto names = [&](const auto& use) { return definition.value.contains(use.span); };
    if (definition.kind == Definition::Kind::Integer && definition.number == size.value &&
        !file.library && places.size() < kMostKnobs / 2 &&
        std::ranges::none_of(sources.references.uses, names))
      places.emplace(definition.value, definition.name);
  }
  for (size_t at = 0; at < defines.size(); ++at) {
    const size_t equals = defines[at].find('=');
    if (equals != std::string::npos && parse_whole(defines[at].substr(equals + 1)) == value)
      knobs.push_back(
          {Knob::Kind::Define, defines[at].substr(0, equals), value, at, {}, doublings(value)});
  }
  for (const auto& [span, name] : places)
    knobs.push_back({Knob::Kind::Source, name, value, 0, span, doublings(value)});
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
    if (const std::optional<analysis::Size>& size = launch.estimate->size)
      add_definitions(*size, execution.profile().program->sources, load.options.defines, knobs);
    add_arguments(load.options.arguments, knobs);
  }
  std::erase_if(knobs, [](const Knob& knob) { return knob.stops.empty(); });
  if (knobs.size() > kMostKnobs) knobs.resize(kMostKnobs);
  return knobs;
}

}  // namespace warpwalk::scene::profile
