// All that a run found and counted, and its two written forms: text for a person, and JSON.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/counters/counters.h"
#include "analysis/finding.h"
#include "lang/bytecode.h"
#include "lang/compile.h"
#include "text/catalogue.h"

namespace warpwalk::analysis {

enum class Outcome : uint8_t {
  Compiled,  // and not run, or not yet to its end
  Rejected,  // invalid or unsupported
  Finished,
  Crashed,
  Deadlock,
  Limit,
  Stopped,  // from outside
};

// The limits that a caller can raise.
enum class Exceeded : uint8_t { Other, Steps, Memory };

// The exit statuses of the command.
enum ExitStatus : uint8_t {
  kExitClean = 0,
  kExitFailed = 1,
  kExitRejected = 2,
  kExitLimit = 3,
  kExitStopped = 130,  // as shells report SIGINT, SIGPIPE and SIGTERM
  kExitPipeClosed = 141,
  kExitTerminated = 143,
};

struct Report {
  std::shared_ptr<const lang::Program> program;  // whose sources the spans are in
  Outcome outcome = Outcome::Compiled;
  Exceeded exceeded = Exceeded::Other;     // if the outcome is Limit
  ExitStatus stopped_with = kExitStopped;  // if it is Stopped
  int program_status = 0;                  // what main returned, if it finished
  std::vector<Finding> findings;           // errors and warnings as they happened, then notes
  bool findings_omitted = false;           // there were too many to keep

  std::vector<LaunchCounters> launches;  // the first kMaxLaunchesListed, if they fit
  uint64_t launch_count = 0;
  Counters total;  // these two cover every launch
  std::vector<LineCounters> lines;

  // Unless this is empty, a profile left work out, so output and findings are not the program's.
  Message sampling_note;

  uint64_t steps = 0;
  bool clock_read = false;
  bool timed = false;  // it may have printed a duration, which needs time_note() beside it

  [[nodiscard]] bool has_problems() const;  // an error or a warning
  [[nodiscard]] ExitStatus exit_status() const;
  [[nodiscard]] Message time_note() const;  // says nothing unless the run was timed
};

constexpr size_t kMaxLaunchesListed = 2000;

// What the compiler alone has to say.
Report report_of(const lang::Compilation& compilation);

// False for a finding about no place, such as a file that is missing.
bool has_place(lang::Span span, const lang::Sources& sources);

std::string_view name_of(Severity severity);
std::string_view name_of(Outcome outcome);

// The parts of a finding below its first line, for a terminal or a page to lay out: the advice in
// the reader's language, and the related places that are worth a look.
std::vector<std::string> paragraphs_of(const Finding& finding);
std::vector<Finding::Related> places_of(const Finding& finding, const lang::Sources& sources);

// As a compiler would print them, with the line and a caret.
std::string to_text(const Finding& finding, const lang::Sources& sources, bool color = false);
std::string to_text(const Report& report, bool color = false);

// docs/reference/command.md gives the format.
nlohmann::json to_json(const Counters& counters);
nlohmann::json to_json(const Finding& finding, const lang::Sources& sources,
                       const text::Catalogue& language);
// For a page. To bound its size, only the first launches of a long run have their `lines`.
nlohmann::json to_json(const Report& report, const text::Catalogue& language);
// The whole report, piece by piece, with bytes that are not UTF-8 replaced. `go_on` is asked before
// each launch. It may change the report's outcome, which is written after them.
void write_json(const Report& report, const text::Catalogue& language,
                const std::function<void(std::string_view)>& write,
                const std::function<bool()>& go_on);

}  // namespace warpwalk::analysis
