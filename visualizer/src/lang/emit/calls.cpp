// Code for calls, launches and destructors. The prelude's one-line functions are inlined, so that
// `v[i]` on a vector costs little more than on a pointer.
#include <algorithm>

#include "lang/emit/emitter.h"
#include "lang/model/support.h"

namespace warpwalk::lang::cxx {

Argument Emitter::argument(const Expr* expr) {
  const Type* pointee = expr->type->is_pointer() ? expr->type->element : nullptr;
  if (pointee != nullptr && (pointee->is_pointer() || pointee->is_class())) ++escapes_;
  return {value(expr), scalar_of(expr->type), linker_.type(expr->type), span_of(expr)};
}

std::vector<Argument> Emitter::arguments_of(const Expr* call) {
  const Exprs& items = call->items;
  const Function* callee = call->function;
  // The object before a `.` always comes first.
  const bool has_object = call->is(ExprKind::Call) && callee != nullptr && callee->has_self() &&
                          (!callee->name.starts_with("operator") || callee->name == "operator()");
  const size_t in_order = !call->right_to_left ? items.size() : (has_object ? 1 : 0);
  std::vector<Argument> arguments(items.size());
  for (size_t i = 0; i < in_order; ++i) arguments[i] = argument(items[i]);
  for (size_t i = items.size(); i-- > in_order;) arguments[i] = argument(items[i]);
  return arguments;
}

// A null callee is the function that operand `a` points at.
void Emitter::emit_call(Instruction instruction, const Function* callee,
                        std::vector<Argument> arguments, const Origin& origin) {
  const Span span = located(origin.span);
  if (callee != nullptr) callee = linker_.definition(callee, span);
  const bool native = callee != nullptr && callee->native;
  if (instruction.op != Op::Launch) instruction.op = native ? Op::CallNative : Op::Call;
  uint32_t number = kNone;
  if (callee != nullptr) {
    number = native ? builder_.native(callee->name) : linker_.function(callee, span);
    if (instruction.op != Op::Launch)
      calls_.push_back({emitting(), callee, native ? kNone : number, span, side_});
  }
  code_.call(instruction,
             {.callee = number,
              .arguments = std::move(arguments),
              .landing = landing(),
              .in_try = try_landing_ != kNone},
             located(origin), side_ == ExecutionSpace::Host);
}

// The one expression that is the function's whole body, if it can stand in for a call.
const Expr* Emitter::inlinable(const Function* callee) const {
  constexpr size_t kDeepest = 4;
  constexpr int kTallest = 16;
  if (!callee->library || callee->body == nullptr || callee->body->children.size() != 1 ||
      callee->kind == FunctionKind::Constructor || callee->type->variadic ||
      inlining_.size() >= kDeepest || callee == source_ ||
      std::ranges::count(inlining_, callee) != 0) {
    return nullptr;
  }
  const Stmt* only = callee->body->children.front();
  const bool simple = only->kind == StmtKind::Return ||
                      (only->kind == StmtKind::Expression && callee->result()->is_void());
  const auto needs_own_copy = [](const Variable* input) {
    return !input->type->is_aggregate() && (input->address_taken || input->assigned);
  };
  if (!simple || only->expr == nullptr || only->expr->has_cleanup ||
      only->expr->height > kTallest || std::ranges::any_of(callee->inputs, needs_own_copy)) {
    return nullptr;
  }
  return only->expr;
}

Operand Emitter::inline_call(const Expr* expr, const Function* callee, Operand hint, bool discarded,
                             const Lvalue* target) {
  const Expr* body = inlinable(callee);
  std::vector<Home> given;
  given.reserve(expr->items.size());
  for (const Argument& each : arguments_of(expr))
    given.push_back({Home::Kind::Value, each.operand, kNone, each.span});
  auto next = given.begin();
  if (callee->self != nullptr) homes_[callee->self] = *next++;
  for (const Variable* input : callee->inputs) {
    if (input->type->is_aggregate()) next->kind = Home::Kind::Address;
    homes_[input] = *next++;
  }
  const Scoped here(site_, located(expr->span));
  calls_.push_back({emitting(), callee, kNone, site_, side_});
  inlining_.push_back(callee);
  Operand result = kNone;
  if (target != nullptr) {
    build(body, *target);
  } else if (discarded) {
    effect(body);
  } else {
    result = value(body, hint);
  }
  inlining_.pop_back();
  return result;
}

Operand Emitter::call(const Expr* expr, Operand hint, bool discarded, const Lvalue* target) {
  const Function* callee = expr->function;
  if (callee != nullptr && inlinable(callee) != nullptr)
    return inline_call(expr, callee, hint, discarded, target);
  const uint32_t mark = code_.mark();
  Instruction made{.type = scalar_of(expr->type)};
  if (callee == nullptr) made.a = value(expr->first);
  std::vector<Argument> arguments;
  if (target != nullptr)
    arguments.push_back({address(*target), Scalar::U64, linker_.type(expr->type->pointer()), {}});
  std::ranges::copy(arguments_of(expr), std::back_inserter(arguments));
  if (target == nullptr && !discarded) made.dst = code_.result_register(hint, mark);
  emit_call(made, callee, std::move(arguments), origin(expr, expr->first));
  return made.dst;
}

void Emitter::launch(const Expr* expr) {
  Instruction made{.op = Op::Launch};
  if (expr->function == nullptr) made.a = value(expr->first);
  std::vector<Argument> arguments;
  for (const Expr* shape : {expr->items[0], expr->items[1]}) {
    const Lvalue dimensions = pointee(shape);
    for (const Field& field : shape->type->element->record->fields) {
      Lvalue axis = dimensions;
      axis.offset += field.offset;
      arguments.push_back(
          {load(axis, field.type), Scalar::U32, linker_.type(field.type), span_of(shape)});
    }
  }
  for (size_t i = 2; i < expr->items.size(); ++i) arguments.push_back(argument(expr->items[i]));
  emit_call(made, expr->function, std::move(arguments), origin(expr, expr->first));
}

void Emitter::destroy(const Expr* expr) {
  const Type* type = expr->function->owner->type;
  const auto destroy_one = [&](Operand object) {
    emit_call({}, expr->function, {{object, Scalar::U64, linker_.type(type->pointer()), {}}},
              origin(expr));
  };
  const Operand first = value(expr->first);
  if (expr->second == nullptr) return destroy_one(first);
  for_each_element(first, value(expr->second), -static_cast<int64_t>(type->size()), expr->span,
                   destroy_one);
}

}  // namespace warpwalk::lang::cxx
