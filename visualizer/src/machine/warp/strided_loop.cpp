#include "machine/warp/strided_loop.h"

#include <algorithm>
#include <utility>

#include "machine/loops/progression.h"
#include "machine/warp/gather.h"

namespace warpwalk::machine {
namespace {

constexpr uint32_t kFewestLaps = 3;

int64_t signed_first(const Shape& shape) {
  return shape.wide ? static_cast<int64_t>(shape.first) : static_cast<int32_t>(shape.first);
}

// Asking after every byte of a range is worth it only if the laps use a fair share of them.
bool can_read_freely(const Contents& contents, uint64_t offset, uint64_t bytes, uint32_t laps) {
  if (contents.ready && contents.tainted == 0) return true;
  return bytes / laps <= Contents::kPageBytes && contents.is_resident(offset, bytes) &&
         contents.written(offset, bytes);
}

}  // namespace

StridedLoop::StridedLoop(World& world, const Datapath<kWarpSize>& datapath, UniformUnit& uniform,
                         LoopPlan plan)
    : world_(world),
      datapath_(datapath),
      uniform_(uniform),
      plan_(std::move(plan)),
      spelt_(plan_.slots),
      saved_(plan_.lanes_read.size()) {
  for (std::vector<Shape>& shapes : samples_) shapes.resize(plan_.slots);
}

uint32_t StridedLoop::run(const Turn& turn, uint32_t most) {
  constexpr uint32_t kLongestRest = 1 << 10;
  if (most < kFewestLaps) return 0;
  if (rests_left_ > 0) {
    --rests_left_;
    return 0;
  }
  const uint32_t laps = try_laps(turn, most);
  rests_left_ = rest_ = laps != 0 ? 0 : std::min(2 * rest_ + 1, kLongestRest);
  return laps;
}

uint32_t StridedLoop::try_laps(const Turn& turn, uint32_t most) {
  for (const auto& [reg, slot] : plan_.inputs) {
    const Shape& shape = turn.frame.shape(reg);
    if (!shape.covers(turn.active.bits)) return 0;
    for (std::vector<Shape>& shapes : samples_) shapes[slot] = shape;
  }
  if (!evaluate(turn, kFirst) || !is_taken(turn, kFirst) || !evaluate_lap(turn, kSecond, 1))
    return 0;
  const auto laps = static_cast<uint32_t>(std::min<uint64_t>(laps_taken(), most - 1) + 1);
  if (laps < kFewestLaps || !evaluate_lap(turn, kLast, laps - 1) || !is_linear(laps) ||
      !prepare(turn, laps))
    return 0;

  const std::vector<lang::Operand>& read = plan_.lanes_read;
  WarpRegister* registers = turn.frame.registers();
  for (size_t index = 0; index < read.size(); ++index) saved_[index] = registers[read[index]].value;
  if (!work(turn.active, laps)) {
    for (size_t index = 0; index < read.size(); ++index)
      registers[read[index]].value = saved_[index];
    for (const auto& [reg, slot] : plan_.inputs) {
      const Shape& shape = samples_[kFirst][slot];
      turn.frame.assign(reg, turn.active.bits, shape.first, shape.pattern, shape.wide);
    }
    return 0;
  }
  for (const auto& [reg, slot] : plan_.outputs) {
    const Shape& shape = samples_[kLast][slot];
    turn.frame.assign(reg, turn.active.bits, shape.first, shape.pattern, shape.wide);
  }
  for (Observer* observer : world_.subscribers->accesses) observer->on_strided_loads(loads_, laps);
  return laps;
}

inline Frame StridedLoop::sample(Sample which) {
  return {spelt_.data(), samples_[which].data(), datapath_.constants(), uniform_.constants()};
}

inline int64_t StridedLoop::stride_of(lang::Operand slot) {
  return static_cast<int64_t>(static_cast<uint64_t>(signed_first(sample(kSecond).shape(slot))) -
                              signed_first(sample(kFirst).shape(slot)));
}

bool StridedLoop::evaluate(const Turn& turn, Sample which) {
  const Frame slots = sample(which);
  return std::ranges::all_of(plan_.on_slots, [&](const LoopPlan::OnSlots& step) {
    return uniform_.compute_any(turn.warp, step.instruction, step.pc, slots, turn.active.bits);
  });
}

bool StridedLoop::evaluate_lap(const Turn& turn, Sample which, uint32_t lap) {
  for (const auto& [before, after] : plan_.inductions) {
    const Shape& start = samples_[kFirst][before];
    const Shape& end = samples_[kFirst][after];
    if (end.pattern != start.pattern) return false;
    const uint64_t stride = end.first - start.first;
    samples_[which][before].first = start.first + lap * stride;
    samples_[which][before].wide = samples_[kFirst][before].wide = end.wide;
  }
  return evaluate(turn, which);
}

// By every lane. The comparison also shows that its operands are far from wrapping round.
bool StridedLoop::is_taken(const Turn& turn, Sample which) {
  using enum UniformUnit::Verdict;
  return UniformUnit::decide(plan_.test, sample(which), turn.active.bits) ==
         ((plan_.test.flags & lang::kWhenFalse) != 0 ? Fails : Holds);
}

// Until the first lane leaves, which is one of those in which the operands are farthest apart.
uint64_t StridedLoop::laps_taken() {
  const Shape& a = sample(kFirst).shape(plan_.test.a);
  const Shape& b = sample(kFirst).shape(plan_.test.b);
  const auto laps_for = [&](int32_t a_distance, int32_t b_distance) {
    const loops::Progression left{a.first + a_distance, stride_of(plan_.test.a)};
    const loops::Progression right{b.first + b_distance, stride_of(plan_.test.b)};
    const bool wide = lang::size_of(plan_.test.type) == 8;
    return std::min({loops::laps_taken(plan_.test, left, right), left.laps_without_wrapping(wide),
                     right.laps_without_wrapping(wide)});
  };
  const uint64_t laps = laps_for(a.pattern->most, b.pattern->least);
  if (a.is_uniform() && b.is_uniform()) return laps;
  return std::min(laps, laps_for(a.pattern->least, b.pattern->most));
}

// The plan says that each slot is linear, but an unsigned one may have wrapped round on the way,
// and a product's pattern may change.
bool StridedLoop::is_linear(uint32_t laps) {
  for (uint32_t slot = 0; slot < plan_.slots; ++slot) {
    const Shape& first = samples_[kFirst][slot];
    const Shape& last = samples_[kLast][slot];
    const int64_t stride = stride_of(slot);
    if (samples_[kSecond][slot].pattern != first.pattern || last.pattern != first.pattern ||
        stride != static_cast<int32_t>(stride) ||
        static_cast<uint64_t>(signed_first(last)) - signed_first(first) !=
            static_cast<uint64_t>(stride * (laps - 1))) {
      return false;
    }
  }
  return true;
}

bool StridedLoop::add_load(const Turn& turn, const LoopPlan::OnLanes& step, uint32_t laps) {
  const Decoded<kWarpSize>& instruction = datapath_.code()[step.pc];
  const Shape& pointer = sample(kFirst).shape(step.a);
  const Allocation* allocation = world_.memory.find(pointer.first);
  if (!is_open_to(allocation, AccessKind::Load) || allocation->space == Space::Local) return false;
  const int64_t first = lang::offset_of(pointer.first) + instruction.imm;
  const int64_t stride = stride_of(step.a);
  const uint32_t width = lang::size_of(instruction.type);
  const int64_t travel = stride * (laps - 1);
  const int64_t begin = first + std::min<int64_t>(travel, 0) + pointer.pattern->least;
  const int64_t end = first + std::max<int64_t>(travel, 0) + pointer.pattern->most + width;
  if (begin < 0 || !allocation->holds(begin, end - begin) ||
      ((first | stride | pointer.pattern->bits) & (width - 1)) != 0 ||
      !can_read_freely(allocation->contents, begin, end - begin, laps)) {
    return false;
  }
  loads_.push_back(
      {.actor = {&turn.warp, turn.active.bits, site_of(instruction, step.pc, turn.path.calls)},
       .pc = step.pc,
       .allocation = allocation,
       .pattern = pointer.pattern,
       .width = width,
       .first = static_cast<uint32_t>(first),
       .stride = static_cast<uint32_t>(stride),
       .begin = static_cast<uint64_t>(begin),
       .end = static_cast<uint64_t>(end)});
  tasks_.push_back({.kind = Task::Kind::Load,
                    .instruction = &instruction,
                    .dst = &turn.frame.registers()[instruction.dst].value,
                    .bytes = allocation->contents.bytes.data(),
                    .shape = {static_cast<uint64_t>(first), pointer.pattern},
                    .stride = stride});
  return true;
}

void StridedLoop::add_fused(const Turn& turn, const LoopPlan::OnLanes& step) {
  const Decoded<kWarpSize>& instruction = datapath_.code()[step.pc];
  const std::vector<lang::Argument>& terms = world_.program.calls[instruction.imm].arguments;
  const Task task{.kind = Task::Kind::Fuse,
                  .dst = &turn.frame.registers()[instruction.dst].value,
                  .a = lanes_of(turn, terms[0].operand, step.a),
                  .b = lanes_of(turn, terms[1].operand, step.b),
                  .c = lanes_of(turn, terms[2].operand, step.c),
                  .fuse = fuse_for(instruction.type)};
  tasks_.push_back(task);
}

// Where an operand's lanes will be. A slot has them spelt out in each lap.
const Value* StridedLoop::lanes_of(const Turn& turn, lang::Operand operand, uint32_t slot) {
  if (slot == lang::kNone) return &datapath_.read(turn.frame.registers(), operand).value;
  tasks_.push_back({.kind = Task::Kind::Spell,
                    .dst = &spelt_[slot].value,
                    .shape = samples_[kFirst][slot],
                    .stride = stride_of(slot)});
  return &spelt_[slot].value;
}

bool StridedLoop::prepare(const Turn& turn, uint32_t laps) {
  const LaneMask lanes = turn.active.bits;
  for (const lang::Operand reg : plan_.lanes_read) {
    if ((turn.frame.read(reg).tainted & lanes) != 0) return false;
  }
  tasks_.clear();
  loads_.clear();
  for (const LoopPlan::OnLanes& step : plan_.on_lanes) {
    const Decoded<kWarpSize>& instruction = datapath_.code()[step.pc];
    if (instruction.op == lang::Op::Load) {
      if (!add_load(turn, step, laps)) return false;
      continue;
    }
    if (instruction.op == lang::Op::CallNative) {
      add_fused(turn, step);
      continue;
    }
    const Value* a = lanes_of(turn, instruction.a, step.a);
    const Value* b = lanes_of(turn, instruction.b, step.b);
    tasks_.push_back(
        {.kind = instruction.op == lang::Op::Move ? Task::Kind::Move : Task::Kind::Compute,
         .instruction = &instruction,
         .dst = &turn.frame.registers()[instruction.dst].value,
         .a = a,
         .b = b});
  }
  for (const LoopPlan::OnLanes& step : plan_.on_lanes)
    turn.frame.write(datapath_.code()[step.pc].dst, lanes).tainted &= ~lanes;
  return true;
}

// Returns false as soon as a result is undefined, or is not finite.
bool StridedLoop::work(const Active<kWarpSize>& active, uint32_t laps) {
  for (; laps > 0; --laps) {
    for (Task& task : tasks_) {
      if (task.kind == Task::Kind::Compute) {
        if (task.instruction->operation(*task.dst, *task.a, *task.b, active, 0) != 0) return false;
      } else if (task.kind == Task::Kind::Load) {
        const Pattern& pattern = *task.shape.pattern;
        gather(task.bytes + task.shape.first, pattern.distances, pattern.quad_stride,
               task.instruction->type, active, *task.dst);
        task.shape.first += task.stride;
      } else if (task.kind == Task::Kind::Fuse) {
        if (!task.fuse(*task.dst, *task.a, *task.b, *task.c, active)) return false;
      } else if (task.kind == Task::Kind::Spell) {
        task.shape.spell_out(*task.dst);
        task.shape.first += task.stride;
      } else {
        active.blend(*task.dst, *task.a, lang::size_of(task.instruction->type) == 8);
      }
    }
  }
  return true;
}

}  // namespace warpwalk::machine
