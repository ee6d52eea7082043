#include "machine/loops/schedule.h"

#include <algorithm>
#include <utility>

namespace warpwalk::machine::loops {
namespace {

using lang::kNone;
using lang::Op;
using NodeKind = Node::Kind;

bool is_word(lang::Scalar type) { return lang::size_of(type) >= 4 && !lang::is_float(type); }

class Scheduler {
 public:
  explicit Scheduler(const Lap& lap) : lap_(lap), count_(static_cast<NodeId>(lap.nodes.size())) {}

  std::optional<Schedule> schedule() {
    find_invariants();
    find_linear();
    keep_linear_only_where_it_pays();
    find_recurrent();
    order();
    if (!is_worth_it()) return std::nullopt;
    return std::move(made_);
  }

 private:
  [[nodiscard]] bool is(NodeId id, Evolution evolution) const {
    return made_.evolutions[id] == evolution;
  }
  [[nodiscard]] bool invariant(NodeId id) const { return is(id, Evolution::Invariant); }
  // A register, or one place in memory, that each lap reads and then writes.
  [[nodiscard]] bool carried(NodeId id) const {
    return lap_.nodes[id].next != kNone && invariant(lap_.nodes[id].operands[0]);
  }

  void find_invariants() {
    made_.evolutions.assign(count_, Evolution::Invariant);
    for (NodeId id = 0; id < count_; ++id) {
      const Node& node = lap_.nodes[id];
      if (node.kind == NodeKind::Draw || node.next != kNone ||
          !std::ranges::all_of(node.operands, [&](NodeId each) { return invariant(each); })) {
        made_.evolutions[id] = Evolution::Varying;
      }
    }
  }

  // Its next value is itself, plus invariants.
  [[nodiscard]] bool is_induction(NodeId id) const {
    NodeId link = lap_.nodes[id].next;
    do {
      const Node& node = lap_.nodes[link];
      const Op op = node.instruction.op;
      NodeId moved = node.operands[0];
      NodeId by = node.operands[1];
      if (op == Op::Add && invariant(moved)) std::swap(moved, by);
      if (node.kind != NodeKind::Arithmetic || !is_word(node.instruction.type) || !invariant(by) ||
          (op != Op::Add && op != Op::Sub && op != Op::Index) ||
          is_wide(lap_, link) != is_wide(lap_, id)) {
        return false;
      }
      link = moved;
    } while (link != id);
    return true;
  }

  [[nodiscard]] bool keeps_linear(const Node& node) const {
    const lang::Instruction& does = node.instruction;
    const auto linear_as = [&](NodeId operand, lang::Scalar type) {
      return invariant(operand) || (is(operand, Evolution::Linear) && is_word(type) &&
                                    is_wide(lap_, operand) == (lang::size_of(type) == 8));
    };
    const NodeId a = node.operands[0];
    const NodeId b = node.operands[1];
    switch (does.op) {
      case Op::Add:
      case Op::Sub:
      case Op::Neg:
      case Op::Branch:
        return linear_as(a, does.type) && linear_as(b, does.type);
      case Op::Mul:
        return linear_as(a, does.type) && linear_as(b, does.type) && (invariant(a) || invariant(b));
      case Op::Shl:
        return linear_as(a, does.type) && invariant(b);
      case Op::Index:
        return linear_as(a, lang::Scalar::U64) && linear_as(b, does.type);
      case Op::Convert:
        return linear_as(a, does.from) && is_word(does.type);
      default:
        return false;
    }
  }

  void find_linear() {
    for (NodeId id = 0; id < count_; ++id) {
      if (!invariant(id) && (carried(id) ? is_induction(id) : keeps_linear(lap_.nodes[id])))
        made_.evolutions[id] = Evolution::Linear;
    }
  }

  // A linear node ends a run where it wraps round, as a hash of the index would all the time. So
  // only counters stay linear, with the addresses and the guards that follow from them.
  void keep_linear_only_where_it_pays() {
    std::vector<bool> needed(count_);
    for (const Store& store : lap_.stores) needed[store.address] = true;
    for (NodeId id = 0; id < count_; ++id) {
      const Node& node = lap_.nodes[id];
      if (node.kind == NodeKind::Load) needed[node.operands[0]] = true;
      if (node.kind == NodeKind::Guard) needed[id] = true;
      if (is(id, Evolution::Linear) && carried(id)) needed[id] = needed[node.next] = true;
    }
    for (NodeId id = count_; id-- > 0;) {
      if (!is(id, Evolution::Linear)) continue;
      if (!needed[id]) made_.evolutions[id] = Evolution::Varying;
      for (const NodeId operand : lap_.nodes[id].operands)
        needed[operand] = needed[operand] || needed[id];
    }
  }

  void find_recurrent() {
    const auto recurrent = [&](NodeId id) { return is(id, Evolution::Recurrent); };
    for (NodeId id = 0; id < count_; ++id) {
      if (is(id, Evolution::Varying) &&
          (carried(id) || std::ranges::any_of(lap_.nodes[id].operands, recurrent))) {
        made_.evolutions[id] = Evolution::Recurrent;
      }
    }
  }

  [[nodiscard]] bool is_sum(NodeId id) const {
    const Node& next = lap_.nodes[lap_.nodes[id].next];
    const NodeId a = next.operands[0];
    const NodeId b = next.operands[1];
    return next.instruction.op == Op::Add && (a == id || b == id) &&
           !is(a == id ? b : a, Evolution::Recurrent);
  }

  void order() {
    std::vector<bool> summed(count_);
    std::vector<bool> feeds_next_lap(count_);
    std::vector<bool> read_by_lanes(count_);
    for (const Store& store : lap_.stores) read_by_lanes[store.value] = true;
    for (NodeId id = 0; id < count_; ++id) {
      if (!is(id, Evolution::Recurrent) || !carried(id)) continue;
      const NodeId next = lap_.nodes[id].next;
      (is_sum(id) ? made_.sums : made_.recurrences).push_back(id);
      (is_sum(id) ? summed : feeds_next_lap)[next] = true;
      read_by_lanes[next] = true;
    }
    for (NodeId id = count_; id-- > 0;) {
      const Node& node = lap_.nodes[id];
      if (node.kind == NodeKind::Load && !made_.in_lanes(node.operands[0])) continue;
      for (const NodeId operand : node.operands) {
        feeds_next_lap[operand] = feeds_next_lap[operand] || feeds_next_lap[id];
        read_by_lanes[operand] = read_by_lanes[operand] || made_.in_lanes(id);
      }
    }
    read_by_lanes[0] = false;  // its lanes are always 0
    for (NodeId id = 0; id < count_; ++id) {
      const Node& node = lap_.nodes[id];
      if (node.kind == NodeKind::Load && !made_.in_lanes(node.operands[0]))
        made_.strided_loads.push_back(id);
      if (!made_.in_lanes(id) || carried(id)) {
        if (node.kind != NodeKind::Constant && node.kind != NodeKind::Scratch)
          made_.opening.push_back(id);
        if (is(id, Evolution::Linear)) made_.linear.push_back(id);
        if (read_by_lanes[id] && !made_.in_lanes(id))
          (invariant(id) ? made_.broadcasts : made_.ramps).push_back(id);
      } else if (is(id, Evolution::Varying)) {
        (node.kind == NodeKind::Draw ? made_.draws : made_.before).push_back(id);
      } else if (!summed[id]) {
        (feeds_next_lap[id] ? made_.serial : made_.after).push_back(id);
      }
    }
  }

  [[nodiscard]] bool is_worth_it() const {
    constexpr size_t kStepsForSerialNode = 3;
    constexpr size_t kMostPairs = 1 << 14;  // of accesses, each of which is checked for overlap
    const auto scatters = [&](const Store& store) { return made_.in_lanes(store.address); };
    const auto loads = [&](NodeId id) { return lap_.nodes[id].kind == NodeKind::Load; };
    return !made_.linear.empty() && std::ranges::none_of(lap_.stores, scatters) &&
           std::ranges::none_of(made_.serial, loads) &&
           made_.serial.size() * kStepsForSerialNode <= lap_.steps &&
           lap_.stores.size() * (lap_.stores.size() + made_.strided_loads.size()) <= kMostPairs;
  }

  const Lap& lap_;
  NodeId count_;
  Schedule made_;
};

}  // namespace

bool is_wide(const Lap& lap, NodeId id) {
  const NodeId next = lap.nodes[id].next;
  const lang::Instruction& does = lap.nodes[next == kNone ? id : next].instruction;
  return does.op == Op::Index || lang::size_of(does.type) == 8;
}

std::optional<Schedule> schedule_lap(const Lap& lap) { return Scheduler(lap).schedule(); }

}  // namespace warpwalk::machine::loops
