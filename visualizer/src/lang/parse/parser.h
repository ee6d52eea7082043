// A recursive-descent parser that checks as it goes, since C++ cannot be parsed without knowing
// what its names mean. Templates and the prelude's function bodies are only skipped at first, and
// are parsed when something uses them. The sections below name the file that implements each.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "lang/check/checker.h"
#include "lang/parse/cursor.h"
#include "lang/parse/scope_stack.h"
#include "lang/parse/skipped_code.h"

namespace warpwalk::lang::cxx {

// A name as written, such as `std::vector<int>::size_type`, and what it was found to mean.
struct Name {
  std::string_view text;
  Span span;
  Scope* qualifier = nullptr;
  Symbol* symbol = nullptr;
  const Type* type = nullptr;  // if it names one
  TemplateArguments arguments = {};
  uint32_t arguments_position = 0;  // 0 if it has no `<...>`
  bool dependent = false;           // its qualifier is not known yet
  FunctionKind kind = FunctionKind::Ordinary;
  const Type* conversion = nullptr;  // of `operator float`
};

struct Specifiers {
  enum Flag : uint32_t {
    Typedef = 1U << 0,
    Static = 1U << 1,
    Extern = 1U << 2,
    Inline = 1U << 3,
    Constexpr = 1U << 4,
    Explicit = 1U << 5,
    Friend = 1U << 6,
    Mutable = 1U << 7,
    Host = 1U << 8,
    Device = 1U << 9,
    Global = 1U << 10,
    Shared = 1U << 11,
    Constant = 1U << 12,
    Managed = 1U << 13,
    DecltypeAuto = 1U << 14,
    Virtual = 1U << 15,
    Other = 1U << 16,
  };

  const Type* type = nullptr;  // null before a constructor, a destructor or a conversion
  Span span;
  uint32_t flags = 0;
  uint64_t alignment = 0;
  uint32_t max_threads = 0;
  Availability availability = {};
  bool packed = false;
  bool has_tag = false;  // a class or an enum is declared among them

  [[nodiscard]] bool has(uint32_t any) const { return (flags & any) != 0; }
};

struct Declarator {
  const Type* type = nullptr;
  Name name = {};
  std::vector<Parameter> parameters = {};  // of the function that it declares, if it does
  std::vector<std::string_view> packs = {};
  Scope* scope = nullptr;  // in which the rest of the declaration is read
  uint8_t qualifiers = 0;  // of a member function's object
  bool is_pack = false;
  uint32_t max_threads = 0;
  uint64_t alignment = 0;
  std::vector<Stmt*> lengths = {};  // work out the bounds of a variable-length array
};

class Parser final : public Instantiator {
 public:
  Parser(const std::vector<Token>& tokens, const Sources& sources, Unit& unit, SkippedCode& skipped,
         std::vector<Diagnostic>& remarks);

  void translation_unit();

  void instantiate(Class* record, Span use) override;
  Function* specialize(Function* generic, TemplateArguments arguments, Span use) override;
  void define(Function* function) override;
  Expr* deferred_initializer(const Deferred& source, const Type* type) override;

 private:
  using Stmts = std::vector<Stmt*>;

  // Of the function whose body is being read.
  struct Body {
    std::unordered_map<std::string_view, Stmt*> labels;
    Stmts gotos;
    Stmts returns;
    ScopeStack deferred;
    ScopeStack initialized;
    std::map<std::optional<uint64_t>, const Stmt*> cases;  // of the current switch
    Stmts* statements = nullptr;  // those before the plain statement that is being read
    Stmt* current_switch = nullptr;
    const Type* deduced_from = nullptr;  // the `auto` pattern of its result
    bool in_loop = false;
    bool in_expression = false;        // among GNU's statements inside an expression
    Stmt* enclosing_switch = nullptr;  // which this one cannot jump into
  };

  // All that must start afresh when the parser jumps to other source.
  struct Mode {
    Body* body = nullptr;
    std::vector<Function*>* unfinished = nullptr;  // bodies that wait for their class to end
    Template* generic = nullptr;  // the template whose declaration is being read as a pattern
    Access access = Access::Public;
    bool in_angles = false;  // a `>` ends the expression
    bool native = false;
    bool specializing = false;  // after `template <>`
    bool rehearsing = false;    // these arguments are read for their types, and will be read again
  };

  // Visits other source, and comes back at the end of the block.
  class Excursion {
   public:
    Excursion(Parser& parser, const Deferred& source, Function* function = nullptr);

   private:
    Scoped<uint32_t> position_;
    Scoped<Context> context_;
    Scoped<Mode> mode_;
    Scoped<int> depth_;
  };

  enum class Naming : uint8_t { Required, Optional, None };

  // Where one item of a comma-separated list ends, and where its `...` is if it has one.
  struct Extent {
    uint32_t end = 0;
    uint32_t ellipsis = 0;
  };

  // parser.cpp
  [[nodiscard]] Scoped<int> nest();
  [[nodiscard]] Scope*& scope() { return check_.context.scope; }
  Scope* new_scope(Scope::Kind kind, Scope* parent);
  Symbol* declare(Scope* home, Symbol symbol);
  [[nodiscard]] const Type* builtin(TypeKind kind) const { return unit_.type(kind); }

  // postponement.cpp
  [[nodiscard]] const Diagnostic* deferrable(const Rejection& rejection);
  void define_or_postpone(Function* function);
  void outer_declaration();
  void skip_unneeded(const Diagnostic& cause);
  [[nodiscard]] bool can_do_without();

  // undeclared.cpp
  [[noreturn]] void undeclared(const Name& name);
  [[nodiscard]] bool may_be_real(const Name& name);

  // names.cpp
  Name qualified_name(const Scope* object = nullptr);
  Name declared_name();
  const Name& peek_name();
  void name_component(Name& name, const Scope* object, bool declaring);
  void operator_function_name(Name& name);
  Name read_name(const Scope* object, bool declaring);
  Scope* scope_named(const Name& name);

  // lookahead.cpp
  bool at_type();
  bool at_type_id(bool allow_function);
  bool at_declaration();
  bool at_bracketed_declarator();
  bool at_constructor();
  [[nodiscard]] bool at_pointer_declarator(uint32_t open, bool named) const;
  bool opens_arguments(uint32_t index);
  uint32_t after_angles(uint32_t open);
  Extent item_extent(bool in_angles);
  bool depends(uint32_t begin, uint32_t end);

  // packs.cpp
  std::vector<Symbol*> packs_between(uint32_t begin, uint32_t end);
  void for_each_element(const std::vector<Symbol*>& packs, const std::function<void()>& read);
  bool list_item(bool in_angles, const std::function<void()>& read);
  Expr* fold_expression();
  Expr* pack_size();

  // attributes.cpp
  Specifiers attributes();
  bool attribute(Specifiers& into);
  void standard_attributes(Specifiers& into);
  void gnu_attributes(Specifiers& into);
  void alignment_argument(Specifiers& into);

  // specifiers.cpp
  Specifiers specifiers();
  const Type* named_type(Specifiers& into);
  const Type* decltype_specifier();
  const Type* type_id();

  // declarators.cpp
  Declarator declarator(const Type* base, Naming naming);
  void declarator_into(Declarator& result, const Type* type, Naming naming);
  const Type* pointer_operators(const Type* type);
  const Type* suffixes(Declarator& result, const Type* type, bool may_initialize);
  const Type* array_suffix(Declarator& result, const Type* type);
  const Type* function_suffix(Declarator& result, const Type* type);
  bool at_parameters(const Type* result);
  void parameter(Declarator& function);
  const Type* trailing_return(const Declarator& function);
  void declare_parameters(const std::vector<Variable*>& variables,
                          const std::vector<Parameter>& parameters,
                          const std::vector<std::string_view>& packs);
  void enter_qualifier(Scope* qualifier);

  // declarations.cpp
  void declaration(Stmts* out);
  void simple_declaration(Stmts* out);
  void namespace_definition();
  void linkage_specification();
  void using_declaration();
  void import_name(const Name& name);
  void static_assertion();
  void declare_alias(const Name& name, const Type* type, const Availability& availability);
  void declarations_until_brace();

  // variables.cpp
  Variable* variable_declaration(const Specifiers& specifiers, const Declarator& declarator,
                                 Stmts* out, Expr* given = nullptr);
  Variable* declare_variable(const Specifiers& specifiers, const Declarator& declarator);
  Storage storage_for(const Specifiers& specifiers, const Declarator& declarator, bool local);
  Expr* initializer(const Type*& type, const Specifiers& specifiers, Expr* given, Span span);
  void check_static_member(const Specifiers& specifiers, const Variable* variable);
  void define_local(Variable* variable, Expr* value, Span span, Stmts& out);
  void define_static(Variable* variable, Expr* value, Stmts* out);
  Variable* hidden_local(const Type* type, Expr* source, Stmts& out);
  void structured_binding(const Specifiers& specifiers, Stmts& out, Expr* value);
  [[nodiscard]] bool at_structured_binding() const;
  void defer(Expr* cleanup, Variable* variable, Stmts& out);

  // functions.cpp
  Function* make_function(const Specifiers& specifiers, const Declarator& declarator);
  bool function_declaration(const Specifiers& specifiers, const Declarator& declarator);
  Function* declare_function(Function* function, const Declarator& declarator, bool defines);
  Function* earlier_declaration(const std::vector<Function*>& known, const Function* function,
                                bool defines);
  Function* named_instance(const Function* function, const Declarator& declarator);
  void declare_main(Function* function);
  void skip_function_body();
  void function_body(Function* function);
  std::vector<MemberInitializer> member_initializers(const Class* record);
  void finish_body(Function* function, const Body& body);

  // records.cpp
  const Type* class_specifier(Specifiers& into);
  Class* declare_class(const Name& name, Scope* home);
  void class_definition(Class* record, const Word& key, const Specifiers& marks);
  void class_members(Class* record, const Word& key);
  [[nodiscard]] bool declares_virtual() const;
  void base_clause(Class* record, Access fallback);
  uint64_t packing_of(const Word& key, const Specifiers& marks);
  void field_declaration(const Specifiers& specifiers, const Declarator& declarator);
  void unnamed_member(const Specifiers& specifiers, Stmts* out);
  bool friend_class();
  const Type* enum_specifier();
  void enumerators(const Type* type, bool fixed);

  // templates.cpp
  void template_declaration();
  void explicit_instantiation();
  void template_parameters(Template* generic);
  TemplateParameter template_parameter(size_t index);
  void declare_placeholders(const Template* generic);
  [[nodiscard]] const Type* placeholder(size_t index) const;
  void class_template(Template* generic);
  void alias_template(Template* generic);
  void variable_template(Template* generic, const Name& name);
  Template* declare_template(Template* generic, const Word& name);
  bool outside_member(Template* member);
  TemplateArguments template_arguments();
  TemplateArgument template_argument();
  TemplateArgument value_argument(Expr* expr);

  // instantiation.cpp
  Scope* bind(const Template* generic, TemplateArguments& arguments, Span use);
  void settle(const TemplateParameter& parameter, TemplateArgument& argument, Span use);
  Symbol* argument_symbol(std::string_view name, const TemplateArgument& argument, Span span);
  TemplateArguments arrange(const Template* generic, const TemplateArguments& written, Span use);
  Template::Instance& new_instance(Template* generic, const TemplateArguments& arguments, Span use);
  const Type* template_type(Template* generic, const TemplateArguments& written, Span use);
  Variable* template_variable(Template* generic, const TemplateArguments& written, Span use);
  void specialize_variable(const Specifiers& specifiers, const Declarator& declarator);
  Template* select_partial(Template* primary, TemplateArguments& arguments, Span use);
  void apply_outside_member(const Template* member, Class* record);
  Declarator instance_header(const Function* generic);
  void attach_definition(Function* instance);
  void blame(Diagnostic& error, const Function* function) const;

  // guides.cpp
  const Type* deduce_class(const Name& name);
  const Type* deduce_from_constructors(Template* generic, Expr* list, const Exprs& given,
                                       const Name& name);
  std::optional<Declarator> guide(Template* generic, uint32_t open, bool& exact);
  const Type* apply_guide(Template* generic, const Declarator& constructor, bool exact,
                          std::span<Expr* const> given, Span span);

  // statements.cpp
  void statement(Stmts& out);
  Stmt* substatement();
  Stmt* compound_statement();
  void statements_until_brace(Stmts& out);
  Stmt* block(const std::function<void(Stmts&)>& fill);
  Expr* condition(Stmts& out);
  [[nodiscard]] bool header_has_semicolon() const;
  void open_header(Stmts& out);
  void if_statement(Stmts& out);
  bool at_plain_if();
  void else_branches(Stmt* first);
  void switch_statement(Stmts& out);
  void case_labels(Stmts& out);
  Stmt* loop_body();

  Stmt* while_statement();
  Stmt* do_statement();
  void for_statement(Stmts& out);
  void range_for(Stmts& out);
  Expr* range_end(Variable* range, std::string_view which, Span span);
  void assembly();
  void expression_statement(Stmts& out);
  Expr* statement_expression();

  // jumps.cpp
  Stmt* label(const Word& name);
  Stmt* labeled(Stmt* place);
  Stmt* jump_statement();
  void check_jump(const Stmt* from, const Stmt* to);
  void deduce_result(Function* function, Expr* value, Span span);
  Stmt* return_statement();

  // exceptions.cpp
  void require_host(const Word& word);
  void try_block(Stmts& out);
  void handler(Stmts& out);
  Expr* throw_expression();

  // expressions.cpp
  Expr* expression();
  Expr* assignment_expression();
  Expr* conditional_expression();
  Expr* set_aside(Expr* object, Expr*& ahead);
  Expr* binary_expression(int lowest);
  Expr* apply_operator(std::string_view text, Expr* left, Expr* right, Span span);
  const Type* parenthesized_type();
  Expr* cast_expression();
  Expr* unary_expression();
  void refuse_member_pointer();
  Expr* size_expression();
  Expr* new_expression();
  Expr* postfix_expression();
  Expr* postfix_operators(Expr* result, uint32_t start);
  Expr* only_function(Expr* expr);
  Expr* member_suffix(Expr* object, uint32_t start);
  Expr* launch_suffix(Expr* callee, uint32_t start);
  Expr* initializer_clause();
  Expr* braced_list();
  Expr* designated_clause(size_t index);
  Exprs arguments();

  // primaries.cpp
  Expr* primary_expression();
  Expr* literal();
  std::string string_literal();
  Expr* keyword_expression();
  Expr* named_cast(Cast kind);
  Expr* functional_cast();
  static Expr* with_arguments(Expr* expr, const Name& name);
  Expr* id_expression();

  // traits.cpp
  Expr* type_trait();
  Expr* type_identity();

  // lambdas.cpp
  struct Captures;
  Expr* lambda_expression();
  void capture_list(Captures& captures);
  void capture(Captures& captures, const Word& name, bool by_reference);
  Symbol capture_variable(Captures& captures, Symbol* symbol, Span span, bool by_reference);
  Symbol add_capture(Captures& captures, std::string_view name, const Type* type, Expr* source);
  void capture_implicitly(Captures& captures, uint32_t body, const Function* call);
  Template* name_auto_parameters(uint32_t open);
  Declarator lambda_declarator(Specifiers& specifiers);

  Unit& unit_;
  const Sources& sources_;
  SkippedCode& skipped_;
  Cursor in_;
  Checker check_;
  Mode mode_;
  int depth_ = 0;
  int template_depth_ = 0;
  size_t instantiations_ = 0;
  std::unordered_set<std::string_view> template_names_;
  std::unordered_set<uint64_t> signatures_;  // hashed: each function's name and parameters
  std::unordered_map<uint32_t, std::pair<Expr*, uint32_t>>
      rehearsed_lambdas_;  // with their ends, by their starts

  // The last name that was read ahead. Reading it twice would double the work at each level of
  // nested template arguments.
  struct {
    uint32_t begin = 0;
    uint32_t end = 0;
    const Scope* scope = nullptr;
    Name name;
  } peeked_;
};

}  // namespace warpwalk::lang::cxx
