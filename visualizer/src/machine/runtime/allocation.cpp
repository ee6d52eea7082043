// cudaMalloc and its relatives.
#include <algorithm>

#include "device/occupancy.h"
#include "machine/heap.h"
#include "machine/runtime/call.h"
#include "machine/runtime/capture.h"
#include "machine/runtime/pools.h"

namespace warpwalk::machine::runtime {
namespace {

uint64_t free_device_bytes(const RuntimeState& state) {
  return device::kSimulated.memory_bytes - device::kSimulated.driver_bytes - state.device_bytes;
}

// The pointer is stored through the first argument. Null is returned after a refusal, and also,
// with Success, for a request of no bytes.
Status make_allocation(NativeCall& call, Space space, uint64_t bytes, Allocation*& made) {
  World& world = call.world();
  const bool pinned = space == Space::Pinned;
  const Status stored = answer<Address>(call, 0, 0);
  if (stored != Status::Success || bytes == 0) return stored;
  if (failed(world.runtime.sticky)) return world.runtime.sticky;
  if (const Status status = check_room(call, space, bytes); failed(status)) return status;
  made = &heap_allocate(world, call.actor().site, space,
                        pinned ? Maker::CudaMallocHost : Maker::CudaMalloc, bytes);
  return answer(call, 0, made->address());
}

// Likewise, outside the order of any stream.
Status allocate_into(NativeCall& call, Space space, uint64_t bytes, Allocation*& made) {
  const Status status = check_captures_relaxed(call);
  if (!failed(status)) return make_allocation(call, space, bytes, made);
  answer<Address>(call, 0, 0);
  return status;
}

// In a kernel, cudaMalloc and cudaFree are malloc and free.
Status allocate_in_kernel(NativeCall& call) {
  const Address address = kernel_heap_allocate(call, call.get<uint64_t>(1), Maker::Malloc);
  const Status status = answer(call, 0, address);
  return address == 0 ? Status::MemoryAllocation : status;
}

Status allocate_global(NativeCall& call) {
  if (call.on_device()) return allocate_in_kernel(call);
  Allocation* made = nullptr;
  return allocate_into(call, Space::Global, call.get<uint64_t>(1), made);
}

Status allocate_managed(NativeCall& call) {
  constexpr unsigned kAttachGlobal = 1;
  constexpr unsigned kAttachHost = 2;
  const auto flags = call.get<unsigned>(2);
  if (flags != kAttachGlobal && flags != kAttachHost) return refuse_flags(call);
  Allocation* made = nullptr;
  return allocate_into(call, Space::Managed, call.get<uint64_t>(1), made);
}

Status allocate_pinned(NativeCall& call) {
  constexpr unsigned kAll = 7;
  constexpr unsigned kWriteCombined = 4;
  const auto flags = call.get<unsigned>(2);
  if (flags > kAll) return refuse_flags(call);
  Allocation* made = nullptr;
  const Status status = allocate_into(call, Space::Pinned, call.get<uint64_t>(1), made);
  if (made != nullptr) {
    call.world().runtime.pinned[made->address()] = {made->address() + made->size,
                                                    flags & kWriteCombined};
  }
  return status;
}

uint64_t saturating_product(uint64_t a, uint64_t b) {
  uint64_t product = 0;
  return __builtin_mul_overflow(a, b, &product) ? UINT64_MAX : product;
}

// (pointer, pitch, bytes in a row, rows, slices)
Status allocate_pitched(NativeCall& call) {
  const auto row_bytes = call.get<uint64_t>(2);
  const auto rows = call.get<uint64_t>(3);
  const uint64_t pitch = device::round_up(row_bytes, device::kSimulated.pitch_alignment);
  if (call.get<Address>(1) == 0) return refuse_null_result(call);
  if (pitch < row_bytes) {
    return refuse(call, msg("runtime-negative-width", {{"call", call.called_name()}}),
                  Status::InvalidValue, FindingKind::FailedAllocation);
  }
  const uint64_t bytes = saturating_product(saturating_product(pitch, rows), call.get<uint64_t>(4));
  Allocation* made = nullptr;
  const Status status = allocate_into(call, Space::Global, bytes, made);
  if (made != nullptr) {
    made->pitch = pitch;
    made->row_bytes = row_bytes;
    made->rows = rows;
  }
  return status == Status::Success ? answer(call, 1, made != nullptr ? pitch : 0) : status;
}

// (pointer, bytes, stream, and perhaps the number of a pool)
Status allocate_in_stream(NativeCall& call) {
  World& world = call.world();
  RuntimeState& state = world.runtime;
  const auto bytes = call.get<uint64_t>(1);
  const auto stream = find_stream(world, call.get<uint64_t>(2));
  if (!stream) return refuse_stream(call);
  const uint32_t number = call.count() > 3 ? call.get<uint32_t>(3) : state.current_pool;
  RuntimeState::Pool& pool = pool_numbered(state, number);
  if (pool.largest != 0 && bytes > pool.largest - std::min(pool.used, pool.largest)) {
    return refuse(
        call,
        msg("runtime-pool-full", {{"size", in_units(bytes)}, {"limit", in_units(pool.largest)}}),
        Status::MemoryAllocation, FindingKind::FailedAllocation);
  }
  Allocation* made = nullptr;
  const Status status = make_allocation(call, Space::Global, bytes, made);
  if (made == nullptr) return status;
  made->pooled = true;
  if (is_recorded(world, *stream)) {
    state.graph_memory.insert(made->address());
  } else {
    state.pool_of[made->address()] = number;
    take_from_pool(pool, bytes);
  }
  return issue(call, *stream, Allocate{made->address()});
}

void return_to_pool(RuntimeState& state, const Allocation& freed) {
  if (const auto entry = state.pool_of.extract(freed.address()))
    state.pools[entry.mapped()].used -= freed.size;
}

Status free_now(NativeCall& call, Address address, Maker maker) {
  return heap_free(call.world(), call.actor(), address, maker) ? Status::Success
                                                               : Status::InvalidValue;
}

// Freeing waits for the device, so that nothing still uses the memory, unless it is from the pool.
template <Maker Counterpart>
Status free_as(NativeCall& call) {
  World& world = call.world();
  const auto address = call.get<Address>(0);
  if (call.on_device()) return free_now(call, address, Maker::Malloc);
  if (const Status status = check_captures_relaxed(call); failed(status) || address == 0)
    return status;
  const Allocation* freed = find_freeable(world, address, Counterpart);
  if (freed != nullptr && freed->pooled) {
    world.announce(&Observer::on_free_without_wait, *freed, call.actor().site, nullptr);
    return_to_pool(world.runtime, *freed);
    return free_now(call, address, Counterpart);
  }
  return wait_for(call, Wait::For::Device, 0, [address](NativeCall& resumed) {
    return free_now(resumed, address, Counterpart);
  });
}

// (pointer, stream)
Status free_in_stream(NativeCall& call) {
  const auto address = call.get<Address>(0);
  const auto stream = find_stream(call.world(), call.get<uint64_t>(1));
  if (!stream) return refuse_stream(call);
  RuntimeState& state = call.world().runtime;
  if (is_recorded(call.world(), *stream) && address != 0) {
    return state.graph_memory.contains(address)
               ? issue(call, *stream, Free{address})
               : refuse(call, msg("capture-free-outside-memory", {{"call", call.called_name()}}));
  }
  const Allocation* freed = find_freeable(call.world(), address, Maker::CudaMalloc);
  // This says what is wrong, if anything.
  if (freed == nullptr) return free_now(call, address, Maker::CudaMalloc);
  return_to_pool(state, *freed);
  return issue(call, *stream, Free{address});
}

// Either result may be left out.
Status memory_info(NativeCall& call) {
  const RuntimeState& state = call.world().runtime;
  const uint64_t free = free_device_bytes(state);
  if (call.get<Address>(0) != 0) answer(call, 0, free - std::min(free, idle_pool_bytes(state)));
  return call.get<Address>(1) != 0 ? answer(call, 1, device::kSimulated.memory_bytes)
                                   : Status::Success;
}

constexpr Native kMemoryNatives[] = {
    {"cudaMalloc", api_despite_faults<allocate_global>},
    {"cudaMallocManaged", api_despite_faults<allocate_managed>},
    {"cudaHostAlloc", api_despite_faults<allocate_pinned>},
    {"__cuda_malloc_pitched", api_despite_faults<allocate_pitched>},
    {"cudaFree", api<free_as<Maker::CudaMalloc>>},
    {"cudaMallocAsync", api<allocate_in_stream>},
    {"__cuda_malloc_from_pool", api<allocate_in_stream>},
    {"cudaFreeAsync", api<free_in_stream>},
    {"cudaFreeHost", api<free_as<Maker::CudaMallocHost>>},
    {"cudaMemGetInfo", api<memory_info>},
};

}  // namespace

Status check_room(NativeCall& call, Space space, uint64_t bytes) {
  const uint64_t room =
      space == Space::Global ? free_device_bytes(call.world().runtime) : kLargestHeapBlock;
  if (bytes <= room) return Status::Success;
  return refuse(call,
                msg("runtime-out-of-memory", {{"call", call.called_name()},
                                              {"size", in_units(bytes)},
                                              {"pinned", space == Space::Pinned},
                                              {"room", in_units(room)},
                                              {"absurd", bytes > kLargestHeapBlock}}),
                Status::MemoryAllocation, FindingKind::FailedAllocation);
}

std::span<const Native> memory_natives() { return kMemoryNatives; }

}  // namespace warpwalk::machine::runtime
