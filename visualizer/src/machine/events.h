// What the machine tells its observers. It only executes; judging and wording are theirs.
// Events are per warp, and what they point at is valid only during the call.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lang/bytecode.h"
#include "lang/finding_kind.h"
#include "machine/memory.h"
#include "machine/patterns.h"
#include "machine/registers.h"
#include "machine/threads.h"
#include "machine/work.h"

namespace warpwalk::machine {

enum class AccessKind : uint8_t { Load, Store, Atomic };

// One request: a warp's load, store or atomic, for the lanes that were in bounds. A struct is
// copied in pieces of its alignment, at most 16 bytes, and each is a request. A store is announced
// before the bytes change.
struct Access {
  Actor actor;
  AccessKind kind = AccessKind::Load;
  uint32_t width = 0;  // bytes a lane
  bool is_volatile = false;
  bool continues = false;  // the lanes touch several allocations, and this is not the first
  const Allocation* allocation = nullptr;
  const PerLane<uint32_t>& offsets;  // in bytes; those of other lanes mean nothing
  const Value* stored = nullptr;     // what a store or an atomic leaves: one for every 8 bytes
  Pc pc = 0;                         // the instruction itself, which may be in the prelude
  LaneMask idle = 0;                 // lanes whose atomic left its word as it was
  const Pattern* pattern = nullptr;  // of all 32 offsets, if it is known. It lasts the whole run
};

// A load that a warp makes in each lap of a loop, a stride further on each time.
struct StridedLoad {
  Actor actor;
  Pc pc = 0;
  const Allocation* allocation = nullptr;
  const Pattern* pattern = nullptr;
  uint32_t width = 0;
  uint32_t first = 0;   // lane 0's offset in the first lap
  uint32_t stride = 0;  // wraps round to go backwards
  uint64_t begin = 0;   // the bytes of all the laps lie between these offsets
  uint64_t end = 0;

  // The access refers to `offsets`, which this fills.
  Access in_lap(uint32_t lap, PerLane<uint32_t>& offsets) const {
    pattern->spell_out(first + lap * stride, offsets);
    return {.actor = actor,
            .width = width,
            .allocation = allocation,
            .offsets = offsets,
            .pc = pc,
            .pattern = pattern};
  }
};

// A warp's part in one phase of a barrier.
struct Arrival {
  Actor actor;
  uint32_t place = 0;  // equal for arrivals at the same barrier through the same calls
};

// Every thread of the block is waiting or gone, and those that wait now go on.
struct Barrier {
  const Block* block = nullptr;
  std::span<const Arrival> arrivals;
  std::span<const LaneMask> returned;  // for each warp: lanes that left before the barrier
  std::span<const LaneMask> ran_off;   // and lanes that went around it, and left after
};

enum class FenceScope : uint8_t { Block, Device, System };  // the system takes in the host

// A run of bytes that the host, a copy or a fill touched. The host's own accesses are announced
// only in pinned and managed memory, the only kind that queued work can also reach.
struct RangeAccess {
  Pc site = 0;
  const Work* work = nullptr;  // null for the host
  AccessKind kind = AccessKind::Load;
  const Allocation* allocation = nullptr;
  uint64_t offset = 0;
  uint64_t bytes = 0;
};

// A copy or a fill as a whole, announced before its RangeAccess events. What a library's routine
// wrote is announced as a fill, after them.
struct Transfer {
  const Work* work = nullptr;
  std::string_view function;
  const Allocation* from = nullptr;  // null for a fill
  const Allocation* to = nullptr;
  uint64_t bytes = 0;
};

// What a library's routine takes an array for.
struct OperandRole {
  std::string_view function;
  std::string_view type;  // of an element
  uint64_t element_bytes = 0;
  Message advice;  // in the library's own terms
};

// The lanes concerned are skipped; a load gives them 0.
struct MemoryFault {
  enum class Kind : uint8_t { OutOfBounds, Misaligned, Null, Wild, Freed, WrongSpace, ReadOnly };

  Kind kind = Kind::OutOfBounds;
  Actor actor;
  AccessKind access = AccessKind::Load;
  Address address = 0;  // of the first lane
  uint64_t bytes = 0;
  const Allocation* allocation = nullptr;  // null for Null and Wild
  std::string_view function;               // such as "cudaMemcpy"; empty for a plain access
  PerLane<Address> addresses{};            // on the device: each lane's
  const OperandRole* role = nullptr;
};

// An index is outside its own axis. The access follows, as on a GPU, and may well be inside the
// array.
struct AxisFault {
  Actor actor;
  lang::Axis axis;
  int64_t index = 0;  // the first lane's
  int64_t length = 0;
};

// Where a value that nothing wrote entered a register.
struct Taint {
  Pc site = 0;          // a load, a declaration without a value, or a shuffle
  Address address = 0;  // for a load: what the first such lane read
  LaneMask partly = 0;  // and the lanes that read some written bytes too
};

// The result counts as written, so one cause gives one report.
struct TaintedUse {
  enum class Use : uint8_t { Arithmetic, Branch, Address, Atomic, Argument, Store };

  Actor actor;
  Use use = Use::Arithmetic;
  bool absent = false;  // shuffled from an absent lane, rather than never written
  Taint taint;
  lang::Span operand;  // the expression that held the value, if the learner wrote it
  const OperandRole* role = nullptr;
};

// An unwritten value is stored, which alone is no mistake.
struct TaintedStore {
  Actor actor;
  const Allocation* allocation = nullptr;
  uint64_t begin = 0;  // the lanes' bytes lie between these offsets
  uint64_t end = 0;
  Taint taint;
};

struct ArithmeticFault {
  enum class Kind : uint8_t { Overflow, DivisionByZero, ShiftTooFar };

  Kind kind = Kind::Overflow;
  Actor actor;
  lang::Op op = lang::Op::Add;
  lang::Scalar type = lang::Scalar::I32;
  int64_t a = 0;  // the first lane's operands
  int64_t b = 0;
};

// A device thread got a NaN from operands that were none, or an infinity from finite ones.
struct NonFinite {
  Actor actor;  // one lane
  Pc pc = 0;
  double result = 0;
  std::vector<double> operands;
};

using lang::FindingKind;
using lang::Severity;

// A built-in function was misused in a way that only it can describe: a format that does not fit
// its argument, a wrong free, a failed assert, a mask that leaves out the calling lane.
struct Misuse {
  Actor actor;
  FindingKind kind{};
  Severity severity = Severity::Error;
  Message message;
  Message advice;
  lang::Span related;  // may be empty
  Message related_message;
};

// The runtime refused a launch, an allocation or another request, and set the last error.
struct ApiError {
  Pc site = 0;
  FindingKind kind = FindingKind::FailedCall;  // or InvalidLaunch, or FailedAllocation
  int code = 0;
  bool checked = false;  // the program used the code that the call returned
  Message message;
  Message advice;
};

// What the instructions at one site did in one launch.
struct SiteCounts {
  Pc site = 0;
  uint64_t instructions = 0;  // executions by a warp
  uint64_t lanes = 0;         // their active lanes, summed
  uint64_t flops = 0;         // floating-point adds, subtracts, multiplies and divides
  uint64_t divergent = 0;     // branches at which the lanes parted
};

// A device instruction has just been carried out; its other events came first. For a barrier or a
// shuffle, that is when the lanes go on.
struct Step {
  Actor actor;
  Pc pc = 0;
  uint32_t depth = 0;       // of calls; 0 in the kernel itself
  uint32_t base = 0;        // where the function's registers start in `registers`
  uint32_t other_base = 0;  // Call: the callee's. Return: the caller's
  Pc call = lang::kNone;    // Return: the call that it goes back to, if any
  LaneMask taken = 0;       // Branch: the lanes that jumped
  const PerLane<uint32_t>* sources = nullptr;  // a shuffle: the lane that each one read
  std::span<const WarpRegister> registers;     // up to date if it wrote them, or branched on them
};

// Why a run is over.
struct Ending {
  enum class Kind : uint8_t {
    Exited,
    Crashed,      // a real process would have died here; the fault was announced
    Invalid,      // `message` says why a script's kernel cannot be compiled
    Unsupported,  // `message` says what only a GPU can do
    Limit,        // `message` names it
    Deadlock,     // a loop waits for something that can never happen
  };

  Kind kind = Kind::Exited;
  int status = 0;  // Exited
  Pc site = 0;
  Message message;
  Message advice;
};

// The host is about to start one of the learner's statements, or to leave one of their functions.
struct HostStep {
  Pc pc = 0;
  bool returns = false;
  uint32_t depth = 0;       // of calls
  uint32_t base = 0;        // where the function's registers start in HostStack::registers
  uint32_t first_slot = 0;  // and its slots in HostStack::slots
};

// The variables of every host function that is under way.
struct HostStack {
  std::span<const Register<1>> registers;
  std::span<Allocation* const> slots;  // null until first used
};

enum class Channel : uint8_t { Out, Error };

class Machine;

class Observer {
 public:
  // The frequent events cost time, so they go only to those who ask.
  enum Interest : uint8_t { kAccesses = 1, kLocalAccesses = 2, kSteps = 4 };

  Observer() = default;
  Observer(const Observer&) = delete;
  Observer& operator=(const Observer&) = delete;
  virtual ~Observer() = default;

  // Asked again after each on_block_begin, so a recorder can follow only the blocks in view, and
  // after each on_non_finite.
  [[nodiscard]] virtual unsigned interests(const Block& /*block*/) const { return 0; }

  // One that judges results hears nothing more once a Sampler has left work out.
  [[nodiscard]] virtual bool needs_whole_run() const { return false; }

  virtual void on_start(const Machine& /*machine*/) {}  // outlives every later event
  virtual void on_end(const Ending& /*ending*/) {}
  virtual void on_output(Channel /*channel*/, std::string_view /*text*/) {}
  // A kernel printed. Its text reaches on_output when the host next waits for the launch.
  virtual void on_device_print(const Actor& /*actor*/, std::string_view /*text*/) {}

  // The program's memory is about to grow, and has left Memory::room() smaller.
  virtual void on_memory_pressure() {}
  // Heap allocations of either side; not variables.
  virtual void on_allocate(const Allocation& /*allocation*/, Pc /*site*/) {}
  virtual void on_free(const Allocation& /*allocation*/, Pc /*site*/) {}
  // Stream-ordered allocation: the first follows on_allocate, and the second comes before on_free.
  // Its work is null for a cudaFree, which takes effect at once.
  virtual void on_queued_allocation(const Allocation& /*allocation*/, const Work& /*work*/) {}
  virtual void on_free_without_wait(const Allocation& /*allocation*/, Pc /*site*/,
                                    const Work* /*work*/) {}
  virtual void on_transfer(const Transfer& /*transfer*/) {}
  virtual void on_range_access(const RangeAccess& /*access*/) {}
  virtual void on_host_wait(Pc /*site*/, std::string_view /*function*/) {}
  virtual void on_clock_read(Pc /*site*/) {}
  virtual void on_event_time_read(Pc /*site*/) {}
  virtual void on_device_clock_read() {}
  virtual void on_host_step(const HostStep& /*step*/) {}  // with RunOptions::host_steps
  // The host stood still for this long, just before on_host_wait.
  virtual void on_host_blocked(double /*seconds*/) {}
  // A call or a launch gave an error code: it was refused, or an earlier fault has stuck.
  virtual void on_call_failed(Pc /*site*/, std::string_view /*function*/, int /*code*/) {}
  virtual void on_api_error(const ApiError& /*error*/) {}
  virtual void on_last_error_read(Pc /*site*/) {}  // and the program used the answer

  // One launch runs at a time. One that can only wait is suspended, and until it resumes, the
  // events are the host's and those of other streams' copies, or those of its own children from
  // their beginning to their end. What a replay puts back or runs again of these is not announced.
  virtual void on_launch_begin(const Launch& /*launch*/) {}
  virtual void on_launch_suspend(const Launch& /*launch*/) {}
  virtual void on_launch_resume(const Launch& /*launch*/) {}
  // Also sent, with the counts so far, when the run ends in the middle of a launch.
  virtual void on_launch_end(const Launch& /*launch*/, std::span<const SiteCounts> /*counts*/) {}
  virtual void on_block_begin(const Block& /*block*/) {}
  virtual void on_block_resume(const Block& /*block*/) {}  // once children have run
  virtual void on_block_end(const Block& /*block*/) {}
  virtual void on_access(const Access& /*access*/) {}  // kAccesses; kLocalAccesses for Local
  // kAccesses: all that some laps of a loop did to memory. By default, it calls on_access for each.
  virtual void on_strided_loads(std::span<const StridedLoad> loads, uint32_t laps);
  virtual void on_step(const Step& /*step*/) {}       // kSteps
  virtual void on_arrival(const Actor& /*actor*/) {}  // kSteps: lanes start to wait at a barrier
  virtual void on_barrier(const Barrier& /*barrier*/) {}
  virtual void on_grid_barrier() {}                     // and then on_barrier for each block
  virtual void on_warp_sync(const Actor& /*actor*/) {}  // all the lanes that met at __syncwarp
  virtual void on_fence(const Actor& /*actor*/, FenceScope /*scope*/) {}
  // A thread issues a command, or waits for those of its block.
  virtual void on_device_call(const Actor& /*thread*/, uint32_t /*number*/) {}
  virtual void on_device_wait(const Actor& /*thread*/) {}
  // The pipeline primitives. A copy is carried out at once, and then announced as in flight.
  virtual void on_pipeline_copy(const Actor& /*actor*/, const Value& /*to*/,
                                const Value& /*bytes*/) {}
  virtual void on_pipeline_commit(const Actor& /*actor*/) {}
  virtual void on_pipeline_wait(const Actor& /*actor*/, const Value& /*batches_left*/) {}

  virtual void on_memory_fault(const MemoryFault& /*fault*/) {}
  virtual void on_axis_fault(const AxisFault& /*fault*/) {}
  virtual void on_tainted_use(const TaintedUse& /*use*/) {}
  virtual void on_tainted_store(const TaintedStore& /*store*/) {}
  virtual void on_arithmetic_fault(const ArithmeticFault& /*fault*/) {}
  virtual void on_non_finite(const NonFinite& /*event*/) {}
  virtual void on_misuse(const Misuse& /*misuse*/) {}
};

}  // namespace warpwalk::machine
