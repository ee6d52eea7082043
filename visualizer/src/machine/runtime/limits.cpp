// cudaDeviceSetLimit and cudaDeviceGetLimit.
#include <algorithm>
#include <array>

#include "device/occupancy.h"
#include "machine/runtime/call.h"

namespace warpwalk::machine::runtime {
namespace {

// A request is raised to `least`, and rounded up to a multiple of `unit`.
struct DeviceLimit {
  uint64_t RuntimeState::* value = nullptr;  // null for a limit that the H100 lacks
  uint64_t least = 0;
  uint64_t unit = 1;
  uint64_t most = UINT32_MAX;
  bool refuses_more = false;              // rather than giving the most
  bool RuntimeState::* in_use = nullptr;  // after which it cannot change
};

// In the order of cudaLimit.
constexpr auto kDeviceLimits = std::to_array<DeviceLimit>({
    {&RuntimeState::stack_bytes, 0, 16, 512 << 10, true},
    {&RuntimeState::printf_bytes, 512 << 10, 256, 1U << 31, false, &RuntimeState::kernel_printed},
    {&RuntimeState::heap_bytes, 4 << 20, 64 << 10, device::kSimulated.largest_heap_bytes, false,
     &RuntimeState::kernel_allocated},
    {},
    {&RuntimeState::pending_launches, 32},
    {&RuntimeState::l2_fetch_bytes, 0, 1, 128, true},
    {&RuntimeState::persisting_l2_bytes, 0, device::kSimulated.persisting_l2_unit,
     device::kSimulated.largest_persisting_l2_bytes, true},
});

constexpr unsigned kSyncDepth = 3;  // in cudaLimit

const DeviceLimit* limit_argument(const NativeCall& call, size_t index) {
  const auto number = call.get<unsigned>(index);
  const bool known = number < kDeviceLimits.size() && kDeviceLimits[number].value != nullptr;
  return known ? &kDeviceLimits[number] : nullptr;
}

Status refuse_limit(NativeCall& call, size_t index) {
  if (call.get<unsigned>(index) != kSyncDepth)
    return refuse(call, msg("runtime-unknown-limit", {{"call", call.called_name()}}));
  return refuse(call, msg("cooperation-no-sync-depth"), Status::UnsupportedLimit);
}

// A program whose kernels wait for their children is older than the H100, and may set how deep.
bool sets_depth_of_waits(const NativeCall& call) {
  const lang::Program& program = call.program();
  if (call.get<unsigned>(0) != kSyncDepth) return false;
  for (Pc pc = 0; pc < program.code.size(); ++pc) {
    if (program.called_at(pc) == "cudaDeviceSynchronize" &&
        program.functions[program.origins[pc].function].on_device) {
      return true;
    }
  }
  return false;
}

Status set_limit(NativeCall& call) {
  if (sets_depth_of_waits(call)) return Status::Success;
  RuntimeState& state = call.world().runtime;
  const DeviceLimit* limit = limit_argument(call, 0);
  if (limit == nullptr) return refuse_limit(call, 0);
  const auto asked = call.get<uint64_t>(1);
  state.kernel_printed |= !call.world().device_output.empty();
  if (limit->in_use != nullptr && state.*limit->in_use) {
    return refuse(call, msg("runtime-limit-in-use", {{"call", call.called_name()}}));
  }
  if (asked > limit->most && limit->refuses_more) {
    return refuse(call, msg("runtime-limit-too-high", {{"size", in_units(limit->most)}}));
  }
  const uint64_t granted =
      device::round_up(std::clamp(asked, limit->least, limit->most), limit->unit);
  state.*limit->value = std::min(granted, limit->most);
  return Status::Success;
}

Status get_limit(NativeCall& call) {
  const DeviceLimit* limit = limit_argument(call, 1);
  return limit != nullptr ? answer(call, 0, call.world().runtime.*limit->value)
                          : refuse_limit(call, 1);
}

constexpr Native kLimitNatives[] = {
    {"cudaDeviceSetLimit", api<set_limit>},
    {"cudaDeviceGetLimit", api<get_limit>},
};

}  // namespace

std::span<const Native> limit_natives() { return kLimitNatives; }

}  // namespace warpwalk::machine::runtime
