#include "machine/host_interpreter.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "machine/commands/processor.h"
#include "machine/library/state.h"
#include "machine/raw.h"
#include "machine/runtime/runtime.h"
#include "machine/statics.h"

namespace warpwalk::machine {

using lang::Op;

namespace {

bool calls_destructor(const lang::Program& program, const lang::Instruction& call) {
  const uint32_t callee = program.calls[call.imm].callee;
  return callee != lang::kNone && program.functions[callee].destructor;
}

}  // namespace

HostInterpreter::HostInterpreter(World& world, std::span<const Binding> bindings)
    : world_(world), bindings_(bindings), datapath_(world), vectoriser_(world, bindings) {
  datapath_.decode();
  pc_ = world_.here = world_.program.functions[world_.program.entry].begin;
}

void HostInterpreter::start() {
  Reg* frame = open_frame(world_.program.functions[world_.program.entry], 2);
  Datapath<1>::broadcast(frame[0], world_.options.arguments.size(), active_);
  Datapath<1>::broadcast(frame[1], create_argv(world_), active_);
}

void HostInterpreter::run() {
  if (world_.continuation) {
    finish_native_call();
    if (world_.host_must_yield) return;
  }
  try {
    interpret();
  } catch (const Unwinding& unwinding) {
    unwind(unwinding.from);
  }
  if (ended_at_ != lang::kNone) {
    pc_ = std::exchange(ended_at_, lang::kNone) + 1;
    world_.leave_out_work();
  }
}

// The vectoriser's countdown does the watching, so that no other lap pays for a test.
void HostInterpreter::end_loop(Pc foot) {
  last_laps_.push_back(foot);
  vectoriser_.make_due(world_.program.code[foot].imm);
}

// Apart from run(), whose handler would keep this loop's variables out of registers.
[[gnu::noinline]] void HostInterpreter::interpret() {
  const Code* code = datapath_.code();
  Reg* frame = registers_.data() + base_;
  const uint8_t announced = world_.options.host_steps ? lang::kStatement : 0;
  for (Pc pc = pc_;;) {
    const Code& instruction = code[pc];
    const auto who = [this, pc] { return actor(pc); };
    ++world_.steps;
    if ((instruction.flags & announced) != 0) [[unlikely]]
      announce_step(pc, false);
    // Most instructions are one of these two, and a test is quicker than the switch's jump.
    if (lang::is_arithmetic(instruction.op)) {
      datapath_.compute(instruction, frame, active_, who);
      ++pc;
      continue;
    }
    if (instruction.op == Op::Load) {
      load(instruction, frame, pc++);
      continue;
    }
    switch (instruction.op) {
      case Op::Move:
        Datapath<1>::move(frame[instruction.dst], datapath_.read(frame, instruction.a),
                          instruction.type, active_);
        break;
      case Op::Unset:
        Datapath<1>::unset(frame[instruction.dst], who().site, active_);
        break;
      case Op::Builtin:
        throw Ending{Ending::Kind::Unsupported, 0, who().site, msg("machine-indices-on-host"), {}};
      case Op::Local: {
        const Allocation* local = slot_of(instruction);
        if (local == nullptr) local = &make_local(instruction, 0, pc);
        Datapath<1>::broadcast(frame[instruction.dst], local->address(), active_);
        break;
      }
      case Op::Declare:
        declare(instruction, frame, pc);
        break;
      case Op::Expire:
        expire(instruction);
        break;
      case Op::Store:
        store(instruction, frame, pc);
        if (world_.host_must_yield) [[unlikely]]
          return yield_at(pc + 1);
        break;
      case Op::Copy:
      case Op::Zero:
        copy_or_zero(instruction, frame, pc);
        if (world_.host_must_yield) [[unlikely]]
          return yield_at(pc + 1);
        break;
      case Op::Branch:
        if (datapath_.decide(instruction, frame, active_, who) == 0) break;
        [[fallthrough]];
      case Op::Jump:
        if (instruction.imm <= pc && must_pause_at_lap(instruction, pc))
          return yield_at(instruction.imm);
        pc = instruction.imm;
        continue;
      case Op::Call:
        // Leaving a scope begins with its destructors, after which its variables say nothing.
        if (announced != 0 && calls_destructor(world_.program, instruction))
          announce_step(pc, true);
        frame = enter(instruction, pc);
        if (!world_.should_pause()) continue;
        return yield_at(pc);
      case Op::Return:
        if (announced != 0) announce_step(pc, true);
        if (calls_.size() == floor_) [[unlikely]]
          return leave_outermost(instruction, pc);
        frame = leave(instruction, pc);
        break;
      case Op::CallNative:
        datapath_.call_native(*bindings_[world_.program.calls[instruction.imm].callee].native, pc,
                              frame, who());
        if (world_.host_must_yield) [[unlikely]]
          return yield_at(world_.continuation ? pc : pc + 1);
        break;
      case Op::Launch:
        launch(instruction, frame, pc);
        if (world_.host_must_yield) return yield_at(pc + 1);
        break;
      default:
        __builtin_unreachable();
    }
    ++pc;
  }
}

[[gnu::noinline]] void HostInterpreter::announce_step(Pc pc, bool returns) {
  const lang::Function& function = world_.program.functions[datapath_.code()[pc].function];
  if (world_.program.sources.file(function.span.file).library) return;
  world_.announce(&Observer::on_host_step,
                  HostStep{pc, returns, static_cast<uint32_t>(calls_.size()), base_,
                           static_cast<uint32_t>(slots_.size() - function.slots.size())});
}

[[gnu::always_inline]] inline bool HostInterpreter::must_pause_at_lap(const Code& instruction,
                                                                      Pc pc) {
  if (vectoriser_.is_due(instruction.imm)) [[unlikely]] {
    run_laps_in_vectors(instruction, pc);
    if (ended_at_ != lang::kNone) return true;
  }
  if (spin_.wants_a_look()) [[unlikely]] {
    const size_t live = base_ + world_.program.functions[instruction.function].registers;
    const auto verdict = spin_.look<1>(pc, 1, world_.changes, calls_, {registers_.data(), live});
    if (verdict == SpinWatch::Verdict::Stuck) {
      world_.commands->host_spins(actor(pc).site);
      return true;
    }
  }
  return world_.should_pause();
}

[[gnu::noinline]] void HostInterpreter::run_laps_in_vectors(const Code& jump, Pc pc) {
  if (std::erase(last_laps_, pc) != 0) {
    ended_at_ = pc;
    return vectoriser_.make_due(jump.imm);
  }
  const lang::Function& function = world_.program.functions[jump.function];
  vectoriser_.run(jump.imm, {std::span(registers_).subspan(base_, function.registers),
                             std::span(slots_).last(function.slots.size()), actor(pc).site});
}

inline HostInterpreter::Reg* HostInterpreter::open_frame(const lang::Function& function,
                                                         size_t arguments) {
  const size_t needed = base_ + std::max<size_t>(function.registers, arguments) + 1;
  if (needed > registers_.size()) [[unlikely]] {
    world_.memory.charge(static_cast<int64_t>((2 * needed - registers_.size()) * sizeof(Reg)));
    registers_.resize(2 * needed);
  }
  if (!function.slots.empty()) slots_.resize(slots_.size() + function.slots.size());
  return registers_.data() + base_;
}

inline HostInterpreter::Reg* HostInterpreter::enter(const Code& instruction, Pc& pc) {
  const lang::Program& program = world_.program;
  const lang::Call& call = program.calls[instruction.imm];
  const Pc site = world_.here = actor(pc).site;
  uint32_t callee = call.callee;
  if (callee == lang::kNone) {
    const Reg& pointer = datapath_.read(registers_.data() + base_, instruction.a);
    datapath_.require_written(pointer, TaintedUse::Use::Address, actor(pc), program.origins[pc].a);
    callee = function_at(world_, pointer.value.get<Address>(0), site);
  }
  if (calls_.size() >= world_.options.limits.host_calls) {
    throw calls_too_deep(site, world_.options.limits.host_calls);
  }
  const uint32_t caller = base_;
  calls_.push_back({pc, caller, site});
  base_ += program.functions[instruction.function].registers;
  const lang::Function& function = program.functions[callee];
  Reg* frame = open_frame(function, call.arguments.size());
  datapath_.pass_arguments(call, registers_.data() + caller, frame, active_);
  pc = function.begin;
  return frame;
}

// Leaves `pc` at the call.
inline HostInterpreter::Reg* HostInterpreter::leave(const Code& instruction, Pc& pc) {
  const Reg& result = datapath_.read(registers_.data() + base_, instruction.a);

  const size_t slots = world_.program.functions[instruction.function].slots.size();
  if (slots != 0) close_slots(slots, pc);
  const CallRecord record = calls_.back();
  Reg* frame = registers_.data() + record.base;
  const lang::Operand dst = datapath_.code()[record.call].dst;
  if (dst != lang::kNone) {
    if (instruction.has(lang::kFellOff)) {
      Datapath<1>::unset(frame[dst], actor(pc).site, active_);
    } else {
      Datapath<1>::move(frame[dst], result, instruction.type, active_);
    }
  }
  calls_.pop_back();
  base_ = record.base;
  pc = record.call;
  return frame;
}

// An exception may leave neither a destructor nor a stream's host function.
bool HostInterpreter::has_handler(Pc from) const {
  const lang::Program& program = world_.program;
  for (size_t depth = calls_.size();; from = calls_[--depth].call) {
    const Code& call = datapath_.code()[from];
    if (program.calls[call.imm].in_try) return true;
    if (depth == floor_ || program.functions[call.function].destructor) return false;
  }
}

// Leaves functions until one has a landing pad.
void HostInterpreter::unwind(Pc from) {
  if (!has_handler(from)) {
    NativeCall call(world_, {nullptr, 1, world_.library->thrown.site}, from, {});
    end_with_uncaught_exception(call);
  }
  for (;; calls_.pop_back()) {
    const Code& call = datapath_.code()[from];
    pc_ = world_.program.calls[call.imm].landing;
    if (pc_ != lang::kNone) return;
    close_slots(world_.program.functions[call.function].slots.size(), from);
    from = calls_.back().call;
    base_ = calls_.back().base;
  }
}

// From `main`, or from a host function.
void HostInterpreter::leave_outermost(const Code& instruction, Pc pc) {
  if (interruptions_.empty()) {
    const Reg& result = datapath_.read(registers_.data() + base_, instruction.a);
    throw Ending{Ending::Kind::Exited, result.value.get<int32_t>(0), pc, {}, {}};
  }
  close_slots(world_.program.functions[instruction.function].slots.size(), pc);
  pc_ = calls_.back().call;
  base_ = calls_.back().base;
  calls_.pop_back();
  floor_ = interruptions_.back().floor;
  world_.continuation = std::move(interruptions_.back().continuation);
  interruptions_.pop_back();
  world_.commands->host_function_returned();
}

std::vector<HostStep> HostInterpreter::frames() const {
  const lang::Program& program = world_.program;
  std::vector<HostStep> frames;
  uint32_t first_slot = 0;
  for (uint32_t depth = 0; depth <= calls_.size(); ++depth) {
    const CallRecord at = depth < calls_.size() ? calls_[depth] : CallRecord{pc_, base_};
    frames.push_back({at.call, false, depth, at.base, first_slot});
    first_slot += program.functions[program.origins[at.call].function].slots.size();
  }
  return frames;
}

// Its frame goes on top of the program's, as a signal handler's does.
void HostInterpreter::interrupt(Address function, std::span<const uint64_t> arguments, Pc site) {
  const lang::Program& program = world_.program;
  const lang::Function& callee = program.functions[function_at(world_, function, site)];
  if (calls_.size() >= world_.options.limits.host_calls) {
    throw calls_too_deep(site, world_.options.limits.host_calls);
  }
  interruptions_.push_back({floor_, std::exchange(world_.continuation, nullptr)});
  calls_.push_back({pc_, base_, site});
  floor_ = calls_.size();
  base_ += program.functions[datapath_.code()[pc_].function].registers;
  Reg* frame = open_frame(callee, arguments.size());
  for (const uint64_t argument : arguments) Datapath<1>::broadcast(*frame++, argument, active_);
  pc_ = callee.begin;
}

void HostInterpreter::finish_native_call() {
  NativeCall call(world_, actor(pc_), pc_, {});
  std::exchange(world_.continuation, nullptr)(call);
  const lang::Operand dst = datapath_.code()[pc_++].dst;
  if (dst != lang::kNone) Datapath<1>::broadcast(registers_[base_ + dst], call.result(), active_);
}

void HostInterpreter::close_slots(size_t count, Pc pc) {
  for (; count > 0; --count) {
    if (slots_.back() != nullptr)
      world_.memory.release(*slots_.back(), world_.span_at(actor(pc).site));
    slots_.pop_back();
  }
}

inline Allocation*& HostInterpreter::slot_of(const Code& instruction) {
  const size_t count = world_.program.functions[instruction.function].slots.size();
  return slots_[slots_.size() - count + instruction.imm];
}

// `size` is for an array sized at run time.
Allocation& HostInterpreter::make_local(const Code& instruction, uint64_t size, Pc pc) {
  world_.here = actor(pc).site;
  const lang::Slot& slot = world_.program.functions[instruction.function].slots[instruction.imm];
  return *(slot_of(instruction) = &create_local(world_, slot, Space::Host, size));
}

void HostInterpreter::expire(const Code& instruction) {
  Allocation* local = slot_of(instruction);
  if (local == nullptr) return;
  world_.memory.discard(local->contents);
  local->live = false;
  local->expired = 1;
}

void HostInterpreter::declare(const Code& instruction, const Reg* frame, Pc pc) {
  Allocation* local = slot_of(instruction);
  if (local != nullptr) {
    local->live = true;
    local->expired = 0;
  }
  if (world_.program.code[pc].a != lang::kNone) {
    const Reg& size = datapath_.read(frame, instruction.a);
    if (local != nullptr) world_.memory.release(*local, world_.span_at(actor(pc).site));
    make_local(instruction, size.value.get<uint64_t>(0), pc);
  } else if (local != nullptr && local->contents.ready) {
    local->contents.set_state(0, local->size, ByteState::Unwritten);
    world_.steps += local->size / kBytesPerStep;
  }
}

// Plain host memory that was touched before needs no more than these tests.
inline Location HostInterpreter::locate(const Reg& pointer, uint64_t offset, uint64_t bytes,
                                        AccessKind kind, Pc pc) {
  const Address address = pointer.value.get<Address>(0) + offset;
  Allocation* allocation = world_.memory.find(address);
  if (allocation != nullptr && allocation->space == Space::Host && pointer.tainted == 0)
      [[likely]] {
    const uint64_t start = address - allocation->address();
    const uint64_t size = allocation->live ? allocation->size : 0;
    if (start < size && bytes <= size - start && allocation->contents.is_resident(start, bytes))
        [[likely]]
      return {allocation, start};
  }
  return locate_with_care(pointer, offset, bytes, kind, pc);
}

Location HostInterpreter::locate_with_care(const Reg& pointer, uint64_t offset, uint64_t bytes,
                                           AccessKind kind, Pc pc) {
  if (pointer.tainted != 0) {
    datapath_.require_written(pointer, TaintedUse::Use::Address, actor(pc),
                              world_.program.origins[pc].array);
  }
  return world_.access(actor(pc), pointer.value.get<Address>(0) + offset, bytes, kind);
}

[[gnu::always_inline]] inline void HostInterpreter::load(const Code& instruction, Reg* frame,
                                                         Pc pc) {
  const uint32_t width = lang::size_of(instruction.type);
  const Location location =
      locate(datapath_.read(frame, instruction.a), instruction.imm, width, AccessKind::Load, pc);
  Reg& dst = frame[instruction.dst];
  dst.tainted = 0;
  if (!location) [[unlikely]] {
    dst.value.set<uint64_t>(0, 0);
    return;
  }
  dst.value.set(0, read_scalar(location.bytes(), instruction.type));
  const Contents& contents = location.contents();
  if (contents.tainted != 0 && contents.states.tainted(location.offset, width) != 0 &&
      !instruction.has(lang::kUnchecked)) {
    dst.tainted = 1;
    const LaneMask partly = contents.states.any_written(location.offset, width) ? 1 : 0;
    dst.taint = world_.taints.loaded_at(
        {actor(pc).site, location.allocation->address() + location.offset, partly},
        ByteState::Unwritten);
  }
}

[[gnu::always_inline]] inline void HostInterpreter::store(const Code& instruction, const Reg* frame,
                                                          Pc pc) {
  const uint32_t width = lang::size_of(instruction.type);
  const Location location =
      locate(datapath_.read(frame, instruction.a), instruction.imm, width, AccessKind::Store, pc);
  if (!location) [[unlikely]]
    return;
  const Reg& value = datapath_.read(frame, instruction.b);
  write_bits(location.bytes(), width,
             width == 8 ? value.value.get<uint64_t>(0) : value.value.low[0]);
  ++world_.changes;
  if (world_.taints.spoiling(value.tainted, value.taint) != 0) [[unlikely]] {
    location.contents().set_state(location.offset, width, ByteState::Unwritten);
    world_.announce(&Observer::on_tainted_store,
                    TaintedStore{actor(pc), location.allocation, location.offset,
                                 location.offset + width, world_.taints[value.taint]});
  } else {
    mark_written(location.contents(), location.offset, width);
  }
}

void HostInterpreter::copy_or_zero(const Code& instruction, const Reg* frame, Pc pc) {
  const uint64_t bytes = instruction.imm;
  if (bytes == 0) return;
  world_.steps += bytes / kBytesPerStep;
  ++world_.changes;
  const Location to = locate(datapath_.read(frame, instruction.a), 0, bytes, AccessKind::Store, pc);
  const Location from = instruction.op == Op::Zero ? Location{}
                                                   : locate(datapath_.read(frame, instruction.b), 0,
                                                            bytes, AccessKind::Load, pc);
  if (!to) return;
  if (from) {
    to.contents().copy_from(to.offset, from.contents(), from.offset, bytes);
  } else {
    std::memset(to.bytes(), 0, bytes);
    to.contents().set_state(to.offset, bytes, ByteState::Written);
  }
}

void HostInterpreter::launch(const Code& instruction, const Reg* frame, Pc pc) {
  const lang::Call& call = world_.program.calls[instruction.imm];
  Launch request;
  request.site = world_.here = actor(pc).site;
  request.kernel = call.callee;
  if (call.callee == lang::kNone) {
    const Reg& pointer = datapath_.read(frame, instruction.a);
    request.kernel = function_at(world_, pointer.value.get<Address>(0), request.site);
  }
  std::vector<uint64_t> shape;
  for (const lang::Argument& argument : call.arguments) {
    const Reg& value = datapath_.read(frame, argument.operand);
    const uint64_t bits = widened(value.value, 0, argument.scalar);
    if (shape.size() < lang::kLaunchArguments) {
      datapath_.require_written(value, TaintedUse::Use::Argument, actor(pc), argument.span);
      shape.push_back(bits);
    } else {
      request.arguments.push_back(bits);
      request.unwritten.push_back(value.tainted != 0 ? world_.taints[value.taint].site
                                                     : lang::kNone);
    }
  }
  const auto dim3_at = [&](size_t first) {
    return Dim3{static_cast<uint32_t>(shape[first]), static_cast<uint32_t>(shape[first + 1]),
                static_cast<uint32_t>(shape[first + 2])};
  };
  request.grid = dim3_at(0);
  request.block = dim3_at(3);
  request.dynamic_shared = shape[6];
  ++world_.changes;
  issue_launch(world_, std::move(request), shape[7]);
}

}  // namespace warpwalk::machine
