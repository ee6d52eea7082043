// Chooses the blocks in view, and hands a replay's events to the overview and the writer.
#include "analysis/trace/recorder.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>
#include <utility>

#include "analysis/trace/array_table.h"
#include "analysis/trace/overview_builder.h"
#include "analysis/trace/shape.h"
#include "analysis/trace/trace_writer.h"

namespace warpwalk::analysis {
namespace {

// Up to `count` blocks around one, as near to a square as the grid allows. Windows are aligned, so
// moving within one needs no new recording.
std::set<uint64_t> window_around(machine::Dim3 grid, uint64_t block, uint64_t count) {
  const auto side = static_cast<uint64_t>(std::sqrt(static_cast<double>(count)));
  const uint64_t width = std::min<uint64_t>(grid.x, count / std::min<uint64_t>(grid.y, side));
  const uint64_t height = std::min<uint64_t>(grid.y, count / width);
  const uint64_t depth = std::min<uint64_t>(grid.z, count / width / height);
  const machine::Dim3 at = grid.at(block);
  std::set<uint64_t> blocks;
  for (uint64_t i = 0; i < width * height * depth; ++i) {
    const uint64_t x = at.x / width * width + i % width;
    const uint64_t y = at.y / height * height + i / width % height;
    const uint64_t z = at.z / depth * depth + i / width / height;
    if (x < grid.x && y < grid.y && z < grid.z) blocks.insert(x + grid.x * (y + grid.y * z));
  }
  return blocks;
}

}  // namespace

struct Recorder::Parts : machine::Observer {
  Parts(const std::shared_ptr<const lang::Program>& program,
        const std::shared_ptr<const machine::Snapshot>& snapshot, const RecordOptions& options)
      : trace(program, snapshot),
        table(*program, snapshot->launch, snapshot->memory,
              options.earlier ? options.earlier->arrays : std::vector<Array>{}),
        writer(trace, options.bytes / 2),
        spare_bytes(options.bytes / 2),
        keep_result(options.keep_result) {
    const machine::Launch& launch = trace.launch;
    if (options.earlier != nullptr) {
      trace.overview = options.earlier->overview;
      if (options.earlier->after_is_final) {
        trace.after = options.earlier->after;
        trace.after_is_final = true;
        keep_result = false;
      }
    } else {
      overview.emplace(launch);
    }
    for (const uint64_t block : options.blocks) {
      if (block < launch.grid.volume()) required.insert(block);
    }
    if (required.empty()) required.insert(0);
    const uint64_t count = std::max<uint64_t>(1, options.threads / launch.block.volume());
    wanted = window_around(launch.grid, *required.begin(), count);
    wanted.insert(required.begin(), required.end());
    blocks_left = wanted.size();
  }

  [[nodiscard]] bool in_view(const machine::Block& block) const {
    return required.contains(block.linear) ||
           (wanted.contains(block.linear) && writer.bytes() < spare_bytes);
  }

  [[nodiscard]] unsigned interests(const machine::Block& block) const override {
    if (in_view(block)) return kAccesses | kSteps;
    return overview ? kAccesses : 0;
  }

  void on_block_begin(const machine::Block& block) override {
    if (in_view(block)) writer.begin(block);
  }

  void on_block_end(const machine::Block& block) override {
    writer.end(block);
    if (overview) overview->block_ended(block.linear);
    if (wanted.contains(block.linear)) --blocks_left;
  }

  void on_access(const machine::Access& access) override {
    record(access.actor, table.request_for(access), &access);
  }

  void on_memory_fault(const machine::MemoryFault& fault) override {
    if (fault.actor.warp == nullptr) return;
    if (overview) overview->note(fault.actor, kFaulted);
    if (fault.kind == machine::MemoryFault::Kind::OutOfBounds)
      record(fault.actor, table.request_for(fault), nullptr);
  }

  void record(const machine::Actor& actor, const std::optional<Request>& request,
              const machine::Access* access) {
    if (!request) return;
    if (overview) overview->count(actor, *request, table.arrays()[request->array]);
    writer.request(actor, *request, access);
  }

  void on_device_print(const machine::Actor& actor, std::string_view /*text*/) override {
    if (overview) overview->note(actor, kPrinted);
  }
  void on_step(const machine::Step& step) override { writer.step(step); }
  void on_arrival(const machine::Actor& actor) override { writer.arrival(actor); }
  void on_barrier(const machine::Barrier& barrier) override {
    if (!barrier.arrivals.empty()) writer.barrier(*barrier.block);
  }

  [[nodiscard]] Message shortfall() const {
    if (writer.overflowed()) return msg("trace-too-long");
    if (blocks_left > 0 || (keep_result && !ended)) return msg("trace-unfinished");
    if (trace.overview->cut_short) return msg("trace-partial-overview");
    return {};
  }

  Trace trace;
  ArrayTable table;
  TraceWriter writer;
  std::optional<OverviewBuilder> overview;
  uint64_t spare_bytes;  // for the blocks that are not required
  bool keep_result;
  std::set<uint64_t> required;
  std::set<uint64_t> wanted;
  size_t blocks_left = 0;
  bool ended = false;
  std::optional<machine::Machine> machine;
};

Recorder::Recorder(std::shared_ptr<const lang::Program> program,
                   const machine::RunOptions& run_options,
                   const std::shared_ptr<const machine::Snapshot>& snapshot,
                   const RecordOptions& options)
    : parts_(std::make_unique<Parts>(program, snapshot, options)) {
  parts_->trace.schedule = run_options.schedule;
  parts_->trace.lanes_ahead = run_options.lanes_ahead;
  parts_->machine.emplace(std::move(program), run_options,
                          std::vector<machine::Observer*>{parts_.get()}, *snapshot);
}

Recorder::~Recorder() = default;

bool Recorder::run(uint64_t steps) {
  constexpr uint64_t kSlice = 200'000;
  for (; steps > 0; steps -= std::min(steps, kSlice)) {
    parts_->ended = !parts_->machine->run(std::min(steps, kSlice));
    if (parts_->ended) return false;
    if (!parts_->overview && !parts_->keep_result && parts_->blocks_left == 0) return false;
  }
  return true;
}

machine::Progress Recorder::progress() const { return parts_->machine->progress(); }

Trace Recorder::finish() {
  Trace& trace = parts_->trace;
  if (parts_->keep_result) {
    trace.after = std::make_shared<machine::Memory>(parts_->machine->memory().device_copy());
    trace.after_is_final = parts_->ended;
  }
  parts_->machine.reset();
  trace.arrays = std::move(parts_->table.arrays());
  std::ranges::sort(trace.blocks, {}, &BlockTrace::linear);
  if (parts_->overview) {
    trace.overview = std::make_shared<Overview>(parts_->overview->finish(trace.arrays));
    infer_shapes(trace);
  }
  trace.index_touches();
  trace.cut_short = parts_->shortfall();
  return std::move(trace);
}

}  // namespace warpwalk::analysis
