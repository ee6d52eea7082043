#include "machine/runtime/symbols.h"

#include <algorithm>

#include "machine/raw.h"
#include "machine/runtime/call.h"

namespace warpwalk::machine::runtime {
namespace {

bool has_placeholder(const Allocation* allocation) {
  return allocation != nullptr && allocation->maker == Maker::Static &&
         (allocation->space == Space::Global || allocation->space == Space::Constant);
}

// Only the variable's own name gives an address that the compiler knows. It is an argument itself,
// or the statement adds an index to it.
bool names_variable(const lang::Program& program, Pc site, uint32_t id) {
  const auto is_its_address = [&](lang::Operand operand) {
    return lang::is_constant(operand) &&
           lang::allocation_of(program.constants[operand - lang::kConstant]) == id;
  };
  const lang::Instruction& call = program.code[site];
  if (call.op != lang::Op::Call && call.op != lang::Op::CallNative && call.op != lang::Op::Launch)
    return false;
  if (std::ranges::any_of(program.calls[call.imm].arguments, is_its_address,
                          &lang::Argument::operand)) {
    return true;
  }
  for (Pc pc = site; pc > 0 && (program.code[pc].flags & lang::kStatement) == 0; --pc) {
    const lang::Instruction& earlier = program.code[pc - 1];
    if (earlier.op == lang::Op::Index && is_its_address(earlier.a)) return true;
  }
  return false;
}

// Whether an address could have come from the device with no copy.
bool host_shares_memory(const World& world) {
  return std::ranges::any_of(world.memory.allocations(), [&](const Allocation& each) {
    return each.space == Space::Managed ||
           (each.space == Space::Pinned && world.runtime.launches > 0);
  });
}

}  // namespace

Status check_symbol(NativeCall& call, Address address) {
  const Allocation* found = call.find(address);
  const bool managed =
      found != nullptr && found->maker == Maker::Static && found->space == Space::Managed;
  if (!managed && !has_placeholder(found)) {
    return refuse(call, msg("runtime-not-a-symbol", {{"call", call.called_name()}}),
                  Status::InvalidSymbol);
  }
  if (address == found->address()) return Status::Success;
  return refuse(call, msg("runtime-part-of-symbol", {{"call", call.called_name()}}),
                Status::InvalidSymbol);
}

void learn_addresses(World& world, std::span<const uint8_t> bytes) {
  const auto globals = static_cast<uint32_t>(world.program.globals.size());
  for (size_t at = 0; at + sizeof(Address) <= bytes.size(); at += sizeof(Address)) {
    const auto word = read_as<Address>(&bytes[at]);
    const uint32_t id = lang::allocation_of(word);
    if (id - 1 < globals && has_placeholder(world.memory.find(word)))
      world.runtime.located_symbols.insert(id);
  }
}

bool is_placeholder(World& world, Pc site, Address address) {
  const Allocation* variable = world.memory.find(address);
  if (!has_placeholder(variable)) return false;
  if (names_variable(world.program, site, variable->id)) return true;
  auto& located = world.runtime.located_symbols;
  if (!located.contains(variable->id) && host_shares_memory(world)) located.insert(variable->id);
  return !located.contains(variable->id);
}

void report_placeholder(World& world, Pc site, std::string_view receiver, Address address,
                        const Message& remedy) {
  const Allocation& variable = *world.memory.find(address);
  const Message message = msg(
      "runtime-placeholder", {{"receiver", receiver}, {"name", variable.name}, {"remedy", remedy}});
  world.announce(&Observer::on_misuse, Misuse{.actor = {.site = site},
                                              .kind = FindingKind::WrongMemorySpace,
                                              .message = message,
                                              .advice = message.advice(),
                                              .related = variable.made_at,
                                              .related_message = msg("machine-declared-here")});
}

}  // namespace warpwalk::machine::runtime
