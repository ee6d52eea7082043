// One run of a program with every check on, and the recordings that a picture of it needs. Its
// profile is a run of its own, and either may be made without the other.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analysis/progress.h"
#include "analysis/run.h"
#include "analysis/trace/host_log.h"
#include "analysis/trace/replay.h"
#include "harness/schedules.h"
#include "harness/study.h"
#include "harness/watch.h"
#include "scene/schema/replies.h"

namespace warpwalk::scene {

using schema::Printed;
using schema::Progress;

// Why a program is being run again.
enum class Activity : uint8_t { Recording, Searching };

// "Recording add: block 3 of 8".
Progress progress_of(Activity activity, const lang::Program& program, machine::Progress state);

// One case of one function, in a source with no `main`.
struct Harnessed {
  std::shared_ptr<const harness::Study> study;
  const harness::Entry* entry = nullptr;
  harness::Values values;
  Message overruled = {};  // on arguments that ask for another value of a size that is fixed

  [[nodiscard]] bool runs() const {
    return entry->compilation.accepted && entry->state != harness::Entry::State::Refused;
  }
};

class Execution {
 public:
  struct Wanted {
    uint32_t launch = 0;
    std::vector<uint64_t> blocks;
    std::optional<uint32_t> compared;
    const analysis::Finding* race = nullptr;  // replays the launch under a second schedule
    bool result = false;                      // memory as the launch left it
  };

  Execution(const lang::Compilation& compilation, const machine::RunOptions& options,
            std::optional<Harnessed> harnessed = std::nullopt);

  // Each works for about this many steps, and returns whether there is more to do.
  bool run(uint64_t steps);
  bool run_profile(uint64_t steps);
  bool record(const Wanted& wanted, uint64_t steps);
  // Ends the profile, the run or the recording where it is.
  void stop();

  Progress progress();
  // What was printed since the last call, in whole characters.
  std::vector<Printed> take_output();

  [[nodiscard]] const analysis::Report& report() const {
    return report_ ? *report_ : run_.report();
  }
  [[nodiscard]] bool checked() const { return run_.over(); }  // until then, that report is empty
  [[nodiscard]] bool can_profile() const { return compilation_.accepted && !refused(); }
  [[nodiscard]] bool profiling() const { return profiler_ != nullptr; }
  [[nodiscard]] const analysis::Report& profile() const { return profile_; }
  // Whether its profile shows that the checked run would take only a moment.
  [[nodiscard]] bool is_brief() const;
  [[nodiscard]] const std::optional<Harnessed>& harnessed() const { return harnessed_; }
  // From a reference's results, if this is the launch that they are blamed on.
  [[nodiscard]] std::span<const harness::Difference> differences(uint32_t launch) const;
  [[nodiscard]] bool has_other_schedules() const;
  [[nodiscard]] std::unique_ptr<harness::ScheduleSearch> search_schedules() const;
  [[nodiscard]] bool can_show(const analysis::Finding& finding) const;  // in a picture
  [[nodiscard]] const machine::RunOptions& options() const { return snapshots_.options(); }
  [[nodiscard]] machine::WrittenFiles written_files() const { return run_.written_files(); }
  [[nodiscard]] const analysis::HostLog& host() const { return host_; }
  [[nodiscard]] const std::shared_ptr<analysis::Trace>& trace() const { return main_.trace(); }
  [[nodiscard]] const std::shared_ptr<analysis::Trace>& second() const { return second_.trace(); }

 private:
  bool advance(analysis::Replay& replay, const analysis::Replay::Target& target, uint64_t steps);
  bool find_other_order(const Wanted& wanted, uint64_t steps);

  std::vector<machine::Observer*> observers();
  [[nodiscard]] bool refused() const { return harnessed_ && !harnessed_->runs(); }

  lang::Compilation compilation_;
  std::optional<Harnessed> harnessed_;
  std::unique_ptr<harness::Watch> watch_;
  std::optional<analysis::Report> report_;  // with what the harness adds to the run's
  std::string printed_;                     // all of standard output
  analysis::HostLog host_;
  analysis::Snapshots snapshots_;
  analysis::Run run_;
  std::unique_ptr<analysis::Run> profiler_;  // only while it is under way
  analysis::Report profile_;
  analysis::ProgressMeter meter_;
  std::vector<Printed> output_;
  analysis::Replay main_;
  analysis::Replay second_;
  uint64_t replayed_ = 0;  // steps spent on the recording under way
  const analysis::Finding* race_ = nullptr;
  uint64_t attempt_ = 1;  // at a schedule under which that race goes the other way
  uint64_t last_attempt_ = 1;
};

}  // namespace warpwalk::scene
