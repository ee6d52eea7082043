// Calls of warp built-ins: which lanes take part in one, and when it runs.
#include <vector>

#include "machine/warp/runner.h"

namespace warpwalk::machine {
namespace {

using State = Path::State;

}  // namespace

const lang::Call& WarpRunner::call_at(Pc pc) const {
  return world_.program.calls[datapath_.code()[pc].imm];
}

const Binding& WarpRunner::binding_at(Pc pc) const { return bindings_[call_at(pc).callee]; }

const WarpRegister& WarpRunner::argument(const WarpState& warp, const Path& path,
                                         size_t index) const {
  return datapath_.read(&warp.registers[path.base], call_at(path.pc).arguments[index].operand);
}

void WarpRunner::finish_call(WarpState& warp, Path& path, const WarpCall& call) {
  const Code& instruction = datapath_.code()[path.pc];
  if (instruction.dst != lang::kNone) {
    Registers::move(warp.registers[path.base + instruction.dst], call.result, lang::Scalar::U64,
                    Active<kWarpSize>(path.lanes));
  }
  if (call.flops != 0)
    counts_[actor_of(warp, path).site].flops += uint64_t{call.flops} * lane_count(path.lanes);
  if (!world_.subscribers->steps.empty()) {
    Step step = step_of(warp, path, actor_of(warp, path));
    step.sources = call.sources ? &*call.sources : nullptr;
    trace(step);
  }
  path.state = State::Ready;
  ++path.pc;
}

WarpRunner::Next WarpRunner::call_builtin(WarpState& warp, Path& path, const Actor& actor) {
  const WarpBuiltin& builtin = *binding_at(path.pc).builtin;
  const bool atomic = builtin.has(WarpBuiltin::kAtomic);
  const auto& arguments = call_at(path.pc).arguments;
  for (size_t index = 0; index < arguments.size(); ++index) {
    const bool only_copied = builtin.has(WarpBuiltin::kMovesValue) && index == 1;
    const bool checked_as_address = atomic && index == 0;
    if (only_copied || checked_as_address) continue;
    datapath_.require_written(argument(warp, path, index),
                              atomic ? TaintedUse::Use::Atomic : TaintedUse::Use::Argument, actor,
                              arguments[index].span);
  }

  if (builtin.meeting == WarpBuiltin::Meeting::None) {
    run_alone(warp, path, actor, {});
    return Next::Continue;
  }
  if (builtin.meeting == WarpBuiltin::Meeting::Block) {
    path.state = State::AtBarrier;
    for (Observer* observer : world_.subscribers->steps) observer->on_arrival(actor);
  } else {
    path.state = State::AtExchange;
    release_exchanges(warp, false);
  }
  return Next::Reconsider;
}

void WarpRunner::run_alone(WarpState& warp, Path& path, const Actor& actor, WarpCall::Vote vote) {
  arguments_.resize(call_at(path.pc).arguments.size());
  for (size_t index = 0; index < arguments_.size(); ++index)
    arguments_[index] = &argument(warp, path, index);
  WarpCall call(world_, memory_, warp, actor, path.pc, arguments_);
  call.vote = vote;
  binding_at(path.pc).builtin->run(call);
  finish_call(warp, path, call);
}

LaneMask WarpRunner::lanes_named_by(const WarpState& warp, const Path& path) const {
  const Value& masks = argument(warp, path, 0).value;
  if (path.lanes == kAllLanes) return kAllLanes;
  LaneMask named = path.lanes;
  for_each_lane(path.lanes, [&](uint32_t lane) { named |= masks.low[lane]; });
  return named & ~warp.gone();
}

// An exchange happens once every lane that it names has come to one of the same kind, or is gone.
// With `insist`, nothing in the warp is ready, so lanes that wait elsewhere will never come.
bool WarpRunner::release_exchanges(WarpState& warp, bool insist) {
  const Path* earliest = nullptr;
  bool released = false;
  for (const Path& path : warp.paths) {
    if (path.state != State::AtExchange) continue;
    const WarpBuiltin* builtin = binding_at(path.pc).builtin;
    LaneMask named = lanes_named_by(warp, path);
    LaneMask meeting = 0;
    for (const Path& other : warp.paths) {
      if (other.state == State::AtExchange && (other.lanes & named) != 0 &&
          binding_at(other.pc).builtin == builtin) {
        meeting |= other.lanes;
        if (&other != &path) named |= lanes_named_by(warp, other);
      }
    }
    if ((named & ~meeting) == 0) {
      exchange(warp, meeting);
      released = true;
    } else if (earliest == nullptr || std::is_lt(compare_progress(path, *earliest))) {
      earliest = &path;
    }
  }
  const bool others_may_come = (warp.lanes_in(State::Yielded) | warp.lanes_in(State::Stuck)) != 0;
  if (released || !insist || earliest == nullptr || others_may_come) return released;

  const LaneMask missing = lanes_named_by(warp, *earliest) & ~earliest->lanes;
  world_.report_misuse(actor_of(warp, *earliest), FindingKind::InactiveLane, Severity::Warning,
                       msg("machine-lanes-missing",
                           {{"count", lane_count(missing)}, {"first", first_lane(missing)}}));
  exchange(warp, earliest->lanes);
  return true;
}

void WarpRunner::exchange(WarpState& warp, LaneMask meeting) {
  world_.steps += 4 * kWarpSteps;
  // Lanes that come from different places first bring their arguments together.
  Actor actor{&warp, meeting};
  Pc pc = 0;
  gathered_.clear();
  arguments_.clear();
  for (const Path& path : warp.paths) {
    if ((path.lanes & meeting) == 0) continue;
    const auto& arguments = call_at(path.pc).arguments;
    actor.site = actor_of(warp, path).site;
    pc = path.pc;
    if (path.lanes == kAllLanes) {
      for (size_t index = 0; index < arguments.size(); ++index)
        arguments_.push_back(&argument(warp, path, index));
      break;
    }
    const Active<kWarpSize> lanes(path.lanes);
    gathered_.resize(arguments.size());
    for (size_t index = 0; index < arguments.size(); ++index) {
      Registers::move(gathered_[index], argument(warp, path, index), arguments[index].scalar,
                      lanes);
    }
  }
  for (const WarpRegister& argument : gathered_) arguments_.push_back(&argument);

  LaneMask left_out = 0;
  for (uint32_t lane = 0; lane < kWarpSize; ++lane)
    left_out |= kLaneBits[lane] & meeting & ~arguments_[0]->value.low[lane];
  if (left_out != 0) {
    world_.report_misuse({&warp, left_out, actor.site}, FindingKind::InactiveLane,
                         Severity::Warning,
                         msg("machine-lane-left-out", {{"lane", first_lane(left_out)}}));
  }
  WarpCall call(world_, memory_, warp, actor, pc, arguments_);
  binding_at(pc).builtin->run(call);
  for (Path& path : warp.paths) {
    if ((path.lanes & meeting) != 0) finish_call(warp, path, call);
  }
}

}  // namespace warpwalk::machine
