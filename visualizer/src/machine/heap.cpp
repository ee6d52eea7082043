#include "machine/heap.h"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "device/occupancy.h"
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

std::string in_ticks(std::string_view name) { return "`" + std::string(name) + "`"; }

// Fills in the misuse's words, unless the free is right.
void explain_wrong_free(const Allocation* allocation, Address address, Maker maker,
                        Misuse& misuse) {
  const std::string called = in_ticks(allocator_of(maker).frees);
  if (allocation == nullptr) {
    misuse.message = called + " is given a pointer that no allocation returned";
    misuse.advice = "Check that the pointer was set, and that nothing overwrote it.";
    return;
  }
  const std::string name = allocation->name.empty() ? "memory" : in_ticks(allocation->name);
  const Allocator owner = allocator_of(allocation->maker);
  misuse.related = allocation->made_at;
  misuse.related_message = owner.makes.empty() ? "declared here" : "allocated here";
  if (owner.makes.empty()) {
    misuse.message = called + " is given " + name + ", which is a variable";
    misuse.advice =
        "Variables go away by themselves. Free only what you allocated, and pass "
        "the pointer itself, not its address.";
  } else if (!allocation->live) {
    misuse.message = name + " is freed a second time";
    misuse.advice = "Free each allocation once, after its last use.";
    misuse.related = allocation->freed_at;
    misuse.related_message = "first freed here";
  } else if (on_the_other_heap(*allocation, misuse.actor) &&
             allocation->maker < Maker::CudaMalloc) {
    misuse.message =
        called + " is given " + name +
        (on_kernel_heap(*allocation) ? ", which a kernel allocated" : ", which the host allocated");
    misuse.advice = "The host and the kernels each have a heap, and can free only their own.";
  } else if (allocation->maker != maker) {
    misuse.message = called + " is given " + name + ", which came from " + in_ticks(owner.makes);
    misuse.advice = "Free it with " + in_ticks(owner.frees) + ".";
  } else if (address != allocation->address()) {
    misuse.message = called + " is given a pointer " + std::to_string(lang::offset_of(address)) +
                     " bytes into " + name;
    misuse.advice = "Pass the pointer exactly as " + in_ticks(owner.makes) + " returned it.";
  }
}

}  // namespace

bool on_kernel_heap(const Allocation& allocation) {
  return allocation.space == Space::Global && allocation.maker >= Maker::Malloc &&
         allocation.maker <= Maker::NewArray;
}

bool kernel_heap_has_room(const World& world, uint64_t bytes) {
  const RuntimeState& state = world.runtime;
  const uint64_t usable = state.heap_bytes - state.heap_bytes / 16;
  return bytes < usable && state.heap_bytes_used + kernel_heap_cost(bytes) <= usable;
}

Allocation& heap_allocate(World& world, Pc site, Space space, Maker maker, uint64_t bytes) {
  Allocation& made = world.memory.allocate(space, maker, bytes, world.span_at(site));
  const bool by_runtime = maker == Maker::CudaMalloc || maker == Maker::CudaMallocHost;
  made.name =
      by_runtime ? pointer_passed(world.program, site) : pointer_assigned(world.program, site);
  if (maker == Maker::CudaMalloc && space == Space::Global) world.runtime.device_bytes += bytes;
  if (on_kernel_heap(made)) world.runtime.heap_bytes_used += kernel_heap_cost(bytes);
  world.announce(&Observer::on_allocate, made, site);
  return made;
}

bool heap_free(World& world, const Actor& actor, Address address, Maker maker) {
  if (address == 0) return true;
  Allocation* allocation = world.memory.find(address);
  if (allocation == nullptr || !allocation->live || allocation->maker != maker ||
      address != allocation->address() || on_the_other_heap(*allocation, actor)) {
    Misuse misuse{actor, FindingKind::InvalidFree, Severity::Error, {}, {}, {}, {}};
    explain_wrong_free(allocation, address, maker, misuse);
    world.announce(&Observer::on_misuse, misuse);
    return false;
  }
  if (maker == Maker::CudaMalloc && allocation->space == Space::Global) {
    world.runtime.device_bytes -= allocation->size;
  }
  if (on_kernel_heap(*allocation))
    world.runtime.heap_bytes_used -= kernel_heap_cost(allocation->size);
  world.announce(&Observer::on_free, *allocation, actor.site);
  world.memory.release(*allocation, world.span_at(actor.site));
  return true;
}

}  // namespace warpwalk::machine
