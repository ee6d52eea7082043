// The rules of C++ and CUDA. The parser hands over each construct as it reads it, and gets back a
// typed tree or a rejection. The sections below name the file that implements each.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lang/check/evaluator.h"
#include "lang/model/support.h"
#include "lang/model/unit.h"

namespace warpwalk::lang::cxx {

// What the checker asks of the parser: source that was put aside until it was needed.
class Instantiator {
 public:
  virtual ~Instantiator() = default;
  virtual void instantiate(Class* record, Span use) = 0;
  // Null if the arguments are incomplete or make no valid declaration.
  virtual Function* specialize(Function* generic, TemplateArguments arguments, Span use) = 0;
  virtual void define(Function* function) = 0;
  virtual Expr* deferred_initializer(const Deferred& source, const Type* type) = 0;
};

// How well an argument fits a parameter.
struct Conversion {
  enum class Rank : uint8_t { Exact, Promotion, Standard, User, Ellipsis, None };

  Rank rank = Rank::None;
  int distance = 0;                 // orders conversions of one rank
  Function* via = nullptr;          // the constructor or conversion function of a User one
  Rank after = Rank::Exact;         // of the standard conversion that follows `via`
  const Type* reference = nullptr;  // the parameter's type, if it is a reference
  bool to_list = false;             // to a std::initializer_list

  explicit operator bool() const { return rank != Rank::None; }
};

// Negative if the first is better, positive if the second is.
int compare(const Conversion& first, const Conversion& second);

struct CallSite {
  Expr* object = nullptr;
  std::span<Expr* const> arguments;
  Span span;
  bool is_operator = false;  // a member takes the first argument as its object
  bool user_conversions = true;
  bool explicit_allowed = true;
  bool in_braces = false;
};

struct Resolution {
  Function* best = nullptr;
  Function* rival = nullptr;  // set if the choice is ambiguous
};

enum class Cast : uint8_t { CStyle, Static, Const, Reinterpret };

struct MemberInitializer {
  const Field* field = nullptr;
  const Class* base = nullptr;  // a base, or the class itself for a delegating constructor
  Expr* value = nullptr;
};

// Where in the program the checker is.
struct Context {
  Scope* scope = nullptr;
  Function* function = nullptr;
  bool unevaluated = false;       // inside sizeof or decltype
  bool in_device_memory = false;  // in the starting value of a `__device__` variable or its kin

  // nvcc hands such code to g++, which rejects some things that nvcc itself only warns of.
  [[nodiscard]] bool is_for_host() const {
    return function != nullptr ? function->side == Side::Host : !in_device_memory;
  }
};

std::string_view operator_name(Operator op, bool assigning = false);  // "operator+="

class Checker {
 public:
  Checker(Unit& unit, const Sources& sources, Instantiator& instantiator,
          std::vector<Diagnostic>& remarks);

  Context context;
  Scope* const global;
  std::vector<Function*> wanted;  // used, and waiting for a body

  // nodes.cpp: the plain building blocks.
  [[nodiscard]] const Type* type(TypeKind kind) const { return unit_.type(kind); }
  [[nodiscard]] const Type* size_type() const { return type(TypeKind::UnsignedLong); }
  [[nodiscard]] bool in_library(Span span) const { return sources_.file(span.file).library; }
  Expr* node(ExprKind kind, const Type* type, Span span, Expr* first = nullptr,
             Expr* second = nullptr, Expr* third = nullptr);
  Expr* node(ExprKind kind, const Type* type, Span span, Exprs items);
  Stmt* statement(StmtKind kind, Span span, Expr* expr = nullptr);
  Expr* constant(const Type* type, uint64_t bits, Span span);
  Expr* string(std::string text, Span span);
  Expr* storage_of(Variable* variable, Span span);  // the pointer itself, for a reference
  Expr* variable(Variable* variable, Span span);
  Expr* address_of(Expr* place);
  Expr* deref(Expr* pointer, Span span);
  Expr* through(Expr* pointer, const Type* reference, Span span);
  Expr* part_of(Expr* object, uint64_t offset, const Type* type, Span span);
  Expr* materialize(Expr* expr);
  Expr* value(Expr* expr);
  Expr* moved(Expr* place);
  Expr* respan(Expr* expr, Span span);
  Expr* discard(Expr* expr);
  Expr* sequence(Expr* first, Expr* second);
  Expr* size_of(const Type* type, Span span);
  Expr* element_count(const Type* array, Span span);  // of the innermost elements
  void complete(const Type* type, Span span);         // instantiates it, if that is all it lacks
  void require_complete(const Type* type, Span span);
  std::optional<uint64_t> try_evaluate(Expr* expr);
  std::optional<Image> try_image(const Expr* expr);
  uint64_t evaluate_integer(Expr* expr, std::string_view purpose);
  void remark(Diagnostic::Kind kind, FindingKind topic, Span span, std::string message,
              std::string advice);

  // names.cpp: what a name means in an expression, and who may use it.
  Symbol* merge(const Meanings& meanings, Span span);
  Symbol* lookup(std::string_view name, Span span);
  Symbol* lookup_in(const Scope* scope, std::string_view name, Span span);
  const Type* library_type(std::string_view name, Span span);
  Expr* named(Symbol* symbol, Span span);
  Expr* thread_index(std::string_view name, Span span);  // null for any other name
  Expr* overloads(const Symbol* symbol, Expr* object, Span span);
  Expr* this_pointer(Span span);
  Expr* member(Expr* object, Symbol* symbol, Span span);
  Symbol* find_member(const Expr* object, std::string_view name, Span span);
  Expr* field(Expr* object, const Field& field, Span span);
  Expr* as_base(Expr* object, const Class* base);
  void check_access(Access access, const Class* owner, std::string_view name, Span span);
  void heed(const Caveat& caveat, std::string_view name, Span span);

  // conversions.cpp
  Conversion conversion(Expr* from, const Type* to, bool user_conversions = true);
  Expr* convert(Expr* from, const Type* to, bool is_cast = false);  // to a scalar
  Expr* condition(Expr* expr);
  Expr* to_scalar(Expr* expr);  // through a conversion function, if it is of a class
  Expr* promote(Expr* expr);
  [[nodiscard]] const Type* promoted(const Type* type) const;
  [[nodiscard]] const Type* common_type(const Type* left, const Type* right) const;
  Expr* recast(Expr* value, const Type* to);  // between scalars, with no check

  // casts.cpp
  Expr* cast(Cast kind, const Type* to, Expr* from, Span span);

  // initialization.cpp. The result is a value of the type, or a pointer for a reference.
  Expr* initialize(const Type* type, Expr* source);                      // T x = source
  Expr* construct(const Type* type, const Exprs& arguments, Span span);  // T x(arguments)
  Expr* list_initialize(const Type* type, Expr* list, bool direct);      // T x{...}
  Expr* default_initialize(const Type* type, Span span);                 // T x; null for no work
  Expr* value_initialize(const Type* type, Span span);                   // T()
  // An array whose length is known only at run time. Elements past those of `list` are T().
  Expr* initialize_elements(const Type* element, Expr* count, Expr* list);
  Expr* aggregate(const Type* type, Span span, Exprs parts, bool cleared);
  Expr* part(uint64_t offset, Expr* value);
  Expr* destroy(Expr* object);          // null for no work
  Expr* destroy_pointee(Expr* object);  // which may be of a derived class
  const Type* deduce_auto(const Type* pattern, Expr* source);

  // overloads.cpp
  Resolution resolve(const Overloads& set, const CallSite& site);
  Function* choose(const Overloads& set, const CallSite& site);  // or says why none fits
  Function* function_of_type(const Overloads& set, const Type* type, Span span);

  // calls.cpp
  void use(Function* function, Span span);
  Expr* function_value(Function* function, Span span);
  Expr* call(Expr* callee, Exprs arguments, Span span);
  Expr* call_member(Expr* object, std::string_view name, Span span);
  Expr* call_library(std::string_view name, Exprs arguments, Span span);
  Expr* invoke(Function* function, Expr* object, std::span<Expr* const> arguments, Span span,
               bool qualified = false);

  // launches.cpp
  Expr* launch(Expr* callee, const Exprs& settings, const Exprs& arguments, Span span);

  // operators.cpp
  Expr* unary(Operator op, Expr* operand, Span span);
  Expr* binary(Operator op, Expr* left, Expr* right, Span span);
  Expr* comma(Expr* left, Expr* right);
  Expr* assign(Expr* target, Expr* source, Span span);
  Expr* compound_assign(Operator op, Expr* target, Expr* source, Span span);
  Expr* increment(Operator op, bool postfix, Expr* target, Span span);
  Expr* subscript(Expr* array, Expr* index, Span span);
  Expr* indirection(Expr* pointer, Span span);
  Expr* take_address(Expr* operand, Span span);
  Expr* arrow(Expr* pointer, Span span);  // the object that -> reaches
  Expr* conditional(Expr* test, Expr* yes, Expr* no, Span span);

  // allocation.cpp. `initializer` is a List, and `braced` says how it was written.
  Expr* new_object(const Type* type, Expr* count, Exprs placement, Expr* initializer, bool braced,
                   Span span);
  Expr* delete_object(Expr* pointer, bool is_array, Span span);

  // classes.cpp
  Class* new_class(std::string_view name, Span span, Scope* parent);
  void add_base(Class* record, const Type* base, Access access, Span span);
  Field* add_field(Class* record, Field field);
  Field* add_bit_field(Class* record, Field field, uint64_t width);
  void finish_class(Class* record);

  // special_members.cpp
  void inherit_constructors(Class* record, const Class* base, Span span);
  void begin_body(Function* function);  // makes its parameters
  void initialize_members(Function* constructor, const std::vector<MemberInitializer>& written,
                          Stmt* body);
  void destroy_members(Function* destructor, Stmt* body);
  Expr* copy_of(Expr* source);
  void synthesize(Function* function);

  // virtuals.cpp
  void require_concrete(const Type* type, Span span);

 private:
  struct Candidate;
  struct Clauses;

  // names.cpp
  void check_side(const Variable* variable, Span span) const;
  Expr* implicit_object(const Symbol* symbol, Span span);
  [[nodiscard]] bool may_access(Access access, const Class* owner) const;

  // conversions.cpp
  Conversion standard_conversion(const Expr* from, const Type* to);
  Conversion pointer_conversion(const Expr* from, const Type* to);
  Conversion reference_conversion(Expr* from, const Type* to, bool user_conversions);
  Conversion list_conversion(Expr* list, const Type* to, bool user_conversions);
  Conversion user_conversion(Expr* from, const Type* to, bool explicit_allowed);
  Conversion conversion_function(Expr* from, const Type* to, bool explicit_allowed);
  int derivation(const Type* derived, const Type* base, Span span);
  Expr* shift_pointer(Expr* pointer, int64_t bytes, const Type* to);
  [[noreturn]] void reject_conversion(const Expr* from, const Type* to);
  std::string conversion_advice(const Expr* from, const Type* to);
  void check_narrowing(Expr* from, const Type* to);

  // casts.cpp
  Expr* static_conversion(const Type* to, Expr* from, Span span);
  Expr* reinterpretation(const Type* to, Expr* from, Span span);

  // initialization.cpp
  Expr* bind(const Type* reference, Expr* source);
  Expr* call_constructor(const Type* type, const CallSite& site);
  Resolution list_constructor(const Class* record, Expr* list);
  Expr* make_initializer_list(const Type* type, Expr* list);
  Expr* string_initialize(const Type* type, Expr* text);
  Expr* next_element(const Type* type, Clauses& clauses);
  Expr* array_elements(const Type* type, Clauses& clauses);
  Expr* class_elements(const Type* type, Clauses& clauses);
  Expr* repeat(const Type* array, Expr* element, Expr* count);

  // overloads.cpp
  std::optional<Candidate> viable(Function* function, const Overloads& set, const CallSite& site);
  [[nodiscard]] bool better(const Candidate& first, const Candidate& second) const;

  [[noreturn]] void reject_call(const Overloads& set, const CallSite& site);
  void explain_mismatch(Function* function, const Overloads& set, const CallSite& site);

  // calls.cpp
  [[nodiscard]] bool callable_here(const Function* function) const;
  void check_callable(const Function* function, Span span);
  Exprs pass(const Type* type, const Function* function, std::span<Expr* const> arguments,
             Span span);
  Expr* finish_call(Expr* call, const Type* result);
  [[nodiscard]] bool passes_backwards(std::string_view name, const Exprs& items) const;

  // warnings.cpp
  void check_constant(const Expr* constant, const Type* to, bool for_kernel = false);
  void check_fill_value(const Function* fill, Expr* given);
  void check_comma(const Expr* expr, bool is_shape);
  void check_arguments(const Function* function, std::span<Expr* const> arguments);

  // launches.cpp
  Expr* launch_by_call(const Exprs& arguments, Span span);

  // operators.cpp
  Expr* overloaded(std::string_view name, const Exprs& operands, Span span);
  Expr* builtin_binary(Operator op, Expr* left, Expr* right, Span span);
  Expr* arithmetic(Operator op, Expr* left, Expr* right, Span span);
  Expr* offset(Operator op, Expr* pointer, Expr* index, Span span);
  Expr* modification(ExprKind kind, Operator op, Expr* target, Expr* operand, Span span);
  Expr* writable(Expr* target);
  void check_host_table(const Expr* array, Expr* index, Span span);
  const Type* common_pointer(Expr* left, Expr* right);

  // allocation.cpp
  Expr* call_allocator(const Type* type, std::string_view name, bool is_array, Exprs arguments,
                       Span span);

  // special_members.cpp
  Function* declare_implicit(Class* record, Special special);
  void declare_special_members(Class* record);
  void assign_members(Expr* target, Expr* source, Stmt* body);

  // virtuals.cpp
  static void assign_slots(Class* record);
  Expr* virtual_table(Class* record, Storage storage, Span span);
  void set_virtual_table(const Function* function, Stmt* body);
  void dispatch(Expr* call);

  Unit& unit_;
  const Sources& sources_;
  Instantiator& instantiator_;
  std::vector<Diagnostic>& remarks_;
  Definer definer_;
  int conversion_depth_ = 0;
};

}  // namespace warpwalk::lang::cxx
