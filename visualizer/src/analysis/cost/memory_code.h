// Chooses the GPU's instructions for one warp's loads and stores. It keeps small arrays in
// registers, does not load a value twice, and loads neighbours in shared memory together.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "analysis/cost/warp_code.h"
#include "analysis/counters/traffic.h"
#include "machine/events.h"

namespace warpwalk::analysis::cost {

// An Access, kept until the step that made it says where its address came from.
struct PendingAccess {
  machine::AccessKind kind = machine::AccessKind::Load;
  const machine::Allocation* allocation = nullptr;
  machine::LaneMask lanes = 0;  // none if nvcc would certainly drop it, or merge it with another
  uint32_t width = 0;
  uint32_t merged_width = 0;
  bool is_volatile = false;
  bool guessed = false;  // a sample may have left what it reads unwritten
  Offsets offsets{};
};

class MemoryCode {
 public:
  // `restricted` has the allocations that the kernel reaches through a `__restrict__` parameter.
  MemoryCode(WarpCode& code, const std::set<uint32_t>& restricted)
      : code_(code), restricted_(restricted) {}

  Symbol load(const PendingAccess& access, Symbol address);
  void store(const PendingAccess& access, Symbol address, Symbol value);
  struct Atomic {
    Symbol operand;
    bool of_floats = false;
    bool counts = false;  // it adds 1, and its result is not used
  };
  Symbol atomic(const PendingAccess& access, Symbol address, const Atomic& atomic);
  // One piece of a struct. With no `from`, it is cleared.
  void copy(const PendingAccess& to, Symbol to_address, const PendingAccess* from,
            Symbol from_address);
  void forget_loads() { ++barriers_; }
  void keep_variables();  // as needed, since the warp's code is cut short

 private:
  // A thread's own variable or array. It is in registers until an index is not a constant.
  struct Variable {
    std::vector<Symbol> cells;  // by the offset of their first byte
    bool in_memory = false;
  };
  // Allocations that a compiler cannot tell apart.
  struct Region {
    uint64_t stores = 0;
    Node last_store = 0;
    Node base = 0;               // of the latest stores, which differ only by constants,
    uint64_t stores_before = 0;  // and how many came before those
  };

  // Null unless the access is to a variable that is in registers.
  Symbol* cells_of(const PendingAccess& access, Symbol address);
  void spill(PendingAccess access, const std::vector<Symbol>& cells);
  Region& region_of(const PendingAccess& access);
  bool changes_nothing(const PendingAccess& access, Symbol address, Node stored);
  WarpCode::Key key_of(const PendingAccess& access, Symbol address, uint32_t width);
  Operation request(const PendingAccess& access, Node address, uint32_t width);
  std::optional<Symbol> load_with_neighbours(const PendingAccess& access, Symbol address);
  Symbol part_of(Node whole, uint64_t offset);
  Node joined(Node a, Node b);

  WarpCode& code_;
  const std::set<uint32_t>& restricted_;
  std::map<uint32_t, Variable> variables_;  // by allocation
  std::map<uint32_t, Region> regions_;
  uint64_t barriers_ = 0;
  Node last_load_ = 0;
};

}  // namespace warpwalk::analysis::cost
