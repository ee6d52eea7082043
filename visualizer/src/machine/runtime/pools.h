// What the pools of stream-ordered allocation use and reserve.
#pragma once

#include <cstdint>

#include "machine/runtime/state.h"

namespace warpwalk::machine::runtime {

RuntimeState::Pool& pool_numbered(RuntimeState& state, uint32_t number);  // made if need be
void take_from_pool(RuntimeState::Pool& pool, uint64_t bytes);
// As a wait does: each pool gives back what it holds beyond its release threshold.
void trim_pools(RuntimeState& state);
uint64_t idle_pool_bytes(const RuntimeState& state);

}  // namespace warpwalk::machine::runtime
