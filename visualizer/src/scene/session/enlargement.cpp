// The search: a probe of each knob alone, and then leaps, each as long as the last one suggests.
#include "scene/session/enlargement.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <utility>

#include "analysis/cost/estimate.h"
#include "scene/profile/amounts.h"
#include "scene/session/harness_form.h"

namespace warpwalk::scene::profile {
namespace {

// Work may go as the cube of a size, so the first leap assumes that it does.
constexpr double kSteepest = 3;
constexpr double kLeastGain = 1.2;

// What the lanes ask for grows with the data, and not with a stride.
double work_of(const analysis::Estimate& estimate) {
  return total(estimate.l1) > 0 ? total(estimate.l1) : estimate.instructions;
}

// A tile's side or a count of rounds may add work too, but only a size adds data or blocks.
double extent_of(const analysis::LaunchCounters& launch) {
  const analysis::Estimate& estimate = *launch.estimate;
  const double data = estimate.dram.read_bytes + estimate.l2.write_bytes;
  return data + static_cast<double>(launch.launch.grid.volume() * launch.launch.block.volume());
}

// "--n=20" or "20", with another number.
std::string with_number(const std::string& word, int64_t number) {
  return word.substr(0, word.rfind('=') + 1) + std::to_string(number);
}

}  // namespace

Enlargement::Enlargement(Load load, const Execution& execution, uint32_t launch)
    : load_(std::move(load)),
      execution_(execution),
      launch_(launch),
      knobs_(knobs_of(load_, execution_, execution_.profile().launches[launch])),
      exponent_(kSteepest) {
  best_.estimate = execution_.profile().launches[launch].estimate;
  for (const Knob& knob : knobs_) best_.values.push_back(knob.value);
  // A harness knows its sizes.
  if (execution_.harnessed() && !load_.written.sliders) sizes_.assign(knobs_.size(), true);
}

bool Enlargement::advance(uint64_t steps) {
  if (run_ == nullptr) {
    if (!choose_next()) return false;
    start();
  }
  if (run_->advance(steps)) return true;
  const bool better = improves(run_->report());
  run_.reset();
  double leap = 1;
  for (size_t at = 0; at < knobs_.size(); ++at)
    leap = std::max(leap, 1.0 * trial_.values[at] / best_.values[at]);
  if (sizes_.size() < knobs_.size()) {
    sizes_.push_back(better);
  } else if (better) {
    const double gain = work_of(*trial_.estimate) / work_of(*best_.estimate);
    exponent_ = std::clamp(std::log(gain) / std::log(leap), 1.0, kSteepest);
    best_ = trial_;
  } else {
    longest_leap_ = std::min(longest_leap_, leap) / 4;
  }
  return true;
}

bool Enlargement::choose_next() {
  trial_ = {best_.values};
  if (const size_t probed = sizes_.size(); probed < knobs_.size()) {
    trial_.values[probed] = knobs_[probed].at_least(2 * knobs_[probed].value);
    return true;
  }
  if (longest_leap_ < 2 || !best_.estimate->too_small()) return false;
  const double wanted = std::pow(best_.estimate->growth_needed, 1 / exponent_);
  const auto leap = static_cast<int64_t>(
      std::bit_ceil(static_cast<uint64_t>(std::ceil(std::clamp(wanted, 2.0, longest_leap_)))));
  for (size_t at = 0; at < knobs_.size(); ++at) {
    if (sizes_[at]) trial_.values[at] = knobs_[at].at_least(leap * best_.values[at]);
  }
  return trial_.values != best_.values;
}

void Enlargement::start() {
  const schema::Enlarged changed = changes(trial_.values);
  Load load = load_;
  if (changed.values) load.options = resolve_options(load.written, *changed.values);
  if (changed.args) load.options.arguments = *changed.args;
  if (changed.defines) load.options.defines = *changed.defines;
  for (const schema::SourceFile& file : changed.files)
    replace_file(load.compile, file.name, file.text);
  load.apply_options();
  const std::optional<Harnessed>& harnessed = execution_.harnessed();
  run_ = std::make_unique<analysis::Run>(
      harnessed ? harnessed->entry->compilation : lang::compile(load.compile), load.run,
      std::vector<machine::Observer*>(), analysis::Run::Purpose::Profile);
}

// The same kernel, in blocks of the same shape, must have more to do and meet no new trouble.
bool Enlargement::improves(const analysis::Report& report) {
  const analysis::Report& first = execution_.profile();
  if (report.outcome != first.outcome || (report.has_problems() && !first.has_problems()))
    return false;
  const analysis::LaunchCounters& before = first.launches[launch_];
  // A larger program may make more launches before this one.
  const auto same =
      std::ranges::find_if(report.launches, [&](const analysis::LaunchCounters& each) {
        return each.kernel == before.kernel && each.launch.index >= launch_;
      });
  if (same == report.launches.end() || same->estimate == nullptr) return false;
  trial_.estimate = same->estimate;
  return extent_of(*same) > kLeastGain * extent_of(before) &&
         (execution_.harnessed() || same->launch.block == before.launch.block) &&
         work_of(*trial_.estimate) > kLeastGain * work_of(*best_.estimate);
}

schema::Enlarged Enlargement::changes(const std::vector<int64_t>& values) const {
  const lang::Sources& sources = execution_.profile().program->sources;
  const std::optional<Harnessed>& harnessed = execution_.harnessed();
  schema::Enlarged changed;
  std::map<std::string, std::string> texts;
  // From the last, so that an edit moves none of the spans that are left.
  for (size_t at = knobs_.size(); at-- > 0;) {
    const Knob& knob = knobs_[at];
    if (values[at] == knob.value) continue;
    switch (knob.kind) {
      case Knob::Kind::Slider:
        if (!changed.values) changed.values.emplace(load_.positions);
        (*changed.values)[knob.name] = values[at];
        break;
      case Knob::Kind::Argument:
        if (!changed.args)
          changed.args =
              harnessed ? harness::arguments_of(harnessed->values) : load_.options.arguments;
        (*changed.args)[knob.position] = with_number((*changed.args)[knob.position], values[at]);
        break;
      case Knob::Kind::Define:
        if (!changed.defines) changed.defines = load_.options.defines;
        (*changed.defines)[knob.position] = knob.name + "=" + std::to_string(values[at]);
        break;
      case Knob::Kind::Source: {
        const std::string& file = sources.file(knob.span.file).name;
        if (!texts.contains(file)) texts[file] = load_.compile.read(file).value_or("");
        std::erase(texts[file], '\r');  // as the spans count
        texts[file].replace(knob.span.begin, knob.span.end - knob.span.begin,
                            std::to_string(values[at]));
        break;
      }
    }
  }
  for (auto& [name, text] : texts) changed.files.push_back({name, std::move(text)});
  return changed;
}

Message Enlargement::describe(const std::vector<int64_t>& values) const {
  text::Messages each;
  for (size_t at = 0; at < knobs_.size(); ++at) {
    if (values[at] == knobs_[at].value) continue;
    each.push_back(msg("profile-size", {{"name", knobs_[at].name}, {"value", values[at]}}));
  }
  return text::all_of(std::move(each));
}

Progress Enlargement::progress() const {
  const Message sizes = trial_.values.empty() ? Message() : describe(trial_.values);
  return {std::nullopt,
          sizes.empty() ? msg("profile-enlarging") : msg("profile-trying", {{"sizes", sizes}})};
}

schema::Enlarged Enlargement::result() const {
  schema::Enlarged changed = changes(best_.values);
  const Message sizes = describe(best_.values);
  changed.changed = !sizes.empty();
  changed.summary = !changed.changed ? msg("profile-not-enlarged")
                    : best_.estimate->too_small()
                        ? msg("profile-enlarged-partly", {{"sizes", sizes}})
                        : msg("profile-enlarged", {{"sizes", sizes}});
  return changed;
}

}  // namespace warpwalk::scene::profile
