// The attributes of kernels, cache preferences and occupancy.
#include <algorithm>
#include <array>

#include "device/occupancy.h"
#include "machine/runtime/call.h"

namespace warpwalk::machine::runtime {
namespace {

// Only nvcc knows how many registers a kernel needs. This many never limit occupancy.
constexpr int kAssumedRegisters = 32;
// For each cudaFuncCache, the percentage of shared memory that it stands for.
constexpr std::array kCarveoutOfPreference{100, 100, 0, 50};
constexpr unsigned kBankSizes = 3;  // in cudaSharedMemConfig

// Runs a function on the kernel in the first argument.
template <Status (*Function)(NativeCall&, uint32_t kernel)>
Status on_kernel(NativeCall& call) {
  uint32_t kernel = 0;
  const Status status = find_kernel(call, 0, kernel);
  return failed(status) ? status : Function(call, kernel);
}

Status refuse_setting(NativeCall& call) {
  return refuse(call, msg("runtime-unknown-setting", {{"call", call.called_name()}}));
}

// cudaFuncAttributes
struct KernelAttributes {
  uint64_t shared_bytes = 0;
  uint64_t constant_bytes = 0;
  uint64_t local_bytes = 0;
  uint32_t most_threads = 0;
  int registers = kAssumedRegisters;
  int ptx_version = device::kSimulated.architecture.capability;
  int binary_version = device::kSimulated.architecture.capability;
  int cache_mode = 0;
  uint32_t most_dynamic_shared = 0;
  int carveout = 0;
  int needs_clusters = 0;
};

// (kernel, result)
Status get_attributes(NativeCall& call, uint32_t kernel) {
  const lang::Function& function = call.program().functions[kernel];
  World& world = call.world();
  return answer(
      call, 1,
      KernelAttributes{
          .shared_bytes = static_shared_bytes(world.program, function),
          .most_threads =
              function.max_threads != 0 ? function.max_threads : device::kThreadsPerBlock,
          .most_dynamic_shared = static_cast<uint32_t>(most_dynamic_shared_bytes(world, kernel)),
          .carveout = world.runtime.kernels[kernel].carveout});
}

// (kernel, attribute, value)
Status set_attribute(NativeCall& call, uint32_t kernel) {
  constexpr int kMaxDynamicShared = 8;
  constexpr int kCarveout = 9;
  RuntimeState::Kernel& settings = call.world().runtime.kernels[kernel];
  const auto value = call.get<int>(2);
  if (call.get<int>(1) == kCarveout) {
    if (value < -1 || value > 100)
      return refuse(call, msg("runtime-bad-carveout", {{"call", call.called_name()}}));
    settings.carveout = value;
    return Status::Success;
  }
  if (call.get<int>(1) != kMaxDynamicShared) return refuse_setting(call);
  const uint64_t fixed = static_shared_bytes(call.program(), call.program().functions[kernel]);
  if (value < 0 || fixed + value > device::kSimulated.architecture.opt_in_shared_per_block()) {
    return refuse(
        call, msg("runtime-shared-opt-in",
                  {{"bytes", digits(device::kSimulated.architecture.opt_in_shared_per_block())}}));
  }
  settings.dynamic_shared = value;
  return Status::Success;
}

Status prefer_cache(NativeCall& call, unsigned asked, int& preference) {
  if (asked >= kCarveoutOfPreference.size()) return refuse_setting(call);
  preference = static_cast<int>(asked);
  return Status::Success;
}

Status set_kernel_cache(NativeCall& call, uint32_t kernel) {
  return prefer_cache(call, call.get<unsigned>(1),
                      call.world().runtime.kernels[kernel].cache_preference);
}

Status set_device_cache(NativeCall& call) {
  return prefer_cache(call, call.get<unsigned>(0), call.world().runtime.cache_preference);
}

Status get_device_cache(NativeCall& call) {
  return answer(call, 0, call.world().runtime.cache_preference);
}

// Banks have been 4 bytes wide since Maxwell, whatever a program asks for.
Status set_banks(NativeCall& call) {
  return call.get<unsigned>(call.count() - 1) < kBankSizes ? Status::Success : refuse_setting(call);
}
Status set_kernel_banks(NativeCall& call, uint32_t /*kernel*/) { return set_banks(call); }
Status get_banks(NativeCall& call) { return answer(call, 0, 1); }

// A multiprocessor splits its memory between L1 and shared memory in one of a few ways. It takes
// the least that meets the preference, and holds a block.
device::Architecture with_carveout(RuntimeState& state, uint32_t kernel, uint32_t block_bytes) {
  const RuntimeState::Kernel& settings = state.kernels[kernel];
  const int preference =
      settings.cache_preference != 0 ? settings.cache_preference : state.cache_preference;
  const int percent =
      settings.carveout >= 0 ? settings.carveout : kCarveoutOfPreference[preference];
  device::Architecture sm = device::kSimulated.architecture;
  const uint32_t wanted =
      std::max(device::shared_bytes_taken(sm, block_bytes), sm.shared_per_sm * percent / 100);
  sm.shared_per_sm =
      device::kKiB * *std::ranges::lower_bound(device::kSimulated.carveouts_kib,
                                               (wanted + device::kKiB - 1) / device::kKiB);
  return sm;
}

// (kernel, result, threads, bytes of dynamic shared memory, flags)
Status get_resident_blocks(NativeCall& call, uint32_t kernel) {
  World& world = call.world();
  const auto threads = call.get<int>(2);
  const auto dynamic = call.get<uint64_t>(3);
  if (threads <= 0)
    return refuse(call, msg("runtime-block-size-not-positive", {{"call", call.called_name()}}));
  if (call.get<unsigned>(4) > 1) return refuse_flags(call);
  if (threads > int{device::kThreadsPerBlock} || dynamic > most_dynamic_shared_bytes(world, kernel))
    return answer(call, 1, 0);
  return answer(call, 1, resident_blocks(world, kernel, threads, dynamic));
}

constexpr Native kKernelNatives[] = {
    {"__cuda_get_attributes", api<on_kernel<get_attributes>>},
    {"__cuda_set_attribute", api<on_kernel<set_attribute>>},
    {"__cuda_set_cache", api<on_kernel<set_kernel_cache>>},
    {"__cuda_set_banks", api<on_kernel<set_kernel_banks>>},
    {"__cuda_resident_blocks", api<on_kernel<get_resident_blocks>>},
    {"cudaDeviceSetCacheConfig", api<set_device_cache>},
    {"cudaDeviceGetCacheConfig", api<get_device_cache>},
    {"cudaDeviceSetSharedMemConfig", api<set_banks>},
    {"cudaDeviceGetSharedMemConfig", api<get_banks>},
};

}  // namespace

Status find_kernel(NativeCall& call, size_t argument, uint32_t& kernel) {
  const auto& functions = call.program().functions;
  const auto address = call.get<Address>(argument);
  const uint64_t index = address - lang::function_address(0);
  kernel = static_cast<uint32_t>(index);
  if (index < functions.size() && functions[kernel].kernel) return Status::Success;
  return refuse(call, msg("runtime-not-a-kernel", {{"call", call.called_name()}}),
                address == 0 ? Status::InvalidDeviceFunction : Status::InvalidResourceHandle);
}

uint32_t resident_blocks(World& world, uint32_t kernel, uint32_t threads, uint64_t dynamic_shared) {
  const uint64_t fixed = static_shared_bytes(world.program, world.program.functions[kernel]);
  const device::BlockNeeds needs{threads, kAssumedRegisters,
                                 static_cast<uint32_t>(fixed + dynamic_shared)};
  return device::occupancy(with_carveout(world.runtime, kernel, needs.shared_bytes), needs).blocks;
}

uint64_t static_shared_bytes(const lang::Program& program, const lang::Function& kernel) {
  uint64_t bytes = 0;
  for (const uint32_t global : kernel.shared) {
    if (program.globals[global].storage == lang::Storage::Shared)
      bytes += program.globals[global].size;
  }
  return bytes;
}

uint64_t most_dynamic_shared_bytes(const World& world, uint32_t kernel) {
  const uint64_t fixed = static_shared_bytes(world.program, world.program.functions[kernel]);
  const uint64_t room =
      device::kSharedPerBlock - std::min<uint64_t>(fixed, device::kSharedPerBlock);
  const auto settings = world.runtime.kernels.find(kernel);
  return settings != world.runtime.kernels.end() ? settings->second.dynamic_shared.value_or(room)
                                                 : room;
}

std::span<const Native> kernel_natives() { return kKernelNatives; }

}  // namespace warpwalk::machine::runtime
