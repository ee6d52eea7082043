// Some arrays as each launch of one kernel left them. An array is followed by the kernel's name for
// it, so a loop that swaps two buffers gives one film.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "analysis/report.h"
#include "analysis/trace/trace.h"
#include "machine/machine.h"

namespace warpwalk::analysis {

struct Film {
  struct Still {
    uint64_t launches = 0;  // that were over; the first still is from before any
    std::vector<std::shared_ptr<const machine::Allocation>> arrays;
  };

  std::vector<Still> stills;
  uint64_t interval = 1;  // launches between stills. The last launch may have one sooner
};

struct FilmLimits {
  uint64_t bytes = uint64_t{256} << 20;
  size_t stills = 501;
};

// Runs the program again. When the film outgrows its limits, every other still is dropped. A launch
// that gives one of the arrays another size is left out.
class FilmRecorder : private machine::Observer {
 public:
  // The arrays are those of the trace, and not shared ones. The report is of the first run.
  FilmRecorder(const Trace& trace, std::span<const ArrayId> arrays, const Report& report,
               machine::RunOptions options, FilmLimits limits = {});

  // Runs for about this many steps; returns whether there is more to do.
  bool run(uint64_t steps = UINT64_MAX);
  [[nodiscard]] double share_done() const {
    return static_cast<double>(launch_) / static_cast<double>(last_launch_ + 1);
  }
  [[nodiscard]] const Film& film() const { return film_; }  // so far

 private:
  using Addresses = std::vector<lang::Address>;

  void on_launch_begin(const machine::Launch& launch) override;
  void on_launch_end(const machine::Launch& launch,
                     std::span<const machine::SiteCounts> counts) override;
  [[nodiscard]] std::optional<Addresses> addresses_in(const machine::Launch& launch) const;
  void add_still(const Addresses& addresses);

  uint32_t kernel_;
  std::vector<Array> arrays_;
  uint64_t last_launch_;  // at whose end the film is over
  uint64_t launch_ = 0;   // the latest to begin, of any kernel
  bool over_ = false;
  size_t most_stills_;
  std::map<uint32_t, Addresses> running_;  // by launch
  uint64_t launches_filmed_ = 0;
  Film film_;
  std::unique_ptr<machine::Machine> machine_;
};

}  // namespace warpwalk::analysis
