// From the typed tree to Program::expressions. The tree also has nodes that nobody wrote, and lacks
// those that were folded into a constant or came from a macro. For those, the text decides.
#include "lang/emit/expression_table.h"

#include <algorithm>
#include <cctype>
#include <string_view>

#include "lang/source_text.h"

namespace warpwalk::lang::cxx {
namespace {

using Form = Expression::Form;
using Precedence = Expression::Precedence;

bool is_one_word(std::string_view written) {
  return std::ranges::all_of(written, [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_' || letter >= 0x80;
  });
}

// A node that the checker put around its operand, and which adds nothing to what was written.
bool is_implicit(const Expr* expr) {
  if (expr->is(ExprKind::Initialize)) return true;
  if (expr->first == nullptr || expr->first->span != expr->span) return false;
  if (expr->is(ExprKind::Deref))  // a subscript is one around an Offset or a Call
    return !expr->first->is(ExprKind::Offset) && !expr->first->is(ExprKind::Call);
  return expr->is(ExprKind::Load) || expr->is(ExprKind::Convert) || expr->is(ExprKind::Address) ||
         expr->is(ExprKind::Member) || expr->is(ExprKind::Temporary) || expr->is(ExprKind::Part);
}

// The array of `array[i]`, or null if a pointer is indexed or nothing is.
const Expr* array_indexed(const Expr* expr) {
  if (!expr->is(ExprKind::Deref) || !expr->first->is(ExprKind::Offset)) return nullptr;
  const Expr* pointer = expr->first->first;
  return pointer->is(ExprKind::Address) ? pointer->first : nullptr;
}

// Whether an element is one of a member array. One that a lone record begins with does not count.
bool lies_in_record(const Expr* expr) {
  while (const Expr* array = array_indexed(expr)) expr = array;
  if (!expr->is(ExprKind::Member)) return false;
  const Expr* record = expr->first;
  return expr->bits != 0 || (record->is(ExprKind::Deref) && record->first->is(ExprKind::Offset));
}

// The `p` of `p->x`, or the `s` of `s.x`.
Span object_of(const Expr* member) {
  const Expr* object = member->first;
  while (object->span == member->span && object->first != nullptr) object = object->first;
  return object->span != member->span ? object->span : Span{};
}

Expression folded_constant(std::string_view written) {
  Expression found;
  if (std::isdigit(static_cast<unsigned char>(written.front())) != 0) found.form = Form::Literal;
  if (written.find_first_of("+-*/%", 1) != written.npos) found.precedence = Precedence::Arithmetic;
  if (written.find_first_of("<>=&|^?") != written.npos) found.precedence = Precedence::Low;
  return found;
}

Expression expression_of(const Expr* expr, std::string_view written) {
  const bool is_name =
      std::isdigit(static_cast<unsigned char>(written.front())) == 0 && is_one_word(written);
  if (is_name) return {.form = Form::Name};
  switch (expr->kind) {
    case ExprKind::Constant:
      return folded_constant(written);
    case ExprKind::Variable:
      return {.form = Form::Name};
    case ExprKind::Member:
      return {.form = Form::Member, .in_record = true, .operand = object_of(expr)};
    case ExprKind::Deref:
      return {.form = Form::Element, .in_record = lies_in_record(expr)};
    case ExprKind::Call:
      // An inlined member function has the span of its call, and accesses its object's members.
      return {.form = Form::Call,
              .in_record = expr->function != nullptr && expr->function->has_self()};
    case ExprKind::Address:
      return {.form = Form::AddressOf, .operand = expr->first->span};
    case ExprKind::Convert:
      return {.form = Form::Cast, .operand = expr->first->span};
    case ExprKind::Offset:
    case ExprKind::Distance:
      return {.precedence = Precedence::Arithmetic};
    case ExprKind::Binary:
      return {.precedence =
                  expr->op <= Operator::Remainder ? Precedence::Arithmetic : Precedence::Low};
    case ExprKind::Logical:
    case ExprKind::Conditional:
    case ExprKind::Comma:
    case ExprKind::Assign:
    case ExprKind::Modify:
      return {.precedence = Precedence::Low};
    default:
      return {};
  }
}

}  // namespace

// Parts come first, so that of all the nodes of a macro's use, the outermost describes it.
void describe_expression(ProgramBuilder& builder, const Expr* expr) {
  if (expr == nullptr) return;
  describe_expression(builder, expr->first);
  // What destroys a temporary, and the new value of `a += b`, only repeat the spans of others.
  if (!expr->is(ExprKind::Temporary)) describe_expression(builder, expr->second);
  if (expr->is(ExprKind::Conditional)) describe_expression(builder, expr->third);
  for (const Expr* item : expr->items) describe_expression(builder, item);
  const std::string_view written = text_of(builder.program().sources, expr->span);
  if (!written.empty() && !is_implicit(expr))
    builder.describe(expr->span, expression_of(expr, written));
}

}  // namespace warpwalk::lang::cxx
