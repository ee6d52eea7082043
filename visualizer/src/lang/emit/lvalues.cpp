// Code that finds, reads, writes and builds objects.
#include <algorithm>
#include <bit>

#include "lang/emit/emitter.h"
#include "lang/model/limits.h"
#include "lang/model/support.h"

namespace warpwalk::lang::cxx {
namespace {

uint8_t access_flags(const Type* type) { return type->is_volatile() ? kVolatile : 0; }

// The widest access that the hardware has is 16 bytes.
uint8_t log_alignment(const Type* type) { return std::min(std::countr_zero(type->alignment()), 4); }

// Only the members of a struct are known to lie in one aligned piece.
uint8_t vector_alignment(const Type* type) { return type->is_class() ? log_alignment(type) : 0; }

// The integer that a bit-field is part of. Any of its bits may be set, even for a bool.
Scalar holder_of(const Type* type) { return std::max(scalar_of(type), Scalar::U8); }

// The length of the row or the member array that `pointer` indexes. An index past it stays inside
// the allocation, so only this can show it. `a[0][i]` is an old way to walk a whole matrix.
uint16_t inner_extent(const Expr* pointer) {
  if (!pointer->is(ExprKind::Offset) || !pointer->first->is(ExprKind::Address)) return 0;
  const Expr* array = pointer->first->first;
  const Expr* row = array->is(ExprKind::Deref) && array->first->is(ExprKind::Offset)
                        ? array->first->second
                        : nullptr;
  const bool inner = array->is(ExprKind::Member) ||
                     (row != nullptr && !(row->is(ExprKind::Constant) && row->bits == 0));
  const bool decays = array->type->is_array() && pointer->type->element == array->type->element;
  return inner && decays && array->type->count > 1 && array->type->count <= UINT16_MAX
             ? array->type->count
             : 0;
}

}  // namespace

Emitter::Lvalue Emitter::variable_lvalue(const Variable* variable, Span span) {
  Lvalue found{.span = span,
               .array = located(span) == span ? span : Span{},
               .log_alignment = vector_alignment(variable->type)};
  const auto known = homes_.find(variable);
  if (known == homes_.end()) {
    if (variable->storage == Storage::Local && !variable->constant) {
      unsupported(located(span), msg("link-foreign-local", {{"name", variable->name}}));
    }
    found.base = address_of_global(variable, linker_.global(variable, located(span)));
    return found;
  }
  const Home& home = known->second;
  found.base = home.operand;
  found.in_register = home.kind == Home::Kind::Value;
  found.variable = home.variable;
  if (home.kind == Home::Kind::Slot) {
    found.base = emit(
        {.op = Op::Local, .type = Scalar::U64, .dst = code_.new_register(), .imm = home.operand},
        {.span = span});
  }
  return found;
}

Operand Emitter::address_of_global(const Variable* variable, uint32_t global) {
  code_.use_global(global);
  return builder_.address_of_global(global, variable->name, variable->span);
}

// The pointer or array that an access starts from: `x` in `x[i][j].y`.
Span Emitter::root_of(const Expr* expr) const {
  const bool member_array = expr->is(ExprKind::Member) && expr->type->is_array();
  if (expr->is(ExprKind::Call) && !expr->items.empty() && expr->function != nullptr &&
      expr->function->has_self()) {
    return root_of(expr->items.front());
  }
  const bool leads_on = expr->is(ExprKind::Deref) || expr->is(ExprKind::Offset) ||
                        expr->is(ExprKind::Address) || expr->is(ExprKind::Convert) ||
                        (expr->is(ExprKind::Member) && !member_array) ||
                        (!inlining_.empty() && expr->is(ExprKind::Load));
  return leads_on ? root_of(expr->first) : span_of(expr);
}

Emitter::Lvalue Emitter::pointee(const Expr* pointer, bool accessed) {
  if (pointer->is(ExprKind::Address)) return lvalue(pointer->first, accessed);
  const bool written_by_learner =
      located(pointer->span) == pointer->span && !sources_.in_library(pointer->span);
  const uint8_t alignment = vector_alignment(pointer->type->element);
  const uint16_t extent = accessed && written_by_learner ? inner_extent(pointer) : 0;
  if (extent != 0 &&
      (!pointer->second->is(ExprKind::Constant) || pointer->second->bits >= extent)) {
    return {.base = index(pointer, kNone, extent), .log_alignment = alignment};
  }
  if (pointer->is(ExprKind::Offset) && pointer->second->is(ExprKind::Constant) &&
      pointer->second->bits <= kMaxObjectSize &&
      pointer->second->bits * pointer->bits <= kMaxObjectSize) {
    Lvalue found = pointee(pointer->first, accessed);
    if (found.offset > kMaxObjectSize) found = {.base = address(found)};
    found.offset += pointer->second->bits * pointer->bits;
    return found;
  }
  return {.base = value(pointer), .log_alignment = alignment};
}

Emitter::Lvalue Emitter::temporary(const Expr* expr) {
  const Variable* variable = expr->variable;
  if (variable->storage == Storage::Local) {
    const bool in_memory = variable->type->is_aggregate() || variable->address_taken;
    homes_[variable] = in_memory ? Home{Home::Kind::Slot, add_slot(variable)}
                                 : Home{Home::Kind::Value, code_.new_register()};
    if (!in_memory) code_.pin();
  }
  const Lvalue made = variable_lvalue(variable, expr->span);
  const uint32_t mark = code_.mark();
  build(expr->first, made);
  code_.release(mark);
  if (expr->second != nullptr) temporaries_.push_back(with_landing_pad({expr->second, guards_}));
  return made;
}

Emitter::Lvalue Emitter::lvalue(const Expr* expr, bool accessed) {
  Lvalue found;
  switch (expr->kind) {
    case ExprKind::Variable:
      return variable_lvalue(expr->variable, expr->span);
    case ExprKind::Temporary:
      return temporary(expr);
    case ExprKind::Assign:
      assign(expr, found);
      return found;
    case ExprKind::Modify:
      modify(expr, found, false);
      return found;
    case ExprKind::Comma:
      effect(expr->first);
      return lvalue(expr->second);
    case ExprKind::String:
      found.base = builder_.constant(linker_.string(expr->text, located(expr->span)));
      break;
    case ExprKind::Deref:
      found = pointee(expr->first, accessed);
      break;
    case ExprKind::Member:
      found = lvalue(expr->first, accessed);
      if (found.offset > kMaxObjectSize) found = {.base = address(found)};
      found.offset += expr->bits;
      found.range = expr->range;
      break;
    default:  // a `?:` between two places
      found.base = code_.new_register();
      choose(expr, [&](const Expr* arm) {
        const Operand at = address(lvalue(arm), found.base);
        if (at != found.base)
          emit({.op = Op::Move, .type = Scalar::U64, .dst = found.base, .a = at},
               {.span = arm->span});
      });
  }
  found.variable = kNone;
  found.span = expr->span;
  found.array = root_of(expr);
  return found;
}

Operand Emitter::address(const Lvalue& lvalue, Operand hint) {
  if (lvalue.offset == 0) return lvalue.base;
  if (is_constant(lvalue.base)) return builder_.constant_plus(lvalue.base, lvalue.offset);
  return emit({.op = Op::Index,
               .type = Scalar::U32,
               .dst = hint != kNone ? hint : code_.new_register(),
               .a = lvalue.base,
               .b = builder_.constant(lvalue.offset),
               .imm = 1},
              {.span = lvalue.span, .array = lvalue.array});
}

Operand Emitter::load(const Lvalue& lvalue, const Type* type, Operand hint) {
  if (lvalue.in_register) return lvalue.base;
  if (lvalue.range) return load_bits(lvalue, type, hint);
  return emit({.op = Op::Load,
               .type = scalar_of(type),
               .flags = access_flags(type),
               .log_alignment = lvalue.log_alignment,
               .dst = hint != kNone ? hint : code_.new_register(),
               .a = lvalue.base,
               .imm = lvalue.offset},
              {.span = lvalue.span, .array = lvalue.array, .type = linker_.type(type)});
}

void Emitter::store(const Lvalue& lvalue, const Type* type, Operand value, Span source) {
  Origin from{.span = lvalue.span, .type = linker_.type(type), .variable = lvalue.variable};
  if (lvalue.in_register) {
    from.a = source;
    if (value != lvalue.base)
      emit({.op = Op::Move, .type = scalar_of(type), .dst = lvalue.base, .a = value}, from);
    return;
  }
  if (lvalue.range) value = merge_bits(lvalue, type, value);
  from.b = source;
  from.array = lvalue.array;
  emit({.op = Op::Store,
        .type = lvalue.range ? holder_of(type) : scalar_of(type),
        .flags = access_flags(type),
        .log_alignment = lvalue.log_alignment,
        .a = lvalue.base,
        .b = value,
        .imm = lvalue.offset},
       from);
}

Operand Emitter::load_bits(const Lvalue& lvalue, const Type* type, Operand hint) {
  const bool wide = type->size() == 8;
  const Scalar raw = wide ? Scalar::U64 : Scalar::U32;
  const Scalar extending = wide ? Scalar::I64 : Scalar::I32;
  const bool has_sign =
      type->is_signed() && !(type->is(TypeKind::Enum) && type->enumeration->never_negative);
  const uint64_t above = (wide ? 64 : 32) - lvalue.range.width;
  const Origin from{.span = lvalue.span, .array = lvalue.array, .type = linker_.type(type)};
  const Operand held = emit({.op = Op::Load,
                             .type = holder_of(type),
                             .dst = code_.new_register(),
                             .a = lvalue.base,
                             .imm = lvalue.offset},
                            from);
  emit({.op = Op::Shl,
        .type = raw,
        .dst = held,
        .a = held,
        .b = builder_.constant(above - lvalue.range.shift)},
       from);
  return emit({.op = Op::Shr,
               .type = has_sign ? extending : raw,
               .dst = hint != kNone ? hint : held,
               .a = held,
               .b = builder_.constant(above)},
              from);
}

// The integer that holds a bit-field, with `value` put in.
Operand Emitter::merge_bits(const Lvalue& lvalue, const Type* type, Operand value) {
  const Scalar raw = type->size() == 8 ? Scalar::U64 : Scalar::U32;
  const uint64_t mask = (UINT64_MAX >> (64 - lvalue.range.width)) << lvalue.range.shift;
  const Origin from{.span = lvalue.span, .array = lvalue.array, .type = linker_.type(type)};
  const Operand held = emit({.op = Op::Load,
                             .type = holder_of(type),
                             .flags = kUnchecked,
                             .dst = code_.new_register(),
                             .a = lvalue.base,
                             .imm = lvalue.offset},
                            from);
  const Operand bits = emit({.op = Op::Shl,
                             .type = raw,
                             .dst = code_.new_register(),
                             .a = value,
                             .b = builder_.constant(lvalue.range.shift)},
                            from);
  emit({.op = Op::Xor, .type = raw, .dst = bits, .a = bits, .b = held}, from);
  emit({.op = Op::And, .type = raw, .dst = bits, .a = bits, .b = builder_.constant(mask)}, from);
  return emit({.op = Op::Xor, .type = raw, .dst = held, .a = held, .b = bits}, from);
}

void Emitter::copy(const Lvalue& to, const Lvalue& from, const Type* type) {
  if (type->size() == 0 || (type->is_class() && type->record->empty)) return;
  // One instruction does both accesses. It is named for the one that is not a plain variable.
  const Lvalue& named = to.variable != kNone || to.array.empty() || to.array == to.span ? from : to;
  const auto shown = [&](Span span) { return located(span) == span ? span : Span{}; };
  emit(
      {.op = Op::Copy,
       .log_alignment = log_alignment(type),
       .a = address(to),
       .b = address(from),
       .imm = static_cast<uint32_t>(type->size())},
      {named.span, shown(to.span), shown(from.span), named.array, linker_.type(type), to.variable});
}

// Returns the value assigned, if it is a scalar.
Operand Emitter::assign(const Expr* expr, Lvalue& target) {
  const Expr* source = expr->second;
  if (expr->type->is_pointer() || expr->type->is_aggregate()) ++escapes_;
  if (expr->type->is_aggregate()) {
    const Lvalue from = lvalue(source->first);
    target = lvalue(expr->first);
    copy(target, from, expr->type);
    return kNone;
  }
  const auto home =
      expr->first->is(ExprKind::Variable) ? homes_.find(expr->first->variable) : homes_.end();
  const bool in_register = home != homes_.end() && home->second.kind == Home::Kind::Value;
  Operand assigned = value(source, in_register ? home->second.operand : kNone);
  if (expr->first->has_write && !is_constant(assigned)) {  // as in `a[i++] = i`
    assigned = emit(
        {.op = Op::Move, .type = scalar_of(expr->type), .dst = code_.new_register(), .a = assigned},
        origin(source, source));
  }
  target = lvalue(expr->first);
  store(target, expr->type, assigned, span_of(source));
  return target.range ? load(target, expr->type) : assigned;
}

// Returns the new value, or the old one.
Operand Emitter::modify(const Expr* expr, Lvalue& target, bool keep_old) {
  const Type* type = expr->first->type;
  const Operand operand = value(expr->second);
  target = lvalue(expr->first);
  old_value_ = load(target, type);
  operand_ = operand;
  const Operand old = keep_old && target.in_register ? emit({.op = Op::Move,
                                                             .type = scalar_of(type),
                                                             .dst = code_.new_register(),
                                                             .a = target.base},
                                                            origin(expr, expr->first))
                                                     : old_value_;
  const Operand updated = value(expr->third, target.in_register ? target.base : kNone);
  store(target, type, updated, span_of(expr));
  if (keep_old) return old;
  return target.range ? load(target, type) : updated;
}

void Emitter::for_each_element(Operand first, Operand count, int64_t stride, Span span,
                               const std::function<void(Operand)>& visit) {
  const Origin from{.span = span};
  const auto size = static_cast<uint32_t>(std::abs(stride));
  const Operand begin =
      emit({.op = Op::Move, .type = Scalar::U64, .dst = code_.new_register(), .a = first}, from);
  const Operand end = emit({.op = Op::Index,
                            .type = Scalar::U64,
                            .dst = code_.new_register(),
                            .a = first,
                            .b = count,
                            .imm = size},
                           from);
  const Operand at = stride > 0 ? begin : end;
  const Instruction step{.op = Op::Index,
                         .type = Scalar::I64,
                         .dst = at,
                         .a = at,
                         .b = builder_.constant(stride > 0 ? 1 : -1),
                         .imm = size};
  Label top;
  Label done;
  jump(done, {.op = Op::Branch, .type = Scalar::U64, .a = begin, .b = end}, from);
  code_.bind(top);
  if (stride < 0) emit(step, from);
  full_expression([&] { visit(at); });
  if (stride > 0) emit(step, from);
  jump(top, {.op = Op::Branch, .type = Scalar::U64, .relation = Relation::Ne, .a = begin, .b = end},
       from);
  code_.bind(done);
}

void Emitter::build_parts(const Expr* expr, const Lvalue& target) {
  const Type* type = expr->type;
  if (expr->zero_filled && type->size() > 0 && !(type->is_class() && type->record->empty)) {
    emit({.op = Op::Zero,
          .log_alignment = log_alignment(type),
          .a = address(target),
          .imm = static_cast<uint32_t>(type->size())},
         {.span = target.span,
          .array = target.array,
          .type = linker_.type(type),
          .variable = target.variable});
  }
  for (const Expr* part : expr->items) {
    const uint32_t mark = code_.mark();
    Lvalue inside = target;
    inside.offset += part->bits;
    inside.variable = kNone;
    inside.range = part->range;
    build(part->first, inside);
    code_.release(mark);
  }
}

// Makes the value of `expr` in memory, or in a register, that holds no object yet.
void Emitter::build(const Expr* expr, const Lvalue& target) {
  if (!expr->type->is_aggregate()) {
    return store(target, expr->type, value(expr, target.in_register ? target.base : kNone),
                 span_of(expr));
  }
  switch (expr->kind) {
    case ExprKind::Load:
      return copy(target, lvalue(expr->first), expr->type);
    case ExprKind::Aggregate:
      return build_parts(expr, target);
    case ExprKind::Conditional:
      return choose(expr, [&](const Expr* arm) { build(arm, target); });
    case ExprKind::Comma:
      effect(expr->first);
      return build(expr->second, target);
    case ExprKind::Statements:
      return block(expr->statements, [&] { build(expr->first, target); });
    case ExprKind::Repeat: {
      const Operand first = address(target);
      return for_each_element(
          first, value(expr->second), static_cast<int64_t>(expr->first->type->size()), expr->span,
          [&](Operand at) { build(expr->first, {.base = at, .span = target.span}); });
    }
    default:
      call(expr, kNone, false, &target);
  }
}

}  // namespace warpwalk::lang::cxx
