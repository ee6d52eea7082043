// Puts a Lap together, and works out each value as the coming lap would. A value that is computed
// twice, or loaded from where the lap has stored, is given the node that it already has.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

#include "machine/loops/lap.h"

namespace warpwalk::machine::loops {

// The lap does something that only the interpreter can.
struct Untraceable {};

class LapBuilder {
 public:
  LapBuilder(World& world, const Frame& frame);

  [[nodiscard]] const Node& operator[](NodeId id) const { return lap_.nodes[id]; }
  [[nodiscard]] uint64_t value_of(NodeId id) const { return values_[id]; }

  NodeId constant(uint64_t bits) { return add({.bits = bits}); }
  NodeId input(Node::Kind kind, uint32_t index) { return add({.kind = kind, .bits = index}); }
  NodeId compute(const lang::Instruction& instruction, NodeId a, NodeId b);
  // Returns whether the branch is taken in this lap. Other laps must do likewise.
  bool follow(lang::Instruction branch, NodeId a, NodeId b);
  void require(NodeId a, lang::Relation relation, uint64_t bits, lang::Scalar type);
  NodeId add(Node node);

  // Gives the address of a new object, whose bytes are unwritten.
  NodeId open_scratch(uint64_t size);
  void close_scratch(NodeId address);

  NodeId load(NodeId address, uint64_t offset, lang::Scalar type, Pc site);
  void store(NodeId address, uint64_t offset, lang::Scalar type, NodeId value, Pc site);
  // The type of what the lap has read or written at this place, if it has.
  [[nodiscard]] std::optional<lang::Scalar> type_at(NodeId address, uint64_t offset) const;

  void assign(lang::Operand target, NodeId before, NodeId after);
  Lap finish(uint64_t steps);

 private:
  using Location = std::pair<NodeId, uint64_t>;  // an address, and a constant offset from it
  using Key = std::tuple<uint64_t, uint32_t, Node::Operands, uint64_t>;

  [[nodiscard]] Location locate(NodeId address, uint64_t offset) const;
  Store& place_at(NodeId address, uint64_t offset, lang::Scalar type);
  void require_in_range(const lang::Instruction& conversion, NodeId value);
  NodeId append(const Node& node, uint64_t value);

  World& world_;
  const Frame& frame_;
  Lap lap_;
  std::vector<uint64_t> values_;
  std::map<Key, NodeId> known_;
  std::map<Location, Store> places_;  // `value` is what each holds, stored or not
  std::set<Location> stored_;
  std::map<NodeId, uint64_t> scratch_sizes_;
};

}  // namespace warpwalk::machine::loops
