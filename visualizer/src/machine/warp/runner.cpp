#include "machine/warp/runner.h"

#include <algorithm>
#include <utility>

#include "machine/fused.h"
#include "machine/runtime/runtime.h"
#include "machine/statics.h"

namespace warpwalk::machine {

using lang::Op;

void WarpRunner::take_up_new_code() {
  const lang::Program& program = world_.program;
  if (forms_.size() == program.code.size()) return;
  bindings_ = bind_natives(program);
  datapath_.decode();
  uniform_.fit(program);
  counts_.resize(program.code.size());
  loops_.clear();  // their plans name a constant that has moved
  while (forms_.size() < program.code.size())
    forms_.push_back(form_of(program.code[forms_.size()]));
}

WarpRunner::Form WarpRunner::form_of(const lang::Instruction& instruction) const {
  if (is_fused(world_.program, instruction)) return Form::Fused;
  const Op op = instruction.op;
  if (op >= Op::Add && op <= Op::Div && lang::is_float(instruction.type)) return Form::Flop;
  if (op >= Op::Load && op <= Op::Zero) return Form::Access;
  if (lang::is_jump(op)) return op == Op::Branch ? Form::Loop : Form::Jump;
  static constexpr std::pair<Op, Form> kOwnForms[] = {
      {Op::Move, Form::Move},       {Op::Add, Form::Add},         {Op::Sub, Form::Sub},
      {Op::Mul, Form::Mul},         {Op::Shl, Form::Shl},         {Op::Index, Form::Index},
      {Op::Convert, Form::Convert}, {Op::Builtin, Form::Builtin}, {Op::Subscript, Form::Subscript}};
  for (const auto& [own, form] : kOwnForms) {
    if (own == op) return form;
  }
  return lang::is_arithmetic(op) ? Form::OtherArithmetic : Form::Rarer;
}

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
  const Frame frame = frame_at(warp, 0);
  for (uint32_t index = 0; index < launch.arguments.size(); ++index) {
    if (launch.unwritten[index] == lang::kNone) {
      frame.assign(index, kAllLanes, launch.arguments[index], &kUniform, true);
    } else {
      Registers::unset(frame.write(index, kAllLanes), launch.unwritten[index], active_);
    }
  }
}

bool WarpRunner::run(WarpState& warp, uint64_t& requests) {
  while (requests > 0) {
    Path* path = warp.next_path();
    if (path == nullptr) {
      if (warp.lanes_in(Path::State::AtExchange) == 0 || !release_exchanges(warp, true)) break;
    } else if (!follow(warp, *path, requests)) {
      return false;
    }
  }
  return true;
}

[[gnu::always_inline]] inline void WarpRunner::compute_in_lanes(const WarpState& warp,
                                                                const Path& path,
                                                                const Code& instruction,
                                                                const Frame& frame) {
  const WarpRegister& a = frame.read(instruction.a);
  const WarpRegister& b = frame.read(instruction.b);
  datapath_.compute(instruction, frame.write(instruction.dst, active_.bits), a, b, active_,
                    [&] { return actor_of(warp, path); });
}

// Runs one path for as long as it is certainly the one furthest behind. Only what is common and
// quick is done here, so that the loop keeps its variables in the processor's registers.
bool WarpRunner::follow(WarpState& warp, Path& path, uint64_t& requests) {
  const Code* code = datapath_.code();
  const Form* forms = forms_.data();
  SiteCounts* all_counts = counts_.data();
  uint64_t& steps = world_.steps;
  Pc end = warp.meeting_point(path);
  const LaneMask lanes = path.lanes;
  const uint32_t width = lane_count(lanes);
  if (active_.bits != lanes) active_.assign(lanes);
  Frame frame = frame_at(warp, path.base);
  bool tracing = is_traced();  // an observer may ask for steps once a result is not finite

  for (Pc pc = path.pc; pc < end;) {
    const Code& instruction = code[pc];
    const Pc site = instruction.has(lang::kLibrary) ? actor_of(warp, path).site : pc;
    SiteCounts& counts = all_counts[site];
    if (counts.instructions++ == 0) [[unlikely]]
      counted_.push_back(Pc{site});
    counts.lanes += width;
    steps += kWarpSteps;

    bool done = true;
    switch (forms[pc]) {
      case Form::Move:
        frame.move(instruction.dst, frame, instruction.a, instruction.type, active_);
        break;
      case Form::Add:
        done = uniform_.compute<Op::Add>(instruction, pc, frame, lanes);
        break;
      case Form::Sub:
        done = uniform_.compute<Op::Sub>(instruction, pc, frame, lanes);
        break;
      case Form::Mul:
        done = uniform_.compute<Op::Mul>(instruction, pc, frame, lanes);
        break;
      case Form::Shl:
        done = uniform_.compute<Op::Shl>(instruction, pc, frame, lanes);
        break;
      case Form::Subscript:
        done = UniformUnit::subscript(instruction, frame, lanes);
        break;
      case Form::Index:
        done = uniform_.compute<Op::Index>(instruction, pc, frame, lanes);
        break;
      case Form::Convert:
        done = uniform_.compute<Op::Convert>(instruction, pc, frame, lanes);
        break;
      case Form::Flop:
        compute_in_lanes(warp, path, instruction, frame);
        counts.flops += width;
        tracing = is_traced();
        break;
      case Form::OtherArithmetic:
        done = false;
        break;
      case Form::Builtin:
        if (!uniform_.read_builtin(warp, instruction, frame, lanes))
          read_thread_index(warp, instruction, frame);
        break;
      case Form::Access: {
        const MemoryUnit::Request request{
            {&warp, lanes, site}, active_, pc, instruction.has(lang::kVolatile)};
        if (instruction.op == Op::Load) {
          if (request.is_volatile) warp.spin.polled();
          memory_.load(request, instruction, frame);
        } else {
          memory_.write(request, instruction, frame);
        }
        if (--requests == 0) end = 0;  // the turn is over
        break;
      }
      case Form::Jump:
      case Form::Loop: {
        LaneMask taken = lanes;
        if (instruction.op == Op::Branch) {
          const UniformUnit::Verdict verdict = UniformUnit::decide(instruction, frame, lanes);
          if (verdict == UniformUnit::Verdict::Unknown) {
            taken = decide_in_lanes(warp, path, frame);
            if (taken != 0 && taken != lanes) ++counts.divergent;
          } else if ((verdict == UniformUnit::Verdict::Holds) ==
                     instruction.has(lang::kWhenFalse)) {
            taken = 0;
          }
        }
        if (tracing) [[unlikely]]
          taken = trace_jump(warp, path, frame, taken);
        const Next next = jump(warp, path, instruction, taken);
        if (next != Next::Continue) return next != Next::Pause;
        if (path.pc <= pc && forms[pc] == Form::Loop && !tracing)
          run_laps(warp, path, pc, requests);
        pc = path.pc;
        continue;
      }
      case Form::Fused:
        if (fuse(instruction, frame)) {
          counts.flops += uint64_t{2} * width;
          break;
        }
        [[fallthrough]];
      case Form::Rarer: {
        const std::optional<Next> next = execute_rarer(warp, path, counts, requests);
        tracing = is_traced();
        if (!next) break;
        if (*next != Next::Continue || requests == 0) return *next != Next::Pause;
        frame = frame_at(warp, path.base);
        pc = path.pc;
        continue;
      }
      default:
        __builtin_unreachable();
    }
    if (!done) {
      compute_otherwise(warp, path, frame);
      tracing = is_traced();
    }
    if (tracing) [[unlikely]]
      trace_simple(warp, path, frame, 0);
    path.pc = ++pc;
  }
  return true;
}

// Arithmetic that no rule for shapes has taken.
[[gnu::noinline]] void WarpRunner::compute_otherwise(const WarpState& warp, const Path& path,
                                                     const Frame& frame) {
  const Code& instruction = datapath_.code()[path.pc];
  if (uniform_.compute_other(instruction, path.pc, frame, path.lanes)) return;
  compute_in_lanes(warp, path, instruction, frame);
}

// Returns false if it must be an ordinary call, which reports what it finds.
[[gnu::noinline]] bool WarpRunner::fuse(const Code& instruction, const Frame& frame) const {
  const std::vector<lang::Argument>& arguments = world_.program.calls[instruction.imm].arguments;
  const WarpRegister& a = frame.read(arguments[0].operand);
  const WarpRegister& b = frame.read(arguments[1].operand);
  const WarpRegister& c = frame.read(arguments[2].operand);
  if (((a.tainted | b.tainted | c.tainted) & active_.bits) != 0) return false;
  WarpRegister& dst = frame.write(instruction.dst, active_.bits);
  if (!fuse_for(instruction.type)(dst.value, a.value, b.value, c.value, active_)) return false;
  dst.tainted &= ~active_.bits;
  return true;
}

[[gnu::noinline]] LaneMask WarpRunner::decide_in_lanes(const WarpState& warp, const Path& path,
                                                       const Frame& frame) {
  const Code& instruction = datapath_.code()[path.pc];
  frame.read(instruction.a);
  frame.read(instruction.b);
  return datapath_.decide(instruction, frame.registers(), active_,
                          [&] { return actor_of(warp, path); });
}

// An observer reads a result's lanes. So a traced warp soon has no shapes but its constants'.
[[gnu::noinline]] void WarpRunner::trace_simple(const WarpState& warp, const Path& path,
                                                const Frame& frame, LaneMask taken) const {
  const lang::Operand dst = datapath_.code()[path.pc].dst;
  if (dst != lang::kNone) frame.forget(dst);
  Step step = step_of(warp, path, actor_of(warp, path));
  step.taken = taken;
  trace(step);
}

// Returns the lanes that jump after all.
[[gnu::noinline]] LaneMask WarpRunner::trace_jump(const WarpState& warp, const Path& path,
                                                  const Frame& frame, LaneMask taken) const {
  const Code& instruction = datapath_.code()[path.pc];
  if (instruction.op == Op::Branch) {
    frame.read(instruction.a);
    frame.read(instruction.b);
  }
  trace_simple(warp, path, frame, taken);
  if (world_.sampler == nullptr || !world_.sampler->ends_loop()) return taken;
  world_.leave_out_work();
  return 0;
}

// An instruction that moves the path traces itself, and says what comes next.
[[gnu::noinline]] std::optional<WarpRunner::Next> WarpRunner::execute_rarer(WarpState& warp,
                                                                            Path& path,
                                                                            SiteCounts& counts,
                                                                            uint64_t& requests) {
  const Code& instruction = datapath_.code()[path.pc];
  const Frame frame = frame_at(warp, path.base);
  const Actor actor = actor_of(warp, path);
  switch (instruction.op) {
    case Op::Unset:
      Registers::unset(frame.write(instruction.dst, path.lanes), actor.site, active_);
      break;
    case Op::Local:
      frame.assign(instruction.dst, path.lanes, local_of(warp, path, actor).address(), &kUniform,
                   true);
      break;
    case Op::Declare:
      declare(warp, path, actor);
      break;
    case Op::Expire:
      local_of(warp, path, actor).expired |= path.lanes;
      break;
    case Op::Call:
      return enter(warp, path, actor);
    case Op::Return:
      return leave(warp, path, actor);
    case Op::CallNative: {
      for (const lang::Argument& argument : call_at(path.pc).arguments)
        frame.read(argument.operand);
      if (instruction.dst != lang::kNone) frame.write(instruction.dst, path.lanes);
      const Binding& binding = binding_at(path.pc);
      if (binding.builtin != nullptr) {
        if (binding.builtin->has(WarpBuiltin::kAtomic)) --requests;
        return call_builtin(warp, path, actor);
      }
      datapath_.call_native(*binding.native, path.pc, frame.registers(), actor);
      // Whether the quick way takes it depends on the processor, which must not show in the steps.
      if (forms_[path.pc] == Form::Fused)
        world_.steps -= kStepsPerNativeCall * lane_count(path.lanes);
      counts.flops += uint64_t{binding.native->flops} * lane_count(path.lanes);
      if (!world_.should_pause()) break;
      if (is_traced()) trace_simple(warp, path, frame, 0);  // as after a wait for children
      ++path.pc;
      world_.here = actor.site;
      return Next::Pause;
    }
    default:
      launch_children(instruction, frame, actor);
  }
  return std::nullopt;
}

[[gnu::always_inline]] inline WarpRunner::Next WarpRunner::jump(WarpState& warp, Path& path,
                                                                const Code& instruction,
                                                                LaneMask taken) {
  const Pc from = path.pc;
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
    if (warp.spin.wants_a_look() && gives_way(warp, path, from)) [[unlikely]]
      next = Next::Reconsider;
    if (world_.should_pause()) [[unlikely]] {
      world_.here = site_in(warp, path, from);
      next = Next::Pause;
    }
  }
  if (left_behind == 0) return next;
  split(warp, path, from + 1, left_behind);
  return next == Next::Pause ? next : Next::Reconsider;
}

void WarpRunner::launch_children(const Code& instruction, const Frame& frame, const Actor& actor) {
  const lang::Call& call = world_.program.calls[instruction.imm];
  for (const lang::Argument& argument : call.arguments) {
    datapath_.require_written(frame.read(argument.operand), TaintedUse::Use::Argument, actor,
                              argument.span);
  }
  for_each_lane(actor.lanes, [&](uint32_t lane) {
    std::vector<uint64_t> operands;
    operands.reserve(call.arguments.size());
    for (const lang::Argument& argument : call.arguments)
      operands.push_back(widened(frame.read(argument.operand).value, lane, argument.scalar));
    const uint32_t kernel =
        call.callee != lang::kNone
            ? call.callee
            : function_at(world_, frame.read(instruction.a).value.get<Address>(lane), actor.site);
    issue_child_launch(world_, {actor.warp, 1U << lane, actor.site}, kernel, operands);
  });
}

// The path has just jumped back from `branch`. If it runs some laps at once, it is left there
// again.
[[gnu::noinline]] void WarpRunner::run_laps(WarpState& warp, Path& path, Pc branch,
                                            uint64_t& requests) {
  StridedLoop* loop = loop_at(branch);
  if (loop == nullptr) return;
  const uint64_t steps_in_lap =
      (branch + 1 - path.pc) * kWarpSteps + loop->loads() * kStepsPerRequest;
  // Nothing may fall due in the jumps that are left out: a look, a pause, or another warp's turn.
  uint64_t most = warp.spin.laps_before_look();
  if (most * steps_in_lap > world_.pause_at - world_.steps)
    most = (world_.pause_at - world_.steps) / steps_in_lap;
  if (most * loop->loads() >= requests) most = (requests - 1) / loop->loads();
  const uint64_t laps =
      loop->run({warp, path, frame_at(warp, path.base), active_}, static_cast<uint32_t>(most));
  if (laps == 0) return;

  const uint32_t width = lane_count(path.lanes);
  for (Pc pc = path.pc; pc <= branch; ++pc) {
    const Pc site = site_of(datapath_.code()[pc], pc, path.calls);
    const uint64_t times = pc == branch ? laps - 1 : laps;
    SiteCounts& counts = counts_[site];
    if (counts.instructions == 0) counted_.push_back(site);
    counts.instructions += times;
    counts.lanes += times * width;
    if (forms_[pc] == Form::Flop) counts.flops += times * width;
    if (forms_[pc] == Form::Fused) counts.flops += 2 * times * width;
  }
  world_.steps += laps * steps_in_lap - kWarpSteps;
  requests -= laps * loop->loads();
  warp.spin.skip(laps - 1);
  path.pc = branch;
}

// Null if the loop has no plan, and then it is not asked for again.
StridedLoop* WarpRunner::loop_at(Pc branch) {
  if (const auto known = loops_.find(branch); known != loops_.end()) return &known->second;
  const auto zero = static_cast<lang::Operand>(lang::kConstant + world_.program.constants.size());
  if (std::optional<LoopPlan> plan = plan_loop(world_.program, branch, zero))
    return &loops_.try_emplace(branch, world_, datapath_, uniform_, std::move(*plan)).first->second;
  forms_[branch] = Form::Jump;
  return nullptr;
}

[[gnu::noinline]] void WarpRunner::split(WarpState& warp, const Path& path, Pc pc, LaneMask lanes) {
  warp.paths.push_back({.pc = pc, .lanes = lanes, .base = path.base, .calls = path.calls});
}

// Stops a path that has jumped back, if its loop seems only to wait.
[[gnu::noinline]] bool WarpRunner::gives_way(WarpState& warp, Path& path, Pc from) {
  const Code& instruction = datapath_.code()[from];
  const uint32_t live = path.base + world_.program.functions[instruction.function].registers;
  const Frame all = frame_at(warp, 0);
  for (uint32_t index = 0; index < live; ++index) all.read(index);
  const auto verdict = warp.spin.look<kWarpSize>(from, path.lanes, world_.changes, path.calls,
                                                 {warp.registers.data(), live});
  if (verdict == SpinWatch::Verdict::Busy) return false;
  path.state = verdict == SpinWatch::Verdict::Stuck ? Path::State::Stuck : Path::State::Yielded;
  if (warp.gave_way != SpinWatch::Verdict::Polling) warp.gave_way = verdict;
  path.stuck_since = world_.changes;
  path.loop = site_in(warp, path, from);
  return true;
}

void WarpRunner::open_frame(WarpState& warp, size_t end) {
  if (end < warp.registers.size()) return;
  world_.memory.charge(
      static_cast<int64_t>((end + 1 - warp.registers.size()) * sizeof(WarpRegister)));
  warp.registers.resize(end + 1);
  warp.shapes.resize(end + 1);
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
    const Value& pointer = frame_at(warp, path.base).read(instruction.a).value;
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
  const Frame frame = frame_at(warp, base);
  for (uint32_t index = 0; index < call.arguments.size(); ++index) {
    const lang::Argument& argument = call.arguments[index];
    frame.move(index, frame_at(warp, path.base), argument.operand, argument.scalar, active_);
    if (is_traced()) frame.forget(index);
  }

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
    const Frame caller = frame_at(warp, record.base);
    if (instruction.has(lang::kFellOff)) {
      Registers::unset(caller.write(dst, path.lanes), actor.site, active_);
    } else {
      caller.move(dst, frame_at(warp, path.base), instruction.a, instruction.type, active_);
    }
    if (is_traced()) caller.forget(dst);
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

void WarpRunner::read_thread_index(const WarpState& warp, const Code& instruction,
                                   const Frame& frame) const {
  WarpRegister& dst = frame.write(instruction.dst, active_.bits);
  active_.blend(dst.value, {warp.thread_index[instruction.imm], {}}, true);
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
  warp.shapes.clear();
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
