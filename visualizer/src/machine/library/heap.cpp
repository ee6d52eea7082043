// malloc, new and their kin, and the functions on raw bytes.
#include "machine/heap.h"

#include <algorithm>
#include <array>

#include "machine/library/library.h"
#include "machine/world.h"

namespace warpwalk::machine::library {
namespace {

Address allocate_block(NativeCall& call, uint64_t bytes, Maker maker) {
  return call.on_device() ? kernel_heap_allocate(call, bytes, maker) : call.allocate(bytes, maker);
}

template <Maker maker>
void allocate_object(NativeCall& call) {
  const auto bytes = call.get<uint64_t>(0);
  const Address address = allocate_block(call, bytes, maker);
  if (address == 0 && !call.on_device()) {
    call.report_misuse(FindingKind::FailedAllocation, Severity::Error,
                       msg("libc-new-fails", {{"bytes", bytes}}));
    call.abort();
  }
  call.give(address);
}

template <Maker maker>
void free_object(NativeCall& call) {
  if (const auto address = call.get<Address>(0); address != 0) call.free(address, maker);
}

void allocate_zeroed(NativeCall& call) {
  const auto count = call.get<uint64_t>(0);
  const auto size = call.get<uint64_t>(1);
  const bool overflows = size != 0 && count > UINT64_MAX / size;
  call.give(overflows ? 0 : call.allocate(count * size, Maker::Malloc, true));
}

void reallocate(NativeCall& call) {
  const auto old_address = call.get<Address>(0);
  const auto bytes = call.get<uint64_t>(1);
  const Address address = call.allocate(bytes, Maker::Malloc);
  call.give(address);
  if (address == 0 || old_address == 0) return;
  const Allocation* old = call.find(old_address);
  if (old != nullptr && old->live && old->address() == old_address && old->maker == Maker::Malloc) {
    call.copy(address, old_address, std::min(bytes, old->size));
  }
  call.free(old_address, Maker::Malloc);
}

void copy_bytes(NativeCall& call) {
  const auto bytes = call.get<uint64_t>(2);
  if (bytes > 0) call.copy(call.get<Address>(0), call.get<Address>(1), bytes);
  call.give(call.get<Address>(0));
}

void fill_bytes(NativeCall& call) {
  const auto bytes = call.get<uint64_t>(2);
  if (bytes > 0) call.fill(call.get<Address>(0), call.get<uint8_t>(1), bytes);
  call.give(call.get<Address>(0));
}

void compare_bytes(NativeCall& call) {
  const auto left = read_bytes(call, call.get<Address>(0), call.get<uint64_t>(2));
  const auto right = read_bytes(call, call.get<Address>(1), call.get<uint64_t>(2));
  if (!left || !right) return;
  const auto [a, b] = std::ranges::mismatch(*left, *right);
  call.give(a == left->end() ? 0 : static_cast<uint8_t>(*a) - static_cast<uint8_t>(*b));
}

constexpr auto kHeapNatives = std::to_array<Native>({
    {"malloc", [](NativeCall& c) { c.give(allocate_block(c, c.get<uint64_t>(0), Maker::Malloc)); }},
    {"calloc", allocate_zeroed},
    {"realloc", reallocate},
    {"free", free_object<Maker::Malloc>},
    {"__new", allocate_object<Maker::New>},
    {"__new_array", allocate_object<Maker::NewArray>},
    {"__delete", free_object<Maker::New>},
    {"__delete_array", free_object<Maker::NewArray>},
    {"memcpy", copy_bytes},
    {"memmove", copy_bytes},
    {"memset", fill_bytes},
    {"memcmp", compare_bytes},
});

}  // namespace

Table heap_natives() { return kHeapNatives; }

}  // namespace warpwalk::machine::library
