// Writes the blocks in view into a Trace, cutting each warp's instructions into statements.
#pragma once

#include <cstdint>
#include <vector>

#include "analysis/trace/trace.h"

namespace warpwalk::analysis {

class TraceWriter {
 public:
  // Each warp is followed until it has taken its share of `block_bytes`. The trace has its launch.
  TraceWriter(Trace& trace, uint64_t block_bytes)
      : trace_(&trace), warp_bytes_(block_bytes / trace.launch.warps_in_block()) {}

  void begin(const machine::Block& block);
  void end(const machine::Block& block);
  // A request of the instruction whose step comes next. One that is `outside` has no access.
  void request(const machine::Actor& actor, const Request& request, const machine::Access* access);
  void step(const machine::Step& step);
  void arrival(const machine::Actor& actor);
  void barrier(const machine::Block& block);

  [[nodiscard]] uint64_t bytes() const { return bytes_; }
  [[nodiscard]] bool overflowed() const { return overflowed_; }

 private:
  struct WarpState {
    uint32_t block = 0;  // in Trace::blocks
    uint32_t depth = 0;
    uint32_t base = 0;
    LaneMask waiting = 0;
    uint64_t bytes = 0;  // besides its log's
    bool full = false;
  };

  [[nodiscard]] uint32_t block_of(const machine::Block& block) const;
  [[nodiscard]] uint32_t warp_of(const machine::Actor& actor) const;
  Statement* statement_for(uint32_t warp, const machine::Actor& actor, bool fresh);
  void log_results(WarpLog& log, const machine::Step& step) const;
  void file_requests(uint32_t warp);

  Trace* trace_;
  uint64_t warp_bytes_;
  std::vector<uint32_t> slots_;    // for each: its block in Trace::blocks, or kNone
  std::vector<WarpState> states_;  // for each warp
  std::vector<Request> pending_;
  uint64_t bytes_ = 0;
  bool overflowed_ = false;
};

}  // namespace warpwalk::analysis
