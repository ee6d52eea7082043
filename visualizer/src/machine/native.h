// What a built-in function sees of the machine: one call, made by the host or by one device thread.
// The prelude declares these functions in `extern "native"`, and tables bind them by name.
#pragma once

#include <bit>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

#include "lang/bytecode.h"
#include "machine/events.h"
#include "machine/memory.h"
#include "text/message.h"

namespace warpwalk::machine {

struct RunOptions;
struct World;
struct LibraryState;  // the C library's own: library/state.h

class NativeCall {
 public:
  NativeCall(World& world, const Actor& actor, Pc pc, std::span<const uint64_t> arguments)
      : world_(world), actor_(actor), pc_(pc), arguments_(arguments) {}

  // Arguments. One that nothing wrote has been reported already.
  [[nodiscard]] size_t count() const { return arguments_.size(); }
  [[nodiscard]] const lang::Argument& argument(size_t index) const;
  // Reads the bits as a T, which must be the argument's own type or a narrower integer.
  template <class T>
  [[nodiscard]] T get(size_t index) const {
    if constexpr (std::is_same_v<T, float>) {
      return std::bit_cast<float>(static_cast<uint32_t>(arguments_[index]));
    } else if constexpr (std::is_same_v<T, double>) {
      return std::bit_cast<double>(arguments_[index]);
    } else {
      return static_cast<T>(arguments_[index]);  // integers arrive extended to 64 bits
    }
  }
  template <class T>
  void give(T result) {
    if constexpr (std::is_same_v<T, float>) {
      result_ = std::bit_cast<uint32_t>(result);
    } else if constexpr (std::is_same_v<T, double>) {
      result_ = std::bit_cast<uint64_t>(result);
    } else {
      result_ = static_cast<uint64_t>(result);
    }
  }
  [[nodiscard]] uint64_t result() const { return result_; }

  [[nodiscard]] std::string_view name() const;
  // The function that the learner called, which may be a prelude wrapper around this one.
  [[nodiscard]] std::string_view called_name() const;
  [[nodiscard]] const Actor& actor() const { return actor_; }
  [[nodiscard]] Pc pc() const { return pc_; }
  [[nodiscard]] bool on_device() const { return actor_.warp != nullptr; }
  [[nodiscard]] const lang::Program& program() const;
  [[nodiscard]] const RunOptions& options() const;
  [[nodiscard]] LibraryState& library() const;
  [[nodiscard]] World& world() const { return world_; }

  // Memory, with every check that a load or a store gets, and paid for in steps. On a fault these
  // announce it and return false or nothing. Reading unwritten bytes is reported; copying is not.
  bool read(Address from, std::span<uint8_t> bytes);
  bool write(Address to, std::span<const uint8_t> bytes);
  std::optional<std::string> read_string(Address from, uint64_t longest = UINT64_MAX);
  bool copy(Address to, Address from, uint64_t bytes);  // they may overlap
  bool fill(Address to, uint8_t byte, uint64_t bytes);
  template <class T>
  std::optional<T> load(Address from) {
    T value{};
    if (!read(from, {reinterpret_cast<uint8_t*>(&value), sizeof value})) return std::nullopt;
    return value;
  }
  template <class T>
  bool store(Address to, const T& value) {
    return write(to, {reinterpret_cast<const uint8_t*>(&value), sizeof value});
  }

  // The heap of the calling side. Returns 0 for a size that no machine could give.
  Address allocate(uint64_t bytes, Maker maker, bool zeroed = false);
  void free(Address address, Maker maker);  // reports a wrong one
  [[nodiscard]] const Allocation* find(Address address) const;

  void print(Channel channel, std::string_view text);  // buffered on the device
  // Without advice, it gives the message's own `.advice`.
  void report_misuse(FindingKind kind, Severity severity, const Message& message,
                     const Message& advice = {});
  void overflow(double value);  // the result, a float of 16 bits, is too small a type for this
  void spend(uint64_t steps);   // for work that grows with the arguments
  void hold(int64_t bytes);  // memory kept for the program, such as a file's; counts to the limit

  double read_clock();  // simulated seconds since the program started
  void sleep(double seconds);

  // These end the run, by throwing, and so do not return.
  // Whether the host goes on though it asks to stop: its results lack what a sample left out, and
  // its later launches are still to be estimated.
  [[nodiscard]] bool overlooks_failure() const;
  [[noreturn]] void exit(int status);
  [[noreturn]] void unsupported(const Message& message);
  // After a misuse, as abort() does. On the device it ends only the launch, with error 710.
  [[noreturn]] void abort();

 private:
  World& world_;
  Actor actor_;
  Pc pc_;
  std::span<const uint64_t> arguments_;
  uint64_t result_ = 0;
};

// Thrown by a native, to throw the program's exception from its call.
struct Unwinding {
  Pc from = 0;
};

struct Reals;

struct Native {
  std::string_view name;
  void (*run)(NativeCall& call);
  uint8_t flops = 0;  // what one call adds to the count of floating-point operations
  // What `run` gives whenever that is finite, for a warp to get without a NativeCall for each lane.
  void (*of_reals)(Reals& reals) = nullptr;
};

// Defined in library/: the C library and maths.
const Native* find_library_native(std::string_view name);
[[noreturn]] void end_with_uncaught_exception(NativeCall& call);
// Whether, on the host, it does nothing but work on what it is given, as `sqrt` does.
bool is_mathematical(const Native& native);
// Whether it does nothing but take the next number from one of the library's Generators.
bool is_draw(const Native& native);
std::shared_ptr<LibraryState> make_library_state(const RunOptions& options);

}  // namespace warpwalk::machine
