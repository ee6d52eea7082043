// The built-ins at which threads meet: barriers, shuffles, votes, reductions, atomics and fences.
#include <algorithm>
#include <string>
#include <utility>

#include "machine/clock.h"
#include "machine/warp/runner.h"

namespace warpwalk::machine {
namespace {

using State = Path::State;

// The lane that a shuffle reads. One that would leave its group of `width` lanes reads itself.
uint32_t shuffle_source(WarpBuiltin builtin, uint32_t lane, uint32_t selector, uint32_t width) {
  const uint32_t group = lane & ~(width - 1);
  const uint32_t distance = selector % kWarpSize;
  switch (builtin) {
    case WarpBuiltin::Shuffle:
      return group + (selector & (width - 1));
    case WarpBuiltin::ShuffleUp:
      return lane - group >= distance ? lane - distance : lane;
    case WarpBuiltin::ShuffleDown:
      return lane + distance < group + width ? lane + distance : lane;
    default:
      return (lane ^ distance) < group + width ? lane ^ distance : lane;
  }
}

LaneMask nonzero_lanes(const Value& value, LaneMask lanes) {
  LaneMask found = 0;
  for (uint32_t lane = 0; lane < kWarpSize; ++lane)
    found |= value.low[lane] != 0 ? kLaneBits[lane] : 0;
  return found & lanes;
}

uint32_t vote(WarpBuiltin builtin, const Value& values, bool wide, uint32_t lane, LaneMask voters) {
  if (builtin == WarpBuiltin::MatchAny) {
    LaneMask alike = 0;
    for_each_lane(voters, [&](uint32_t other) {
      const bool same = values.low[other] == values.low[lane] &&
                        (!wide || values.high[other] == values.high[lane]);
      if (same) alike |= 1U << other;
    });
    return alike;
  }
  const LaneMask ayes = nonzero_lanes(values, voters);
  if (builtin == WarpBuiltin::Ballot) return ayes;
  return builtin == WarpBuiltin::Any ? ayes != 0 : ayes == voters;
}

int64_t reduce_pair(WarpBuiltin builtin, int64_t a, int64_t b) {
  switch (builtin) {
    case WarpBuiltin::ReduceAdd:
      return a + b;
    case WarpBuiltin::ReduceMin:
      return std::min(a, b);
    case WarpBuiltin::ReduceMax:
      return std::max(a, b);
    case WarpBuiltin::ReduceAnd:
      return a & b;
    case WarpBuiltin::ReduceOr:
      return a | b;
    default:
      return a ^ b;
  }
}

uint32_t reduce_lanes(WarpBuiltin builtin, const Value& values, lang::Scalar type, LaneMask lanes) {
  const auto of = [&](uint32_t lane) { return static_cast<int64_t>(widened(values, lane, type)); };
  int64_t total = of(first_lane(lanes));
  for_each_lane(lanes & (lanes - 1),
                [&](uint32_t lane) { total = reduce_pair(builtin, total, of(lane)); });
  return static_cast<uint32_t>(total);
}

// Whether a thread that left the kernel at `exit` must have gone around a barrier to get there.
// It need not have if the `return` comes first, is in the other branch, or shares a loop with it.
bool lies_beyond(const lang::Program& program, Pc exit, Pc barrier) {
  if ((program.code[exit].flags & lang::kEarly) == 0) return true;
  if (exit < barrier) return false;
  std::vector<bool> reached(exit - barrier + 1);
  reached[0] = true;
  const Pc end = program.functions[program.origins[exit].function].end;
  for (Pc pc = barrier; pc < end; ++pc) {
    const lang::Op op = program.code[pc].op;
    const bool jumps = lang::is_jump(op);
    const Pc target = program.code[pc].imm;
    if (pc > exit && jumps && target <= barrier) return false;
    if (pc >= exit || !reached[pc - barrier]) continue;
    if (jumps && target > pc && target <= exit) reached[target - barrier] = true;
    if (op != lang::Op::Jump && op != lang::Op::Return) reached[pc + 1 - barrier] = true;
  }
  return reached.back();
}

void warn_of_lanes(World& world, const Actor& actor, const Message& message) {
  world.report_misuse(actor, FindingKind::InactiveLane, Severity::Warning, message);
}

WarpRegister same_for_all(uint64_t bits) {
  WarpRegister result{};
  for (uint32_t lane = 0; lane < kWarpSize; ++lane) result.value.set(lane, bits);
  return result;
}

}  // namespace

const lang::Call& WarpRunner::call_at(Pc pc) const {
  return world_.program.calls[datapath_.code()[pc].imm];
}

const Binding& WarpRunner::binding_at(Pc pc) const { return bindings_[call_at(pc).callee]; }

const WarpRegister& WarpRunner::argument(const WarpState& warp, const Path& path,
                                         size_t index) const {
  const auto& arguments = call_at(path.pc).arguments;
  static const WarpRegister kZero{};
  if (index >= arguments.size()) return kZero;
  return datapath_.read(&warp.registers[path.base], arguments[index].operand);
}

void WarpRunner::finish_call(WarpState& warp, Path& path, const WarpRegister& result,
                             const PerLane<uint32_t>* sources) {
  const Code& instruction = datapath_.code()[path.pc];
  if (instruction.dst != lang::kNone) {
    Registers::move(warp.registers[path.base + instruction.dst], result, lang::Scalar::U64,
                    Active<kWarpSize>(path.lanes));
  }
  if (!world_.subscribers->steps.empty()) {
    Step step = step_of(warp, path, actor_of(warp, path));
    step.sources = sources;
    trace(step);
  }
  path.state = State::Ready;
  ++path.pc;
}

WarpRunner::Next WarpRunner::call_builtin(WarpState& warp, Path& path, const Actor& actor) {
  const WarpBuiltin builtin = binding_at(path.pc).builtin;
  const auto& arguments = call_at(path.pc).arguments;
  for (size_t index = 0; index < arguments.size(); ++index) {
    const bool only_copied = is_shuffle(builtin) && index == 1;
    const bool checked_as_address = is_atomic(builtin) && index == 0;
    if (only_copied || checked_as_address) continue;
    datapath_.require_written(
        argument(warp, path, index),
        is_atomic(builtin) ? TaintedUse::Use::Atomic : TaintedUse::Use::Argument, actor,
        arguments[index].span);
  }

  if (is_barrier(builtin)) {
    path.state = State::AtBarrier;
    for (Observer* observer : world_.subscribers->steps) observer->on_arrival(actor);
    return Next::Reconsider;
  }
  if (is_exchange(builtin)) {
    path.state = State::AtExchange;
    release_exchanges(warp, false);
    return Next::Reconsider;
  }
  if (is_atomic(builtin)) {
    call_atomic(warp, path, actor);
    return Next::Continue;
  }

  uint64_t result = 0;
  switch (builtin) {
    case WarpBuiltin::FenceBlock:
      world_.announce(&Observer::on_fence, actor, FenceScope::Block);
      break;
    case WarpBuiltin::FenceDevice:
      world_.announce(&Observer::on_fence, actor, FenceScope::Device);
      break;
    case WarpBuiltin::FenceSystem:
      world_.announce(&Observer::on_fence, actor, FenceScope::System);
      break;
    case WarpBuiltin::PipelineCopy:
      world_.announce(&Observer::on_pipeline_copy, actor, argument(warp, path, 0).value,
                      argument(warp, path, 1).value);
      break;
    case WarpBuiltin::PipelineCommit:
      world_.announce(&Observer::on_pipeline_commit, actor);
      break;
    case WarpBuiltin::PipelineWait:
      world_.announce(&Observer::on_pipeline_wait, actor, argument(warp, path, 0).value);
      break;
    case WarpBuiltin::ActiveMask:
      result = path.lanes;
      break;
    case WarpBuiltin::Clock:
      // Each reading costs many cycles, so that a loop which waits for the clock soon ends.
      result = warp.cycles += clock_model::kCyclesPerClockRead;
      world_.announce(&Observer::on_device_clock_read);
      break;
    case WarpBuiltin::Sleep:
      warp.spin.polled();
      warp.cycles += argument(warp, path, 0).value.low[first_lane(path.lanes)];
      break;
    default:
      world_.report_misuse(actor, FindingKind::Assertion, Severity::Error, msg("machine-trap"));
      world_.raise_sticky_error(Status::LaunchFailure);
      throw LaunchAborted{};
  }
  finish_call(warp, path, same_for_all(result));
  return Next::Continue;
}

void WarpRunner::call_atomic(WarpState& warp, Path& path, const Actor& actor) {
  const WarpBuiltin builtin = binding_at(path.pc).builtin;
  const lang::Scalar type = call_at(path.pc).arguments.back().scalar;
  const size_t operand = builtin == WarpBuiltin::AtomicCas ? 2 : 1;
  if (datapath_.code()[path.pc].dst != lang::kNone) warp.spin.polled();
  if (lang::is_float(type) && builtin == WarpBuiltin::AtomicAdd) {
    counts_[actor.site].flops += lane_count(path.lanes);
  }
  WarpRegister old{};
  old.value =
      memory_.atomic({actor, active_, path.pc, false}, builtin, argument(warp, path, 0),
                     argument(warp, path, operand).value, argument(warp, path, 1).value, type);
  finish_call(warp, path, old);
}

LaneMask WarpRunner::lanes_named_by(const WarpState& warp, const Path& path) const {
  const Value& masks = argument(warp, path, 0).value;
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
    const WarpBuiltin builtin = binding_at(path.pc).builtin;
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
      exchange(warp, meeting, builtin);
      released = true;
    } else if (earliest == nullptr || std::is_lt(compare_progress(path, *earliest))) {
      earliest = &path;
    }
  }
  const bool others_may_come = (warp.lanes_in(State::Yielded) | warp.lanes_in(State::Stuck)) != 0;
  if (released || !insist || earliest == nullptr || others_may_come) return released;

  const LaneMask missing = lanes_named_by(warp, *earliest) & ~earliest->lanes;
  warn_of_lanes(world_, actor_of(warp, *earliest),
                msg("machine-lanes-missing",
                    {{"count", lane_count(missing)}, {"first", first_lane(missing)}}));
  exchange(warp, earliest->lanes, binding_at(earliest->pc).builtin);
  return true;
}

void WarpRunner::exchange(WarpState& warp, LaneMask meeting, WarpBuiltin builtin) {
  world_.steps += 4 * kWarpSteps;
  // The lanes may come from different places, so first bring their arguments together.
  enum : uint8_t { kMask, kValue, kSelector, kWidth, kArguments };
  std::array<WarpRegister, kArguments> given{};
  Pc site = 0;
  lang::Scalar type = lang::Scalar::I32;
  for (const Path& path : warp.paths) {
    if ((path.lanes & meeting) == 0) continue;
    const Active<kWarpSize> lanes(path.lanes);
    const auto& arguments = call_at(path.pc).arguments;
    for (size_t index = 0; index < arguments.size() && index < kArguments; ++index) {
      Registers::move(given[index], argument(warp, path, index), arguments[index].scalar, lanes);
    }
    if (arguments.size() > kValue) type = arguments[kValue].scalar;
    site = actor_of(warp, path).site;
  }

  WarpRegister result{};
  result.taint = given[kValue].taint;
  if (const LaneMask tainted = given[kValue].tainted; tainted != 0 && is_shuffle(builtin)) {
    const bool are_last = (meeting & ~tainted) >> first_lane(tainted) == 0;
    world_.taints.shuffle(result.taint, are_last && builtin == WarpBuiltin::ShuffleUp);
  }
  PerLane<uint32_t> sources{};
  LaneMask left_out = 0;
  LaneMask bad_width = 0;
  LaneMask synced = 0;
  for_each_lane(meeting, [&](uint32_t lane) {
    const LaneMask bit = 1U << lane;
    const LaneMask partners = (given[kMask].value.low[lane] | bit) & meeting;
    left_out |= bit & ~given[kMask].value.low[lane];
    if (builtin == WarpBuiltin::SyncWarp) {
      if ((synced & bit) == 0)
        world_.announce(&Observer::on_warp_sync, Actor{&warp, partners, site});
      synced |= partners;
    } else if (is_shuffle(builtin)) {
      const uint32_t asked = given[kWidth].value.low[lane];
      const bool valid = std::has_single_bit(asked) && asked <= kWarpSize;
      if (!valid) bad_width |= bit;
      const uint32_t width = valid ? asked : kWarpSize;
      const uint32_t source = sources[lane] =
          shuffle_source(builtin, lane, given[kSelector].value.low[lane], width);
      result.value.set(lane, given[kValue].value.get<uint64_t>(source));
      if (!has_lane(partners, source)) result.taint = Taints::absent_at(site);
      if (!has_lane(partners & ~given[kValue].tainted, source)) result.tainted |= bit;
    } else if (is_reduction(builtin)) {
      result.value.low[lane] = reduce_lanes(builtin, given[kValue].value, type, partners);
    } else {
      result.value.low[lane] =
          vote(builtin, given[kValue].value, lang::size_of(type) == 8, lane, partners);
    }
  });
  if (left_out != 0) {
    warn_of_lanes(world_, {&warp, left_out, site},
                  msg("machine-lane-left-out", {{"lane", first_lane(left_out)}}));
  }
  if (bad_width != 0) {
    const auto width = given[kWidth].value.get<int32_t>(first_lane(bad_width));
    warn_of_lanes(world_, {&warp, bad_width, site},
                  msg("machine-shuffle-width", {{"width", width}}));
  }
  for (Path& path : warp.paths) {
    if ((path.lanes & meeting) != 0)
      finish_call(warp, path, result, is_shuffle(builtin) ? &sources : nullptr);
  }
}

void WarpRunner::release_barrier(std::span<WarpState> warps) {
  std::vector<Arrival> arrivals;
  std::vector<const Path*> places;
  std::array<LaneMask, kMaxWarps> returned{};
  std::array<LaneMask, kMaxWarps> ran_off{};
  uint32_t waiting = 0;
  uint32_t ayes = 0;
  arrivals.reserve(warps.size());
  for (const WarpState& warp : warps) {
    for (const Path& path : warp.paths) {
      auto place = std::find_if(places.begin(), places.end(), [&](const Path* seen) {
        return std::is_eq(compare_progress(*seen, path));
      });
      if (place == places.end()) place = places.insert(place, &path);
      arrivals.push_back({actor_of(warp, path), static_cast<uint32_t>(place - places.begin())});
      waiting += lane_count(path.lanes);
      ayes += lane_count(nonzero_lanes(argument(warp, path, 0).value, path.lanes));
    }
  }
  const Path& first = *places.front();
  const Pc barrier = first.calls.empty() ? first.pc : first.calls.front().call;
  for (const WarpState& warp : warps) {
    for (const WarpState::Exit& exit : warp.exits) {
      (lies_beyond(world_.program, exit.pc, barrier) ? ran_off : returned)[warp.index] |=
          exit.lanes;
    }
  }
  world_.announce(&Observer::on_barrier, Barrier{warps[0].block,
                                                 arrivals,
                                                 {returned.data(), warps.size()},
                                                 {ran_off.data(), warps.size()}});
  for (WarpState& warp : warps) {
    for (Path& path : warp.paths) {
      const WarpBuiltin builtin = binding_at(path.pc).builtin;
      const bool agreed = builtin == WarpBuiltin::BarrierAnd ? ayes == waiting : ayes != 0;
      finish_call(warp, path, same_for_all(builtin == WarpBuiltin::BarrierCount ? ayes : agreed));
    }
  }
}

}  // namespace warpwalk::machine
