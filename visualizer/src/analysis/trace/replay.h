// Gets any launch of a program recorded, in slices, running the program again if it must.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "analysis/trace/recorder.h"
#include "machine/machine.h"

namespace warpwalk::analysis {

// Watches a run and keeps the starts of its first launches, for as long as they are small.
class Snapshots : public machine::Observer {
 public:
  Snapshots(std::shared_ptr<const lang::Program> program, machine::RunOptions options)
      : program_(std::move(program)), options_(std::move(options)) {}

  [[nodiscard]] const std::shared_ptr<const lang::Program>& program() const { return program_; }
  [[nodiscard]] const machine::RunOptions& options() const { return options_; }
  [[nodiscard]] std::shared_ptr<const machine::Snapshot> find(uint32_t launch) const;

  // Runs the program again for about this many steps, towards a launch that was not kept. Returns
  // whether there is more to do.
  bool fetch(uint32_t launch, uint64_t steps);

  void on_start(const machine::Machine& machine) override {
    machine_ = &machine;
    program_ = machine.shared_program();  // a script's run has its own
  }
  void on_launch_begin(const machine::Launch& launch) override;
  void on_launch_suspend(const machine::Launch& launch) override { waiters_.insert(launch.index); }
  void on_launch_end(const machine::Launch& launch,
                     std::span<const machine::SiteCounts> counts) override;

 private:
  std::shared_ptr<const lang::Program> program_;
  machine::RunOptions options_;
  const machine::Machine* machine_ = nullptr;
  std::map<uint32_t, std::shared_ptr<const machine::Snapshot>> kept_;
  uint64_t bytes_ = 0;
  std::optional<uint32_t> wanted_;
  std::unique_ptr<machine::Machine> rerun_;
  std::shared_ptr<const machine::Snapshot> fetched_;
  // A launch that waits takes in what happens meanwhile, so its snapshot is whole only at its end.
  std::set<uint32_t> waiters_;
  std::shared_ptr<const machine::Snapshot> unfinished_;
};

// Holds one trace, and replaces it when another is wanted.
class Replay {
 public:
  struct Target {
    uint32_t launch = 0;
    uint64_t schedule = 0;
    std::vector<uint64_t> blocks;
    bool keep_result = false;
    LaneMask lanes_ahead = 0;

    [[nodiscard]] bool same_run(const Target& other) const {
      return launch == other.launch && schedule == other.schedule &&
             lanes_ahead == other.lanes_ahead;
    }
    bool operator==(const Target&) const = default;
  };

  // Works towards the target for about this many steps; returns whether there is more to do.
  bool advance(Snapshots& snapshots, const Target& target, uint64_t steps);
  // Settles for what has been recorded of the present target.
  void stop();

  // Null if the launch could not be reached.
  [[nodiscard]] const std::shared_ptr<Trace>& trace() const { return trace_; }
  [[nodiscard]] std::optional<machine::Progress> progress() const;

 private:
  [[nodiscard]] bool has(const Target& target) const;

  std::optional<Target> target_;
  bool done_ = false;
  std::unique_ptr<Recorder> recorder_;
  std::shared_ptr<Trace> trace_;
};

}  // namespace warpwalk::analysis
