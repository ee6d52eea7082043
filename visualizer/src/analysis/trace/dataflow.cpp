// Following one thread's values back.
#include "analysis/trace/dataflow.h"

#include <algorithm>

namespace warpwalk::analysis {

using lang::Op;

lang::Scalar result_type(const lang::Instruction& instruction) {
  switch (instruction.op) {
    case Op::Compare:
      return lang::Scalar::Bool;
    case Op::Builtin:
      return instruction.type == lang::Scalar::I64 ? instruction.type : lang::Scalar::U32;
    case Op::Index:
    case Op::Local:
      return lang::Scalar::U64;
    default:
      return instruction.type;
  }
}

Definition Dataflow::before(uint32_t operation, uint32_t base, lang::Operand operand) const {
  using Kind = Definition::Kind;
  if (operand == lang::kNone) return {};
  if (lang::is_constant(operand)) {
    return {Kind::Constant, trace_->program->constants[operand - lang::kConstant]};
  }
  if (const RegisterWrite* write = log().last_write(base + operand, lane_, operation)) {
    const Kind kind = instruction(write->operation).op == Op::Call ? Kind::Argument : Kind::Result;
    return {kind, log().bits(write->value, lane_), write->operation, operand,
            machine::has_lane(write->unset, lane_)};
  }
  const std::vector<uint64_t>& arguments = trace_->launch.arguments;
  if (operand >= arguments.size()) return {};
  return {Kind::Parameter, arguments[operand], lang::kNone, operand};
}

Definition Dataflow::a(uint32_t operation) const {
  return before(operation, log()[operation].base, instruction(operation).a);
}

Definition Dataflow::b(uint32_t operation) const {
  return before(operation, log()[operation].base, instruction(operation).b);
}

std::vector<Input> Dataflow::inputs(uint32_t operation) const {
  const lang::Instruction& code = instruction(operation);
  std::vector<Input> found;
  if (code.op == Op::Call || code.op == Op::CallNative) {
    for (const lang::Argument& argument : trace_->program->calls[code.imm].arguments) {
      const Definition definition = before(operation, log()[operation].base, argument.operand);
      found.push_back({definition, argument.span, argument.scalar});
    }
    return found;
  }
  const bool addressed = code.op >= Op::Index && code.op <= Op::Zero;
  lang::Scalar first = code.op == Op::Convert ? code.from : code.type;
  if (addressed) first = lang::Scalar::U64;
  const bool shift = code.op == Op::Shl || code.op == Op::Shr;
  const lang::Origin& from = origin(operation);
  if (code.a != lang::kNone) found.push_back({a(operation), from.a, first});
  if (code.b != lang::kNone) {
    found.push_back({b(operation), from.b, shift ? lang::Scalar::U32 : code.type});
  }
  return found;
}

Input Dataflow::passed(const Definition& argument) const {
  const std::vector<Input> all = inputs(argument.operation);
  return argument.operand < all.size() ? all[argument.operand] : Input{};
}

const lang::Variable* Dataflow::variable(const Definition& definition) const {
  if (definition.kind != Definition::Kind::Result) return nullptr;
  const lang::Origin& from = origin(definition.operation);
  const bool library = (instruction(definition.operation).flags & lang::kLibrary) != 0;
  if (library || from.variable == lang::kNone) return nullptr;
  return &trace_->program->functions[from.function].variables[from.variable];
}

bool Dataflow::reassigned(const Definition& definition) const {
  if (variable(definition) == nullptr) return false;
  const lang::Program& program = *trace_->program;
  const lang::Origin& from = origin(definition.operation);
  const lang::Function& function = program.functions[from.function];
  const auto first = program.origins.begin();
  return std::count_if(first + function.begin, first + function.end,
                       [&](const lang::Origin& other) { return other.variable == from.variable; }) >
         1;
}

std::optional<Definition> Dataflow::copied(const Definition& definition) const {
  if (definition.kind == Definition::Kind::Argument) return passed(definition).definition;
  if (definition.kind != Definition::Kind::Result) return std::nullopt;
  const uint32_t operation = definition.operation;
  const lang::Instruction& code = instruction(operation);
  if (code.op == Op::Move || code.op == Op::Convert || code.op == Op::Subscript ||
      code.op == Op::Return)
    return a(operation);
  if (code.op != Op::Load || touch(operation, AccessKind::Load)) return std::nullopt;
  const std::optional<Stored> store = stored(a(operation).bits + code.imm, operation);
  if (!store || instruction(store->operation).op != Op::Store) return std::nullopt;
  return b(store->operation);
}

Definition Dataflow::original(Definition definition) const {
  while (const std::optional<Definition> earlier = copied(definition)) definition = *earlier;
  return definition;
}

std::optional<Touch> Dataflow::touch(uint32_t operation, AccessKind kind) const {
  const auto operation_of = [&](RequestId id) { return trace_->requests[id].operation; };
  for (const RequestId id :
       std::ranges::equal_range(warp_->requests, operation, {}, operation_of)) {
    const Request& request = trace_->requests[id];
    const bool fits = request.kind == kind || request.kind == AccessKind::Atomic;
    if (fits && machine::has_lane(request.lanes, lane_)) return Touch{id, lane_};
  }
  return std::nullopt;
}

std::optional<Dataflow::Stored> Dataflow::stored(lang::Address address, uint32_t before) const {
  // Nothing changes a kernel's aggregate parameter, so there is no need to search.
  const machine::Allocation* allocation = trace_->start->memory.find(address);
  if (allocation != nullptr && allocation->live && allocation->space == machine::Space::Parameter) {
    return std::nullopt;
  }
  std::optional<Stored> found;
  for (uint32_t operation = before; operation-- > 0;) {
    const lang::Instruction& code = instruction(operation);
    if (code.op < Op::Store || code.op > Op::Zero || !ran(operation)) continue;
    const bool scalar = code.op == Op::Store;
    const uint64_t into = address - a(operation).bits - (scalar ? code.imm : 0);
    if (into >= (scalar ? lang::size_of(code.type) : code.imm)) continue;
    if (code.op == Op::Copy) address = b(operation).bits + into;
    found = {operation, address};
    if (code.op != Op::Copy || touch(operation, AccessKind::Load)) break;
  }
  return found;
}

}  // namespace warpwalk::analysis
