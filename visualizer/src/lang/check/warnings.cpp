// Constants that change, commas taken for pairs, and calls that CUDA has dropped.
#include "lang/check/warnings.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <utility>

#include "lang/check/checker.h"
#include "lang/prelude_message.h"
#include "lang/source_text.h"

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

Message range_of(const Type* type) {
  const uint64_t most = UINT64_MAX >> (64 - (8 * type->size()) + (type->is_signed() ? 1 : 0));
  const int64_t least = type->is_signed() ? -static_cast<int64_t>(most) - 1 : 0;
  return msg("warning-range", {{"type", type->spelling()}, {"least", least}, {"most", most}});
}

// What becomes of a constant that is out of the range of `to`. For any other it says nothing.
Message overflow_advice(const Expr* constant, const Type* to) {
  if (!constant->type->is_real()) {
    if (!to->is_integer() || integer_fits(constant, to)) return {};
    return text::sentences({range_of(to), msg("warning-upper-bits-lost")});
  }
  const double real = real_of(constant);
  if (to->is(TypeKind::Float)) {
    const auto narrowed = static_cast<float>(real);
    if (std::isinf(narrowed) && !std::isinf(real)) return msg("warning-float-overflow");
    if (narrowed == 0 && real != 0) return msg("warning-float-underflow");
  }
  if (!to->is_integer()) return {};
  const double bound = std::ldexp(1, static_cast<int>(8 * to->size()) - (to->is_signed() ? 1 : 0));
  const double whole = std::trunc(real);
  if (whole < bound && whole >= (to->is_signed() ? -bound : 0)) return {};
  return text::sentences({range_of(to), msg("warning-use-real-type")});
}

}  // namespace

Warnings::Warnings(Checker& checker, std::vector<Diagnostic>& remarks)
    : sources_(checker.sources),
      context_(checker.context),
      conversions_(checker.conversions),
      remarks_(remarks) {}

void Warnings::tolerate(Span span, const Message& message) {
  remark(Diagnostic::Kind::Note, FindingKind::CompileWarning, span, message);
}

void Warnings::check_availability(const Availability& availability, std::string_view name,
                                  Span span) {
  if (availability.kind == Availability::Kind::None || sources_.in_library(span)) return;
  if (availability.kind == Availability::Kind::Deprecated) {
    remark(Diagnostic::Kind::Note, FindingKind::RemovedCall, span,
           msg("warning-removed", {{"name", name}}), prelude_message(availability.text));
    return;
  }
  unsupported(span, msg("name-unavailable",
                        {{"name", name}, {"reason", prelude_message(availability.text)}}));
}

void Warnings::remark(Diagnostic::Kind kind, FindingKind topic, Span span, const Message& message,
                      const Message& advice) {
  constexpr size_t kMostRemarks = 150;
  // A warning is given once for each place, and a note once in all.
  const auto same = [&](const Diagnostic& other) {
    return kind == Diagnostic::Kind::Warning ? other.span == span : other.message == message;
  };
  if (sources_.in_library(span) || remarks_.size() >= kMostRemarks ||
      std::ranges::any_of(remarks_, same))
    return;
  remarks_.push_back({kind, span, message, advice, topic, {}});
}

void Warnings::check_constant(const Expr* constant, const Type* to, bool for_kernel) {
  if (!constant->is(ExprKind::Constant) || context_.unevaluated ||
      sources_.in_library(constant->span) || !constant->type->is_number() || !to->is_number() ||
      to->is(TypeKind::Bool)) {
    return;
  }
  const std::string_view value = text_of(sources_, constant->span);
  // A template often keeps a branch for each type, and runs only the one that fits.
  const Function* here = context_.function;
  const bool is_generic =
      here != nullptr &&
      (here->pattern != nullptr || (here->owner != nullptr && here->owner->origin != nullptr));
  const Diagnostic::Kind severity = is_generic ? Diagnostic::Kind::Note : Diagnostic::Kind::Warning;
  if (const Message advice = overflow_advice(constant, to); !advice.empty()) {
    remark(severity, FindingKind::ConstantConversion, constant->span,
           msg("warning-does-not-fit", {{"value", value}, {"type", to->spelling()}}), advice);
    return;
  }
  const bool is_one_number = constant->notation.literal && !constant->notation.worked_out;
  if (!is_one_number || !constant->type->is_real() || !to->is_integer()) return;
  const double whole = std::trunc(real_of(constant));
  if (whole == real_of(constant)) return;
  // Right programs round this way too, but not down to nothing, or on the way into a kernel.
  const bool is_wrong = whole == 0 || for_kernel;
  remark(is_wrong ? severity : Diagnostic::Kind::Note, FindingKind::ConstantConversion,
         constant->span,
         msg("warning-fraction-lost", {{"value", value}, {"type", to->spelling()}}));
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
  remark(
      Diagnostic::Kind::Warning, FindingKind::ConstantConversion, given->span,
      msg("warning-fill-value", {{"name", fill->name}, {"value", text_of(sources_, given->span)}}));
}

void Warnings::check_comma(const Expr* expr, bool is_shape) {
  if (!expr->is(ExprKind::Comma) || !expr->drops_number || context_.unevaluated) return;
  if (expr->first->has_call && !is_shape) return;
  const bool from_macro = expr->second->span == expr->span;
  remark(Diagnostic::Kind::Warning, FindingKind::CommaOperator, expr->span,
         msg("warning-comma", {{"pair", text_of(sources_, expr->span)},
                               {"last", text_of(sources_, expr->second->span)},
                               {"macro", from_macro},
                               {"shape", is_shape}}));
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
