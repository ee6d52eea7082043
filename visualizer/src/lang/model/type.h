// C++ types. Each exists once, so two types are the same exactly when their addresses are.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

namespace warpwalk::lang::cxx {

struct Class;
struct Enum;
struct Function;
struct Template;
struct Variable;
class Type;

enum class TypeKind : uint8_t {
  Void,
  Bool,
  Char,
  SignedChar,
  UnsignedChar,
  Short,
  UnsignedShort,
  Int,
  UnsignedInt,
  Long,
  UnsignedLong,
  LongLong,
  UnsignedLongLong,
  Float,
  Double,
  LongDouble,
  Null,
  Auto,
  Opaque,      // depends on a template's parameter in a way that deduction cannot see through
  Unresolved,  // of a braced list or an overloaded name, until its use gives it a meaning
  Enum,
  Class,
  Pointer,
  Reference,
  RvalueReference,
  Array,
  Function,
  Parameter,       // stands for the template parameter numbered `count`, a type or a value
  Specialization,  // `vector<T>`
  Expansion,       // `T...`
};

constexpr uint8_t kConst = 1;
constexpr uint8_t kVolatileQualifier = 2;
constexpr int64_t kUnknownBound = -1;
constexpr uint64_t kPointerSize = 8;

struct TemplateArgument {
  enum class Kind : uint8_t { Missing, Type, Value, Template, Pack };

  Kind kind = Kind::Missing;
  const Type* type = nullptr;  // a value that is not known yet has a dependent type
  uint64_t value = 0;
  Function* function = nullptr;  // the value of a pointer to a function
  Template* generic = nullptr;
  std::vector<TemplateArgument> pack = {};

  static TemplateArgument of(const Type* type) { return {.kind = Kind::Type, .type = type}; }
  [[nodiscard]] bool dependent() const;
  bool operator==(const TemplateArgument& other) const;
};
using TemplateArguments = std::vector<TemplateArgument>;

// What tells one type from another.
struct TypeShape {
  TypeKind kind = TypeKind::Void;
  uint8_t qualifiers = 0;
  bool variadic = false;
  const Type* element = nullptr;  // pointed to, referred to, held or returned
  int64_t count = 0;
  const Type* bound = nullptr;  // an array's length, while it depends on a template's parameter
  Variable* length = nullptr;   // holds the length of a variable-length array
  Class* record = nullptr;
  Enum* enumeration = nullptr;
  Template* origin = nullptr;
  std::vector<const Type*> parameters = {};
  TemplateArguments arguments = {};

  bool operator==(const TypeShape&) const = default;
};

// A type owns the types that are made from it.
class Type : public TypeShape {
 public:
  explicit Type(TypeShape shape);

  [[nodiscard]] const Type* plain() const { return plain_; }  // without const and volatile
  [[nodiscard]] const Type* qualified(uint8_t added) const;
  [[nodiscard]] const Type* pointer() const;
  [[nodiscard]] const Type* reference() const;
  [[nodiscard]] const Type* rvalue_reference() const;
  [[nodiscard]] const Type* array(int64_t elements) const;
  [[nodiscard]] const Type* derive(TypeShape shape) const;
  [[nodiscard]] const Type* returning(const Type* result) const;  // of a function type
  [[nodiscard]] const Type* referent() const { return is_reference() ? element : this; }
  [[nodiscard]] const Type* decayed() const;     // as passed by value
  [[nodiscard]] const Type* innermost() const;   // the element of an array of any rank
  [[nodiscard]] const Type* arithmetic() const;  // for an enum, the integer type beneath it

  [[nodiscard]] bool is(TypeKind other) const { return kind == other; }
  [[nodiscard]] bool is_const() const { return (qualifiers & kConst) != 0; }
  [[nodiscard]] bool is_volatile() const { return (qualifiers & kVolatileQualifier) != 0; }
  [[nodiscard]] bool is_void() const { return is(TypeKind::Void); }
  [[nodiscard]] bool is_class() const { return is(TypeKind::Class); }
  // Whether it is an instance of the prelude's class template of this qualified name.
  [[nodiscard]] bool is_library_class(std::string_view path) const;
  [[nodiscard]] bool is_array() const { return is(TypeKind::Array); }
  [[nodiscard]] bool is_pointer() const { return is(TypeKind::Pointer); }
  [[nodiscard]] bool is_function() const { return is(TypeKind::Function); }
  [[nodiscard]] bool is_aggregate() const { return is_class() || is_array(); }
  [[nodiscard]] bool is_reference() const {
    return is(TypeKind::Reference) || is(TypeKind::RvalueReference);
  }
  [[nodiscard]] bool is_integer() const {
    return kind >= TypeKind::Bool && kind <= TypeKind::UnsignedLongLong;
  }
  [[nodiscard]] bool is_real() const {
    return kind >= TypeKind::Float && kind <= TypeKind::LongDouble;
  }
  [[nodiscard]] bool is_scalar() const {
    return (kind >= TypeKind::Bool && kind <= TypeKind::Null) || is(TypeKind::Enum) || is_pointer();
  }
  [[nodiscard]] bool is_integer_like() const;  // an integer or an unscoped enum
  [[nodiscard]] bool is_number() const { return is_real() || is_integer_like(); }
  [[nodiscard]] bool is_signed() const;
  [[nodiscard]] bool has_variable_size() const;
  [[nodiscard]] bool holds_auto() const {
    return is(TypeKind::Auto) || (element != nullptr && element->holds_auto());
  }
  [[nodiscard]] bool dependent() const { return dependent_; }
  [[nodiscard]] int depth() const { return depth_; }

  // Of a complete type. A reference takes the room of a pointer.
  [[nodiscard]] uint64_t size() const;
  [[nodiscard]] uint64_t alignment() const;

  [[nodiscard]] std::string spelling() const;

 private:
  const Type* cached(std::unique_ptr<Type>& slot, TypeKind wrapper) const;

  const Type* plain_ = this;
  bool dependent_ = false;
  int depth_ = 0;
  mutable std::unique_ptr<Type> pointer_, reference_, rvalue_reference_;
  mutable std::array<std::unique_ptr<Type>, 3> qualified_;
  mutable std::unordered_multimap<uint64_t, std::unique_ptr<Type>> derived_;  // by hash
};

inline bool keeps_qualifiers(const Type* from, const Type* to) {
  return (from->qualifiers & ~to->qualifiers) == 0;
}

std::string spelling(const TemplateArguments& arguments);  // "<float, 16>"

// Equal lists have equal hashes.
uint64_t hash_of(const TemplateArguments& arguments, uint64_t seed = 0);
uint64_t hash_of(const std::vector<const Type*>& types, uint64_t seed);

}  // namespace warpwalk::lang::cxx
