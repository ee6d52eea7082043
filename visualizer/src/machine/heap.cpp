#include "machine/heap.h"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>

#include "device/occupancy.h"
#include "machine/commands/processor.h"
#include "machine/world.h"

namespace warpwalk::machine {
namespace {

struct Allocator {
  std::string_view makes;
  std::string_view frees;
};

Allocator allocator_of(Maker maker) {
  static constexpr std::array<Allocator, 7> kByMaker{{{},
                                                      {},
                                                      {"malloc", "free"},
                                                      {"new", "delete"},
                                                      {"new[]", "delete[]"},
                                                      {"cudaMalloc", "cudaFree"},
                                                      {"cudaMallocHost", "cudaFreeHost"}}};
  return kByMaker[static_cast<size_t>(maker)];
}

// The `d_x` of `cudaMalloc((void**)&d_x, bytes)`.
std::string_view pointer_passed(const lang::Program& program, Pc site) {
  const lang::Instruction& call = program.code[site];
  if (call.op != lang::Op::Call && call.op != lang::Op::CallNative) return {};
  const auto& arguments = program.calls[call.imm].arguments;
  if (arguments.empty()) return {};
  using Form = lang::Expression::Form;
  const lang::Expression* given = &program.expression_at(arguments[0].span);
  while (given->form == Form::Cast) given = &program.expression_at(given->operand);
  return given->form == Form::AddressOf ? program.name_of(given->operand) : std::string_view();
}

// The `x` of `float* x = (float*)malloc(bytes)`.
std::string_view pointer_assigned(const lang::Program& program, Pc site) {
  constexpr Pc kCastsAllowed = 3;
  const lang::Function& function = program.functions[program.origins[site].function];
  for (Pc pc = site; pc < function.end && pc <= site + kCastsAllowed; ++pc) {
    if (pc != site && program.code[pc].op != lang::Op::Move) break;
    const uint32_t variable = program.origins[pc].variable;
    if (variable == lang::kNone) continue;
    const lang::Variable& assigned = function.variables[variable];
    if (program.types[assigned.type].kind != lang::Type::Kind::Pointer) break;
    return assigned.name;
  }
  return {};
}

// The `y` of `auto y = torch::zeros(n)`: a library's object, which owns the memory.
std::string_view object_made(const lang::Program& program, Pc site) {
  const lang::Instruction& call = program.code[site];
  if (call.op != lang::Op::Call || program.calls[call.imm].arguments.empty()) return {};
  const lang::Function& function = program.functions[program.origins[site].function];
  for (Pc pc = site; pc-- > program.statement_at(site).begin;) {
    const lang::Instruction& each = program.code[pc];
    if (each.dst != program.calls[call.imm].arguments[0].operand) continue;
    return each.op == lang::Op::Local ? function.slots[each.imm].name : std::string_view();
  }
  return {};
}

// Measured: the smallest block takes 80 bytes, and the heap keeps more than a sixteenth for itself.
// Some sizes waste more than this, so a real heap may run out sooner.
uint64_t kernel_heap_cost(uint64_t bytes) {
  constexpr uint64_t kHeader = 16;
  constexpr uint64_t kUnit = 80;
  return device::round_up(bytes + kHeader, kUnit);
}

bool on_the_other_heap(const Allocation& allocation, const Actor& actor) {
  return on_kernel_heap(allocation) != (actor.warp != nullptr);
}

Message describe_wrong_free(const Allocation* allocation, const Actor& actor, Address address,
                            Maker maker) {
  const std::string_view call = allocator_of(maker).frees;
  if (allocation == nullptr) return msg("machine-free-wild", {{"call", call}});
  const Message memory =
      allocation->name.empty() ? msg("machine-unnamed") : text::code(allocation->name);
  const Allocator owner = allocator_of(allocation->maker);
  if (owner.makes.empty())
    return msg("machine-free-variable", {{"call", call}, {"memory", memory}});
  if (!allocation->live) return msg("machine-free-twice", {{"memory", memory}});
  if (on_the_other_heap(*allocation, actor) && allocation->maker < Maker::CudaMalloc) {
    return msg("machine-free-other-heap",
               {{"call", call}, {"memory", memory}, {"by_kernel", on_kernel_heap(*allocation)}});
  }
  if (allocation->maker != maker) {
    return msg("machine-free-mismatch", {{"call", call},
                                         {"memory", memory},
                                         {"allocator", owner.makes},
                                         {"right_call", owner.frees}});
  }
  return msg("machine-free-inside", {{"call", call},
                                     {"memory", memory},
                                     {"offset", lang::offset_of(address)},
                                     {"allocator", owner.makes}});
}

void report_wrong_free(World& world, const Actor& actor, Address address, Maker maker) {
  const Allocation* allocation = world.memory.find(address);
  const Message message = describe_wrong_free(allocation, actor, address, maker);
  Misuse misuse{actor, FindingKind::InvalidFree, Severity::Error, message, message.advice(), {},
                {}};
  if (allocation != nullptr) {
    const bool variable = allocator_of(allocation->maker).makes.empty();
    const bool freed = !variable && !allocation->live;
    misuse.related = freed ? allocation->freed_at : allocation->made_at;
    misuse.related_message =
        variable ? msg("machine-declared-here")
                 : msg(freed ? "machine-first-freed-here" : "machine-allocated-here");
  }
  world.announce(&Observer::on_misuse, misuse);
}

}  // namespace

bool on_kernel_heap(const Allocation& allocation) {
  return allocation.space == Space::Global && allocation.maker >= Maker::Malloc &&
         allocation.maker <= Maker::NewArray;
}

Address kernel_heap_allocate(NativeCall& call, uint64_t bytes, Maker maker) {
  RuntimeState& state = call.world().runtime;
  state.kernel_allocated = true;
  const uint64_t usable = state.heap_bytes - state.heap_bytes / 16;
  if (bytes < usable && state.heap_bytes_used + kernel_heap_cost(bytes) <= usable)
    return call.allocate(bytes, maker);
  const Message full = msg("libc-kernel-heap-full",
                           {{"size", in_units(bytes)}, {"heap", in_units(state.heap_bytes)}});
  call.world().announce(&Observer::on_api_error, ApiError{.site = call.actor().site,
                                                          .kind = FindingKind::FailedAllocation,
                                                          .message = full,
                                                          .advice = full.advice()});
  return 0;
}

Allocation& heap_allocate(World& world, Pc site, Space space, Maker maker, uint64_t bytes,
                          std::string_view name) {
  Allocation& made = world.memory.allocate(space, maker, bytes, world.span_at(site));
  const bool by_runtime = maker == Maker::CudaMalloc || maker == Maker::CudaMallocHost;
  made.name = !name.empty() ? name
              : by_runtime  ? pointer_passed(world.program, site)
                            : pointer_assigned(world.program, site);
  if (by_runtime && made.name.empty()) made.name = object_made(world.program, site);
  if (maker == Maker::CudaMalloc && space == Space::Global) world.runtime.device_bytes += bytes;
  if (on_kernel_heap(made)) world.runtime.heap_bytes_used += kernel_heap_cost(bytes);
  if (device_can_touch(space)) world.commands->note_allocation(made);
  world.announce(&Observer::on_allocate, made, site);
  return made;
}

void heap_renew(World& world, Pc site, Allocation& allocation) {
  world.memory.discard(allocation.contents);
  if (std::exchange(allocation.live, true)) return;
  world.runtime.device_bytes += allocation.size;
  world.commands->note_allocation(allocation);
  world.announce(&Observer::on_allocate, allocation, site);
}

const Allocation* find_freeable(const World& world, Address address, Maker maker) {
  const Allocation* found = world.memory.find(address);
  const bool right =
      found != nullptr && found->live && found->maker == maker && found->address() == address;
  return right ? found : nullptr;
}

bool heap_free(World& world, const Actor& actor, Address address, Maker maker) {
  if (address == 0) return true;
  Allocation* allocation = world.memory.find(address);
  if (find_freeable(world, address, maker) == nullptr || on_the_other_heap(*allocation, actor)) {
    report_wrong_free(world, actor, address, maker);
    return false;
  }
  if (maker == Maker::CudaMalloc && allocation->space == Space::Global) {
    world.runtime.device_bytes -= allocation->size;
  }
  if (on_kernel_heap(*allocation))
    world.runtime.heap_bytes_used -= kernel_heap_cost(allocation->size);
  world.announce(&Observer::on_free, *allocation, actor.site);
  if (world.runtime.graph_memory.contains(address)) {
    world.memory.discard(allocation->contents);
    allocation->live = false;
    allocation->freed_at = world.span_at(actor.site);
  } else {
    world.memory.release(*allocation, world.span_at(actor.site));
  }
  if (device_can_touch(allocation->space)) world.commands->note_allocation(*allocation);
  return true;
}

}  // namespace warpwalk::machine
