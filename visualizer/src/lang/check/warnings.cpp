// Code that is valid, and does not do what it seems to.
#include "lang/check/warnings.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <utility>

#include "lang/check/checker.h"
#include "lang/prelude_message.h"

namespace warpwalk::lang::cxx {
namespace {

double real_of(const Expr* constant) { return std::bit_cast<double>(constant->bits); }

// Bit patterns such as 0xff or ~0x80 in a `char` and -1 in an `unsigned` are meant, so either
// reading of the narrower type will do for them.
bool integer_fits(const Expr* constant, const Type* to) {
  const uint64_t bits = 8 * to->size();
  if (bits >= 8 * constant->type->size()) return true;
  const auto number = static_cast<int64_t>(
      constant->type->size() == 4 ? static_cast<int32_t>(constant->bits) : constant->bits);
  if (constant->notation.complemented && number < 0) return ~number < int64_t{1} << bits;
  const bool is_count = to->is_signed() && bits > 8 && !constant->notation.hexadecimal;
  return number >= -(int64_t{1} << (bits - 1)) && number < int64_t{1}
                                                               << (is_count ? bits - 1 : bits);
}

std::string range_of(const Type* type) {
  const uint64_t most = UINT64_MAX >> (64 - (8 * type->size()) + (type->is_signed() ? 1 : 0));
  return "The type " + code(type) + " holds whole numbers from " +
         (type->is_signed() ? "-" + std::to_string(most + 1) : "0") + " to " +
         std::to_string(most) + ".";
}

}  // namespace

Warnings::Warnings(Checker& checker, std::vector<Diagnostic>& remarks)
    : sources_(checker.sources),
      context_(checker.context),
      conversions_(checker.conversions),
      remarks_(remarks) {}

void Warnings::tolerate(Span span, const Message& message) {
  remark(Diagnostic::Kind::Note, FindingKind::CompileWarning, span, message, message.advice());
}

void Warnings::check_availability(const Availability& availability, std::string_view name,
                                  Span span) {
  if (availability.kind == Availability::Kind::None || sources_.in_library(span)) return;
  if (availability.kind == Availability::Kind::Deprecated) {
    remark(Diagnostic::Kind::Note, FindingKind::RemovedCall, span,
           code(name) + " is no longer part of CUDA, so a current nvcc rejects it",
           prelude_message(availability.text));
    return;
  }
  unsupported(span, code(name) + ": " + prelude_message(availability.text));
}

void Warnings::remark(Diagnostic::Kind kind, FindingKind topic, Span span, Message message,
                      Message advice) {
  constexpr size_t kMostRemarks = 150;
  // A warning is given once for each place, and a note once in all.
  const auto same = [&](const Diagnostic& other) {
    return kind == Diagnostic::Kind::Warning ? other.span == span : other.message == message;
  };
  if (sources_.in_library(span) || remarks_.size() >= kMostRemarks ||
      std::ranges::any_of(remarks_, same))
    return;
  remarks_.push_back({kind, span, std::move(message), std::move(advice), topic, {}});
}

void Warnings::check_constant(const Expr* constant, const Type* to, bool for_kernel) {
  if (!constant->is(ExprKind::Constant) || context_.unevaluated ||
      sources_.in_library(constant->span) || !constant->type->is_number() || !to->is_number() ||
      to->is(TypeKind::Bool)) {
    return;
  }
  const std::string_view text = sources_.text(constant->span);
  // A template often keeps a branch for each type, and runs only the one that fits.
  const Function* here = context_.function;
  const bool is_generic =
      here != nullptr &&
      (here->pattern != nullptr || (here->owner != nullptr && here->owner->origin != nullptr));
  const Diagnostic::Kind severity = is_generic ? Diagnostic::Kind::Note : Diagnostic::Kind::Warning;
  const auto too_large = [&](const std::string& advice) {
    remark(severity, FindingKind::ConstantConversion, constant->span,
           code(text) + " does not fit in " + code(to), advice);
  };
  if (!constant->type->is_real()) {
    if (to->is_integer() && !integer_fits(constant, to))
      too_large(range_of(to) + " The upper bits are lost, so use a wider type.");
    return;
  }
  const double real = real_of(constant);
  if (to->is(TypeKind::Float)) {
    const auto narrowed = static_cast<float>(real);
    if (std::isinf(narrowed) && !std::isinf(real))
      too_large("A `float` reaches about 3.4e38, which is `FLT_MAX`. This becomes infinity.");
    if (narrowed == 0 && real != 0)
      too_large("The smallest `float` above 0 is about 1.4e-45. This becomes 0.");
  } else if (to->is_integer()) {
    const double bound =
        std::ldexp(1, static_cast<int>(8 * to->size()) - (to->is_signed() ? 1 : 0));
    const double whole = std::trunc(real);
    if (std::isnan(real) || whole >= bound || whole < (to->is_signed() ? -bound : 0)) {
      too_large(range_of(to) + " Use a floating-point type, or a wider one.");
    } else if (whole != real && constant->notation.literal) {
      // Right programs round this way too, but not down to nothing, or on the way into a kernel.
      const bool is_wrong = whole == 0 || for_kernel;
      remark(is_wrong ? severity : Diagnostic::Kind::Note, FindingKind::ConstantConversion,
             constant->span, code(text) + " loses its fraction when it becomes " + code(to),
             "Use a floating-point type, or write the whole number that you mean.");
    }
  }
}

// `memset` and its CUDA kin take an `int`, and use one byte of it.
void Warnings::check_fill_value(const Function* fill, Expr* given) {
  const Expr* read = conversions_.to_scalar(given);
  if (!read->is(ExprKind::Constant) || !read->type->is_number()) return;
  const auto word = static_cast<uint32_t>(read->bits);
  const bool is_byte = read->type->is_real()
                           ? real_of(read) == 0
                           : word + 128 < 384 || word == (word & 0xFF) * 0x01010101;
  if (is_byte) return;
  remark(Diagnostic::Kind::Warning, FindingKind::ConstantConversion, given->span,
         code(fill->name) + " fills single bytes, so it cannot set elements to " +
             code(sources_.text(given->span)),
         "Every byte gets the same value, from 0 to 255: filling with 1 makes each `int` 16843009 "
         "and each `float` 2.4e-38. Set the elements with a kernel or a loop.");
}

void Warnings::check_comma(const Expr* expr, bool is_shape) {
  if (!expr->is(ExprKind::Comma) || !expr->drops_number || context_.unevaluated) return;
  if (expr->first->has_call && !is_shape) return;
  const std::string text = code(sources_.text(expr->span));
  const bool from_macro = expr->second->span == expr->span;
  remark(Diagnostic::Kind::Warning, FindingKind::CommaOperator, expr->span,
         from_macro
             ? text + " is not a pair: it means just its last number"
             : text + " is not a pair: it means just " + code(sources_.text(expr->second->span)),
         is_shape ? "The comma operator throws its left side away. For a shape, write `dim3(x, y)`."
                  : "The comma operator throws its left side away. Index a matrix with "
                    "`[row * width + column]` or `[row][column]`, and join conditions with `&&`.");
}

// The mistakes that only a library function's meaning shows.
void Warnings::check_arguments(const Function* function, std::span<Expr* const> arguments) {
  if (!function->library || arguments.empty() || context_.unevaluated) return;
  if (function->owner != nullptr && function->owner->name == "dim3")
    check_comma(arguments[0], true);
  const bool fills = function->name == "memset" || function->name.starts_with("cudaMemset");
  const size_t position = function->name.starts_with("cudaMemset2D") ? 2 : 1;
  if (fills && position < arguments.size()) check_fill_value(function, arguments[position]);
}

}  // namespace warpwalk::lang::cxx
