// cudaMalloc and its relatives.
#include "device/occupancy.h"
#include "machine/heap.h"
#include "machine/runtime/call.h"

namespace warpwalk::machine::runtime {
namespace {

uint64_t free_device_bytes(const RuntimeState& state) {
  return device::kSimulated.memory_bytes - device::kSimulated.driver_bytes - state.device_bytes;
}

// The pointer is stored through the first argument. Null is returned after a refusal, and also,
// with Success, for a request of no bytes.
Status allocate_into(NativeCall& call, Space space, uint64_t bytes, Allocation*& made) {
  World& world = call.world();
  const bool pinned = space == Space::Pinned;
  const uint64_t room =
      space == Space::Global ? free_device_bytes(world.runtime) : kLargestHeapBlock;
  const Status stored = answer<Address>(call, 0, 0);
  if (stored != Status::Success || bytes == 0) return stored;
  if (failed(world.runtime.sticky)) return world.runtime.sticky;
  if (bytes > room) {
    return refuse(call, Status::MemoryAllocation,
                  called(call) + " asks for " + in_units(bytes) + ", and the " +
                      (pinned ? "host" : "device") + " has " + in_units(room) + " free",
                  bytes > kLargestHeapBlock
                      ? "Check the size: a negative number turns into a huge one."
                      : "Ask for less, or free what is no longer needed.",
                  FindingKind::FailedAllocation);
  }
  made = &heap_allocate(world, call.actor().site, space,
                        pinned ? Maker::CudaMallocHost : Maker::CudaMalloc, bytes);
  return answer(call, 0, made->address());
}

Status allocate_global(NativeCall& call) {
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
    return refuse(call, Status::InvalidValue, called(call) + " is given a negative width", {},
                  FindingKind::FailedAllocation);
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

// (pointer, bytes, stream)
Status allocate_in_stream(NativeCall& call) {
  World& world = call.world();
  const auto stream = find_stream(world, call.get<uint64_t>(2));
  if (!stream) return refuse_stream(call);
  Allocation* made = nullptr;
  const Status status = allocate_into(call, Space::Global, call.get<uint64_t>(1), made);
  if (made == nullptr) return status;
  made->pooled = true;
  world.announce(&Observer::on_queued_allocation, *made,
                 queue_work(world, Work::Kind::Allocate, *stream, call.actor().site));
  return status;
}

// The allocation that a call may free through its first argument, if there is one.
const Allocation* freeable(NativeCall& call, Maker maker) {
  const auto address = call.get<Address>(0);
  const Allocation* found = call.find(address);
  const bool right =
      found != nullptr && found->live && found->maker == maker && found->address() == address;
  return right ? found : nullptr;
}

// Freeing waits for the device, so that nothing still uses the memory, unless it is from the pool.
template <Maker Counterpart>
Status free_as(NativeCall& call) {
  World& world = call.world();
  const auto address = call.get<Address>(0);
  if (const Allocation* freed = freeable(call, Counterpart); freed != nullptr && freed->pooled) {
    world.announce(&Observer::on_free_without_wait, *freed, call.actor().site, nullptr);
  } else if (address != 0) {
    world.host_waits(world.work.everything(), call.actor().site, call.called_name());
  }
  return heap_free(world, call.actor(), address, Counterpart) ? Status::Success
                                                              : Status::InvalidValue;
}

// (pointer, stream). Work that is queued later cannot come before the free, so it is made at once.
Status free_in_stream(NativeCall& call) {
  World& world = call.world();
  const auto stream = find_stream(world, call.get<uint64_t>(1));
  if (!stream) return refuse_stream(call);
  if (const Allocation* freed = freeable(call, Maker::CudaMalloc)) {
    const Work& work = queue_work(world, Work::Kind::Free, *stream, call.actor().site);
    world.announce(&Observer::on_free_without_wait, *freed, work.site, &work);
  }
  return heap_free(world, call.actor(), call.get<Address>(0), Maker::CudaMalloc)
             ? Status::Success
             : Status::InvalidValue;
}

// Either result may be left out.
Status memory_info(NativeCall& call) {
  if (call.get<Address>(0) != 0) answer(call, 0, free_device_bytes(call.world().runtime));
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
    {"cudaFreeAsync", api<free_in_stream>},
    {"cudaFreeHost", api<free_as<Maker::CudaMallocHost>>},
    {"cudaMemGetInfo", api<memory_info>},
};

}  // namespace

std::span<const Native> memory_natives() { return kMemoryNatives; }

}  // namespace warpwalk::machine::runtime
