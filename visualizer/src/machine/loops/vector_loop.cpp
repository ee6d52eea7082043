#include "machine/loops/vector_loop.h"

#include <algorithm>
#include <cmath>
#include <type_traits>
#include <utility>

#include "machine/library/state.h"
#include "machine/raw.h"
#include "machine/reals.h"

namespace warpwalk::machine::loops {

VectorLoop::VectorLoop(World& world, std::vector<Value>& lanes, Lap lap, Schedule schedule)
    : world_(world),
      lanes_(lanes),
      lap_(std::move(lap)),
      schedule_(std::move(schedule)),
      values_(lap_.nodes.size()),
      loads_(lap_.nodes.size()),
      stores_(lap_.stores.size()) {
  lanes_.resize(std::max(lanes_.size(), lap_.nodes.size()));
  for (const Node& node : lap_.nodes) {
    if (node.kind == Node::Kind::Constant) values_[operations_.size()].first = node.bits;
    operations_.push_back(select_operation<kWarpSize>(node.instruction, true));
  }
}

uint64_t VectorLoop::run(const Frame& frame, uint64_t most_laps) {
  frame_ = frame;
  laps_ = most_laps;
  done_ = 0;
  if (!open()) return 0;
  find_strides();
  place_accesses();
  if (laps_ == 0 || has_dependence()) return 0;
  for (const NodeId id : schedule_.broadcasts) {
    lanes_[id].low.fill(static_cast<uint32_t>(values_[id].first));
    lanes_[id].high.fill(static_cast<uint32_t>(values_[id].first >> 32));
  }
  while (done_ < laps_) run_group();
  if (done_ != 0) close();
  return done_;
}

bool VectorLoop::open() {
  for (const NodeId id : schedule_.opening) {
    const Node& node = lap_.nodes[id];
    const auto [a, b, c, d] = node.operands;
    const auto value =
        evaluate(node, {values_[a].first, values_[b].first, values_[c].first, values_[d].first},
                 world_, frame_);
    if (!value) return false;
    values_[id].first = *value;
  }
  return true;
}

// Two laps fix a linear node, for as long as it does not wrap round.
void VectorLoop::find_strides() {
  bool counts = false;
  for (const NodeId id : schedule_.linear) {
    const Node& node = lap_.nodes[id];
    const Progression& a = values_[node.operands[0]];
    const Progression& b = values_[node.operands[1]];
    if (node.kind == Node::Kind::Guard) {
      laps_ = std::min(laps_, laps_taken(node.instruction, a, b));
      continue;
    }
    const auto second = node.next != lang::kNone
                            ? values_[node.next].first
                            : evaluate(node, {a.at(1), b.at(1)}, world_, frame_);
    Progression& value = values_[id];
    const bool wide = is_wide(lap_, id);
    const uint64_t step = second.value_or(0) - value.first;
    value.stride = wide ? static_cast<int64_t>(step) : static_cast<int32_t>(step);
    laps_ = std::min(laps_, second ? value.laps_without_wrapping(wide) : 0);
    counts = counts || value.stride != 0;
  }
  if (!counts) laps_ = 0;  // it may be waiting for ever, which the interpreter notices
}

void VectorLoop::place_accesses() {
  const auto place = [&](AccessKind kind, NodeId base, uint64_t offset, lang::Scalar type) {
    const StridedAccess access(world_.memory, kind,
                               {values_[base].first + offset, values_[base].stride}, type);
    laps_ = std::min(laps_, access.laps_in_bounds());
    return access;
  };
  for (const NodeId id : schedule_.strided_loads) {
    const Node& load = lap_.nodes[id];
    loads_[id] = place(AccessKind::Load, load.operands[0], load.bits, load.instruction.type);
  }
  for (size_t index = 0; index < stores_.size(); ++index) {
    const Store& store = lap_.stores[index];
    stores_[index] = place(AccessKind::Store, store.address, store.offset, store.type);
  }
}

bool VectorLoop::has_dependence() const {
  for (size_t index = 0; index < stores_.size(); ++index) {
    const StridedAccess& access = stores_[index];
    const Store& store = lap_.stores[index];
    const bool moves = schedule_.evolutions[store.address] == Evolution::Linear;
    if (moves && store.load != lang::kNone && access.overlaps_itself()) return true;
    for (const NodeId id : schedule_.strided_loads) {
      if (id != store.load && access.conflicts_with(loads_[id], laps_)) return true;
    }
    for (size_t other = 0; other < index; ++other) {
      if (access.conflicts_with(stores_[other], laps_)) return true;
    }
  }
  return false;
}

void VectorLoop::run_group() {
  const auto planned = static_cast<uint32_t>(std::min<uint64_t>(laps_ - done_, kWarpSize));
  if (planned != group_) active_.assign(kAllLanes >> (kWarpSize - planned));
  group_ = planned;
  shared_gathers_.clear();
  for (const NodeId id : schedule_.ramps) {
    const Progression ramp{values_[id].at(done_), values_[id].stride};
    for (uint32_t lane = 0; lane < kWarpSize; ++lane) lanes_[id].set(lane, ramp.at(lane));
  }
  std::optional<Generators> generators;
  if (!schedule_.draws.empty()) {
    generators = world_.library->generators;
    draw();
  }
  for (const NodeId id : schedule_.before) run_across(id);
  for (const NodeId id : schedule_.sums) {
    with_register_type(lap_.nodes[lap_.nodes[id].next].instruction.type,
                       [&]<class T>(T) { this->add_up<T>(id); });
  }
  if (!schedule_.recurrences.empty()) run_recurrences();
  for (const NodeId id : schedule_.after) run_across(id);
  if (generators && group_ < planned) {
    world_.library->generators = *generators;
    draw();
  }
  if (group_ != 0) commit_group();
}

void VectorLoop::end_group_at(uint32_t lane) {
  if (lane >= group_) return;
  group_ = lane;
  laps_ = done_ + lane;
  active_.assign((1U << lane) - 1);
}

void VectorLoop::draw() {
  const auto is_rand = [&](NodeId id) { return lap_.nodes[id].native->name == "rand"; };
  if (std::ranges::all_of(schedule_.draws, is_rand)) {
    const size_t in_lap = schedule_.draws.size();
    drawn_.resize(group_ * in_lap);
    world_.library->generators.random.fill(drawn_);
    for (size_t index = 0; index < in_lap; ++index) {
      PerLane<uint32_t>& lanes = lanes_[schedule_.draws[index]].low;
      for (uint32_t lane = 0, count = group_; lane < count; ++lane)
        lanes[lane] = drawn_[lane * in_lap + index];
    }
    return;
  }
  for (uint32_t lane = 0; lane < group_; ++lane) {
    for (const NodeId id : schedule_.draws) {
      NativeCall call(world_, {nullptr, 1, frame_.site}, lap_.nodes[id].pc, {});
      lap_.nodes[id].native->run(call);
      lanes_[id].set(lane, call.result());
    }
  }
}

void VectorLoop::run_across(NodeId id) {
  if (group_ == 0) return;
  const Node& node = lap_.nodes[id];
  const auto operate = [&] {
    return operations_[id](lanes_[id], lanes_[node.operands[0]], lanes_[node.operands[1]], active_,
                           node.instruction.imm);
  };
  switch (node.kind) {
    case Node::Kind::Arithmetic:
      if (const LaneMask faults = operate()) {
        end_group_at(first_lane(faults));
        operate();
      }
      break;
    case Node::Kind::Guard: {
      const bool when_false = (node.instruction.flags & lang::kWhenFalse) != 0;
      if (const LaneMask astray = operate() ^ (when_false ? 0 : active_.bits))
        end_group_at(first_lane(astray));
      break;
    }
    case Node::Kind::Load:
      if (schedule_.in_lanes(node.operands[0])) return gather(id);
      end_group_at(loads_[id].load(world_.memory, done_, group_, lanes_[id]));
      break;
    default:
      if (call_across(id)) break;
      for (uint32_t lane = 0; lane < group_; ++lane) run_in_lane(id, lane);
  }
}

bool VectorLoop::call_across(NodeId id) {
  const Node& node = lap_.nodes[id];
  if (node.native == nullptr || node.native->of_reals == nullptr) return false;
  const auto [a, b, c, d] = node.operands;
  const std::array<const Value*, Reals::kMostArguments> arguments = {&lanes_[a], &lanes_[b],
                                                                     &lanes_[c]};
  const size_t count = world_.program.calls[node.instruction.imm].arguments.size();
  return call_on_reals(node.native->of_reals, node.instruction.type, {arguments.data(), count},
                       active_, lanes_[id]);
}

void VectorLoop::gather(NodeId id) {
  const Node& node = lap_.nodes[id];
  const lang::Scalar type = node.instruction.type;
  bool shared = false;
  for (uint32_t lane = 0; lane < group_; ++lane) {
    const Address address = lanes_[node.operands[0]].get<Address>(lane) + node.bits;
    const uint8_t* bytes = readable(world_, address, lang::size_of(type));
    const Allocation* allocation = world_.memory.find(address);
    const auto writes_there = [&](const auto& store) { return store.allocation() == allocation; };
    if (bytes == nullptr || std::ranges::any_of(stores_, writes_there)) {
      end_group_at(lane);
    } else {
      lanes_[id].set(lane, read_scalar(bytes, type));
      shared = shared || is_shared_with_device(*allocation);
    }
  }
  if (shared) shared_gathers_.push_back(id);
}

// In the program's order, so that floats round as they would one by one.
template <class T>
void VectorLoop::add_up(NodeId id) {
  const NodeId next = lap_.nodes[id].next;
  const Node::Operands& added = lap_.nodes[next].operands;
  const Value& terms = lanes_[added[added[0] == id ? 1 : 0]];
  Value& before = lanes_[id];
  Value& after = lanes_[next];
  before.set(0, values_[id].first);
  T total = before.get<T>(0);
  bool doubtful = false;
  for (uint32_t lane = 0, count = group_; lane < count; ++lane) {
    before.set(lane, total);
    if constexpr (std::is_floating_point_v<T> || std::is_unsigned_v<T>) {
      total += terms.get<T>(lane);
    } else {
      doubtful |= __builtin_add_overflow(total, terms.get<T>(lane), &total);
    }
    after.set(lane, total);
  }
  if (doubtful || std::isnan(total)) end_group_at(0);
}

void VectorLoop::run_recurrences() {
  for (uint32_t lane = 0; lane < group_; ++lane) {
    for (const NodeId id : schedule_.recurrences) {
      const Value& next = lanes_[lap_.nodes[id].next];
      lanes_[id].set(lane, lane == 0 ? values_[id].first : next.get<uint64_t>(lane - 1));
    }
    for (const NodeId id : schedule_.serial) {
      if (!run_in_lane(id, lane)) return end_group_at(lane);
    }
  }
}

bool VectorLoop::run_in_lane(NodeId id, uint32_t lane) {
  const Node& node = lap_.nodes[id];
  const auto operand = [&](size_t index) {
    return lanes_[node.operands[index]].get<uint64_t>(lane);
  };
  const auto value =
      evaluate(node, {operand(0), operand(1), operand(2), operand(3)}, world_, frame_);
  lanes_[id].set(lane, value.value_or(0));
  return value.has_value();
}

void VectorLoop::commit_group() {
  const auto last_of = [&](NodeId id) { return lanes_[id].get<uint64_t>(group_ - 1); };
  for (size_t index = 0; index < stores_.size(); ++index)
    stores_[index].store(world_.memory, done_, group_, lanes_[lap_.stores[index].value]);
  for (const auto& [target, id] : lap_.assignments) {
    if (schedule_.in_lanes(id)) assign(target, last_of(id));
  }
  for (const NodeId id : schedule_.sums) values_[id].first = last_of(lap_.nodes[id].next);
  for (const NodeId id : schedule_.recurrences) values_[id].first = last_of(lap_.nodes[id].next);
  for (const NodeId id : shared_gathers_) {
    const Node& load = lap_.nodes[id];
    for (uint32_t lane = 0; lane < group_; ++lane) {
      world_.access({nullptr, 1, site_or_frame(load.site)},
                    lanes_[load.operands[0]].get<Address>(lane) + load.bits,
                    lang::size_of(load.instruction.type), AccessKind::Load);
    }
  }
  done_ += group_;
}

void VectorLoop::close() {
  for (const auto& [target, id] : lap_.assignments) {
    if (!schedule_.in_lanes(id)) assign(target, values_[id].at(done_ - 1));
  }
  for (const NodeId id : schedule_.strided_loads)
    loads_[id].announce(world_, done_, site_or_frame(lap_.nodes[id].site));
  for (size_t index = 0; index < stores_.size(); ++index)
    stores_[index].announce(world_, done_, site_or_frame(lap_.stores[index].site));
  ++world_.changes;
}

void VectorLoop::assign(lang::Operand target, uint64_t bits) {
  Register<1>& held = frame_.registers[target];
  held.value.set(0, bits);
  held.tainted = 0;
}

}  // namespace warpwalk::machine::loops
