// Reads specifiers. They come in any order, so they are gathered first and make a type at the end.
#include "lang/parse/declarations/types.h"

#include <optional>
#include <string_view>
#include <unordered_map>

#include "lang/parse/parser.h"
#include "lang/parse/statements/function_scope.h"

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
      {"thread_local", Specifiers::Static},   {"consteval", Specifiers::Constexpr},
      {"constinit", Specifiers::Other}};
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

TypeParser::TypeParser(Parser& parser)
    : ParserPart(parser),
      names_(parser.names),
      undeclared_(parser.undeclared),
      lookahead_(parser.lookahead),
      attributes_(parser.attributes),
      declarators_(parser.declarators),
      classes_(parser.classes),
      enums_(parser.enums),
      guides_(parser.guides),
      expressions_(parser.expressions) {}

// specifiers: (attribute | flag-word | `const` | `volatile` | simple-type-word | named-type)*
Specifiers TypeParser::specifiers() {
  const uint32_t start = tokens_.position;
  Specifiers result;
  SimpleType simple;
  uint8_t qualifiers = 0;
  while (true) {
    const Word& word = tokens_.peek();
    if (attributes_.attribute(result)) continue;
    if (word.kind != TokenKind::Identifier && !word.is("::")) break;
    if (word.is("__int128") || word.is("_Complex")) unsupported(word.span, text::code(word.text));
    if (word.is("const") || word.is("volatile")) {
      qualifiers |= word.is("const") ? kConst : kVolatileQualifier;
    } else if (result.type == nullptr && simple.add(word)) {
    } else if (const uint32_t flag = flag_of(word.text); flag != 0) {
      if (result.has_tag && tokens_.previous().is("}")) break;  // a `;` is missing
      if (word.is("consteval") || word.is("constinit")) note_cxx20(word.span);
      if (word.is("explicit") && tokens_.peek(1).is("("))
        unsupported(word.span, text::code("explicit(...)"));
      result.flags |= flag;
    } else {
      if (result.type != nullptr || !simple.empty()) break;
      result.type = named_type(result);
      if (result.type == nullptr) break;
      continue;
    }
    tokens_.next();
  }
  result.span = tokens_.since(start);
  if (!simple.empty()) {
    const std::optional<TypeKind> kind = simple.kind();
    if (!kind) reject(result.span, msg("declare-mixed-type"));
    result.type = builtin(*kind);
  }
  if (result.type != nullptr) result.type = result.type->qualified(qualifiers);
  return result;
}

// type-specifiers: specifiers, where they must name a type
Specifiers TypeParser::type_specifiers() {
  const Specifiers result = specifiers();
  if (result.type == nullptr) tokens_.unexpected(msg("syntax-wanted-type"));
  return result;
}

// type-id: specifiers abstract-declarator
const Type* TypeParser::type_id() {
  const Specifiers base = type_specifiers();
  const Declarator abstract = declarators_.declarator(base.type, Naming::None);
  for (Stmt* length : abstract.lengths) {
    if (length->expr->has_call || length->expr->has_write || !enclosing_.body->hoist(length))
      unsupported(length->span, msg("declare-variable-length-type"));
  }
  return abstract.type;
}

// parenthesized-type: `(` type-id `)`
// Null if the parentheses hold anything else.
const Type* TypeParser::parenthesized_type() {
  if (!tokens_.at("(")) return nullptr;
  const Scoped in_brackets(tokens_.greater_is_operator, true);
  tokens_.next();
  if (!lookahead_.at_type_id(false)) {
    --tokens_.position;
    return nullptr;
  }
  const Type* type = type_id();
  tokens_.expect(")");
  return type;
}

// decltype-specifier: `decltype` `(` (expression | `auto`) `)`
//                   | `typeof` `(` (expression | type-id) `)`
const Type* TypeParser::decltype_specifier() {
  const bool is_typeof = tokens_.next().is("typeof");
  const bool deduced = tokens_.peek(1).is("auto");
  if (tokens_.at("(") && (deduced || enclosing_.pattern != nullptr)) {
    tokens_.skip_group();
    return builtin(deduced ? TypeKind::Auto : TypeKind::Opaque);
  }
  const Scoped unevaluated(check_.context.unevaluated, true);
  const Scoped in_brackets(tokens_.greater_is_operator, true);
  if (const Type* type = is_typeof ? parenthesized_type() : nullptr) return type;
  tokens_.expect("(");
  Expr* expr = expressions_.expression();
  tokens_.expect(")");
  if (expr->type->is(TypeKind::Unresolved)) check_.tree.value(expr);
  if (is_typeof) return expr->type;
  if (expr->declared != nullptr) return expr->declared;
  if (!expr->is_place() ||
      (expr->type->is_function() && expr->first->is(ExprKind::FunctionAddress)))
    return expr->type;
  return expr->is_lvalue() ? expr->type->reference() : expr->type->rvalue_reference();
}

// named-type: class-specifier | enum-specifier | `typename`? qualified-name
//           | type-constraint `auto`
// Null where the name turns out to begin the declarator.
const Type* TypeParser::named_type(Specifiers& into) {
  if (tokens_.at("struct") || tokens_.at("class") || tokens_.at("union"))
    return classes_.class_specifier(into);
  if (tokens_.at("enum")) {
    into.has_tag = true;
    return enums_.enum_specifier();
  }
  const bool marked = tokens_.accept("typename");
  if (!tokens_.peek().is_name() && !tokens_.at("::") && !tokens_.peek().is_decltype())
    return nullptr;
  if (tokens_.at("decltype") && tokens_.peek(2).is("auto")) into.flags |= Specifiers::DecltypeAuto;
  if (tokens_.at("main") && tokens_.peek(1).is("(") && scope() == check_.global) {
    check_.warnings.tolerate(tokens_.peek().span, msg("function-main-without-result"));
    return builtin(TypeKind::Int);
  }
  if (lookahead_.at_constructor() || names_.peek_name().kind != FunctionKind::Ordinary)
    return nullptr;
  const Name name = names_.qualified_name();
  if (name.is_concept()) return tokens_.accept("auto") ? builtin(TypeKind::Auto) : named_type(into);
  if (name.dependent && marked) return builtin(TypeKind::Opaque);
  if (name.type != nullptr) {
    check_.access.check_access(
        name.symbol->access,
        name.qualifier != nullptr && enclosing_.body != nullptr ? name.symbol->owner : nullptr,
        name.text, name.span);
    return name.type;
  }
  if (name.dependent) reject(name.span, msg("template-needs-typename"));
  if (name.symbol == nullptr && tokens_.at("(") && enclosing_.body == nullptr &&
      !tokens_.peek(1).is("*")) {
    reject(name.span, msg("function-no-result", {{"name", name.text}}));
  }
  if (name.symbol == nullptr) undeclared_.diagnose(name);
  if (name.symbol->is(Symbol::Kind::Template)) return guides_.deduce_class(name);
  reject(name.span, msg("declare-not-a-type", {{"name", name.text}}),
         enclosing_.body == nullptr && scope()->is(Scope::Kind::Namespace)
             ? msg("declare-move-statement")
             : Message());
}

}  // namespace warpwalk::lang::cxx
