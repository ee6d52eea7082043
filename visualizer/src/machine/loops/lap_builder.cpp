#include "machine/loops/lap_builder.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "machine/datapath.h"

namespace warpwalk::machine::loops {

using lang::kNone;
using lang::Relation;
using lang::Scalar;

LapBuilder::LapBuilder(World& world, const Frame& frame) : world_(world), frame_(frame) {
  constant(0);
}

NodeId LapBuilder::append(const Node& node, uint64_t value) {
  lap_.nodes.push_back(node);
  values_.push_back(value);
  return static_cast<NodeId>(values_.size() - 1);
}

NodeId LapBuilder::add(Node node) {
  const lang::Instruction& does = node.instruction;
  const std::array<uint8_t, 8> traits = {
      static_cast<uint8_t>(node.kind),     static_cast<uint8_t>(does.op),
      static_cast<uint8_t>(does.type),     static_cast<uint8_t>(does.from),
      static_cast<uint8_t>(does.relation), static_cast<uint8_t>(does.flags & lang::kWhenFalse)};
  const Key key{std::bit_cast<uint64_t>(traits), does.imm, node.operands, node.bits};
  if (const auto found = known_.find(key); found != known_.end()) return found->second;

  OperandValues operands{};
  bool folds = node.kind == Node::Kind::Arithmetic || node.kind == Node::Kind::Guard;
  for (size_t index = 0; index < operands.size() && node.kind != Node::Kind::Constant; ++index) {
    const NodeId operand = node.operands[index];
    if (lap_.nodes[operand].kind == Node::Kind::Scratch) throw Untraceable{};
    folds = folds && lap_.nodes[operand].kind == Node::Kind::Constant;
    operands[index] = values_[operand];
  }
  node.operation = select_operation<1>(does, true);
  const std::optional<uint64_t> value = evaluate(node, operands, world_, frame_);
  if (!value) throw Untraceable{};
  if (folds) return constant(*value);
  const NodeId id = append(node, *value);
  if (node.kind != Node::Kind::Draw) known_.emplace(key, id);
  return id;
}

NodeId LapBuilder::compute(const lang::Instruction& instruction, NodeId a, NodeId b) {
  if (instruction.op == lang::Op::Index && instruction.extent != 0) {
    require(b, Relation::Ge, 0, instruction.type);
    require(b, Relation::Lt, instruction.extent, instruction.type);
  }
  if (instruction.op == lang::Op::Convert) require_in_range(instruction, a);
  const Node computed{Node::Kind::Arithmetic, instruction, {a, b}};
  const bool moves_in_scratch =
      lap_.nodes[a].kind == Node::Kind::Scratch && lap_.nodes[b].kind == Node::Kind::Constant &&
      (instruction.op == lang::Op::Index || instruction.op == lang::Op::Add);
  if (!moves_in_scratch) return add(computed);
  Node moved = lap_.nodes[a];
  moved.bits = values_[compute(instruction, constant(moved.bits), b)];
  return append(moved, 0);
}

// Laps run on a warp's arithmetic, which differs from the host's for a float that does not fit.
void LapBuilder::require_in_range(const lang::Instruction& conversion, NodeId value) {
  const Scalar to = conversion.type;
  if (!lang::is_float(conversion.from) || lang::is_float(to) || to == Scalar::Bool) return;
  const auto bits_of = [&](double bound) -> uint64_t {
    if (conversion.from == Scalar::F64) return std::bit_cast<uint64_t>(bound);
    return std::bit_cast<uint32_t>(static_cast<float>(bound));
  };
  const bool has_sign = lang::is_signed(to);
  const double top = std::ldexp(1.0, static_cast<int>(8 * lang::size_of(to)) - (has_sign ? 1 : 0));
  require(value, Relation::Lt, bits_of(top), conversion.from);
  require(value, Relation::Gt, bits_of(has_sign ? -top : -1), conversion.from);
}

void LapBuilder::require(NodeId a, Relation relation, uint64_t bits, Scalar type) {
  add({Node::Kind::Guard,
       {.op = lang::Op::Branch, .type = type, .relation = relation},
       {a, constant(bits)}});
}

bool LapBuilder::follow(lang::Instruction branch, NodeId a, NodeId b) {
  branch.imm = 0;
  Node guard{Node::Kind::Guard, branch, {a, b}};
  guard.operation = select_operation<1>(branch, true);
  const bool taken = evaluate(guard, {values_[a], values_[b]}, world_, frame_).has_value();
  if (!taken) guard.instruction.flags ^= lang::kWhenFalse;
  add(guard);
  return taken;
}

// The operand of a Scratch is the node of its first byte.
NodeId LapBuilder::open_scratch(uint64_t size) {
  const auto id = static_cast<NodeId>(lap_.nodes.size());
  scratch_sizes_[id] = size;
  return append({.kind = Node::Kind::Scratch, .operands = {id}}, 0);
}

void LapBuilder::close_scratch(NodeId address) {
  if (lap_.nodes[address].kind != Node::Kind::Scratch) throw Untraceable{};
  scratch_sizes_[address] = 0;
}

LapBuilder::Location LapBuilder::locate(NodeId address, uint64_t offset) const {
  const Node& node = lap_.nodes[address];
  if (node.kind == Node::Kind::Scratch) return {node.operands[0], offset + node.bits};
  const lang::Instruction& does = node.instruction;
  const Node& step = lap_.nodes[node.operands[1]];
  if (node.kind != Node::Kind::Arithmetic || step.kind != Node::Kind::Constant)
    return {address, offset};
  if (does.op == lang::Op::Add && does.type == Scalar::U64)
    return locate(node.operands[0], offset + step.bits);
  if (does.op != lang::Op::Index) return {address, offset};
  return locate(node.operands[0], offset + (values_[address] - values_[node.operands[0]]));
}

// Places with different addresses are taken not to overlap. Whoever runs the lap checks that.
Store& LapBuilder::place_at(NodeId address, uint64_t offset, Scalar type) {
  const Location location = locate(address, offset);
  const auto [base, start] = location;
  const uint32_t width = lang::size_of(type);
  if (const auto scratch = scratch_sizes_.find(base); scratch != scratch_sizes_.end()) {
    if (start >= scratch->second || width > scratch->second - start) throw Untraceable{};
  }
  const auto place = places_.try_emplace(location, Store{base, start, type, kNone}).first;
  const auto overlaps = [](const Store& low, const Store& high) {
    return low.address == high.address && high.offset - low.offset < lang::size_of(low.type);
  };
  const Scalar held = place->second.type;
  if (lang::size_of(held) != width || (width < 4 && held != type) ||
      (place != places_.begin() && overlaps(std::prev(place)->second, place->second)) ||
      (std::next(place) != places_.end() && overlaps(place->second, std::next(place)->second))) {
    throw Untraceable{};
  }
  return place->second;
}

std::optional<Scalar> LapBuilder::type_at(NodeId address, uint64_t offset) const {
  const auto found = places_.find(locate(address, offset));
  if (found == places_.end()) return std::nullopt;
  return found->second.type;
}

NodeId LapBuilder::load(NodeId address, uint64_t offset, Scalar type, Pc site) {
  Store& place = place_at(address, offset, type);
  if (place.value == kNone) {
    place.value = place.load = add({.kind = Node::Kind::Load,
                                    .instruction = {.op = lang::Op::Load, .type = type},
                                    .operands = {place.address},
                                    .bits = place.offset,
                                    .site = site});
  }
  return place.value;
}

void LapBuilder::store(NodeId address, uint64_t offset, Scalar type, NodeId value, Pc site) {
  Store& place = place_at(address, offset, type);
  if (!scratch_sizes_.contains(place.address)) {
    if (lap_.nodes[value].kind == Node::Kind::Scratch) throw Untraceable{};
    stored_.insert({place.address, place.offset});
  }
  place.value = value;
  place.site = site;
}

// A register that is left unset, or pointing at scratch, is dead, unless the next lap reads it.
void LapBuilder::assign(lang::Operand target, NodeId before, NodeId after) {
  if (before == after) return;
  if (after == kNone || lap_.nodes[after].kind == Node::Kind::Scratch) {
    if (before != kNone) throw Untraceable{};
    return;
  }
  lap_.assignments.push_back({target, after});
  if (before != kNone) lap_.nodes[before].next = after;
}

Lap LapBuilder::finish(uint64_t steps) {
  for (const Location& location : stored_) {
    const Store& store = lap_.stores.emplace_back(places_.at(location));
    if (store.load != kNone) lap_.nodes[store.load].next = store.value;
  }
  lap_.steps = steps;
  return std::move(lap_);
}

}  // namespace warpwalk::machine::loops
