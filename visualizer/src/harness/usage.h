// How a function uses its parameters: what it compares its indices with, and how it indexes each
// array. It is read off the bytecode, so it holds for any language. All of it is only evidence.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "harness/plan.h"
#include "harness/polynomial.h"
#include "lang/bytecode.h"

namespace warpwalk::harness {

// What a value depends on. The first two have a bit for each axis.
using Sources = uint16_t;
constexpr Sources kThreadX = 1;
constexpr Sources kThreads = 7;
constexpr Sources kBlockX = 8;
constexpr Sources kBlocks = 56;
constexpr Sources kBlockSize = 64;
constexpr Sources kGridSize = 128;
constexpr Sources kRounds = 256;  // of a loop
constexpr Sources kData = 512;
constexpr Sources kInputs = 1024;
constexpr Sources kVarying = kThreads | kBlocks | kRounds | kData;

// An unknown of a Polynomial.
struct Atom {
  enum class Kind : uint8_t {
    Builtin,    // the first twelve atoms, numbered as by Op::Builtin
    Input,      // the number or the pointer Usage::inputs[index]
    Global,     // the address of Program::globals[index]
    Slot,       // that of a local, whose type is `index`
    Data,       // loaded from the array at atom `index`
    Quotient,   // a / b
    Remainder,  // a % b
    Counter,    // how far a loop has moved a variable that began as `b`, at `a` a round
    Doubler,    // likewise, where each round doubles or halves it
    Opaque,
  };

  Kind kind = Kind::Opaque;
  Sources sources = 0;
  uint32_t index = 0;
  Polynomial a;
  Polynomial b;
};

constexpr AtomId thread_index(int axis) { return axis; }
constexpr AtomId block_index(int axis) { return 3 + axis; }
constexpr AtomId block_size(int axis) { return 6 + axis; }
constexpr AtomId grid_size(int axis) { return 9 + axis; }

// A parameter, or a member of one that is a struct.
struct Input {
  std::string name;    // for a variable of the host program: "n", "A_width"
  std::string member;  // ".width", or empty
  uint32_t parameter = 0;
  lang::TypeId type = lang::kNone;
  AtomId atom = 0;
  bool used = false;
  bool as_real = false;  // it is converted to a float, as a count is for a mean
};

// `varying < bound`, whichever way the source puts it.
struct Test {
  Polynomial varying;
  Polynomial bound;
  bool inclusive = false;  // the source has `<=`, which may be its mistake
};

struct Indexing {
  AtomId array = 0;
  Polynomial offset;     // in bytes
  int64_t element = 1;   // the size of the array's elements
  int64_t capacity = 0;  // and its own, if that is fixed
  bool shared = false;
  uint32_t alignment = 1;
  bool reads = false;
  bool writes = false;
  bool atomic = false;
};

struct Usage {
  std::vector<Atom> atoms;
  std::vector<Input> inputs;
  std::vector<Test> tests;
  std::vector<Indexing> indexings;
  std::set<AtomId> builtins;      // those that it reads
  std::set<std::string> natives;  // those that it calls
  std::set<std::string> taken;    // names that a host program cannot give to anything more
  Sources indices = 0;            // of all the tests and indexings
  bool divides_data = false;
  bool pairs_threads = false;  // by the exclusive or of an index and an input, as a bitonic sort

  [[nodiscard]] Sources sources_of(const Term& term) const;
  [[nodiscard]] Sources sources_of(const Polynomial& value) const;
  [[nodiscard]] bool depends(const Polynomial& value, Sources any) const {
    return (sources_of(value) & any) != 0;
  }
  // The terms that depend on any of these.
  [[nodiscard]] Polynomial part(const Polynomial& value, Sources any) const;
  // Directly, or within a quotient or a remainder.
  [[nodiscard]] bool involves(const Polynomial& value, AtomId atom) const;
  // The product of the inputs in a term.
  [[nodiscard]] Polynomial stride_of(const Term& term) const;
  // The input by which an index's next larger stride exceeds this one: `n` for 1 in `i * n + j`.
  [[nodiscard]] const Input* next_stride(const Polynomial& offset, const Polynomial& stride) const;
  [[nodiscard]] const Input* input(const Polynomial& value) const;  // if it is just one
  // What the host knows, and indices are divided by: `n - k + 1` for `i % (n - k + 1)`.
  [[nodiscard]] std::vector<Polynomial> divisors() const;
  [[nodiscard]] bool has_barrier() const { return calls("__syncthreads* "); }
  [[nodiscard]] bool has_shuffle() const { return calls("__shfl* __ballot* __reduce_* "); }
  [[nodiscard]] bool has_routine() const { return calls("__issue_routine "); }  // as of cuBLAS
  [[nodiscard]] bool calls(std::string_view natives) const;  // a list, as is_listed takes
  [[nodiscard]] int block_axes() const;
  [[nodiscard]] int grid_axes() const;

  [[nodiscard]] std::string free_name(std::string wanted) const;
  [[nodiscard]] std::string block_name(int axis) const;  // "block", or "block_y"
  [[nodiscard]] std::string grid_name(int axis) const;
  // Nothing if the host cannot know the value before the launch.
  [[nodiscard]] std::optional<Formula> formula_of(const Polynomial& value) const;

  // The atom for a quotient or a remainder, or the value itself where that is plain.
  Polynomial divide(Atom::Kind kind, const Polynomial& a, const Polynomial& b);
  Polynomial add_atom(Atom atom);
};

// Follows calls and launches. `taken` are the names that the source has.
Usage usage_of(const lang::Program& program, uint32_t function, std::set<std::string> taken = {});

}  // namespace warpwalk::harness
