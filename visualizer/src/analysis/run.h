// One run of a program with every check on: what the command, the grader and the browser all use.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/report.h"
#include "lang/compile.h"
#include "machine/machine.h"

namespace warpwalk::analysis {

// Reads from files held in memory, by path.
lang::FileReader reader_of(std::map<std::string, std::string> files);

class Run {
 public:
  using OutputSink = std::function<void(machine::Channel, std::string_view)>;

  // A profile estimates every launch, and runs only a sample of what would take long.
  enum class Purpose : uint8_t { Check, Profile };

  // A rejected compilation makes a run that is already over. The observers must outlive the run.
  explicit Run(const lang::Compilation& compilation, machine::RunOptions options = {},
               const std::vector<machine::Observer*>& observers = {},
               Purpose purpose = Purpose::Check);
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;
  ~Run();

  // Hands output over as it is printed, rather than keeping it for output().
  void stream_output(OutputSink sink);

  // Runs for about this many steps; returns whether there is more to do.
  bool advance(uint64_t steps = UINT64_MAX);
  // Ends the run where it is, keeping what was found and counted so far.
  void stop();

  [[nodiscard]] bool over() const;
  [[nodiscard]] const Report& report() const;  // the compiler's part only, until the run is over
  [[nodiscard]] const std::string& output(machine::Channel channel = machine::Channel::Out) const;
  [[nodiscard]] const machine::Machine* machine() const;  // null after a rejection
  [[nodiscard]] machine::WrittenFiles written_files() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace warpwalk::analysis
