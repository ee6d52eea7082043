// Allocating and freeing, for malloc, new and the CUDA runtime alike.
#pragma once

#include <cstdint>
#include <string_view>

#include "machine/memory.h"
#include "machine/threads.h"

namespace warpwalk::machine {

class NativeCall;
struct World;

constexpr uint64_t kLargestHeapBlock = uint64_t{1} << 37;

// Whether a kernel made it, with `malloc` or `new`.
bool on_kernel_heap(const Allocation& allocation);
// A kernel that finds its heap full gets a null pointer, from `new` as well.
Address kernel_heap_allocate(NativeCall& call, uint64_t bytes, Maker maker);

// Names the allocation after the pointer that the learner's call at `site` puts it in, unless it
// is given a name.
Allocation& heap_allocate(World& world, Pc site, Space space, Maker maker, uint64_t bytes,
                          std::string_view name = {});

// The allocation that the counterpart of `maker` may free through this address, or null.
// A graph's memory keeps its address, and is there afresh in each launch.
void heap_renew(World& world, Pc site, Allocation& allocation);
const Allocation* find_freeable(const World& world, Address address, Maker maker);

// `maker` is the allocator whose counterpart was called. Returns false after reporting a wrong
// free.
bool heap_free(World& world, const Actor& actor, Address address, Maker maker);

}  // namespace warpwalk::machine
