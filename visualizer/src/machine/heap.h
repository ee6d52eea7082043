// Allocating and freeing, for malloc, new and the CUDA runtime alike.
#pragma once

#include <cstdint>

#include "machine/memory.h"
#include "machine/threads.h"

namespace warpwalk::machine {

struct World;

constexpr uint64_t kLargestHeapBlock = uint64_t{1} << 37;

// Whether a kernel made it, with `malloc` or `new`.
bool on_kernel_heap(const Allocation& allocation);
bool kernel_heap_has_room(const World& world, uint64_t bytes);

// Names the allocation after the pointer that the learner's call at `site` puts it in.
Allocation& heap_allocate(World& world, Pc site, Space space, Maker maker, uint64_t bytes);

// The allocation that the counterpart of `maker` may free through this address, or null.
const Allocation* find_freeable(const World& world, Address address, Maker maker);

// `maker` is the allocator whose counterpart was called. Returns false after reporting a wrong
// free.
bool heap_free(World& world, const Actor& actor, Address address, Maker maker);

}  // namespace warpwalk::machine
