// Puts into words an access that may come before queued work is done with the same memory.
#pragma once

#include <cstdint>
#include <string_view>

#include "analysis/check.h"
#include "analysis/races/history.h"

namespace warpwalk::analysis {

// An access by a kernel or a runtime call that may not have been made yet.
struct QueuedAccess {
  machine::WorkId work = 0;
  machine::AccessKind kind = machine::AccessKind::Load;
  uint64_t offset = 0;
  Epoch epoch;  // a kernel's
};

class StreamReporter final : public Check {
 public:
  StreamReporter(Findings& findings, const History& history) : Check(findings), history_(history) {}

  // The later access is by the lanes of `actor`,
  void report(const machine::Access& access, const machine::Actor& actor,
              const QueuedAccess& earlier);
  // by the host or a runtime call,
  void report(const machine::RangeAccess& access, const QueuedAccess& earlier);
  // or it frees the memory.
  void report_free(const machine::RangeAccess& access, const QueuedAccess& earlier);

 private:
  [[nodiscard]] machine::Work::Kind kind_of(const QueuedAccess& earlier) const {
    return machine().work()[earlier.work].kind;
  }
  [[nodiscard]] Message name_of(const QueuedAccess& earlier) const;
  [[nodiscard]] std::string_view activity_of(const QueuedAccess& earlier) const;
  [[nodiscard]] Description describe(const Message& message, const QueuedAccess& earlier,
                                     const ArrayName& array, lang::Pc site) const;
  [[nodiscard]] Message host_remedy(const machine::RangeAccess& access,
                                    const QueuedAccess& earlier) const;
  void raise(const FindingKey& key, Description description);

  const History& history_;
};

}  // namespace warpwalk::analysis
