// Errors, choosing and resetting the device, and the attributes of kernels.
#include <utility>

#include "machine/runtime/call.h"

namespace warpwalk::machine::runtime {
namespace {

template <bool Clears>
void read_last_error(NativeCall& call) {
  World& world = call.world();
  RuntimeState& state = world.runtime;
  const Pc site = call.actor().site;
  if (world.result_used(site)) world.announce(&Observer::on_last_error_read, site);
  call.give(static_cast<int>(state.sticky != Status::Success ? state.sticky : state.last_error));
  if (Clears) state.last_error = Status::Success;
}

Status check_device(NativeCall& call) {
  if (call.get<int>(0) == 0) return Status::Success;
  return refuse(call, Status::InvalidDevice,
                "there is no device " + std::to_string(call.get<int>(0)),
                "The simulator has one GPU, and devices count from 0.");
}

void reset_device(NativeCall& call) {
  World& world = call.world();
  const Pc site = call.actor().site;
  world.host_waits(world.work.everything(), site, call.called_name());
  for (const Allocation& made : world.memory.allocations()) {
    const bool by_runtime = made.maker == Maker::CudaMalloc || made.maker == Maker::CudaMallocHost;
    if (!made.live || !by_runtime) continue;
    world.announce(&Observer::on_free, made, site);
    world.memory.release(*world.memory.find(made.address()), world.span_at(site));
  }
  RuntimeState& state = world.runtime;
  state.device_bytes = 0;
  state.last_error = Status::Success;
  state.streams.clear();
  for (RuntimeState::Event& event : state.events) event.live = false;
  call.give(0);
}

const lang::Function* kernel_argument(const NativeCall& call) {
  const auto& functions = call.program().functions;
  const uint64_t index = call.get<Address>(0) - lang::function_address(0);
  return index < functions.size() && functions[index].kernel ? &functions[index] : nullptr;
}

Status refuse_kernel(NativeCall& call) {
  return refuse(call, Status::InvalidDeviceFunction, called(call) + " is not given a kernel");
}

// (kernel, where to store its bytes of static shared memory, and its most threads in a block)
Status describe_kernel(NativeCall& call) {
  const lang::Function* kernel = kernel_argument(call);
  if (kernel == nullptr) return refuse_kernel(call);
  answer(call, 1, static_shared_bytes(call.program(), *kernel));
  return answer(call, 2, kernel->max_threads != 0 ? kernel->max_threads : device::kThreadsPerBlock);
}

// (kernel, bytes)
Status allow_shared(NativeCall& call) {
  const lang::Function* kernel = kernel_argument(call);
  if (kernel == nullptr) return refuse_kernel(call);
  const auto bytes = static_cast<uint64_t>(call.get<int>(1));
  if (bytes > device::kSharedPerBlockOptIn - static_shared_bytes(call.program(), *kernel)) {
    return refuse(call, Status::InvalidValue,
                  "a block can have at most " + with_commas(device::kSharedPerBlockOptIn) +
                      " bytes of shared memory");
  }
  const auto index = static_cast<uint32_t>(kernel - call.program().functions.data());
  call.world().runtime.shared_opt_in[index] = bytes;
  return Status::Success;
}

constexpr Native kDeviceNatives[] = {
    {"__cuda_set_stack", [](NativeCall& c) { c.world().runtime.stack_bytes = c.get<uint64_t>(0); }},
    {"cudaGetLastError", read_last_error<true>},
    {"cudaPeekAtLastError", read_last_error<false>},
    {"cudaSetDevice", api<check_device>},
    {"cudaDeviceReset", reset_device},
    {"__cuda_describe_kernel", api<describe_kernel>},
    {"__cuda_allow_shared", api<allow_shared>},
};

}  // namespace

uint64_t static_shared_bytes(const lang::Program& program, const lang::Function& kernel) {
  uint64_t bytes = 0;
  for (const uint32_t global : kernel.shared) {
    if (program.globals[global].storage == lang::Storage::Shared)
      bytes += program.globals[global].size;
  }
  return bytes;
}

std::span<const Native> device_natives() { return kDeviceNatives; }

}  // namespace warpwalk::machine::runtime
