// Asking what a pointer leads to, pinning the host's own memory, and hints about managed memory.
#include <iterator>
#include <utility>

#include "machine/runtime/call.h"
#include "machine/runtime/symbols.h"

namespace warpwalk::machine {

const RuntimeState::PinnedRange* find_pinned(const World& world, Address address) {
  const Allocation* allocation = world.memory.find(address);
  if (allocation == nullptr || !allocation->live || allocation->space != Space::Pinned)
    return nullptr;
  const auto after = world.runtime.pinned.upper_bound(address);
  if (after == world.runtime.pinned.begin()) return nullptr;
  const RuntimeState::PinnedRange& range = std::prev(after)->second;
  return address < range.end ? &range : nullptr;
}

namespace runtime {
namespace {

constexpr unsigned kHostPortable = 1;
constexpr unsigned kHostMapped = 2;  // which all pinned memory is
constexpr unsigned kAllRegisterFlags = 15;

Status refuse_unpinned(NativeCall& call) {
  return refuse(call, msg("runtime-not-pinned", {{"call", call.called_name()}}));
}

// Memory that the host allocated without the runtime, or null.
Allocation* registrable(NativeCall& call) {
  Allocation* found = call.world().memory.find(call.get<Address>(0));
  const bool right = found != nullptr && found->live && found->maker != Maker::CudaMallocHost &&
                     (found->space == Space::Host || found->space == Space::Pinned);
  return right ? found : nullptr;
}

Status refuse_unregistrable(NativeCall& call) {
  return refuse(call, msg("runtime-not-registrable", {{"call", call.called_name()}}));
}

// The ranges that were registered within an allocation.
auto ranges_of(RuntimeState& state, const Allocation& allocation) {
  return std::pair{state.pinned.lower_bound(allocation.address()),
                   state.pinned.lower_bound(lang::address_of(allocation.id + 1))};
}

// (pointer, bytes, flags). Kernels may then reach the whole allocation that the range is in.
Status host_register(NativeCall& call) {
  RuntimeState& state = call.world().runtime;
  const auto start = call.get<Address>(0);
  const Address end = start + call.get<uint64_t>(1);
  const auto flags = call.get<unsigned>(2);
  Allocation* allocation = registrable(call);
  if (allocation == nullptr) return refuse_unregistrable(call);
  if (end <= start)
    return refuse(call, msg("runtime-size-not-positive", {{"call", call.called_name()}}));
  if (flags > kAllRegisterFlags) return refuse_flags(call);
  if (allocation->space == Space::Host) {
    const auto [first, last] = ranges_of(state, *allocation);  // of a dead one with its number
    state.pinned.erase(first, last);
  }
  const auto next = state.pinned.lower_bound(start);
  if (find_pinned(call.world(), start) != nullptr ||
      (next != state.pinned.end() && next->first < end)) {
    return refuse(call, msg("runtime-pinned-already", {{"call", call.called_name()}}),
                  Status::HostMemoryAlreadyRegistered);
  }
  state.pinned[start] = {end, flags & kHostPortable};
  allocation->size += std::exchange(allocation->spare, 0);  // what kernels share keeps one size
  allocation->space = Space::Pinned;
  call.world().commands->note_allocation(*allocation);
  return Status::Success;
}

Status host_unregister(NativeCall& call) {
  RuntimeState& state = call.world().runtime;
  const auto start = call.get<Address>(0);
  Allocation* allocation = registrable(call);
  if (allocation == nullptr) return refuse_unregistrable(call);
  if (find_pinned(call.world(), start) == nullptr) {
    return refuse(call, msg("runtime-not-registered", {{"call", call.called_name()}}),
                  Status::HostMemoryNotRegistered);
  }
  if (state.pinned.erase(start) == 0) {
    return refuse(call, msg("runtime-inside-registered", {{"call", call.called_name()}}));
  }
  const auto [first, last] = ranges_of(state, *allocation);
  if (first == last) allocation->space = Space::Host;
  call.world().commands->note_allocation(*allocation);
  return Status::Success;
}

Status host_get_device_pointer(NativeCall& call) {
  const auto address = call.get<Address>(1);
  if (call.get<unsigned>(2) != 0) return refuse_flags(call);
  return find_pinned(call.world(), address) != nullptr ? answer(call, 0, address)
                                                       : refuse_unpinned(call);
}

Status host_get_flags(NativeCall& call) {
  const RuntimeState::PinnedRange* range = find_pinned(call.world(), call.get<Address>(1));
  return range != nullptr ? answer(call, 0, range->flags | kHostMapped) : refuse_unpinned(call);
}

// cudaPointerAttributes
struct PointerAttributes {
  enum Type : uint8_t { kUnregistered, kHost, kDevice, kManaged };
  static constexpr int kNoDevice = -2;

  int type = kUnregistered;
  int device = kNoDevice;
  Address device_pointer = 0;
  Address host_pointer = 0;
};

Status pointer_attributes(NativeCall& call) {
  const auto address = call.get<Address>(1);
  const Allocation* found = call.find(address);
  PointerAttributes attributes{.host_pointer = address};
  if (find_pinned(call.world(), address) != nullptr) {
    attributes = {PointerAttributes::kHost, 0, address, address};
  } else if (found != nullptr && found->live && found->space == Space::Managed) {
    attributes = {PointerAttributes::kManaged, 0, address, address};
  } else if (found != nullptr && found->live && !host_can_touch(found->space) &&
             !is_placeholder(call.world(), call.actor().site, address)) {
    attributes = {PointerAttributes::kDevice, 0, address, 0};
  }
  return answer(call, 0, attributes);
}

// (result, symbol)
Status symbol_address(NativeCall& call) {
  const auto address = call.get<Address>(1);
  if (const Status status = check_symbol(call, address); failed(status)) return status;
  call.world().runtime.located_symbols.insert(lang::allocation_of(address));
  return answer(call, 0, address);
}

Status symbol_size(NativeCall& call) {
  const auto address = call.get<Address>(1);
  const Status status = check_symbol(call, address);
  return failed(status) ? status : answer(call, 0, call.find(address)->size);
}

// (pointer, bytes, device or -1 for the host, stream). Managed memory has one home here, so a hint
// that is in order changes nothing.
Status hint_at_managed(NativeCall& call) {
  const auto address = call.get<Address>(0);
  const Allocation* found = call.find(address);
  if (!find_stream(call.world(), call.get<uint64_t>(3))) return refuse_stream(call);
  if (found == nullptr || !found->live || found->space != Space::Managed ||
      !found->holds(lang::offset_of(address), call.get<uint64_t>(1))) {
    return refuse(call, msg("runtime-not-managed", {{"call", call.called_name()}}));
  }
  return call.get<int>(2) == -1 ? Status::Success : check_device(call, call.get<int>(2));
}

constexpr Native kPointerNatives[] = {
    {"cudaHostRegister", api<host_register>},
    {"cudaHostUnregister", api<host_unregister>},
    {"cudaHostGetDevicePointer", api<host_get_device_pointer>},
    {"cudaHostGetFlags", api<host_get_flags>},
    {"cudaPointerGetAttributes", api_despite_faults<pointer_attributes>},
    {"__cuda_symbol_address", api<symbol_address>},
    {"__cuda_symbol_size", api<symbol_size>},
    {"__cuda_hint", api<hint_at_managed>},
};

}  // namespace

std::span<const Native> pointer_natives() { return kPointerNatives; }

}  // namespace runtime
}  // namespace warpwalk::machine
