// What a host can put in a stream. A command is a plain value that refers to no call under way, so
// it can be kept and issued again.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "machine/memory.h"
#include "machine/status.h"
#include "machine/threads.h"
#include "machine/work.h"

namespace warpwalk::machine {

using EventId = uint32_t;

// What a command may name in place of a stream. The first keeps it for a graph, and the others are
// for kernels.
constexpr StreamId kRecordingStream = UINT32_MAX;
constexpr StreamId kTailStream = UINT32_MAX - 1;
constexpr StreamId kFireAndForgetStream = UINT32_MAX - 2;

// The bytes that a copy or a fill covers.
struct Box {
  uint64_t row_bytes = 0;
  uint64_t rows = 1;
  uint64_t slices = 1;

  [[nodiscard]] bool empty() const { return row_bytes == 0 || rows == 0 || slices == 0; }
  [[nodiscard]] uint64_t bytes() const { return row_bytes * rows * slices; }
};

// Where a box lies.
struct PitchedAddress {
  Address address = 0;
  uint64_t pitch = 0;
  uint64_t slice_pitch = 0;
};

struct Copy {
  PitchedAddress to;
  PitchedAddress from;
  Box box;
  bool staged = false;  // the source is the driver's own buffer, which goes when the copy is done
};

struct Fill {
  PitchedAddress to;
  Box box;
  uint32_t value = 0;
  uint32_t width = 1;  // of an element, in bytes
};

struct LaunchKernel {
  // A struct passed by value, as it was when the launch was made.
  struct Aggregate {
    size_t parameter = 0;
    Contents contents;
  };

  Launch launch;  // gets its index, its site and its work as it starts
  std::vector<Aggregate> aggregates;
  Status fault = Status::Success;  // one that is certain before it starts
};

struct RecordEvent {
  EventId event = 0;
  bool external = false;  // a capture makes a node of it, and no edge
};

// Waits for the record that was the event's latest when this was issued.
struct WaitForEvent {
  EventId event = 0;
  bool external = false;
};

struct CallHostFunction {
  Address function = 0;
  std::vector<uint64_t> arguments;
  // The argument that receives the stream's status. With none, a failed stream skips the call.
  std::optional<size_t> status_argument;
};

// A call of cuBLAS or cuRAND. The host's interpreter runs the function, as work of the device.
struct RunRoutine {
  Address function = 0;
  Contents closure;  // whose address is its argument
  uint64_t closure_bytes = 0;
};

// The host has the address from the start, and the memory is there from this point of the stream.
struct Allocate {
  Address address = 0;
};

struct Free {
  Address address = 0;
};

using Action = std::variant<Copy, Fill, LaunchKernel, RecordEvent, WaitForEvent, CallHostFunction,
                            RunRoutine, Allocate, Free>;

struct Command {
  Action action;
  StreamId stream = 0;
  Pc site = 0;
  std::string_view function;  // that the program called, such as "cudaMemcpy"; outlives the run
  WorkOrigin origin = {};
};

}  // namespace warpwalk::machine
