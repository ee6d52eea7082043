#include "machine/loops/lap.h"

#include "machine/datapath.h"
#include "machine/raw.h"

namespace warpwalk::machine::loops {
namespace {

Halves<1> as_register(uint64_t bits) {
  Halves<1> value;
  value.set(0, bits);
  return value;
}

uint64_t call_native(const Node& node, OperandValues operands, World& world, Pc site) {
  const auto& arguments = world.program.calls[node.instruction.imm].arguments;
  for (size_t index = 0; index < arguments.size(); ++index)
    operands[index] = widened(as_register(operands[index]), 0, arguments[index].scalar);
  NativeCall call(world, {nullptr, 1, site}, node.pc, {operands.data(), arguments.size()});
  node.native->run(call);
  return call.result();
}

}  // namespace

const uint8_t* readable(World& world, Address address, uint32_t width) {
  Allocation* allocation = world.memory.find(address);
  const int64_t offset = lang::offset_of(address);
  if (allocation == nullptr || !allocation->live || !host_can_touch(allocation->space) ||
      !allocation->holds(offset, width)) {
    return nullptr;
  }
  const Contents& contents = world.memory.touch(*allocation, offset, width);
  const bool written = contents.tainted == 0 || contents.states.tainted(offset, width) == 0;
  return written ? contents.bytes.data() + offset : nullptr;
}

std::optional<uint64_t> evaluate(const Node& node, OperandValues operands, World& world,
                                 const Frame& frame) {
  using Kind = Node::Kind;
  switch (node.kind) {
    case Kind::Arithmetic:
    case Kind::Guard: {
      Halves<1> result{};
      const bool raised = node.operation(result, as_register(operands[0]), as_register(operands[1]),
                                         Active<1>(), node.instruction.imm) != 0;
      const bool must_raise =
          node.kind == Kind::Guard && (node.instruction.flags & lang::kWhenFalse) == 0;
      if (raised != must_raise) return std::nullopt;
      return result.get<uint64_t>(0);
    }
    case Kind::Register: {
      const Register<1>& held = frame.registers[node.bits];
      if (held.tainted != 0) return std::nullopt;
      return held.value.get<uint64_t>(0);
    }
    case Kind::Slot: {
      const Allocation* slot = frame.slots[node.bits];
      if (slot == nullptr) return std::nullopt;
      return slot->address();
    }
    case Kind::Load: {
      const lang::Scalar type = node.instruction.type;
      const uint8_t* bytes = readable(world, operands[0] + node.bits, lang::size_of(type));
      if (bytes == nullptr) return std::nullopt;
      return read_scalar(bytes, type);
    }
    case Kind::Function:
    case Kind::Draw:
      return call_native(node, operands, world, frame.site);
    default:
      return node.bits;
  }
}

}  // namespace warpwalk::machine::loops
