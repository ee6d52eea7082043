// Making, measuring and spelling types.
#include "lang/model/type.h"

#include <algorithm>
#include <bit>
#include <string_view>
#include <utility>

#include "lang/model/entities.h"

namespace warpwalk::lang::cxx {
namespace {

uint64_t mix(uint64_t hash, uint64_t more) {
  return std::rotl((hash ^ more) * 0x9E3779B97F4A7C15, 32);
}

struct Fundamental {
  std::string_view name;
  uint8_t size;
  bool is_signed;
};

constexpr std::array<Fundamental, 20> kFundamentals{{
    {"void", 1, false},
    {"bool", 1, false},
    {"char", 1, true},
    {"signed char", 1, true},
    {"unsigned char", 1, false},
    {"short", 2, true},
    {"unsigned short", 2, false},
    {"int", 4, true},
    {"unsigned int", 4, false},
    {"long", 8, true},
    {"unsigned long", 8, false},
    {"long long", 8, true},
    {"unsigned long long", 8, false},
    {"float", 4, true},
    {"double", 8, true},
    {"long double", 8, true},
    {"std::nullptr_t", 8, false},
    {"auto", 1, false},
    {"...", 1, false},
    {"{...}", 1, false},
}};

const Fundamental* fundamental(TypeKind kind) {
  const auto index = static_cast<size_t>(kind);
  return index < kFundamentals.size() ? &kFundamentals[index] : nullptr;
}

std::string spell_argument(const TemplateArgument& argument);

std::string spell_list(const TemplateArguments& arguments) {
  std::string text;
  for (const TemplateArgument& argument : arguments) {
    const std::string next = spell_argument(argument);
    text += (text.empty() || next.empty() ? "" : ", ") + next;
  }
  return text;
}

std::string spell_argument(const TemplateArgument& argument) {
  using Kind = TemplateArgument::Kind;
  if (argument.kind == Kind::Pack) return spell_list(argument.pack);
  if (argument.kind == Kind::Template) return std::string(argument.generic->name);
  if (argument.kind == Kind::Missing) return "?";
  if (argument.kind == Kind::Type || argument.dependent()) return argument.type->spelling();
  if (argument.function != nullptr) return argument.function->qualified_name();
  if (argument.type->is(TypeKind::Bool)) return argument.value != 0 ? "true" : "false";
  return argument.type->is_signed() ? std::to_string(static_cast<int64_t>(argument.value))
                                    : std::to_string(argument.value);
}

std::string spell_leaf(const Type& type) {
  if (const Fundamental* known = fundamental(type.kind)) return std::string(known->name);
  if (type.is_class()) return type.record->spelling;
  if (type.is(TypeKind::Enum)) return type.enumeration->spelling;
  if (type.is(TypeKind::Specialization)) {
    return std::string(type.origin->name) + spelling(type.arguments);
  }
  if (type.is(TypeKind::Expansion)) return type.element->spelling() + "...";
  return type.count == 0 ? "T" : "T" + std::to_string(type.count + 1);
}

// A declarator reads from the inside out, so `inner` is what has been spelt so far.
std::string spell_around(const Type& type, std::string inner) {
  if (type.is_pointer() || type.is_reference()) {
    std::string mark = type.is_pointer() ? "*" : "&";
    if (type.is(TypeKind::RvalueReference)) mark += "&";
    inner = mark + (type.is_const() ? " const" : "") + inner;
    const bool binds_tighter = type.element->is_array() || type.element->is_function();
    return spell_around(*type.element, binds_tighter ? " (" + inner + ")" : inner);
  }
  if (type.is_array()) {
    return spell_around(*type.element,
                        inner + "[" + (type.count < 0 ? "" : std::to_string(type.count)) + "]");
  }
  if (type.is_function()) {
    std::string list;
    for (const Type* parameter : type.parameters) {
      list += (list.empty() ? "" : ", ") + parameter->spelling();
    }
    if (type.variadic) list += list.empty() ? "..." : ", ...";
    return spell_around(*type.element, inner + "(" + list + ")");
  }
  return std::string(type.is_const() ? "const " : "") + (type.is_volatile() ? "volatile " : "") +
         spell_leaf(type) + inner;
}

}  // namespace

bool TemplateArgument::dependent() const {
  return (type != nullptr && type->dependent()) ||
         std::ranges::any_of(pack, &TemplateArgument::dependent);
}

bool TemplateArgument::operator==(const TemplateArgument& other) const {
  // `array<int, 3>` and `array<int, 3u>` are one type.
  const bool known_value = kind == Kind::Value && !dependent() && !other.dependent();
  return kind == other.kind && (known_value || type == other.type) && value == other.value &&
         function == other.function && generic == other.generic && pack == other.pack;
}

uint64_t hash_of(const TemplateArguments& arguments, uint64_t seed) {
  for (const TemplateArgument& argument : arguments) {
    const bool is_value = argument.kind == TemplateArgument::Kind::Value;
    seed = mix(seed, argument.value);
    seed = mix(seed, is_value ? std::bit_cast<uintptr_t>(argument.function)
                              : std::bit_cast<uintptr_t>(argument.type));
    seed = hash_of(argument.pack, seed);
  }
  return seed;
}

uint64_t hash_of(const std::vector<const Type*>& types, uint64_t seed) {
  for (const Type* type : types) seed = mix(seed, std::bit_cast<uintptr_t>(type));
  return seed;
}

Type::Type(TypeShape shape) : TypeShape(std::move(shape)) {
  dependent_ = is(TypeKind::Opaque) || kind >= TypeKind::Parameter || bound != nullptr;
  const auto contain = [this](const Type* part) {
    dependent_ = dependent_ || part->dependent_;
    depth_ = std::max(depth_, part->depth_ + 1);
  };
  if (element != nullptr) contain(element);
  std::ranges::for_each(parameters, contain);
  if (is_array()) qualifiers = element->qualifiers;
}

const Type* Type::cached(std::unique_ptr<Type>& slot, TypeKind wrapper) const {
  if (!slot) slot = std::make_unique<Type>(TypeShape{.kind = wrapper, .element = this});
  return slot.get();
}

const Type* Type::pointer() const { return cached(pointer_, TypeKind::Pointer); }

const Type* Type::reference() const {
  return is_reference() ? element->reference() : cached(reference_, TypeKind::Reference);
}

const Type* Type::rvalue_reference() const {
  return is_reference() ? this : cached(rvalue_reference_, TypeKind::RvalueReference);
}

const Type* Type::qualified(uint8_t added) const {
  const auto wanted = static_cast<uint8_t>(qualifiers | added);
  if (wanted == qualifiers || is_reference() || is_function()) return this;
  if (is_array()) {
    TypeShape shape = *this;
    shape.element = element->qualified(added);
    return shape.element->derive(shape);
  }
  std::unique_ptr<Type>& slot = plain_->qualified_[wanted - 1];
  if (!slot) {
    slot = std::make_unique<Type>(static_cast<const TypeShape&>(*this));
    slot->qualifiers = wanted;
    slot->plain_ = plain_;
  }
  return slot.get();
}

const Type* Type::array(int64_t elements) const {
  return derive({.kind = TypeKind::Array, .element = this, .count = elements});
}

const Type* Type::derive(TypeShape shape) const {
  const bool is_array = shape.kind == TypeKind::Array;
  if (is_array) shape.qualifiers = qualifiers;
  const uint64_t hash = hash_of(shape.arguments, hash_of(shape.parameters, shape.count));
  for (auto [known, end] = derived_.equal_range(hash); known != end; ++known) {
    if (shape == *known->second) return known->second.get();
  }
  Type* made = derived_.emplace(hash, std::make_unique<Type>(shape))->second.get();
  if (is_array && qualifiers != 0) {
    shape.element = plain_;
    made->plain_ = plain_->derive(std::move(shape));
  }
  return made;
}

const Type* Type::returning(const Type* result) const {
  TypeShape shape = *this;
  shape.element = result;
  return result->derive(std::move(shape));
}

const Type* Type::decayed() const {
  if (is_array()) return element->pointer();
  return is_function() ? pointer() : plain_;
}

const Type* Type::innermost() const { return is_array() ? element->innermost() : this; }

const Type* Type::arithmetic() const {
  return is(TypeKind::Enum) ? enumeration->underlying : plain_;
}

bool Type::is_integer_like() const {
  return is_integer() || (is(TypeKind::Enum) && !enumeration->scoped);
}

bool Type::is_signed() const {
  const Fundamental* known = fundamental(arithmetic()->kind);
  return known != nullptr && known->is_signed;
}

bool Type::has_variable_size() const {
  return is_array() && (length != nullptr || element->has_variable_size());
}

uint64_t Type::size() const {
  if (is_class()) return record->size;
  if (is_array()) return count < 0 ? 0 : static_cast<uint64_t>(count) * element->size();
  const Fundamental* known = fundamental(arithmetic()->kind);
  return known != nullptr ? known->size : kPointerSize;
}

uint64_t Type::alignment() const {
  if (is_class()) return record->alignment;
  return is_array() ? element->alignment() : size();
}

bool Type::is_library_class(std::string_view path) const {
  return is_class() && record->library && record->spelling.starts_with(std::string(path) + '<');
}

std::string Type::spelling() const { return spell_around(*this, ""); }

std::string spelling(const TemplateArguments& arguments) {
  return "<" + spell_list(arguments) + ">";
}

}  // namespace warpwalk::lang::cxx
