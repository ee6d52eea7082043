// Replays one launch from its snapshot, and makes a Trace of it.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "analysis/trace/trace.h"
#include "machine/machine.h"

namespace warpwalk::analysis {

constexpr uint64_t kRecordingBytes = uint64_t{96} << 20;

struct RecordOptions {
  // Recorded whatever their size. Their neighbours join them, up to `threads` in all.
  std::vector<uint64_t> blocks{0};
  uint64_t threads = 4096;
  uint64_t bytes = kRecordingBytes;  // half for the first block, and half for the others
  // An earlier trace of the same launch and schedule. Its overview and its result are used again,
  // so the replay stops after the last block in view.
  const Trace* earlier = nullptr;
  bool keep_result = false;  // fills in Trace::after, which takes the whole launch
};

class Recorder {
 public:
  Recorder(std::shared_ptr<const lang::Program> program, const machine::RunOptions& run_options,
           const std::shared_ptr<const machine::Snapshot>& snapshot,
           const RecordOptions& options = {});
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;
  ~Recorder();

  // Runs for about this many steps; returns whether there is more to do.
  bool run(uint64_t steps = UINT64_MAX);
  [[nodiscard]] machine::Progress progress() const;
  // What has been recorded so far. The recorder is spent afterwards.
  Trace finish();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace warpwalk::analysis
