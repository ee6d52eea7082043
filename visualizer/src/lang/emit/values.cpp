// Code for scalar values and conditions. A `hint` is a register that the result may be put in.
#include <algorithm>
#include <array>

#include "lang/emit/emitter.h"
#include "lang/model/support.h"

namespace warpwalk::lang::cxx {
namespace {

constexpr std::array kArithmetic{Op::Add, Op::Sub, Op::Mul, Op::Div, Op::Rem,
                                 Op::And, Op::Or,  Op::Xor, Op::Shl, Op::Shr};

Relation relation_of(Operator op) {
  return static_cast<Relation>(static_cast<int>(op) - static_cast<int>(Operator::Equal));
}

// Narrow values are held extended to 32 bits, so they are worked on as that.
Scalar working_type(const Type* type) { return std::max(scalar_of(type), Scalar::I32); }

// Whether a register that holds a `from` already holds it as a `to`.
bool same_bits(Scalar from, Scalar to) {
  if (from == to) return true;
  if (is_float(from) || is_float(to) || to == Scalar::Bool) return false;
  if (size_of(to) == 8) return size_of(from) == 8;
  if (size_of(to) == 4) return size_of(from) <= 4;
  return from == Scalar::Bool ||
         (size_of(from) < size_of(to) && (is_signed(to) || !is_signed(from)));
}

bool is_test(const Expr* expr) {
  return expr->is(ExprKind::Convert) && expr->type->is(TypeKind::Bool);
}

}  // namespace

Operand Emitter::read(const Expr* expr, Operand hint) {
  const uint32_t mark = code_.mark();
  Lvalue found;
  if (expr->is(ExprKind::Assign)) return assign(expr, found);
  if (expr->is(ExprKind::Modify)) return modify(expr, found, false);
  found = lvalue(expr);
  return found.in_register ? found.base
                           : load(found, expr->type, code_.result_register(hint, mark));
}

Operand Emitter::conversion(const Expr* expr, Operand hint) {
  const Scalar from = scalar_of(expr->first->type);
  const Scalar to = scalar_of(expr->type);
  if (same_bits(from, to)) return value(expr->first, hint);
  const uint32_t mark = code_.mark();
  const Operand a = value(expr->first);
  return emit({.op = Op::Convert,
               .type = to,
               .from = from,
               .dst = code_.result_register(hint, mark),
               .a = a},
              origin(expr, expr->first));
}

Operand Emitter::unary(const Expr* expr, Operand hint) {
  const uint32_t mark = code_.mark();
  const Expr* operand =
      expr->op == Operator::Not && is_test(expr->first) ? expr->first->first : expr->first;
  Instruction made{.op = expr->op == Operator::Negate ? Op::Neg : Op::Not,
                   .type = working_type(operand->type),
                   .a = value(operand)};
  if (expr->op == Operator::Not) {
    made.op = Op::Compare;
    made.b = builder_.constant(0);
  }
  made.dst = code_.result_register(hint, mark);
  return emit(made, origin(expr, operand));
}

Operand Emitter::binary(const Expr* expr, Operand hint) {
  const uint32_t mark = code_.mark();
  Instruction made{.op = Op::Sub, .type = working_type(expr->first->type)};
  made.a = value(expr->first);
  made.b = value(expr->second);
  made.dst = code_.result_register(hint, mark);
  if (expr->is(ExprKind::Binary) && is_comparison(expr->op)) {
    made.op = Op::Compare;
    made.relation = relation_of(expr->op);
  } else if (expr->is(ExprKind::Binary)) {
    made.op = kArithmetic[static_cast<size_t>(expr->op)];
  }
  return emit(made, origin(expr, expr->first, expr->second));
}

Operand Emitter::index(const Expr* expr, Operand hint, uint16_t extent) {
  const uint32_t mark = code_.mark();
  Instruction made{.op = Op::Index,
                   .type = working_type(expr->second->type),
                   .extent = extent,
                   .imm = static_cast<uint32_t>(expr->bits)};
  made.a = value(expr->first);
  made.b = value(expr->second);
  made.dst = code_.result_register(hint, mark);
  Origin from = origin(expr, expr->first, expr->second);
  from.array = root_of(expr);
  return emit(made, from);
}

Operand Emitter::truth(const Expr* expr, Operand hint) {
  const Operand result = hint != kNone ? hint : code_.new_register();
  const uint32_t mark = code_.mark();
  Label no;
  Label end;
  branch(expr, false, no);
  emit({.op = Op::Move, .type = Scalar::Bool, .dst = result, .a = builder_.constant(1)},
       origin(expr));
  jump(end, expr->span);
  code_.bind(no);
  emit({.op = Op::Move, .type = Scalar::Bool, .dst = result, .a = builder_.constant(0)},
       origin(expr));
  code_.bind(end);
  code_.release(mark);
  return result;
}

Operand Emitter::value(const Expr* expr, Operand hint) {
  Lvalue target;
  switch (expr->kind) {
    case ExprKind::Constant:
      return constant(expr->bits, expr->type);
    case ExprKind::FunctionAddress:
      return builder_.constant(linker_.function_pointer(expr->function, located(expr->span)));
    case ExprKind::ThreadIndex:
      return emit({.op = Op::Builtin,
                   .type = Scalar::U32,
                   .dst = code_.result_register(hint, code_.mark()),
                   .imm = static_cast<uint32_t>(expr->bits)},
                  origin(expr));
    case ExprKind::Load:
      return read(expr->first, hint);
    case ExprKind::Address:
      return address(lvalue(expr->first, expr->type->element != expr->first->type), hint);
    case ExprKind::Convert:
      return conversion(expr, hint);
    case ExprKind::Unary:
      return unary(expr, hint);
    case ExprKind::Binary:
    case ExprKind::Distance:
      return binary(expr, hint);
    case ExprKind::Logical:
      return truth(expr, hint);
    case ExprKind::Offset:
      return index(expr, hint);
    case ExprKind::PostModify:
      return modify(expr, target, true);
    case ExprKind::OldValue:
      return old_value_;
    case ExprKind::Operand:
      return operand_;
    case ExprKind::Call:
      return call(expr, hint, false);
    case ExprKind::Comma:
      effect(expr->first);
      return value(expr->second, hint);
    case ExprKind::Conditional: {
      const Operand result = hint != kNone ? hint : code_.new_register();
      choose(expr, [&](const Expr* arm) { value_into(arm, result); });
      return result;
    }
    case ExprKind::Statements: {
      const Operand result = code_.new_register();
      block(expr->statements, [&] { value_into(expr->first, result); });
      return result;
    }
    default:
      reject(located(expr->span), msg("link-no-value"));
  }
}

void Emitter::value_into(const Expr* expr, Operand target) {
  build(expr, {.base = target, .in_register = true, .span = expr->span});
}

void Emitter::effect(const Expr* expr) {
  const uint32_t mark = code_.mark();
  Lvalue target;
  switch (expr->kind) {
    case ExprKind::Variable:
      break;
    case ExprKind::Convert:
      effect(expr->first);
      break;
    case ExprKind::Comma:
      effect(expr->first);
      effect(expr->second);
      break;
    case ExprKind::Conditional:
      if (expr->is_place() && expr->type->is_aggregate()) {
        lvalue(expr);
      } else {
        choose(expr, [&](const Expr* arm) { effect(arm); });
      }
      break;
    case ExprKind::PostModify:
      modify(expr, target, false);
      break;
    case ExprKind::Call:
      call(expr, kNone, true);
      break;
    case ExprKind::Launch:
      launch(expr);
      break;
    case ExprKind::Statements:
      block(expr->statements, [&] { effect(expr->first); });
      break;
    case ExprKind::Initialize:
      build(expr->second, lvalue(expr->first));
      break;
    case ExprKind::Destroy:
      destroy(expr);
      break;
    default:
      expr->is_place() ? void(lvalue(expr)) : void(value(expr));
  }
  code_.release(mark);
}

// Jumps to `target` if the truth of `test` is `when`.
void Emitter::branch(const Expr* test, bool when, Label& target) {
  if (test->is(ExprKind::Constant)) {
    if ((test->bits != 0) == when) jump(target, test->span);
    return;
  }
  if (test->is(ExprKind::Unary) && test->op == Operator::Not)
    return branch(test->first, !when, target);
  if (test->is(ExprKind::Logical)) {
    const bool decides = test->op == Operator::Or;  // this truth of the left side is the answer
    Label end;
    branch(test->first, decides, decides == when ? target : end);
    branch(test->second, when, target);
    return code_.bind(end);
  }
  const uint32_t mark = code_.mark();
  const size_t temporaries = temporaries_.size();
  const bool compares = test->is(ExprKind::Binary) && is_comparison(test->op);
  const Expr* left = compares || is_test(test) ? test->first : test;
  const Expr* right = compares ? test->second : nullptr;
  Instruction made{.op = Op::Branch,
                   .type = working_type(left->type),
                   .relation = compares ? relation_of(test->op) : Relation::Ne,
                   .flags = static_cast<uint8_t>(when ? 0 : kWhenFalse)};
  made.a = value(left);
  made.b = compares ? value(right) : builder_.constant(0);
  destroy_temporaries(temporaries);
  jump(target, made, origin(test, left, right));
  code_.release(mark);
}

void Emitter::choose(const Expr* expr, const std::function<void(const Expr*)>& emit_arm) {
  Label otherwise;
  Label end;
  const bool guarded = expr->second->has_cleanup || expr->third->has_cleanup;
  const Operand test = guarded ? code_.new_register() : kNone;
  if (guarded) {
    code_.pin();
    value_into(expr->first, test);
    jump(otherwise, {.op = Op::Branch, .a = test, .b = builder_.constant(0)},
         origin(expr->first, expr->first));
  } else {
    branch(expr->first, false, otherwise);
  }
  const auto arm = [&](const Expr* chosen, bool expected) {
    const uint32_t mark = code_.mark();
    if (guarded) guards_.push_back({test, expected});
    emit_arm(chosen);
    if (guarded) guards_.pop_back();
    code_.release(mark);
  };
  arm(expr->second, true);
  jump(end, expr->span);
  code_.bind(otherwise);
  arm(expr->third, false);
  code_.bind(end);
}

}  // namespace warpwalk::lang::cxx
