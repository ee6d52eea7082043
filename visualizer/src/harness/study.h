// All the work on a source with no `main`: finds what can be run, plans a harness for each, and
// tries it at awkward sizes and under other schedules.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "analysis/report.h"
#include "harness/plan.h"
#include "harness/subject.h"
#include "machine/machine.h"

namespace warpwalk::harness {

struct Entry {
  enum class State : uint8_t {
    Waiting,  // not looked at, or not yet
    Refused,  // `report` has the compiler's rejection, or the plan's questions
    Clean,
    Failed,  // `shown` is the smallest case that goes wrong
  };

  const lang::Definition* definition = nullptr;
  State state = State::Waiting;
  bool put_off = false;           // it waits only because the study has done its share of work
  Plan plan;                      // the defaults of its sizes are those of `shown`
  lang::Compilation compilation;  // the source with the plan's host program
  Case shown;
  analysis::Report report;                // of that case
  std::string output;                     // likewise
  Files files;                            // that it wrote
  std::vector<analysis::Finding> others;  // problems that only larger cases have
  uint32_t cases = 0;                     // how many were tried
  Message summary;                        // a sentence on that
};

struct StudyOptions {
  machine::RunOptions run;  // its `--name=value` arguments hold those sizes still in every case
  std::string only;         // the name of the one entry to look at, if not all
  // Whether a plan that reads files is also run. That may take long, and is for nothing if the
  // caller runs it anyway.
  bool runs_on_files = false;
};

// Whether a rejected compilation lacks only a host program.
bool needs_harness(const lang::Compilation& compilation);

class Study {
 public:
  // `bare` is what the options compile to, and needs a harness.
  Study(lang::CompileOptions options, const lang::Compilation& bare, StudyOptions wanted = {});
  Study(const Study&) = delete;
  Study& operator=(const Study&) = delete;
  ~Study();

  // Works for about this many steps; returns whether there is more to do. The whole is bounded.
  bool advance(uint64_t steps = UINT64_MAX);
  void stop();
  [[nodiscard]] Message progress() const;  // "Trying `scale` with n = 33"

  [[nodiscard]] const Subject& subject() const;
  [[nodiscard]] const std::vector<Entry>& entries() const;  // never empty
  // The one to open on: the first that failed, or else the first that ran, or else the first.
  [[nodiscard]] const Entry& foremost() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace warpwalk::harness
