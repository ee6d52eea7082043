// What each warp built-in does, and the table of them. prelude/cuda/warp.h declares them.
#include "machine/warp/builtins.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>

#include "machine/clock.h"
#include "machine/floats.h"
#include "machine/warp/warp_call.h"

namespace warpwalk::machine {
namespace {

// Barriers: (predicate)

void sync_threads(WarpCall& /*call*/) {}
void sync_threads_count(WarpCall& call) { call.give_all(call.vote.ayes); }
void sync_threads_and(WarpCall& call) { call.give_all(call.vote.ayes == call.vote.threads); }
void sync_threads_or(WarpCall& call) { call.give_all(call.vote.ayes != 0); }

// (mask). Lanes with different masks form separate groups.
void sync_warp(WarpCall& call) {
  for (LaneMask left = call.lanes(); left != 0;) {
    const LaneMask group = call.partners(first_lane(left));
    call.world().announce(&Observer::on_warp_sync, Actor{&call.warp(), group, call.actor().site});
    left &= ~group;
  }
}

// Shuffles: (mask, value, selector, width). A lane that would leave its group reads itself.

using SourceRule = uint32_t (*)(uint32_t lane, uint32_t selector, uint32_t width);

uint32_t group_of(uint32_t lane, uint32_t width) { return lane & ~(width - 1); }

uint32_t lane_at(uint32_t lane, uint32_t index, uint32_t width) {
  return group_of(lane, width) + (index & (width - 1));
}
uint32_t lane_below(uint32_t lane, uint32_t delta, uint32_t width) {
  return lane - group_of(lane, width) >= delta ? lane - delta : lane;
}
uint32_t lane_above(uint32_t lane, uint32_t delta, uint32_t width) {
  return lane + delta < group_of(lane, width) + width ? lane + delta : lane;
}
uint32_t lane_across(uint32_t lane, uint32_t bits, uint32_t width) {
  return (lane ^ bits) < group_of(lane, width) + width ? lane ^ bits : lane;
}

bool is_same_in_all(const Value& value, uint32_t word) {
  Quad differences{};
  for_each_quad([&](uint32_t lane) { differences |= read_as<Quad>(&value.low[lane]) ^ word; });
  return !any_of(differences);
}

// The usual shuffle: every lane takes part with a written value, and the warp is one group.
bool is_plain_shuffle(const WarpCall& call) {
  return call.lanes() == kAllLanes && call.argument(1).tainted == 0 &&
         is_same_in_all(call.argument(0).value, kAllLanes) &&
         is_same_in_all(call.argument(3).value, kWarpSize);
}

template <SourceRule Source>
void shuffle(WarpCall& call) {
  const WarpRegister& values = call.argument(1);
  const Value& selectors = call.argument(2).value;
  const Value& widths = call.argument(3).value;
  WarpRegister& result = call.result;
  result.taint = values.taint;
  if (values.tainted != 0) {
    const bool are_last = (call.lanes() & ~values.tainted) >> first_lane(values.tainted) == 0;
    call.world().taints.shuffle(values.taint, are_last && Source == lane_below);
  }
  PerLane<uint32_t>& sources = call.sources.emplace();
  if (is_plain_shuffle(call)) {
    for (uint32_t lane = 0; lane < kWarpSize; ++lane)
      sources[lane] = Source(lane, selectors.low[lane] % kWarpSize, kWarpSize);
    for (uint32_t lane = 0; lane < kWarpSize; ++lane) {
      result.value.low[lane] = values.value.low[sources[lane]];
      result.value.high[lane] = values.value.high[sources[lane]];
    }
    return;
  }
  LaneMask bad_width = 0;
  for_each_lane(call.lanes(), [&](uint32_t lane) {
    const bool valid = std::has_single_bit(widths.low[lane]) && widths.low[lane] <= kWarpSize;
    if (!valid) bad_width |= 1U << lane;
    const uint32_t source = sources[lane] =
        Source(lane, selectors.low[lane] % kWarpSize, valid ? widths.low[lane] : kWarpSize);
    const LaneMask partners = call.partners(lane);
    result.value.set(lane, values.value.get<uint64_t>(source));
    if (!has_lane(partners, source)) result.taint = Taints::absent_at(call.actor().site);
    if (!has_lane(partners & ~values.tainted, source)) result.tainted |= 1U << lane;
  });
  if (bad_width == 0) return;
  call.world().report_misuse(
      {&call.warp(), bad_width, call.actor().site}, FindingKind::InactiveLane, Severity::Warning,
      msg("machine-shuffle-width", {{"width", widths.get<int32_t>(first_lane(bad_width))}}));
}

// Votes, matches and reductions: (mask, value)

uint32_t ballot_of(LaneMask ayes, LaneMask /*voters*/) { return ayes; }
uint32_t any_of_them(LaneMask ayes, LaneMask /*voters*/) { return ayes != 0; }
uint32_t all_of_them(LaneMask ayes, LaneMask voters) { return ayes == voters; }

template <uint32_t (*Count)(LaneMask ayes, LaneMask voters)>
void vote(WarpCall& call) {
  const LaneMask ayes = nonzero_lanes(call.argument(1).value);
  for_each_lane(call.lanes(), [&](uint32_t lane) {
    call.give(0, lane, Count(ayes & call.partners(lane), call.partners(lane)));
  });
}

LaneMask lanes_alike(const WarpCall& call, uint32_t lane) {
  const Value& values = call.argument(1).value;
  const lang::Scalar type = call.type(1);
  LaneMask alike = 0;
  for_each_lane(call.partners(lane), [&](uint32_t other) {
    if (widened(values, other, type) == widened(values, lane, type)) alike |= 1U << other;
  });
  return alike;
}

void match_any(WarpCall& call) {
  for_each_lane(call.lanes(), [&](uint32_t lane) { call.give(0, lane, lanes_alike(call, lane)); });
}

// Gives the lanes or 0, and whether they all agree.
void match_all(WarpCall& call) {
  for_each_lane(call.lanes(), [&](uint32_t lane) {
    const bool agree = lanes_alike(call, lane) == call.partners(lane);
    call.give(0, lane, agree ? call.partners(lane) : 0);
    call.give(1, lane, agree);
  });
}

template <auto Combine>
void reduce(WarpCall& call) {
  LaneMask group = 0;  // whose total is known
  int64_t total = 0;
  for_each_lane(call.lanes(), [&](uint32_t lane) {
    if (call.partners(lane) != group) {
      group = call.partners(lane);
      total = static_cast<int64_t>(call.get(1, first_lane(group)));
      for_each_lane(group & (group - 1), [&](uint32_t other) {
        total = Combine(total, static_cast<int64_t>(call.get(1, other)));
      });
    }
    call.give(0, lane, static_cast<uint32_t>(total));
  });
}

int64_t smaller(int64_t a, int64_t b) { return std::min(a, b); }
int64_t larger(int64_t a, int64_t b) { return std::max(a, b); }

// Atomics: (address, operand), or (address, expected, operand)

template <class Real>
Real add_reals(Real old, Real operand) {
  return std::isnan(old + operand) ? nan_from(true, operand, old) : old + operand;
}

uint64_t update_add(const AtomicUpdate& u) {
  if (u.type == lang::Scalar::F64) {
    return std::bit_cast<uint64_t>(
        add_reals(std::bit_cast<double>(u.old), std::bit_cast<double>(u.operand)));
  }
  if (u.type != lang::Scalar::F32) return u.old + u.operand;
  // The adder beside global memory takes subnormal floats for zeros, coming in and going out.
  const auto flushed = [&](float x) {
    const bool flushes = u.space != Space::Shared && std::fpclassify(x) == FP_SUBNORMAL;
    return flushes ? std::copysign(0.0F, x) : x;
  };
  const auto real = [&](uint64_t bits) {
    return flushed(std::bit_cast<float>(static_cast<uint32_t>(bits)));
  };
  return std::bit_cast<uint32_t>(flushed(add_reals(real(u.old), real(u.operand))));
}

// Only Numba has these for floats. Nothing is less than a NaN, or greater.
bool is_less(lang::Scalar type, uint64_t a, uint64_t b) {
  if (type == lang::Scalar::F64) return std::bit_cast<double>(a) < std::bit_cast<double>(b);
  if (type == lang::Scalar::F32) {
    return std::bit_cast<float>(static_cast<uint32_t>(a)) <
           std::bit_cast<float>(static_cast<uint32_t>(b));
  }
  return lang::is_signed(type) ? static_cast<int64_t>(a) < static_cast<int64_t>(b) : a < b;
}

uint64_t update_sub(const AtomicUpdate& u) { return u.old - u.operand; }
uint64_t update_exch(const AtomicUpdate& u) { return u.operand; }
uint64_t update_min(const AtomicUpdate& u) {
  return is_less(u.type, u.operand, u.old) ? u.operand : u.old;
}
uint64_t update_max(const AtomicUpdate& u) {
  return is_less(u.type, u.old, u.operand) ? u.operand : u.old;
}
uint64_t update_inc(const AtomicUpdate& u) { return u.old >= u.operand ? 0 : u.old + 1; }
uint64_t update_dec(const AtomicUpdate& u) {
  return u.old == 0 || u.old > u.operand ? u.operand : u.old - 1;
}
uint64_t update_and(const AtomicUpdate& u) { return u.old & u.operand; }
uint64_t update_or(const AtomicUpdate& u) { return u.old | u.operand; }
uint64_t update_xor(const AtomicUpdate& u) { return u.old ^ u.operand; }
uint64_t update_cas(const AtomicUpdate& u) { return u.old == u.expected ? u.operand : u.old; }

void run_atomic(WarpCall& call, const AtomicOperation& operation) {
  const size_t last = call.count() - 1;
  if (call.result_used()) call.warp().spin.polled();
  if (operation.update == update_add && lang::is_float(call.type(last))) call.flops = 1;
  const Active<kWarpSize> active(call.lanes());
  const uint64_t changes = call.world().changes;
  call.result.value =
      call.memory().atomic({call.actor(), active, call.pc(), false}, operation, call.argument(0),
                           call.argument(last).value, call.argument(1).value, call.type(last));
  if (operation.update == update_cas && call.world().changes == changes) call.warp().spin.failed();
}

template <uint64_t (*Update)(const AtomicUpdate&)>
void atomic(WarpCall& call) {
  run_atomic(call, {Update, Update != update_exch});
}

// The others

template <FenceScope Scope>
void fence(WarpCall& call) {
  call.world().announce(&Observer::on_fence, call.actor(), Scope);
}

// (destination, bytes)
void pipeline_copy(WarpCall& call) {
  call.world().announce(&Observer::on_pipeline_copy, call.actor(), call.argument(0).value,
                        call.argument(1).value);
}
void pipeline_commit(WarpCall& call) {
  call.world().announce(&Observer::on_pipeline_commit, call.actor());
}
void pipeline_wait(WarpCall& call) {
  call.world().announce(&Observer::on_pipeline_wait, call.actor(), call.argument(0).value);
}

void active_mask(WarpCall& call) { call.give_all(call.lanes()); }

// Each reading costs many cycles, so that a loop which waits for the clock soon ends.
void read_cycles(WarpCall& call) {
  call.give_all(call.warp().cycles += clock_model::kCyclesPerClockRead);
  call.world().announce(&Observer::on_device_clock_read);
}

void sleep_briefly(WarpCall& call) {
  call.warp().spin.polled();
  call.warp().cycles += call.get(0, first_lane(call.lanes()));
}

// (pointer)
template <Space... kSpaces>
void points_into(WarpCall& call) {
  for_each_lane(call.lanes(), [&](uint32_t lane) {
    const Allocation* found = call.world().memory.find(call.get(0, lane));
    call.give(0, lane, found != nullptr && ((found->space == kSpaces) || ...));
  });
}

void trap(WarpCall& call) {
  call.world().report_misuse(call.actor(), FindingKind::Assertion, Severity::Error,
                             msg("machine-trap"));
  call.world().raise_sticky_error(Status::LaunchFailure);
  throw LaunchAborted{};
}

// (index), which the prelude gives as a constant
void fetch_result(WarpCall& call) {
  constexpr uint64_t kMostResults = 64;
  const uint64_t index = call.get(0, first_lane(call.lanes()));
  if (index > 0 && index < kMostResults) call.result.value = call.warp().further_result(index);
}

using Meet = WarpBuiltin::Meeting;
using enum WarpBuiltin::Trait;

constexpr WarpBuiltin kWarpBuiltins[] = {
    {"__syncthreads", Meet::Block, sync_threads},
    {"__syncthreads_count", Meet::Block, sync_threads_count},
    {"__syncthreads_and", Meet::Block, sync_threads_and},
    {"__syncthreads_or", Meet::Block, sync_threads_or},
    {"__sync_grid", Meet::Block, sync_threads, kGridWide},

    {"__syncwarp", Meet::Lanes, sync_warp},
    {"__shfl_sync", Meet::Lanes, shuffle<lane_at>, kMovesValue},
    {"__shfl_up_sync", Meet::Lanes, shuffle<lane_below>, kMovesValue},
    {"__shfl_down_sync", Meet::Lanes, shuffle<lane_above>, kMovesValue},
    {"__shfl_xor_sync", Meet::Lanes, shuffle<lane_across>, kMovesValue},
    {"__ballot_sync", Meet::Lanes, vote<ballot_of>},
    {"__any_sync", Meet::Lanes, vote<any_of_them>},
    {"__all_sync", Meet::Lanes, vote<all_of_them>},
    {"__match_any_sync", Meet::Lanes, match_any},
    {"__warp_match_all", Meet::Lanes, match_all},
    {"__reduce_add_sync", Meet::Lanes, reduce<std::plus<>{}>},
    {"__reduce_min_sync", Meet::Lanes, reduce<smaller>},
    {"__reduce_max_sync", Meet::Lanes, reduce<larger>},
    {"__reduce_and_sync", Meet::Lanes, reduce<std::bit_and<>{}>},
    {"__reduce_or_sync", Meet::Lanes, reduce<std::bit_or<>{}>},
    {"__reduce_xor_sync", Meet::Lanes, reduce<std::bit_xor<>{}>},

    {"atomicAdd", Meet::None, atomic<update_add>, kAtomic},
    {"atomicSub", Meet::None, atomic<update_sub>, kAtomic},
    {"atomicExch", Meet::None, atomic<update_exch>, kAtomic | kSwaps},
    {"atomicMin", Meet::None, atomic<update_min>, kAtomic | kKeepsBest},
    {"atomicMax", Meet::None, atomic<update_max>, kAtomic | kKeepsBest},
    {"atomicInc", Meet::None, atomic<update_inc>, kAtomic},
    {"atomicDec", Meet::None, atomic<update_dec>, kAtomic},
    {"atomicAnd", Meet::None, atomic<update_and>, kAtomic},
    {"atomicOr", Meet::None, atomic<update_or>, kAtomic},
    {"atomicXor", Meet::None, atomic<update_xor>, kAtomic},
    {"atomicCAS", Meet::None, atomic<update_cas>, kAtomic | kSwaps | kCompares},

    {"__threadfence_block", Meet::None, fence<FenceScope::Block>},
    {"__threadfence", Meet::None, fence<FenceScope::Device>},
    {"__threadfence_system", Meet::None, fence<FenceScope::System>},
    {"__pipeline_in_flight", Meet::None, pipeline_copy, kCopiesAsync},
    {"__pipeline_commit", Meet::None, pipeline_commit},
    {"__pipeline_wait_prior", Meet::None, pipeline_wait},
    {"__isGlobal", Meet::None,
     points_into<Space::Global, Space::Managed, Space::Pinned, Space::Literal>},
    {"__isShared", Meet::None, points_into<Space::Shared>},
    {"__isConstant", Meet::None, points_into<Space::Constant>},
    {"__isLocal", Meet::None, points_into<Space::Local>},
    {"__on_device", Meet::None, [](WarpCall& call) { call.give_all(1); }},
    {"__activemask", Meet::None, active_mask},
    {"clock64", Meet::None, read_cycles},
    {"__nanosleep", Meet::None, sleep_briefly},
    {"__trap", Meet::None, trap},
    {"__warp_result", Meet::None, fetch_result},
};

}  // namespace

const WarpBuiltin* find_warp_builtin(std::string_view name) {
  const WarpBuiltin* found = std::ranges::find(kWarpBuiltins, name, &WarpBuiltin::name);
  return found != std::end(kWarpBuiltins) ? found : nullptr;
}

bool has_trait(std::string_view function, WarpBuiltin::Trait trait) {
  return std::ranges::any_of(kWarpBuiltins, [&](const WarpBuiltin& builtin) {
    return builtin.has(trait) && function.starts_with(builtin.name);
  });
}

}  // namespace warpwalk::machine
