// What a program declares: variables, functions, classes, enums and templates.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "lang/model/type.h"
#include "lang/source.h"

namespace warpwalk::lang::cxx {

struct Expr;
struct Scope;
struct Stmt;
struct Symbol;

enum class Access : uint8_t { Public, Protected, Private };

// Source that is parsed when it is needed: where it starts, and what names mean there.
struct Deferred {
  uint32_t position = 0;
  Scope* scope = nullptr;

  explicit operator bool() const { return scope != nullptr; }
};

// From the prelude's [[deprecated("...")]] and [[unsupported("...")]].
struct Availability {
  enum class Kind : uint8_t { None, Deprecated, Unsupported };
  Kind kind = Kind::None;
  std::string_view text;  // as prelude_message takes it
};

// What a constant pointer points into: one of the three.
struct PointerTarget {
  Variable* variable = nullptr;
  Function* function = nullptr;
  const Expr* string = nullptr;
  int64_t offset = 0;
};

// An object's first value. The pointers in it are filled in once their targets have addresses.
struct Image {
  struct Pointer {
    uint64_t position = 0;
    PointerTarget target;
  };
  std::vector<uint8_t> bytes;
  std::vector<Pointer> pointers;
};

enum class Storage : uint8_t { Local, Host, Device, Constant, Managed, Shared, DynamicShared };

struct Variable {
  std::string_view name;  // empty for one that the compiler made
  Span span;
  const Type* type = nullptr;
  Storage storage = Storage::Local;
  uint64_t alignment = 0;        // from alignas
  Function* function = nullptr;  // the one whose body declares it
  Class* owner = nullptr;
  std::string link_name = {};   // empty unless other files can see it
  Expr* initializer = nullptr;  // of a constexpr variable
  Expr* first_value = nullptr;  // what its definition gives any variable, for CrossReferences
  Image image = {};             // what a variable outside the stack starts as
  Expr* startup = nullptr;      // runs before main, where no image will do
  Expr* shutdown = nullptr;     // runs after main
  std::optional<uint64_t> constant = {};
  bool is_constexpr = false;
  bool is_parameter = false;
  bool restricted = false;
  bool is_inline = false;
  bool defined = true;
  bool address_taken = false;
  bool assigned = false;
  bool set_at_first_use = false;  // a static local that no image will do for
  bool virtual_table = false;
  bool library = false;
};

struct Parameter {
  std::string_view name;
  Span span;
  const Type* type = nullptr;  // with the const that the function's own type drops
  Deferred default_argument = {};
  bool from_pack = false;
  bool restricted = false;
};

enum class FunctionKind : uint8_t { Ordinary, Constructor, Destructor, Conversion };
enum class RefQualifier : uint8_t { None, Lvalue, Rvalue };
enum class ExecutionSpace : uint8_t { Host, Device, HostDevice, Kernel };
enum class SpecialMember : uint8_t {
  None,
  DefaultConstructor,
  CopyConstructor,
  MoveConstructor,
  CopyAssignment,
  MoveAssignment,
  Destructor,
};

struct Function {
  std::string_view name;
  Span span;
  const Type* type = nullptr;
  std::vector<Parameter> parameters;
  std::vector<std::string_view> packs;  // names of parameter packs, the empty ones too
  Scope* home = nullptr;                // the namespace or class that it belongs to
  Class* owner = nullptr;
  FunctionKind kind = FunctionKind::Ordinary;
  ExecutionSpace space = ExecutionSpace::Host;
  SpecialMember special = SpecialMember::None;
  Access access = Access::Public;
  Availability availability;
  bool is_static = false;
  uint8_t qualifiers = 0;  // of `*this`
  RefQualifier ref_qualifier = RefQualifier::None;
  bool is_explicit = false;
  bool is_constexpr = false;
  bool is_inline = false;
  bool is_virtual = false;
  bool is_override = false;
  bool pure = false;
  bool internal = false;  // other files cannot see it
  bool deleted = false;
  bool defaulted = false;
  bool native = false;
  bool library = false;
  bool deduces_result = false;
  bool decltype_result = false;

  Template* generic = nullptr;  // of a function template, whose `type` is a pattern
  Function* pattern = nullptr;  // the function template that this is an instance of
  TemplateArguments arguments;
  int constraints_met = 0;
  Function* shadowed = nullptr;   // the prelude's own, used unless the learner defines this one
  Function* inherited = nullptr;  // the base's constructor that this one passes its arguments to
  uint32_t position = 0;          // where it was first declared, among the words
  uint32_t max_threads = 0;
  int64_t slot = -1;  // in the table of virtual functions

  Deferred source;  // the body, from its `{` or `:`
  bool used = false;
  bool compiling = false;
  bool has_labels = false;
  Span first_use;
  Function* first_user = nullptr;
  int template_depth = 0;

  // Why it has no body, which matters only if it is reached.
  const Diagnostic* deferred_error = nullptr;
  Stmt* body = nullptr;
  Variable* self = nullptr;
  Variable* named_result = nullptr;  // a local that is built where the caller wants the result
  std::vector<Variable*> inputs;

  [[nodiscard]] const Type* result() const { return type->element; }
  void set_result(const Type* result) {
    type = type->returning(result);
    deduces_result = false;
  }
  [[nodiscard]] bool is_const() const { return (qualifiers & kConst) != 0; }
  [[nodiscard]] bool has_self() const { return owner != nullptr && !is_static; }
  [[nodiscard]] bool runs_on_device() const {
    return space == ExecutionSpace::Device || space == ExecutionSpace::Kernel;
  }
  [[nodiscard]] bool is_lambda() const;
  [[nodiscard]] bool is_copy_or_move_constructor() const {
    return special == SpecialMember::CopyConstructor || special == SpecialMember::MoveConstructor;
  }
  [[nodiscard]] size_t required_arguments() const;
  [[nodiscard]] bool takes_count(size_t count) const;
  [[nodiscard]] bool trivial() const;  // a special member that only copies bytes, or does nothing
  [[nodiscard]] std::string qualified_name() const;
  // A free function of `std`. The prelude may call it on the device, though the learner may not.
  [[nodiscard]] bool is_standard_algorithm() const;
  // The qualified name without template arguments. A constructor goes by the name of its class.
  [[nodiscard]] std::string path() const;
  [[nodiscard]] std::string signature() const;
};

// Of a bit-field, within the aligned integer that holds it.
struct BitRange {
  uint8_t shift = 0;
  uint8_t width = 0;

  explicit operator bool() const { return width != 0; }
};

struct Field {
  std::string_view name;
  Span span;
  const Type* type = nullptr;
  uint64_t offset = 0;
  uint64_t alignment = 0;
  Access access = Access::Public;
  bool is_mutable = false;
  bool misaligned = false;  // by packing
  Deferred initializer = {};
  BitRange range = {};
};

struct Base {
  Class* record = nullptr;
  uint64_t offset = 0;
  Access access = Access::Public;
};

struct Class {
  enum class State : uint8_t { Declared, Defining, Complete };

  std::string_view name;
  std::string spelling;
  Span span;
  const Type* type = nullptr;
  Scope* scope = nullptr;
  State state = State::Declared;
  bool is_union = false;
  bool is_closure = false;
  bool library = false;

  std::vector<Base> bases;
  std::deque<Field> fields;
  std::vector<Function*> constructors;
  std::vector<Function*> conversions;
  Function* destructor = nullptr;        // null where destruction does nothing
  Function* as_function = nullptr;       // a lambda without captures, for a function pointer
  std::vector<Function*> methods;        // in the order of their declarations
  std::vector<Function*> virtuals;       // by slot
  std::array<Variable*, 2> tables = {};  // of those, for the host and for the device
  std::vector<std::string_view> friends;

  uint64_t size = 0;
  uint64_t alignment = 1;
  uint64_t packing = 0;     // the most alignment that a member gets, if there is a most
  int depth = 0;            // of classes held inside classes
  uint64_t spare_bits = 0;  // that a bit-field left in the last byte
  bool polymorphic = false;
  bool empty = true;
  bool aggregate = true;
  bool trivial_construction = true;
  bool trivial_copy = true;
  bool trivial_assignment = true;

  const Diagnostic* deferred_error = nullptr;  // why its definition was never finished

  Template* origin = nullptr;
  TemplateArguments arguments;
  Template* made_from = nullptr;  // the origin, or one of its partial specialisations
  TemplateArguments bindings;     // for the parameters of that one

  // The offset of `base` in this class, which may be the class itself.
  [[nodiscard]] std::optional<uint64_t> offset_of(const Class* base) const;
  [[nodiscard]] int distance_to(const Class* base) const;             // -1 if unrelated
  [[nodiscard]] std::vector<Function*> conversion_functions() const;  // the inherited ones too
};

struct Enum {
  std::string spelling;
  const Type* underlying = nullptr;
  Scope* scope = nullptr;
  bool scoped = false;
  bool never_negative = false;  // g++ then keeps its bit-fields unsigned
};

struct TemplateParameter {
  TemplateArgument::Kind kind = TemplateArgument::Kind::Type;
  std::string_view name;
  bool pack = false;
  uint32_t position = 0;  // of a value's declaration, whose type may need the earlier arguments
  uint32_t default_argument = 0;
};

// The words of a `requires` clause, or of the concept that stands before a type's parameter.
struct Constraint {
  uint32_t begin = 0;
  uint32_t end = 0;
  std::optional<size_t> parameter = {};
};

// A template is kept as text, and parsed again for each set of arguments.
struct Template {
  enum class Kind : uint8_t { Class, Alias, Variable, Function, Concept };
  struct Instance {
    TemplateArguments arguments;
    const Type* type = nullptr;
    Function* function = nullptr;
    Variable* variable = nullptr;
  };

  Kind kind = Kind::Class;
  std::string_view name;
  Span span;
  std::vector<TemplateParameter> parameters;
  std::vector<Constraint> constraints;
  Deferred source;  // the declaration after `template <...>`
  bool defined = false;
  Template* definition = nullptr;  // of a function that was declared before it was defined
  TemplateArguments pattern;       // of a partial specialisation
  uint32_t pattern_position = 0;
  uint32_t body_position = 0;  // of a class's `:` or `{`
  std::vector<Template*> partials;
  std::vector<Template*> outside_members;  // `template <class T> void Stack<T>::push(T) {...}`
  std::deque<Instance> instances;
  std::unordered_multimap<uint64_t, size_t> index;  // of those, by the hash of their arguments

  Instance& add(const TemplateArguments& arguments);
  [[nodiscard]] Instance* find(const TemplateArguments& arguments);
};

}  // namespace warpwalk::lang::cxx
