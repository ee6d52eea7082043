// A recorded launch: the blocks in view in full, and an overview of all the others.
// Everything here is in the order that the machine ran it; timeline.h arranges it for pictures.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "analysis/trace/arrays.h"
#include "analysis/trace/overview.h"
#include "analysis/trace/warp_log.h"
#include "lang/bytecode.h"
#include "machine/machine.h"

namespace warpwalk::analysis {

using machine::AccessKind;
using machine::LaneMask;
using StatementId = uint32_t;  // an index into Trace::statements
using RequestId = uint32_t;    // an index into Trace::requests

// Some lanes of one warp carry out one statement, a loop's test or its step.
struct Statement {
  enum class Kind : uint8_t { Plain, Test, Barrier, Exit };

  Kind kind = Kind::Plain;
  uint32_t warp = 0;  // in Trace::warps
  LaneMask lanes = 0;
  LaneMask failed = 0;  // Test: the lanes whose condition was false
  LaneMask exited = 0;  // the lanes that left the kernel here
  lang::Pc pc = 0;      // its first instruction: the same each time it runs
  lang::Span span;
  uint32_t line = 0;
  uint32_t depth = 0;            // of calls
  uint32_t phase = 0;            // how many barriers the block had passed
  uint32_t base = 0;             // where its function's registers start
  uint32_t first_operation = 0;  // in the warp's log
  uint32_t end_operation = 0;
  std::vector<RequestId> requests;
  uint32_t shuffle = lang::kNone;  // in Trace::shuffles
};

// One warp's load, store or atomic. Threads' own local memory is not among them.
struct Request {
  StatementId statement = 0;
  ArrayId array = 0;
  AccessKind kind = AccessKind::Load;
  LaneMask lanes = 0;
  uint32_t width = 0;                 // bytes a lane
  bool outside = false;               // these lanes were out of bounds, and nothing moved
  lang::Pc site = 0;                  // program->origins[site].span is the learner's `a[i]`
  uint32_t operation = 0;             // in the warp's log
  machine::PerLane<int64_t> offsets;  // bytes from the start of the array
  std::array<Lanes, 2> values;        // the bytes loaded or stored, 8 in each; unknown if `outside`
  // What nvcc makes of it: see counters/as_compiled.h.
  lang::Fate fate = lang::Fate::AsWritten;
  uint8_t merged_width = 0;  // bytes a lane, if other members of a vector travel with it
  LaneMask requesting = 0;   // the lanes that still go to memory

  // The lanes whose element moves, in this request or in the one that it is merged into.
  [[nodiscard]] LaneMask moving() const { return fate == lang::Fate::Merged ? lanes : requesting; }
};

struct Shuffle {
  LaneMask lanes = 0;
  uint32_t operation = 0;             // in the warp's log
  machine::PerLane<uint8_t> sources;  // the lane that each one read
};

// One thread's part in a request.
struct Touch {
  RequestId request = 0;
  uint32_t lane = 0;

  auto operator<=>(const Touch&) const = default;
};

struct WarpTrace {
  uint64_t block = 0;  // linear
  uint32_t index = 0;  // in its block
  LaneMask present = 0;
  std::vector<StatementId> statements;
  std::vector<RequestId> requests;
  WarpLog log;

  [[nodiscard]] ThreadId thread(uint32_t lane) const {
    return {block, index * machine::kWarpSize + lane};
  }
};

struct BlockTrace {
  uint64_t linear = 0;
  machine::Dim3 index;
  uint32_t first_warp = 0;  // in Trace::warps
  uint32_t warps = 0;
  uint32_t barriers = 0;
  bool complete = false;
};

// A value with its type, ready to be shown.
struct Number {
  lang::Scalar type = lang::Scalar::I32;
  uint64_t bits = 0;

  [[nodiscard]] double real() const;
  [[nodiscard]] int64_t integer() const;
  [[nodiscard]] std::string text(int digits = 4) const;  // significant ones, of a float
  [[nodiscard]] std::string text(const lang::Language& language, int digits = 4) const;
};

// The scalar at this place in an allocation, if something wrote it.
std::optional<Number> number_in(const machine::Allocation& allocation, int64_t offset,
                                lang::Scalar type);

struct Trace {
  // With nothing recorded yet.
  Trace(std::shared_ptr<const lang::Program> code,
        std::shared_ptr<const machine::Snapshot> snapshot)
      : program(std::move(code)), start(std::move(snapshot)), launch(start->launch) {}

  std::shared_ptr<const lang::Program> program;
  std::shared_ptr<const machine::Snapshot> start;  // has device memory as the launch began
  std::shared_ptr<const machine::Memory> after;    // and as it ended, if that was asked for
  bool after_is_final = false;                     // the replay was not stopped on the way
  std::shared_ptr<const Overview> overview;
  machine::Launch launch;
  uint64_t schedule = 0;
  LaneMask lanes_ahead = 0;
  std::vector<Array> arrays;  // the kernel's pointer parameters first, in order

  std::vector<BlockTrace> blocks;  // those in view, by rising linear number
  std::vector<WarpTrace> warps;
  std::vector<Statement> statements;
  std::vector<Request> requests;
  std::vector<Shuffle> shuffles;
  Message cut_short;  // if the recording is incomplete: a sentence that says how

  [[nodiscard]] const lang::Function& kernel() const { return program->functions[launch.kernel]; }
  [[nodiscard]] std::string_view kernel_name() const {
    return program->launch_name(launch.kernel, launch.site);
  }
  [[nodiscard]] const BlockTrace* block(uint64_t linear) const;   // null if it is not in view
  [[nodiscard]] const WarpTrace* warp_of(ThreadId thread) const;  // likewise
  [[nodiscard]] const WarpTrace& warp_of(const Request& request) const {
    return warps[statements[request.statement].warp];
  }

  [[nodiscard]] ThreadId thread(Touch touch) const;
  [[nodiscard]] Cell cell(Touch touch) const;            // the first, if it covers several:
  [[nodiscard]] uint32_t cell_count(Touch touch) const;  // a float4 covers four floats
  [[nodiscard]] auto indices(Touch touch) const {        // of all those cells
    const int64_t first = cell(touch).index;
    return std::views::iota(first, first + cell_count(touch));
  }
  // What it loaded or stored: in all, or in the first cell that a struct covers; in one of its
  // cells; or at one place in its array. Nothing unless it covers a whole number there.
  [[nodiscard]] std::optional<Number> value(Touch touch) const;
  [[nodiscard]] std::optional<Number> value(Touch touch, const Cell& cell) const;
  [[nodiscard]] std::optional<Number> value(Touch touch, int64_t offset, lang::Scalar type) const;
  [[nodiscard]] std::vector<Touch> touches(ThreadId thread) const;
  [[nodiscard]] std::span<const Touch> touches(const Cell& cell) const;  // by blocks in view
  // The cell at an address, if it is in one of the arrays. `block` is whose shared memory it is.
  [[nodiscard]] std::optional<Cell> cell_at(lang::Address address, uint64_t block = 0) const;
  // As the launch began, and as it ended. Nothing if it was unwritten, is a struct or is shared.
  [[nodiscard]] std::optional<Number> first_value(const Cell& cell) const;
  [[nodiscard]] std::optional<Number> final_value(const Cell& cell) const;  // needs `after`

  // "thread 3", "thread (3, 1)", "block (0, 2)": as many coordinates as the launch uses.
  [[nodiscard]] Message thread_name(uint32_t thread) const;
  [[nodiscard]] Message block_name(uint64_t block) const;
  [[nodiscard]] std::vector<int64_t> subscripts(const Cell& cell) const;  // as it was declared
  [[nodiscard]] std::string cell_name(const Cell& cell) const;            // "a[19]", "tile[2][3]"
  [[nodiscard]] std::string pointer_to(const Cell& cell) const;           // "&a[4]"

  // Whether its elements are structs, vectors or halves, which members.h takes apart.
  [[nodiscard]] bool has_members(ArrayId array) const;

  // Called once, when the recording is over.
  void index_touches();

 private:
  [[nodiscard]] uint64_t key_of(const Cell& cell) const;
  [[nodiscard]] std::optional<lang::Scalar> scalar_of(const Array& array) const;
  [[nodiscard]] std::optional<Number> value_in(const machine::Memory& memory,
                                               const Cell& cell) const;

  std::vector<uint64_t> keys_;  // of cells: sorted, and parallel to touches_
  std::vector<Touch> touches_;
};

}  // namespace warpwalk::analysis
