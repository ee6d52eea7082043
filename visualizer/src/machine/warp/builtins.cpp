#include "machine/warp/builtins.h"

#include <utility>

namespace warpwalk::machine {

WarpBuiltin find_warp_builtin(std::string_view name) {
  using enum WarpBuiltin;
  static constexpr std::pair<std::string_view, WarpBuiltin> kByName[] = {
      {"__syncthreads", Barrier},
      {"__syncthreads_count", BarrierCount},
      {"__syncthreads_and", BarrierAnd},
      {"__syncthreads_or", BarrierOr},
      {"__syncwarp", SyncWarp},
      {"__shfl_sync", Shuffle},
      {"__shfl_up_sync", ShuffleUp},
      {"__shfl_down_sync", ShuffleDown},
      {"__shfl_xor_sync", ShuffleXor},
      {"__ballot_sync", Ballot},
      {"__any_sync", Any},
      {"__all_sync", All},
      {"__match_any_sync", MatchAny},
      {"__reduce_add_sync", ReduceAdd},
      {"__reduce_min_sync", ReduceMin},
      {"__reduce_max_sync", ReduceMax},
      {"__reduce_and_sync", ReduceAnd},
      {"__reduce_or_sync", ReduceOr},
      {"__reduce_xor_sync", ReduceXor},
      {"atomicAdd", AtomicAdd},
      {"atomicSub", AtomicSub},
      {"atomicExch", AtomicExch},
      {"atomicMin", AtomicMin},
      {"atomicMax", AtomicMax},
      {"atomicInc", AtomicInc},
      {"atomicDec", AtomicDec},
      {"atomicAnd", AtomicAnd},
      {"atomicOr", AtomicOr},
      {"atomicXor", AtomicXor},
      {"atomicCAS", AtomicCas},
      {"__threadfence_block", FenceBlock},
      {"__threadfence", FenceDevice},
      {"__threadfence_system", FenceSystem},
      {"__pipeline_in_flight", PipelineCopy},
      {"__pipeline_commit", PipelineCommit},
      {"__pipeline_wait_prior", PipelineWait},
      {"__activemask", ActiveMask},
      {"clock64", Clock},
      {"__nanosleep", Sleep},
      {"__trap", Trap},
  };
  for (const auto& [known, builtin] : kByName) {
    if (known == name) return builtin;
  }
  return None;
}

}  // namespace warpwalk::machine
