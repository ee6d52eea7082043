// The first half of a declaration: its base type, and words such as `static` and `__shared__`.
#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {
namespace {

uint32_t flag_of(std::string_view word) {
  static const std::unordered_map<std::string_view, uint32_t> kFlags{
      {"typedef", Specifiers::Typedef},       {"static", Specifiers::Static},
      {"extern", Specifiers::Extern},         {"inline", Specifiers::Inline},
      {"constexpr", Specifiers::Constexpr},   {"explicit", Specifiers::Explicit},
      {"friend", Specifiers::Friend},         {"mutable", Specifiers::Mutable},
      {"__host__", Specifiers::Host},         {"__device__", Specifiers::Device},
      {"__global__", Specifiers::Global},     {"__shared__", Specifiers::Shared},
      {"__constant__", Specifiers::Constant}, {"__managed__", Specifiers::Managed},
      {"register", Specifiers::Other},        {"virtual", Specifiers::Virtual},
      {"thread_local", Specifiers::Static}};
  const auto found = kFlags.find(word);
  return found == kFlags.end() ? 0 : found->second;
}

// Gathers words such as `unsigned long long int`, in any order.
class SimpleType {
 public:
  bool add(const Word& word) {
    static const std::unordered_map<std::string_view, TypeKind> kBases{
        {"void", TypeKind::Void}, {"bool", TypeKind::Bool},   {"char", TypeKind::Char},
        {"int", TypeKind::Int},   {"float", TypeKind::Float}, {"double", TypeKind::Double},
        {"auto", TypeKind::Auto}};
    if (const auto base = kBases.find(word.text); base != kBases.end()) {
      valid_ = valid_ && !base_;
      base_ = base->second;
    } else if (word.is("long")) {
      ++longs_;
    } else if (word.is("short")) {
      ++shorts_;
    } else if (word.is("signed") || word.is("unsigned")) {
      ++signs_;
      is_unsigned_ = word.is("unsigned");
    } else {
      return false;
    }
    return true;
  }

  [[nodiscard]] bool empty() const { return !base_ && longs_ + shorts_ + signs_ == 0; }

  [[nodiscard]] std::optional<TypeKind> kind() const {
    const TypeKind base = base_.value_or(TypeKind::Int);
    if (!valid_ || signs_ > 1 || longs_ + 2 * shorts_ > 2) return std::nullopt;
    if (base == TypeKind::Int) {
      const int rank = shorts_ > 0 ? -1 : longs_;
      return static_cast<TypeKind>(static_cast<int>(TypeKind::Int) + 2 * rank +
                                   (is_unsigned_ ? 1 : 0));
    }
    if (base == TypeKind::Char && signs_ == 1 && longs_ + shorts_ == 0) {
      return is_unsigned_ ? TypeKind::UnsignedChar : TypeKind::SignedChar;
    }
    if (base == TypeKind::Double && longs_ == 1 && signs_ == 0) return TypeKind::LongDouble;
    return longs_ + shorts_ + signs_ == 0 ? std::optional(base) : std::nullopt;
  }

 private:
  std::optional<TypeKind> base_;
  int longs_ = 0;
  int shorts_ = 0;
  int signs_ = 0;
  bool is_unsigned_ = false;
  bool valid_ = true;
};

}  // namespace

// decltype-specifier: `decltype` `(` (expression | `auto`) `)` | `typeof` `(` (expression |
// type-id) `)`
const Type* Parser::decltype_specifier() {
  const bool is_typeof = in_.next().is("typeof");
  const bool deduced = in_.peek(1).is("auto");
  if (in_.at("(") && (deduced || mode_.generic != nullptr)) {
    in_.skip_group();
    return builtin(deduced ? TypeKind::Auto : TypeKind::Opaque);
  }
  const Scoped unevaluated(check_.context.unevaluated, true);
  const Scoped brackets_shield(mode_.in_angles, false);
  if (const Type* type = is_typeof ? parenthesized_type() : nullptr) return type;
  in_.expect("(");
  Expr* expr = expression();
  in_.expect(")");
  if (expr->type->is(TypeKind::Unresolved)) check_.tree.value(expr);
  if (is_typeof) return expr->type;
  if (expr->declared != nullptr) return expr->declared;
  if (!expr->is_place() ||
      (expr->type->is_function() && expr->first->is(ExprKind::FunctionAddress)))
    return expr->type;
  return expr->is_lvalue() ? expr->type->reference() : expr->type->rvalue_reference();
}

// named-type: class-specifier | enum-specifier | `typename`? qualified-name
// Null where the name turns out to begin the declarator.
const Type* Parser::named_type(Specifiers& into) {
  if (in_.at("struct") || in_.at("class") || in_.at("union")) return class_specifier(into);
  if (in_.at("enum")) {
    into.has_tag = true;
    return enum_specifier();
  }
  const bool marked = in_.accept("typename");
  if (!in_.peek().is_name() && !in_.at("::") && !in_.peek().is_decltype()) return nullptr;
  if (in_.at("decltype") && in_.peek(2).is("auto")) into.flags |= Specifiers::DecltypeAuto;
  if (in_.at("main") && in_.peek(1).is("(") && scope() == check_.global) {
    check_.warnings.tolerate(in_.peek().span, msg("function-main-without-result"));
    return builtin(TypeKind::Int);
  }
  if (at_constructor() || peek_name().kind != FunctionKind::Ordinary) return nullptr;
  const Name name = qualified_name();
  if (name.dependent && marked) return builtin(TypeKind::Opaque);
  if (name.type != nullptr) {
    check_.access.check_access(
        name.symbol->access,
        name.qualifier != nullptr && mode_.body != nullptr ? name.symbol->owner : nullptr,
        name.text, name.span);
    return name.type;
  }
  if (name.dependent) reject(name.span, msg("template-needs-typename"));
  if (name.symbol == nullptr && in_.at("(") && mode_.body == nullptr && !in_.peek(1).is("*")) {
    reject(name.span, msg("function-no-result", {{"name", name.text}}));
  }
  if (name.symbol == nullptr) undeclared(name);
  if (name.symbol->is(Symbol::Kind::Template)) return deduce_class(name);
  reject(name.span, msg("declare-not-a-type", {{"name", name.text}}),
         mode_.body == nullptr && scope()->is(Scope::Kind::Namespace)
             ? msg("declare-move-statement")
             : Message());
}

// specifiers: (attribute | flag-word | `const` | `volatile` | simple-type-word | named-type)*
Specifiers Parser::specifiers() {
  const uint32_t start = in_.position;
  Specifiers result;
  SimpleType simple;
  uint8_t qualifiers = 0;
  while (true) {
    const Word& word = in_.peek();
    if (attribute(result)) continue;
    if (word.kind != TokenKind::Identifier && !word.is("::")) break;
    if (word.is("__int128") || word.is("_Complex")) unsupported(word.span, text::code(word.text));
    if (word.is("const") || word.is("volatile")) {
      qualifiers |= word.is("const") ? kConst : kVolatileQualifier;
    } else if (result.type == nullptr && simple.add(word)) {
    } else if (const uint32_t flag = flag_of(word.text); flag != 0) {
      if (result.has_tag && in_.word(in_.position - 1).is("}")) break;  // a `;` is missing
      result.flags |= flag;
    } else {
      if (result.type != nullptr || !simple.empty()) break;
      result.type = named_type(result);
      if (result.type == nullptr) break;
      continue;
    }
    in_.next();
  }
  result.span = in_.since(start);
  if (!simple.empty()) {
    const std::optional<TypeKind> kind = simple.kind();
    if (!kind) reject(result.span, msg("declare-mixed-type"));
    result.type = builtin(*kind);
  }
  if (result.type != nullptr) result.type = result.type->qualified(qualifiers);
  return result;
}

// type-id: specifiers abstract-declarator
const Type* Parser::type_id() {
  const Specifiers base = specifiers();
  if (base.type == nullptr) in_.unexpected(msg("syntax-wanted-type"));
  const Declarator abstract = declarator(base.type, Naming::None);
  for (Stmt* length : abstract.lengths) {  // worked out before the statement that holds them
    Stmts* before = mode_.body->statements;
    if (before == nullptr || length->expr->has_call || length->expr->has_write)
      unsupported(length->span, msg("declare-variable-length-type"));
    before->push_back(length);
  }
  return abstract.type;
}

}  // namespace warpwalk::lang::cxx
