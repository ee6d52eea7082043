// The CUDA runtime, as the rest of the machine sees it. prelude/cuda/runtime_api.h is its other
// half.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "machine/native.h"
#include "machine/runtime/state.h"
#include "machine/threads.h"

namespace warpwalk::machine {

const Native* find_runtime_native(std::string_view name);

// From the operands of an Op::Launch, all of which are taken for written.
Launch launch_from(uint32_t kernel, std::span<const uint64_t> operands, Pc site);
// Checks a launch, and issues it if it is in order. A struct is given as its address on the host.
Status issue_launch(World& world, Launch launch, uint64_t stream_handle);
// Likewise for one thread of a kernel, from the operands of its instruction.
void issue_child_launch(World& world, const Actor& thread, uint32_t kernel,
                        std::span<const uint64_t> operands);

// The range of pinned memory that holds this address, or null.
const RuntimeState::PinnedRange* find_pinned(const World& world, Address address);

}  // namespace warpwalk::machine
