// cudaMalloc and its relatives.
#include "machine/heap.h"
#include "machine/runtime/call.h"

namespace warpwalk::machine::runtime {
namespace {

// The pointer is stored through the first argument. Null is returned after a refusal, and also,
// with Success, for a request of no bytes.
Status allocate_into(NativeCall& call, Space space, uint64_t bytes, Allocation*& made) {
  World& world = call.world();
  const bool pinned = space == Space::Pinned;
  const uint64_t room =
      space == Space::Global ? device::kMemory - world.runtime.device_bytes : kLargestHeapBlock;
  const Status stored = answer<Address>(call, 0, 0);
  if (stored != Status::Success || bytes == 0) return stored;
  if (bytes > room) {
    return refuse(call, Status::MemoryAllocation,
                  called(call) + " asks for " + in_units(bytes) + ", and the " +
                      (pinned ? "host" : "device") + " has " + in_units(room) + " free",
                  bytes > kLargestHeapBlock
                      ? "Check the size: a negative number turns into a huge one."
                      : "Ask for less, or free what is no longer needed.",
                  "failed-allocation");
  }
  made = &heap_allocate(world, call.actor().site, space,
                        pinned ? Maker::CudaMallocHost : Maker::CudaMalloc, bytes);
  return answer(call, 0, made->address());
}

template <Space Where>
Status allocate_in(NativeCall& call) {
  Allocation* made = nullptr;
  return allocate_into(call, Where, call.get<uint64_t>(1), made);
}

uint64_t saturating_product(uint64_t a, uint64_t b) {
  uint64_t product = 0;
  return __builtin_mul_overflow(a, b, &product) ? UINT64_MAX : product;
}

// (pointer, pitch, bytes in a row, rows, slices)
Status allocate_pitched(NativeCall& call) {
  const auto row_bytes = call.get<uint64_t>(2);
  const auto rows = call.get<uint64_t>(3);
  const uint64_t units =
      row_bytes / device::kPitchAlignment + (row_bytes % device::kPitchAlignment != 0 ? 1 : 0);
  const uint64_t pitch = saturating_product(units, device::kPitchAlignment);
  const uint64_t bytes = saturating_product(saturating_product(pitch, rows), call.get<uint64_t>(4));
  Allocation* made = nullptr;
  const Status status = allocate_into(call, Space::Global, bytes, made);
  if (made != nullptr) {
    made->pitch = pitch;
    made->row_bytes = row_bytes;
    made->rows = rows;
  }
  return status == Status::Success ? answer(call, 1, pitch) : status;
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

// Registering pins the whole allocation that the range is in.
Status host_register(NativeCall& call) {
  Allocation* allocation = call.world().memory.find(call.get<Address>(0));
  if (allocation == nullptr || !allocation->live ||
      (allocation->space != Space::Host && allocation->space != Space::Pinned)) {
    return refuse(call, Status::InvalidValue, called(call) + " is not given host memory");
  }
  if (allocation->maker == Maker::CudaMallocHost) {
    return refuse(call, Status::HostMemoryAlreadyRegistered,
                  called(call) + " is given memory that is pinned already");
  }
  allocation->space = Space::Pinned;
  return Status::Success;
}

Status host_unregister(NativeCall& call) {
  Allocation* allocation = call.world().memory.find(call.get<Address>(0));
  if (allocation == nullptr || allocation->maker == Maker::CudaMallocHost ||
      !host_can_touch(allocation->space)) {
    return refuse(call, Status::HostMemoryNotRegistered,
                  called(call) + " is given memory that was not registered");
  }
  if (allocation->space == Space::Pinned) allocation->space = Space::Host;
  return Status::Success;
}

Status host_get_device_pointer(NativeCall& call) {
  const Allocation* allocation = call.find(call.get<Address>(1));
  if (allocation != nullptr && allocation->space == Space::Pinned)
    return answer(call, 0, call.get<Address>(1));
  return refuse(call, Status::InvalidValue, called(call) + " is given memory that is not pinned",
                "Allocate it with `cudaHostAlloc`, or pin it with `cudaHostRegister`.");
}

Status memory_info(NativeCall& call) {
  const Status status = answer(call, 0, device::kMemory - call.world().runtime.device_bytes);
  return status == Status::Success ? answer(call, 1, device::kMemory) : status;
}

// The values of cudaMemoryType.
void memory_type(NativeCall& call) {
  const Allocation* allocation = call.find(call.get<Address>(0));
  const Space space = allocation != nullptr && allocation->live ? allocation->space : Space::Host;
  call.give(space == Space::Pinned    ? 1
            : space == Space::Managed ? 3
            : host_can_touch(space)   ? 0
                                      : 2);
}

// (where to store its size or null, the symbol's address)
Status check_symbol(NativeCall& call) {
  const Allocation* symbol = call.find(call.get<Address>(1));
  if (symbol == nullptr || symbol->maker != Maker::Static ||
      (symbol->space != Space::Global && symbol->space != Space::Constant &&
       symbol->space != Space::Managed)) {
    return refuse(call, Status::InvalidSymbol,
                  called(call) + " is not given a `__device__` or `__constant__` variable",
                  "Pass the variable itself: no `&`, no quotes and no cast.");
  }
  return call.get<Address>(0) == 0 ? Status::Success : answer(call, 0, symbol->size);
}

constexpr Native kMemoryNatives[] = {
    {"cudaMalloc", api<allocate_in<Space::Global>>},
    {"cudaMallocManaged", api<allocate_in<Space::Managed>>},
    {"cudaHostAlloc", api<allocate_in<Space::Pinned>>},
    {"__cuda_malloc_pitched", api<allocate_pitched>},
    {"cudaFree", api<free_as<Maker::CudaMalloc>>},
    {"cudaMallocAsync", api<allocate_in_stream>},
    {"cudaFreeAsync", api<free_in_stream>},
    {"cudaFreeHost", api<free_as<Maker::CudaMallocHost>>},
    {"cudaHostRegister", api<host_register>},
    {"cudaHostUnregister", api<host_unregister>},
    {"cudaHostGetDevicePointer", api<host_get_device_pointer>},
    {"cudaMemGetInfo", api<memory_info>},
    {"__cuda_memory_type", memory_type},
    {"__cuda_symbol", api<check_symbol>},
};

}  // namespace

std::span<const Native> memory_natives() { return kMemoryNatives; }

}  // namespace warpwalk::machine::runtime
