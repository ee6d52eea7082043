// The built-in functions that concern more than one thread.
#pragma once

#include <cstdint>
#include <string_view>

namespace warpwalk::machine {

enum class WarpBuiltin : uint8_t {
  None,

  Barrier,
  BarrierCount,
  BarrierAnd,
  BarrierOr,

  // Exchanges: the first argument names the lanes that take part.
  SyncWarp,
  Shuffle,
  ShuffleUp,
  ShuffleDown,
  ShuffleXor,
  Ballot,
  Any,
  All,
  MatchAny,
  ReduceAdd,
  ReduceMin,
  ReduceMax,
  ReduceAnd,
  ReduceOr,
  ReduceXor,

  AtomicAdd,
  AtomicSub,
  AtomicExch,
  AtomicMin,
  AtomicMax,
  AtomicInc,
  AtomicDec,
  AtomicAnd,
  AtomicOr,
  AtomicXor,
  AtomicCas,

  FenceBlock,
  FenceDevice,
  FenceSystem,
  PipelineCopy,
  PipelineCommit,
  PipelineWait,
  ActiveMask,
  Clock,
  Sleep,
  Trap,
};

constexpr bool is_barrier(WarpBuiltin builtin) {
  return builtin >= WarpBuiltin::Barrier && builtin <= WarpBuiltin::BarrierOr;
}
constexpr bool is_exchange(WarpBuiltin builtin) {
  return builtin >= WarpBuiltin::SyncWarp && builtin <= WarpBuiltin::ReduceXor;
}
constexpr bool is_reduction(WarpBuiltin builtin) {
  return builtin >= WarpBuiltin::ReduceAdd && builtin <= WarpBuiltin::ReduceXor;
}
constexpr bool is_shuffle(WarpBuiltin builtin) {
  return builtin >= WarpBuiltin::Shuffle && builtin <= WarpBuiltin::ShuffleXor;
}
constexpr bool is_atomic(WarpBuiltin builtin) {
  return builtin >= WarpBuiltin::AtomicAdd && builtin <= WarpBuiltin::AtomicCas;
}

WarpBuiltin find_warp_builtin(std::string_view name);

}  // namespace warpwalk::machine
