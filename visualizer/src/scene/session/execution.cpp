// Running a program, and then replaying the launches that are to be drawn.
#include "scene/session/execution.h"

#include <algorithm>
#include <bit>
#include <chrono>
#include <string>
#include <string_view>
#include <utility>

#include "analysis/trace/race_story.h"

namespace warpwalk::scene {
namespace {

// A run that had to be stopped may never end, and so may its replay.
constexpr uint64_t kStepsAfterStop = 20'000'000;
constexpr uint64_t kBriefSteps = 4'000'000;
constexpr uint64_t kScheduleAttempts = 12;
constexpr uint64_t kThreadsForManyAttempts = 1 << 16;

// How many bytes at the end are only the start of a UTF-8 character.
size_t unfinished_bytes(std::string_view text) {
  for (size_t count = 1; count <= std::min<size_t>(3, text.size()); ++count) {
    const size_t length = std::countl_one(static_cast<uint8_t>(text[text.size() - count]));
    if (length != 1) return length > count ? count : 0;
  }
  return 0;
}

// A script's later launches are reached again through the calls that it made.
machine::RunOptions keeping_script(machine::RunOptions options) {
  constexpr uint64_t kScriptBytes = uint64_t{256} << 20;
  options.limits.script_bytes = kScriptBytes;
  return options;
}

}  // namespace

Progress progress_of(Activity activity, const lang::Program& program, machine::Progress state) {
  const char* key = activity == Activity::Recording ? "recording" : "searching";
  if (state.launch == nullptr) return {std::nullopt, msg("session-again", {{"activity", key}})};
  const uint64_t blocks = state.launch->grid.volume();
  return {static_cast<double>(state.blocks_done) / static_cast<double>(blocks),
          msg("session-in-kernel", {{"activity", key},
                                    {"kernel", program.functions[state.launch->kernel].name},
                                    {"block", std::min(blocks, state.blocks_done + 1)},
                                    {"blocks", blocks}})};
}

Execution::Execution(const lang::Compilation& compilation, const machine::RunOptions& options,
                     std::optional<Harnessed> harnessed)
    : compilation_(compilation),
      harnessed_(std::move(harnessed)),
      snapshots_(compilation.program, options),
      run_(compilation, keeping_script(options), observers()) {
  if (harnessed_ && harnessed_->entry->state == harness::Entry::State::Refused)
    report_ = harnessed_->entry->report;
  run_.stream_output([this](machine::Channel channel, std::string_view text) {
    if (channel == machine::Channel::Out) printed_ += text;
    if (output_.empty() || output_.back().channel != channel) output_.push_back({channel, ""});
    output_.back().text += text;
  });
}

std::vector<machine::Observer*> Execution::observers() {
  if (!harnessed_ || !harnessed_->runs()) return {&host_, &snapshots_};
  watch_ = std::make_unique<harness::Watch>(harnessed_->entry->plan, *harnessed_->entry->definition,
                                            harnessed_->values);
  return {&host_, &snapshots_, watch_.get()};
}

bool Execution::run(uint64_t steps) {
  if (!run_.over() && run_.advance(steps)) return true;
  host_.finish();
  if (watch_ != nullptr && !report_) watch_->conclude(report_.emplace(run_.report()));
  return false;
}

bool Execution::run_profile(uint64_t steps) {
  if (profile_.program != nullptr) return false;
  if (!profiling()) {
    profiler_ =
        std::make_unique<analysis::Run>(compilation_, options(), std::vector<machine::Observer*>(),
                                        analysis::Run::Purpose::Profile);
  }
  if (profiler_->advance(steps)) return true;
  profile_ = std::exchange(profiler_, nullptr)->report();
  return false;
}

bool Execution::is_brief() const {
  return profile_.outcome != analysis::Outcome::Stopped && profile_.sampling_note.empty() &&
         profile_.steps <= kBriefSteps;
}

bool Execution::advance(analysis::Replay& replay, const analysis::Replay::Target& target,
                        uint64_t steps) {
  using analysis::Outcome;
  const bool endless = report().outcome == Outcome::Stopped || report().outcome == Outcome::Limit;
  if (endless) steps = std::min(steps, kStepsAfterStop);
  if (!replay.advance(snapshots_, target, steps)) return false;
  if (endless) replayed_ += steps;
  if (replayed_ >= kStepsAfterStop) {
    replay.stop();
    replayed_ = 0;
  }
  return true;
}

bool Execution::record(const Wanted& wanted, uint64_t steps) {
  const uint64_t schedule = snapshots_.options().schedule;
  const bool result = wanted.result || wanted.race != nullptr;
  if (advance(main_, {wanted.launch, schedule, wanted.blocks, result}, steps)) return true;
  if (wanted.race != nullptr && trace() != nullptr) {
    if (find_other_order(wanted, steps)) return true;
  } else if (wanted.compared && advance(second_, {*wanted.compared, schedule, {}}, steps)) {
    return true;
  }
  replayed_ = 0;
  return false;
}

bool Execution::find_other_order(const Wanted& wanted, uint64_t steps) {
  if (std::exchange(race_, wanted.race) != wanted.race) {
    const machine::Launch& launch = trace()->launch;
    const bool small = launch.grid.volume() * launch.block.volume() <= kThreadsForManyAttempts;
    attempt_ = 1;
    last_attempt_ = small ? kScheduleAttempts : 2;
  }
  const analysis::RaceStory story = analysis::race_story(*trace(), *race_);
  const machine::LaneMask ahead = story.overtaker();
  const uint64_t schedule = snapshots_.options().schedule + (ahead == 0 ? attempt_ : 0);
  if (advance(second_, {wanted.launch, schedule, wanted.blocks, true, ahead}, steps)) return true;
  if (second() == nullptr || ahead != 0 || attempt_ >= last_attempt_) return false;
  const bool turned = story.leader != analysis::race_story(*second(), *race_).leader;
  const bool tells = analysis::first_difference(*trace(), *second(), story).has_value();
  // An order that also changes the result makes the point best, but not every race has one.
  if (turned && (tells || attempt_ > kScheduleAttempts / 3)) return false;
  ++attempt_;
  return true;
}

void Execution::stop() {
  if (profiling()) {
    profiler_->stop();
    return;
  }
  if (!run_.over()) run_.stop();
  main_.stop();
  second_.stop();
  last_attempt_ = attempt_;
}

Progress Execution::progress() {
  if (profiling()) return {std::nullopt, msg("session-profiling")};
  const lang::Program& program = *snapshots_.program();
  const std::chrono::duration<double> now = std::chrono::steady_clock::now().time_since_epoch();
  if (run_.over()) {
    const auto replay = main_.progress() ? main_.progress() : second_.progress();
    Progress progress =
        progress_of(Activity::Recording, program, replay.value_or(machine::Progress{}));
    const Message left = meter_.left_in_replay(progress.fraction.value_or(0), now.count());
    if (!left.empty()) progress.outlook = left;
    return progress;
  }
  const analysis::ProgressMeter::Reading& reading = meter_.read(*run_.machine(), now.count());
  Progress progress{reading.fraction, text::first_of({reading.doing, msg("session-on-host")})};
  const lang::Sources& sources = program.sources;
  if (!reading.left.empty() || !reading.sizes.empty())
    progress.outlook = text::sentences({reading.left, advice_on(reading.sizes, sources, 0)});
  if (!reading.sizes.empty() && reading.sizes[0].kind != analysis::Size::Kind::Option) {
    const lang::Span span = reading.sizes[0].span;
    progress.size = {sources.file(span.file).name, sources.line_number(span)};
  }
  return progress;
}

bool Execution::can_show(const analysis::Finding& finding) const {
  if (finding.launch) return *finding.launch < report().launches.size();
  // These are about the script's text, and not about a moment of its run.
  if (finding.kind == lang::FindingKind::DoublePrecision ||
      finding.kind == lang::FindingKind::SkippedCall)
    return false;
  return !finding.span.empty() && !host_.events().empty();
}

std::span<const harness::Difference> Execution::differences(uint32_t launch) const {
  for (const analysis::Finding& finding : report().findings) {
    if (finding.kind == lang::FindingKind::WrongResult && finding.launch == launch)
      return watch_->differences();
  }
  return {};
}

// A harness has been tried under them already.
bool Execution::has_other_schedules() const {
  return !harnessed_ && report().outcome == analysis::Outcome::Finished &&
         report().launch_count > 0;
}

std::unique_ptr<harness::ScheduleSearch> Execution::search_schedules() const {
  return std::make_unique<harness::ScheduleSearch>(compilation_, options(), report(), printed_);
}

std::vector<Printed> Execution::take_output() {
  std::vector<Printed> taken = std::exchange(output_, {});
  if (taken.empty() || run_.over()) return taken;
  std::string& text = taken.back().text;
  if (const size_t held = unfinished_bytes(text); held > 0) {
    output_.push_back({taken.back().channel, text.substr(text.size() - held)});
    text.resize(text.size() - held);
  }
  return taken;
}

}  // namespace warpwalk::scene
