// The GPU's instructions that one warp would have run, in order, with what each waits for.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <vector>

#include "analysis/cost/lines.h"
#include "analysis/cost/recipes.h"

namespace warpwalk::analysis::cost {

using Node = uint32_t;  // an index among a warp's operations. 0 is none

struct Operation {
  enum class Kind : uint8_t {
    Arithmetic,
    Product,  // an addition can take it in
    Sum,      // of two integers: another can take it in
    Logic,    // likewise, for an and, an or or an xor
    Part,     // of a wider result, whose registers it shares
    Shuffle,
    Constant,
    Shared,
    SharedAtomic,
    Local,
    Global,
    Atomic,
    Branch,  // nothing moves across these two
    Barrier,
  };
  // What a result depends on. Each is passed on to all that is made from it.
  enum Trait : uint8_t {
    kVaries = 1,   // between the lanes
    kLoaded = 2,   // data in global memory
    kGuessed = 4,  // data that a sample may have left unwritten
    kTicket = 8,   // what an atomic gave, which grows with the blocks that have run
  };

  const Recipe* recipe = &kFree;
  Kind kind = Kind::Arithmetic;
  uint8_t words = 1;      // the registers that its result takes
  uint8_t alignment = 0;  // the low bits of its result that are known to be zero
  bool needed = false;    // it has an effect, or leads to one
  bool writes = false;    // to memory
  bool misses = false;    // it waits for L2
  bool steers = false;    // a branch depends on it
  bool natural = false;   // it is a thread's index, or a test has kept it from being negative
  uint8_t traits = 0;
  uint8_t width = 0;  // of each lane's access
  std::array<Node, 3> sources{};
  Node after = 0;           // a store that it may not overtake
  float cycles = 0;         // for which it holds the pipe of L1 and shared memory,
  float least_cycles = 0;   // and would, were its lanes side by side
  float bytes = 0;          // that its lanes ask for, each for itself
  uint32_t allocation = 0;  // in global or local memory, and its lines there
  uint32_t first_line = 0;
  uint32_t line_count = 0;
  float weight = 1;  // for how many it stands
  lang::Pc site = 0;
  Node last_seen = 0;  // the length of the code when it was last asked for
};

// What a compiler knows of a value: an operation's result, plus a constant.
struct Symbol {
  Node node = 0;
  uint64_t addend = 0;

  [[nodiscard]] bool is_constant() const { return node == 0; }
  bool operator==(const Symbol&) const = default;
};

// Adding an operation that is there already gives the old one. That takes what does not change out
// of a loop too, since a loop's laps lie one after another.
class WarpCode {
 public:
  using Key = uint64_t;
  static Key key_of(std::initializer_list<uint64_t> parts);

  Node add(Operation operation);
  Node add(Key key, const Operation& operation);
  Node find(Key key);  // 0 unless it is recent enough to be in a register still
  void remember(Key key, Node node);

  void attach(const Lines& lines, Operation& operation);
  [[nodiscard]] std::span<const Line> lines_of(const Operation& operation) const {
    return std::span(lines_).subspan(operation.first_line, operation.line_count);
  }

  // Marks as needed whatever a needed operation uses. The rest, a compiler would drop.
  void find_needed();

  Operation& operator[](Node node) { return operations_[node]; }
  [[nodiscard]] const std::vector<Operation>& operations() const { return operations_; }
  [[nodiscard]] Node end() const { return static_cast<Node>(operations_.size()); }

  lang::Pc site = 0;  // of what is added from now on
  float weight = 1;

 private:
  struct Entry {
    uint32_t tag = 0;
    Node node = 0;
  };
  using Set = std::array<Entry, 2>;
  static constexpr int kSetBits = 9;

  std::vector<Operation> operations_{1};
  std::vector<Line> lines_;
  std::vector<Set> known_{1 << kSetBits};
};

}  // namespace warpwalk::analysis::cost
