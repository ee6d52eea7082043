// Instructions, registers, and the beginning and end of a function.
#include "lang/emit/emitter.h"

#include <algorithm>

#include "lang/model/arithmetic.h"
#include "lang/model/limits.h"
#include "lang/model/support.h"

namespace warpwalk::lang::cxx {

Emitter::Emitter(Linker& linker, uint32_t index)
    : linker_(linker), program_(linker.program()), index_(index) {
  made_.begin = program_.code.size();
}

Span Emitter::located(Span span) const {
  return inlining_.empty() && !program_.sources.file(span.file).library ? span : site_;
}

Span Emitter::span_of(const Expr* operand) const {
  if (operand == nullptr) return {};
  if (inlining_.empty()) return located(operand->span) == operand->span ? operand->span : Span{};
  while (operand->is(ExprKind::Load) || operand->is(ExprKind::Convert)) operand = operand->first;
  const auto home = operand->is(ExprKind::Variable) ? homes_.find(operand->variable) : homes_.end();
  return home != homes_.end() ? home->second.argument : Span{};
}

Origin Emitter::origin(const Expr* expr, const Expr* a, const Expr* b) {
  return {.span = expr->span, .a = span_of(a), .b = span_of(b), .type = linker_.type(expr->type)};
}

Operand Emitter::emit(Instruction instruction, Origin origin) {
  if (program_.code.size() >= kMaxInstructions)
    exceed(site_, "the number of instructions in this program", kMaxInstructions);
  origin.span = located(origin.span);
  origin.function = index_;
  if (!inlining_.empty() && !inlining_.front()->defaulted) {
    std::vector<std::string>& names = program_.inlined;
    origin.inlined = std::ranges::find(names, inlining_.front()->name) - names.begin();
    if (origin.inlined == names.size()) names.emplace_back(inlining_.front()->name);
  }
  if (instruction.dst < register_owners_.size())
    origin.variable = register_owners_[instruction.dst];
  if (program_.sources.file(origin.span.file).library) instruction.flags |= kLibrary;
  if (std::exchange(starts_statement_, false)) instruction.flags |= kStatement;
  program_.code.push_back(instruction);
  program_.origins.push_back(origin);
  return instruction.dst;
}

Operand Emitter::fresh() {
  if (next_register_ == register_owners_.size()) register_owners_.push_back(kNone);
  register_owners_[next_register_] = kNone;
  return next_register_++;
}

void Emitter::release(uint32_t mark) { next_register_ = std::max(mark, pinned_); }

// Frees the operands' registers, and says where the result goes.
Operand Emitter::result_register(Operand hint, uint32_t mark) {
  release(mark);
  return hint != kNone ? hint : fresh();
}

Operand Emitter::constant(uint64_t bits, const Type* type) {
  bits = to_memory(bits, type);
  return linker_.constant(type->size() <= 4 ? static_cast<uint32_t>(bits) : bits);
}

void Emitter::jump(Label& label, Instruction instruction, Origin origin) {
  if (label.pc == kNone) label.waiting.push_back(program_.code.size());
  instruction.imm = label.pc;
  emit(instruction, origin);
}

void Emitter::bind(Label& label) {
  label.pc = program_.code.size();
  for (const Pc waiting : label.waiting) program_.code[waiting].imm = label.pc;
}

uint32_t Emitter::add_variable(const Variable* variable, lang::Variable::Home home,
                               uint32_t index) {
  if (variable->name.empty() && !variable->is_parameter) return kNone;
  made_.variables.push_back({std::string(variable->name), linker_.type(variable->type),
                             variable->span, home, index, static_cast<Pc>(program_.code.size()),
                             kNone});
  return made_.variables.size() - 1;
}

uint32_t Emitter::add_slot(const Variable* variable) {
  const Type* type = variable->type;
  made_.slots.push_back({std::string(variable->name), linker_.type(type), located(variable->span),
                         type->has_variable_size() ? 0 : type->size()});
  return made_.slots.size() - 1;
}

void Emitter::move_to_slot(const Variable* parameter) {
  const Place received = variable_place(parameter, parameter->span);
  Home& home = homes_[parameter];
  const uint32_t slot = add_slot(parameter);
  home = {Home::Kind::Address,
          emit({.op = Op::Local, .type = Scalar::U64, .dst = fresh(), .imm = slot},
               {.span = parameter->span}),
          home.variable};
  made_.variables[home.variable].home = lang::Variable::Home::Slot;
  made_.variables[home.variable].index = slot;
  const Place kept = variable_place(parameter, parameter->span);
  if (parameter->type->is_aggregate()) {
    copy(kept, received, parameter->type);
  } else {
    store(kept, parameter->type, received.base, {});
  }
}

void Emitter::receive_parameters() {
  const auto receive = [&](const Variable* parameter, Operand in) {
    const bool by_address = parameter->type->is_aggregate();
    const bool indirect = by_address || parameter->type->is_reference();
    const uint32_t entry = add_variable(
        parameter, indirect ? lang::Variable::Home::Indirect : lang::Variable::Home::Register, in);
    homes_[parameter] = {by_address ? Home::Kind::Address : Home::Kind::Value, in, entry};
    if (!by_address) register_owners_[in] = entry;
    if (parameter->restricted) made_.restricted.push_back(in);
  };
  if (source_->result()->is_aggregate()) fresh();
  const Operand self = source_->self != nullptr ? fresh() : kNone;
  for (const Variable* parameter : source_->inputs) receive(parameter, fresh());
  made_.parameters = made_.variables.size();
  if (self != kNone) receive(source_->self, self);
  for (const Variable* parameter : source_->inputs) {
    // A kernel's threads share one copy of an aggregate, until they might change it.
    if (parameter->address_taken && (made_.kernel || !parameter->type->is_aggregate()))
      move_to_slot(parameter);
  }
}

// Gives a native function an address, for a pointer to it.
void Emitter::native_wrapper() {
  const Type* result = source_->result();
  if (source_->type->variadic)
    unsupported(source_->first_use, "a pointer to " + code(source_->name));
  std::vector<Argument> arguments;
  arguments.reserve(source_->type->parameters.size());
  for (const Type* type : source_->type->parameters)
    arguments.push_back({fresh(), scalar_of(type), linker_.type(type), {}});
  const Operand returned = result->is_void() ? kNone : fresh();
  emit_call({.type = scalar_of(result), .dst = returned}, source_, std::move(arguments),
            {.span = site_, .type = linker_.type(result)});
  emit({.op = Op::Return, .type = scalar_of(result), .a = returned}, {.span = site_});
}

Uses Emitter::finish() {
  made_.end = program_.code.size();
  made_.registers = register_owners_.size();
  for (lang::Variable& variable : made_.variables) variable.end = std::min(variable.end, made_.end);
  program_.functions.push_back(std::move(made_));
  return std::move(uses_);
}

Uses Emitter::function(const Function* function) {
  source_ = function;
  site_ = function->span;
  // What C++ writes for a class is not the learner's code, though the class is.
  if (function->defaulted) site_ = linker_.prelude_span();
  const Scoped generated(inlining_, function->defaulted ? std::vector{function} : inlining_);
  const bool is_lambda = function->owner != nullptr && function->owner->is_closure;
  made_.name = is_lambda ? "lambda" : function->name;
  made_.full_name = function->qualified_name();
  made_.span = site_;
  made_.kernel = function->space == ExecutionSpace::Kernel;
  made_.max_threads = function->max_threads;
  if (function->native) {
    native_wrapper();
    return finish();
  }
  const Stmt* body = function->body;
  made_.span = join(site_, body->span);
  jumps_inward_ = function->has_labels;
  receive_parameters();
  for (const Stmt* child : body->children) statement(child);
  if (!body->children.empty() && body->children.back()->kind == StmtKind::Return) return finish();

  run_deferred(0);
  const Type* result = function->result();
  Instruction last{.op = Op::Return, .type = scalar_of(result)};
  if (function->name == "main" && !result->is_void()) {
    last.a = linker_.constant(0);
  } else if (!result->is_void()) {
    last.flags = kFellOff;
  }
  emit(last, {.span = {body->span.file, body->span.end - 1, body->span.end}});
  return finish();
}

Uses Emitter::entry(const Function* main, const std::vector<const Variable*>& variables) {
  const Span outside = site_ = linker_.prelude_span();
  made_.name = made_.full_name = "start";
  made_.span = outside;
  std::vector<Argument> arguments{{fresh(), Scalar::I32, kNone, {}},
                                  {fresh(), Scalar::U64, kNone, {}},
                                  {linker_.constant(0), Scalar::U64, kNone, {}}};
  arguments.resize(main->inputs.size());
  for (size_t i = 0; i < arguments.size(); ++i)
    arguments[i].type = linker_.type(main->inputs[i]->type);
  const Operand status = main->result()->is_void() ? kNone : fresh();
  for (const Variable* variable : variables) {
    if (variable->startup != nullptr) full_expression([&] { effect(variable->startup); });
  }
  emit_call({.dst = status}, main, std::move(arguments),
            {.span = outside, .type = linker_.type(main->result())});
  for (size_t i = variables.size(); i-- > 0;) {
    if (variables[i]->shutdown != nullptr) full_expression([&] { effect(variables[i]->shutdown); });
  }
  emit({.op = Op::Return, .a = status != kNone ? status : linker_.constant(0)}, {.span = outside});
  return finish();
}

}  // namespace warpwalk::lang::cxx
