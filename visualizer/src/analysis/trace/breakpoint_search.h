// Looks for a breakpoint beyond what is recorded: in a launch's other blocks, in other launches and
// in the host's code. It runs the program again, and records each block only until it has been
// searched, so a run of any size fits.
#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "analysis/trace/array_table.h"
#include "analysis/trace/debugger.h"
#include "analysis/trace/trace_writer.h"
#include "analysis/trace/variable_value.h"
#include "machine/machine.h"

namespace warpwalk::analysis {

// A block of a launch, or an instant of the host's. They compare in the order of the run.
struct RunPoint {
  uint32_t launches = 0;  // that have begun
  uint64_t tick = 0;      // the host's: twice the machine's steps, and 1 more once a step is over
  uint64_t block = 0;

  static RunPoint of_block(uint32_t launch, uint64_t block) { return {launch + 1, 0, block}; }
  static uint64_t tick_after(uint64_t steps) { return 2 * steps + 1; }
  // Before or after all others: where a search of the whole run starts.
  static RunPoint edge(Direction direction) {
    return {direction == Direction::Forward ? 0 : UINT32_MAX};
  }
  [[nodiscard]] bool on_host() const { return tick != 0; }
  auto operator<=>(const RunPoint&) const = default;
};

struct Hit {
  RunPoint point;
  // On the host: the line that has just run, and the variables after it.
  lang::FileId file = 0;
  uint32_t line = 0;
  std::vector<VariableValue> variables;
  uint64_t read_at = 0;  // the tick at which those were read
  bool last = false;     // the program ended before the line did
};

class BreakpointSearch final : public machine::Observer {
 public:
  struct Query {
    RunPoint from;  // itself left out
    Direction direction = Direction::Forward;
    std::shared_ptr<const BreakpointTable> breakpoints;
    bool every_host_line = false;          // as if each had a breakpoint
    std::shared_ptr<const Trace> in_view;  // if given, only its launch's other blocks are searched
  };

  BreakpointSearch(std::shared_ptr<const lang::Program> program, machine::RunOptions options,
                   Query query);

  // Runs for about this many steps; returns whether there is more to do. Throws BadCondition.
  bool run(uint64_t steps);
  void stop() { stopped_ = true; }
  [[nodiscard]] bool stopped() const { return stopped_; }
  [[nodiscard]] const Query& search() const { return query_; }
  [[nodiscard]] machine::Progress progress() const { return machine_->progress(); }
  [[nodiscard]] const std::optional<Hit>& found() const { return found_; }  // the nearest so far
  [[nodiscard]] bool overflowed() const { return overflowed_; }  // a block was too long to record

  void on_host_step(const machine::HostStep& step) override;
  void on_end(const machine::Ending& ending) override;
  void on_launch_begin(const machine::Launch& launch) override;
  void on_launch_end(const machine::Launch& launch,
                     std::span<const machine::SiteCounts> counts) override;
  [[nodiscard]] unsigned interests(const machine::Block& block) const override;
  void on_block_begin(const machine::Block& block) override;
  void on_block_end(const machine::Block& block) override;
  void on_access(const machine::Access& access) override;
  void on_step(const machine::Step& step) override;
  void on_arrival(const machine::Actor& actor) override;

 private:
  struct BlockRecording {
    BlockRecording(Trace empty, uint64_t linear);

    Trace trace;
    TraceWriter writer;
    uint64_t block;
  };
  // The host's way through one line, however many statements that holds.
  struct Visit {
    machine::HostStep statement;  // the latest
    std::optional<Hit> hit;       // at the last of them where a condition held
    bool tested = false;          // the latest has been, before its destructors
  };

  void start();
  [[nodiscard]] bool forward() const { return query_.direction == Direction::Forward; }
  [[nodiscard]] bool rough() const { return !forward() && !query_.in_view && !target_; }
  [[nodiscard]] bool settled() const;
  [[nodiscard]] bool wanted(RunPoint point) const;
  [[nodiscard]] bool wanted(uint64_t block) const;
  void test(Visit& visit, RunPoint now) const;
  void leave_line(RunPoint now);
  void search_block(std::unique_ptr<BlockRecording> recording);
  [[nodiscard]] TraceWriter* writer_of(const machine::Actor& actor) const;

  std::shared_ptr<const lang::Program> program_;
  machine::RunOptions options_;
  Query query_;
  // Going back, each find replaces the last. So a first, rough run only settles on a launch or an
  // instant, and a second looks closely at this target.
  std::optional<Hit> target_;
  std::optional<Hit> found_;
  bool stopped_ = false;
  bool overflowed_ = false;

  uint32_t launches_ = 0;
  std::vector<Visit> visits_;                        // one for each call under way
  std::shared_ptr<const machine::Snapshot> launch_;  // while one is searched
  std::optional<ArrayTable> table_;
  std::vector<std::unique_ptr<BlockRecording>> slots_;
  std::optional<machine::Machine> machine_;
};

}  // namespace warpwalk::analysis
