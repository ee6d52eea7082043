// The calls on pools are in prelude/cuda/runtime/pools.h, which reads and writes these figures.
#include "machine/runtime/pools.h"

#include <algorithm>

#include "device/occupancy.h"
#include "machine/runtime/call.h"

namespace warpwalk::machine::runtime {
namespace {

constexpr uint64_t kPoolChunk = uint64_t{32} << 20;  // a pool grows and shrinks by this much

void trim_pool(RuntimeState::Pool& pool, uint64_t kept) {
  const uint64_t needed = std::max(pool.used, std::min(kept, pool.reserved));
  pool.reserved = device::round_up(needed, kPoolChunk);
}

RuntimeState::Pool& pool_argument(NativeCall& call) {
  return pool_numbered(call.world().runtime, call.get<uint32_t>(0));
}

void write_pool(NativeCall& call) {
  RuntimeState::Pool& pool = pool_argument(call);
  pool = call.load<RuntimeState::Pool>(call.get<Address>(1)).value_or(pool);
}

// (pool, or -1 to leave it). Gives the one that was current.
void exchange_current_pool(NativeCall& call) {
  uint32_t& current = call.world().runtime.current_pool;
  call.give(current);
  if (call.get<int>(0) >= 0) current = call.get<uint32_t>(0);
}

constexpr Native kPoolNatives[] = {
    {"__cuda_read_pool",
     [](NativeCall& call) { call.store(call.get<Address>(1), pool_argument(call)); }},
    {"__cuda_write_pool", write_pool},
    {"__cuda_trim_pool",
     [](NativeCall& call) { trim_pool(pool_argument(call), call.get<uint64_t>(1)); }},
    {"__cuda_current_pool", exchange_current_pool},
};

}  // namespace

RuntimeState::Pool& pool_numbered(RuntimeState& state, uint32_t number) {
  if (number >= state.pools.size()) state.pools.resize(number + 1);
  return state.pools[number];
}

void take_from_pool(RuntimeState::Pool& pool, uint64_t bytes) {
  pool.used += bytes;
  pool.reserved = std::max(pool.reserved, device::round_up(pool.used, kPoolChunk));
  pool.most_used = std::max(pool.most_used, pool.used);
  pool.most_reserved = std::max(pool.most_reserved, pool.reserved);
}

void trim_pools(RuntimeState& state) {
  for (RuntimeState::Pool& pool : state.pools) trim_pool(pool, pool.release_threshold);
}

uint64_t idle_pool_bytes(const RuntimeState& state) {
  uint64_t bytes = 0;
  for (const RuntimeState::Pool& pool : state.pools) bytes += pool.reserved - pool.used;
  return bytes;
}

std::span<const Native> pool_natives() { return kPoolNatives; }

}  // namespace warpwalk::machine::runtime
