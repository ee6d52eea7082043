// Where instructions come from, and the beginning and end of a function.
#include "lang/emit/emitter.h"

#include <utility>

#include "lang/emit/expression_table.h"
#include "lang/model/arithmetic.h"
#include "lang/model/support.h"

namespace warpwalk::lang::cxx {
namespace {

// What C++ writes for a class is not the learner's code, though the class is.
Span site_of_function(const Linker& linker, const Function* source) {
  return source == nullptr || source->defaulted ? linker.prelude_span() : source->span;
}

lang::Function heading_of(const Linker& linker, const Function* source) {
  const Span site = site_of_function(linker, source);
  if (source == nullptr) return {.name = "start", .full_name = "start", .span = site};
  const bool is_lambda = source->owner != nullptr && source->owner->is_closure;
  return {.name = is_lambda ? "lambda" : std::string(source->name),
          .full_name = source->qualified_name(),
          .path = source->path(),
          .span = source->native ? site : join(site, source->body->span),
          .kernel = source->space == ExecutionSpace::Kernel,
          .stand_in = source->space == ExecutionSpace::Kernel && source->library,
          .destructor = source->kind == FunctionKind::Destructor,
          .max_threads = source->max_threads};
}

}  // namespace

Emitter::Emitter(Linker& linker, uint32_t number, const Function* source)
    : linker_(linker),
      builder_(linker.builder()),
      sources_(builder_.program().sources),
      source_(source),
      code_(builder_, number, heading_of(linker, source)),
      site_(site_of_function(linker, source)) {
  if (source != nullptr && source->defaulted) inlining_.push_back(source);
}

Span Emitter::located(Span span) const {
  return inlining_.empty() && !sources_.in_library(span) ? span : site_;
}

Origin Emitter::located(Origin origin) {
  origin.span = located(origin.span);
  if (!inlining_.empty() && !inlining_.front()->defaulted)
    origin.inlined = builder_.inlined(inlining_.front()->path());
  return origin;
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

Operand Emitter::emit(const Instruction& instruction, const Origin& origin) {
  return code_.emit(instruction, located(origin));
}

Operand Emitter::constant(uint64_t bits, const Type* type) {
  bits = to_memory(bits, type);
  return builder_.constant(type->size() <= 4 ? static_cast<uint32_t>(bits) : bits);
}

void Emitter::jump(Label& label, Instruction instruction, const Origin& origin) {
  code_.jump(label, instruction, located(origin));
}

uint32_t Emitter::add_variable(const Variable* variable, lang::Variable::Home home,
                               uint32_t index) {
  if (variable->name.empty() && !variable->is_parameter) return kNone;
  // Its initialisation is an access, at the name in its declaration.
  if (!variable->name.empty()) builder_.describe(variable->span, {.form = Expression::Form::Name});
  return code_.add_variable(
      {std::string(variable->name), linker_.type(variable->type), variable->span, home, index});
}

uint32_t Emitter::add_slot(const Variable* variable) {
  const Type* type = variable->type;
  return code_.add_slot({std::string(variable->name), linker_.type(type), located(variable->span),
                         type->has_variable_size() ? 0 : type->size()});
}

void Emitter::move_to_slot(const Variable* parameter) {
  const Lvalue received = variable_lvalue(parameter, parameter->span);
  Home& home = homes_[parameter];
  const uint32_t slot = add_slot(parameter);
  home = {Home::Kind::Address,
          emit({.op = Op::Local, .type = Scalar::U64, .dst = code_.new_register(), .imm = slot},
               {.span = parameter->span}),
          home.variable};
  code_.move_to_slot(home.variable, slot);
  const Lvalue kept = variable_lvalue(parameter, parameter->span);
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
    if (parameter->type->is_reference()) code_.assign_through(in, entry);
    if (parameter->restricted) code_.restrict(in);
  };
  if (source_->result()->is_aggregate()) code_.new_register();
  const Operand self = source_->self != nullptr ? code_.new_register() : kNone;
  for (const Variable* parameter : source_->inputs) receive(parameter, code_.new_register());
  code_.end_parameters();
  if (self != kNone) receive(source_->self, self);
  for (const Variable* parameter : source_->inputs) {
    // A kernel's threads share one copy of an aggregate, until they might change it.
    if (parameter->address_taken &&
        (source_->space == ExecutionSpace::Kernel || !parameter->type->is_aggregate()))
      move_to_slot(parameter);
  }
}

// Gives a native function an address, for a pointer to it.
void Emitter::native_wrapper() {
  const Type* result = source_->result();
  if (source_->type->variadic)
    unsupported(source_->first_use, msg("link-pointer-to-variadic", {{"name", source_->name}}));
  std::vector<Argument> arguments;
  arguments.reserve(source_->type->parameters.size());
  for (const Type* type : source_->type->parameters)
    arguments.push_back({code_.new_register(), scalar_of(type), linker_.type(type), {}});
  const Operand returned = result->is_void() ? kNone : code_.new_register();
  emit_call({.type = scalar_of(result), .dst = returned}, source_, std::move(arguments),
            {.span = site_, .type = linker_.type(result)});
  emit({.op = Op::Return, .type = scalar_of(result), .a = returned}, {.span = site_});
}

CallEdges Emitter::finish() {
  code_.finish();
  return std::move(calls_);
}

CallEdges Emitter::function() {
  if (source_->native) {
    native_wrapper();
    return finish();
  }
  const Stmt* body = source_->body;
  jumps_inward_ = source_->has_labels;
  receive_parameters();
  for (const Stmt* child : body->children) statement(child);
  if (!body->children.empty() && body->children.back()->kind == StmtKind::Return) return finish();

  run_deferred(0);
  const Type* result = source_->result();
  Instruction last{.op = Op::Return, .type = scalar_of(result)};
  if (source_->name == "main" && !result->is_void()) {
    last.a = builder_.constant(0);
  } else if (!result->is_void()) {
    last.flags = kFellOff;
  }
  code_.end(last, located(Span{body->span.file, body->span.end - 1, body->span.end}));
  return finish();
}

CallEdges Emitter::entry(const Function* main, const std::vector<const Variable*>& variables) {
  const Span outside = site_;
  std::vector<Argument> arguments{{code_.new_register(), Scalar::I32, kNone, {}},
                                  {code_.new_register(), Scalar::U64, kNone, {}},
                                  {builder_.constant(0), Scalar::U64, kNone, {}}};
  arguments.resize(main->inputs.size());
  for (size_t i = 0; i < arguments.size(); ++i)
    arguments[i].type = linker_.type(main->inputs[i]->type);
  const Operand status = main->result()->is_void() ? kNone : code_.new_register();
  for (const Variable* variable : variables) {
    describe_expression(builder_, variable->startup);
    if (variable->startup != nullptr) full_expression([&] { effect(variable->startup); });
  }
  emit_call({.dst = status}, main, std::move(arguments),
            {.span = outside, .type = linker_.type(main->result())});
  for (size_t i = variables.size(); i-- > 0;) {
    if (variables[i]->shutdown != nullptr) full_expression([&] { effect(variables[i]->shutdown); });
  }
  emit({.op = Op::Return, .a = status != kNone ? status : builder_.constant(0)}, {.span = outside});
  return finish();
}

}  // namespace warpwalk::lang::cxx
