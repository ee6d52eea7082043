// When a study can be used again, and which sizes are run.
#include "scene/session/harnessing.h"

#include <string_view>
#include <utility>

#include "scene/settings.h"

namespace warpwalk::scene {
namespace {

// An argument that names no size of this plan is left over from another function.
harness::Values sizes_to_run(const harness::Plan& plan, const std::vector<std::string>& arguments) {
  harness::Values values;
  for (const harness::Size& size : plan.sizes) {
    if (size.fixed()) continue;
    int64_t& value = values[size.name] = size.value;
    const std::string option = "--" + size.name + "=";
    for (const std::string_view argument : arguments) {
      if (argument.starts_with(option))
        value = parse_whole(argument.substr(option.size())).value_or(value);
    }
  }
  return values;
}

}  // namespace

const harness::Entry& entry_for(const harness::Study& study, const std::string& function) {
  for (const harness::Entry& entry : study.entries()) {
    if (entry.definition->name == function) return entry;
  }
  return study.foremost();
}

void Harnessing::begin(lang::CompileOptions source, lang::Compilation bare, machine::RunOptions run,
                       std::string function) {
  // A page gives the run every file of the program.
  const bool same = study_ != nullptr && !stopped_ && !run.files.empty() &&
                    run.files == run_.files && source.files == source_.files &&
                    source.defines == source_.defines && (only_.empty() || !function.empty());
  source_ = std::move(source);
  bare_ = std::move(bare);
  run_ = std::move(run);
  function_ = std::move(function);
  under_way_ = true;
  if (!same) start_study("");
}

void Harnessing::start_study(std::string only) {
  only_ = std::move(only);
  stopped_ = false;
  study_ = std::make_shared<harness::Study>(
      source_, bare_,
      harness::StudyOptions{.run = {.limits = run_.limits, .files = run_.files}, .only = only_});
}

bool Harnessing::advance(uint64_t steps) {
  if (study_->advance(steps)) return true;
  // A study of many functions may end before it comes to the one that is wanted.
  const harness::Entry& wanted = entry_for(*study_, function_);
  if (wanted.state != harness::Entry::State::Waiting || stopped_ ||
      only_ == wanted.definition->name)
    return false;
  start_study(wanted.definition->name);
  return true;
}

void Harnessing::stop() {
  stopped_ = true;
  study_->stop();
}

std::shared_ptr<Execution> Harnessing::finish() {
  under_way_ = false;
  const harness::Entry& entry = entry_for(*study_, function_);
  Harnessed harnessed{study_, &entry, sizes_to_run(entry.plan, run_.arguments)};
  for (const harness::Size& size : entry.plan.sizes) {
    const std::string flag = "--" + size.name + "=";
    const auto differs = [&](const std::string& argument) {
      return argument.starts_with(flag) && argument != flag + std::to_string(size.min);
    };
    if (!size.fixed() || std::ranges::none_of(run_.arguments, differs)) continue;
    harnessed.overruled = text::sentences(
        {harnessed.overruled, msg("assume-size-stays", {{"name", size.name}, {"value", size.min}}),
         size.reason});
  }
  if (!harnessed.runs()) return std::make_shared<Execution>(bare_, run_, std::move(harnessed));
  machine::RunOptions run = run_;
  run.arguments.resize(1);
  for (std::string& argument : harness::arguments_of(harnessed.values))
    run.arguments.push_back(std::move(argument));
  if (run.schedule == 0) run.schedule = entry.shown.schedule;
  return std::make_shared<Execution>(entry.compilation, run, std::move(harnessed));
}

}  // namespace warpwalk::scene
