#include "machine/warp/runner.h"

#include <algorithm>
#include <utility>

#include "machine/runtime/runtime.h"
#include "machine/statics.h"

namespace warpwalk::machine {

using lang::Op;

WarpRunner::WarpRunner(World& world, std::span<const Binding> bindings)
    : world_(world),
      bindings_(bindings),
      datapath_(world),
      memory_(world),
      counts_(world.program.code.size()) {}

void WarpRunner::start(WarpState& warp) {
  const Launch& launch = *warp.block->launch;
  const lang::Function& kernel = world_.program.functions[launch.kernel];
  warp.exits.clear();
  warp.exited = 0;
  warp.spin = {};
  warp.gave_way = SpinWatch::Verdict::Busy;
  warp.cycles = 0;
  warp.repeating.assign(world_.program.hoisting_loops + 1, 0);
  warp.ahead = world_.options.lanes_ahead & warp.present;
  warp.paths.clear();
  for (const LaneMask lanes : {warp.ahead, warp.present & ~warp.ahead}) {
    if (lanes != 0) warp.paths.push_back({.pc = kernel.begin, .lanes = lanes, .calls = {}});
  }
  open_frame(warp, std::max<size_t>(kernel.registers, launch.arguments.size()));
  if (active_.bits != kAllLanes) active_.assign(kAllLanes);
  for (size_t index = 0; index < launch.arguments.size(); ++index) {
    if (launch.unwritten[index] == lang::kNone) {
      Registers::broadcast(warp.registers[index], launch.arguments[index], active_);
    } else {
      Registers::unset(warp.registers[index], launch.unwritten[index], active_);
    }
  }
}

bool WarpRunner::run(WarpState& warp, uint64_t& requests) {
  while (requests > 0) {
    Path* path = warp.next_path();
    if (path == nullptr) {
      if (!release_exchanges(warp, true)) break;
    } else if (!follow(warp, *path, requests)) {
      return false;
    }
  }
  return true;
}

inline SiteCounts& WarpRunner::count(const Actor& actor) {
  SiteCounts& counts = counts_[actor.site];
  if (counts.instructions++ == 0) counted_.push_back(actor.site);
  counts.lanes += lane_count(actor.lanes);
  return counts;
}

// Runs one path for as long as it is certainly the one furthest behind.
bool WarpRunner::follow(WarpState& warp, Path& path, uint64_t& requests) {
  const Code* code = datapath_.code();
  // An observer may ask for steps when a result is not finite.
  const auto is_traced = [this] { return !world_.subscribers->steps.empty(); };
  bool tracing = is_traced();
  const Pc meeting_point = warp.meeting_point(path);
  if (active_.bits != path.lanes) active_.assign(path.lanes);

  while (path.pc < meeting_point) {
    const Code& instruction = code[path.pc];
    const Actor actor = actor_of(warp, path);
    const auto who = [&actor] { return actor; };
    WarpRegister* frame = warp.registers.data() + path.base;
    SiteCounts& counts = count(actor);
    world_.steps += kWarpSteps;

    // Instructions that move the path trace themselves, and set `next`.
    std::optional<Next> next;
    switch (instruction.op) {
      case Op::Move:
        Registers::move(frame[instruction.dst], datapath_.read(frame, instruction.a),
                        instruction.type, active_);
        break;
      case Op::Unset:
        Registers::unset(frame[instruction.dst], actor.site, active_);
        break;
      case Op::Builtin:
        read_builtin(warp, instruction, frame[instruction.dst]);
        break;
      case Op::Local:
        Registers::broadcast(frame[instruction.dst], local_of(warp, path, actor).address(),
                             active_);
        break;
      case Op::Declare:
        declare(warp, path, actor);
        break;
      case Op::Expire:
        local_of(warp, path, actor).expired |= path.lanes;
        break;
      case Op::Load:
      case Op::Store:
      case Op::Copy:
      case Op::Zero:
        if (instruction.has(lang::kVolatile) && instruction.op == Op::Load) warp.spin.polled();
        access_memory(instruction, path.pc, frame, actor);
        --requests;
        break;
      case Op::Jump:
      case Op::Branch: {
        const bool always = instruction.op == Op::Jump;
        const LaneMask taken =
            always ? path.lanes : datapath_.decide(instruction, frame, active_, who);
        if (taken != 0 && taken != path.lanes) ++counts.divergent;
        if (tracing) {
          Step step = step_of(warp, path, actor);
          step.taken = taken;
          trace(step);
        }
        next = jump(warp, path, taken);
        break;
      }
      case Op::Call:
        next = enter(warp, path, actor);
        break;
      case Op::Return:
        next = leave(warp, path, actor);
        break;
      case Op::CallNative: {
        const Binding& binding = binding_at(path.pc);
        if (binding.builtin != nullptr) {
          if (binding.builtin->has(WarpBuiltin::kAtomic)) --requests;
          next = call_builtin(warp, path, actor);
        } else {
          datapath_.call_native(*binding.native, path.pc, frame, actor);
          counts.flops += uint64_t{binding.native->flops} * lane_count(path.lanes);
          tracing = is_traced();
          if (world_.should_pause()) [[unlikely]] {  // as after a wait for children
            if (tracing) trace(step_of(warp, path, actor));
            ++path.pc;
            world_.here = actor.site;
            next = Next::Pause;
          }
        }
        break;
      }
      case Op::Launch:
        launch_children(instruction, frame, actor);
        break;
      default:
        datapath_.compute(instruction, frame, active_, who);
        if (lang::is_float(instruction.type)) {
          if (instruction.op >= Op::Add && instruction.op <= Op::Div)
            counts.flops += lane_count(path.lanes);
          tracing = is_traced();
        }
    }
    if (!next) {
      if (tracing) trace(step_of(warp, path, actor));
      ++path.pc;
    } else if (*next != Next::Continue) {
      return *next != Next::Pause;
    }
    if (requests == 0) break;
  }
  return true;
}

inline void WarpRunner::access_memory(const Code& instruction, Pc pc, WarpRegister* frame,
                                      const Actor& actor) {
  const MemoryUnit::Request request{actor, active_, pc, instruction.has(lang::kVolatile)};
  const WarpRegister& a = datapath_.read(frame, instruction.a);
  const WarpRegister& b = datapath_.read(frame, instruction.b);
  if (instruction.op == Op::Load) {
    memory_.load(request, frame[instruction.dst], a, instruction.imm, instruction.type);
    if (instruction.has(lang::kUnchecked)) frame[instruction.dst].tainted &= ~actor.lanes;
  } else if (instruction.op == Op::Store) {
    memory_.store(request, a, instruction.imm, b, instruction.type);
  } else {
    memory_.copy(request, a, instruction.op == Op::Copy ? &b : nullptr, instruction.imm,
                 1U << instruction.log_alignment);
  }
}

inline WarpRunner::Next WarpRunner::jump(WarpState& warp, Path& path, LaneMask taken) {
  const Pc from = path.pc;
  const Code& instruction = datapath_.code()[from];
  if (instruction.extent != 0) {
    LaneMask& repeating = warp.repeating[instruction.extent];
    repeating = (repeating & ~path.lanes) | taken;
  }
  if (taken == 0) {
    ++path.pc;
    return Next::Continue;
  }
  const LaneMask left_behind = path.lanes & ~taken;
  path.pc = instruction.imm;
  path.lanes = taken;

  Next next = Next::Continue;
  if (path.pc <= from) {
    if (warp.spin.wants_a_look()) [[unlikely]] {
      const size_t live = path.base + world_.program.functions[instruction.function].registers;
      const auto verdict = warp.spin.look<kWarpSize>(from, taken, world_.changes, path.calls,
                                                     {warp.registers.data(), live});
      if (verdict != SpinWatch::Verdict::Busy) {
        path.state =
            verdict == SpinWatch::Verdict::Stuck ? Path::State::Stuck : Path::State::Yielded;
        if (warp.gave_way != SpinWatch::Verdict::Polling) warp.gave_way = verdict;
        path.stuck_since = world_.changes;
        path.loop = site_of(instruction, from, path.calls);
        next = Next::Reconsider;
      }
    }
    if (world_.should_pause()) {
      world_.here = site_of(instruction, from, path.calls);
      next = Next::Pause;
    }
  }
  if (left_behind == 0) return next;
  warp.paths.push_back(
      {.pc = from + 1, .lanes = left_behind, .base = path.base, .calls = path.calls});
  return next == Next::Pause ? next : Next::Reconsider;
}

void WarpRunner::launch_children(const Code& instruction, const WarpRegister* frame,
                                 const Actor& actor) {
  const lang::Call& call = world_.program.calls[instruction.imm];
  for (const lang::Argument& argument : call.arguments) {
    datapath_.require_written(datapath_.read(frame, argument.operand), TaintedUse::Use::Argument,
                              actor, argument.span);
  }
  for_each_lane(actor.lanes, [&](uint32_t lane) {
    std::vector<uint64_t> operands;
    for (const lang::Argument& argument : call.arguments)
      operands.push_back(
          widened(datapath_.read(frame, argument.operand).value, lane, argument.scalar));
    const uint32_t kernel =
        call.callee != lang::kNone
            ? call.callee
            : function_at(world_, datapath_.read(frame, instruction.a).value.get<Address>(lane),
                          actor.site);
    issue_child_launch(world_, {actor.warp, 1U << lane, actor.site}, kernel, operands);
  });
}

void WarpRunner::open_frame(WarpState& warp, size_t end) {
  if (end < warp.registers.size()) return;
  world_.memory.charge(
      static_cast<int64_t>((end + 1 - warp.registers.size()) * sizeof(WarpRegister)));
  warp.registers.resize(end + 1);
}

// Only recursion can overflow the stack: for any other kernel, the driver sets aside what it needs.
void WarpRunner::check_stack(const Path& path, const lang::Call& call, const Actor& actor) {
  const lang::Program& program = world_.program;
  uint64_t bytes = call.frame_bytes;
  for (const CallRecord& open : path.calls) {
    bytes += program.calls[program.code[open.call].imm].frame_bytes;
  }
  if (bytes <= world_.runtime.stack_bytes) return;
  world_.report_misuse(
      actor, FindingKind::StackOverflow, Severity::Error,
      msg("machine-stack-overflow", {{"function", program.functions[call.callee].name},
                                     {"size", in_units(world_.runtime.stack_bytes)},
                                     {"depth", digits(path.calls.size() + 1)},
                                     {"frame", in_units(call.frame_bytes)}}));
  world_.raise_sticky_error(Status::IllegalAddress);
  throw LaunchAborted{};
}

WarpRunner::Next WarpRunner::enter(WarpState& warp, Path& path, const Actor& actor) {
  const lang::Program& program = world_.program;
  const Code& instruction = datapath_.code()[path.pc];
  const lang::Call& call = program.calls[instruction.imm];
  world_.here = actor.site;
  if (path.calls.size() >= world_.options.limits.device_calls) {
    throw calls_too_deep(actor.site, world_.options.limits.device_calls);
  }
  if (call.frame_bytes != 0) check_stack(path, call, actor);
  uint32_t callee = call.callee;
  LaneMask others = 0;  // lanes that call another function, and so come back to this call later
  if (callee == lang::kNone) {
    const Value& pointer = datapath_.read(&warp.registers[path.base], instruction.a).value;
    const auto target = pointer.get<Address>(first_lane(path.lanes));
    callee = function_at(world_, target, actor.site);
    for_each_lane(path.lanes, [&](uint32_t lane) {
      if (pointer.get<Address>(lane) != target) others |= 1U << lane;
    });
    path.lanes &= ~others;
    active_.assign(path.lanes);
  }
  const lang::Function& function = program.functions[callee];
  const uint32_t base = path.base + program.functions[instruction.function].registers;
  open_frame(warp, base + std::max<size_t>(function.registers, call.arguments.size()));
  datapath_.pass_arguments(call, &warp.registers[path.base], &warp.registers[base], active_);

  Step step = step_of(warp, path, {&warp, path.lanes, actor.site});
  step.other_base = base;
  trace(step);

  Path rest{.pc = path.pc, .lanes = others, .base = path.base, .calls = {}};
  if (others != 0) rest.calls = path.calls;
  path.calls.push_back({path.pc, path.base, actor.site});
  path.pc = function.begin;
  path.base = base;
  if (others != 0) warp.paths.push_back(std::move(rest));
  if (world_.should_pause()) return Next::Pause;
  return warp.paths.size() == 1 ? Next::Continue : Next::Reconsider;
}

WarpRunner::Next WarpRunner::leave(WarpState& warp, Path& path, const Actor& actor) {
  const Code& instruction = datapath_.code()[path.pc];
  Step step = step_of(warp, path, actor);
  if (path.calls.empty()) {
    trace(step);
    warp.exits.push_back({path.pc, path.lanes});
    warp.exited |= path.lanes;
    warp.paths.erase(warp.paths.begin() + (&path - warp.paths.data()));
    release_exchanges(warp, false);
    return Next::Reconsider;
  }
  const CallRecord record = path.calls.back();
  const lang::Operand dst = datapath_.code()[record.call].dst;
  if (dst != lang::kNone) {
    WarpRegister& result = warp.registers[record.base + dst];
    if (instruction.has(lang::kFellOff)) {
      Registers::unset(result, actor.site, active_);
    } else {
      Registers::move(result, datapath_.read(&warp.registers[path.base], instruction.a),
                      instruction.type, active_);
    }
  }
  step.other_base = record.base;
  step.call = record.call;
  trace(step);
  if (const size_t slots = world_.program.functions[instruction.function].slots.size()) {
    auto& locals = warp.locals_of(path.calls.size(), instruction.function, slots);
    locals.set_users(locals.users & ~path.lanes, world_.span_at(actor.site));
  }
  path.calls.pop_back();
  path.pc = record.call + 1;
  path.base = record.base;
  return warp.paths.size() == 1 ? Next::Continue : Next::Reconsider;
}

void WarpRunner::read_builtin(const WarpState& warp, const Code& instruction,
                              WarpRegister& dst) const {
  const uint32_t variable = instruction.imm / 3;
  const uint32_t axis = instruction.imm % 3;
  PerLane<uint32_t> values = warp.thread_index[axis];
  if (variable != 0) {
    const Block& block = *warp.block;
    const Dim3& whole = variable == 1   ? block.index
                        : variable == 2 ? block.launch->block
                                        : block.launch->grid;
    values.fill(std::array{whole.x, whole.y, whole.z}[axis]);
  }
  active_.blend(dst.value.low, values);
  dst.tainted &= ~active_.bits;
}

// A warp keeps its locals until the launch ends, and the next block in its slot uses them again.
Allocation& WarpRunner::local_of(WarpState& warp, const Path& path, const Actor& actor) {
  const Code& instruction = datapath_.code()[path.pc];
  const lang::Function& function = world_.program.functions[instruction.function];
  auto& locals = warp.locals_of(path.calls.size(), instruction.function, function.slots.size());
  locals.set_users(locals.users | path.lanes, {});
  Allocation*& local = locals.slots[instruction.imm];
  if (local == nullptr) {
    world_.here = actor.site;
    local = &create_local(world_, function.slots[instruction.imm], Space::Local, 0);
    world_.memory.touch(*local);
  }
  return *local;
}

void WarpRunner::declare(WarpState& warp, const Path& path, const Actor& actor) {
  if (world_.program.code[path.pc].a != lang::kNone) {
    throw Ending{
        Ending::Kind::Unsupported, 0, actor.site, msg("machine-variable-length-array"), {}};
  }
  Allocation& local = local_of(warp, path, actor);
  local.expired &= ~path.lanes;
  world_.steps += local.size * lane_count(path.lanes) / kBytesPerStep;
  if (path.lanes == kAllLanes) {
    local.contents.set_state(0, local.size * kWarpSize, ByteState::Unwritten);
    return;
  }
  for_each_lane(path.lanes, [&](uint32_t lane) {
    local.contents.set_state(lane * local.size, local.size, ByteState::Unwritten);
  });
}

void WarpRunner::release_locals(WarpState& warp) {
  for (const auto& at_depth : warp.locals) {
    for (const WarpState::Locals& locals : at_depth) {
      for (Allocation* local : locals.slots) {
        if (local != nullptr) world_.memory.release(*local, local->made_at);
      }
    }
  }
  warp.locals.clear();
  world_.memory.charge(-static_cast<int64_t>(warp.registers.size() * sizeof(WarpRegister)));
  warp.registers.clear();
}

Step WarpRunner::step_of(const WarpState& warp, const Path& path, const Actor& actor) {
  return {.actor = actor,
          .pc = path.pc,
          .depth = static_cast<uint32_t>(path.calls.size()),
          .base = path.base,
          .registers = warp.registers};
}

void WarpRunner::trace(const Step& step) const {
  for (Observer* observer : world_.subscribers->steps) observer->on_step(step);
}

std::vector<SiteCounts> WarpRunner::take_counts() {
  std::sort(counted_.begin(), counted_.end());
  std::vector<SiteCounts> taken;
  for (const Pc site : counted_) {
    taken.push_back(std::exchange(counts_[site], {}));
    taken.back().site = site;
  }
  counted_.clear();
  return taken;
}

}  // namespace warpwalk::machine
