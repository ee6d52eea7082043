// Functions: matching declarations with definitions, and reading bodies when their time comes.
#include <algorithm>

#include "lang/check/deduction.h"
#include "lang/model/limits.h"
#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {
namespace {

// With no execution space, a prelude function runs on both sides, unless it is an algorithm of
// `std`.
bool runs_anywhere(const Function* function, const Specifiers& specifiers) {
  return function->library &&
         (specifiers.has(Specifiers::Constexpr) || function->home->prefix() != "std::");
}

ExecutionSpace side_of(const Function* function, const Specifiers& specifiers) {
  if (specifiers.has(Specifiers::Global)) return ExecutionSpace::Kernel;
  if (specifiers.has(Specifiers::Device))
    return specifiers.has(Specifiers::Host) ? ExecutionSpace::HostDevice : ExecutionSpace::Device;
  return runs_anywhere(function, specifiers) && !specifiers.has(Specifiers::Host)
             ? ExecutionSpace::HostDevice
             : ExecutionSpace::Host;
}

void check_kernel(const Function* function, const Specifiers& specifiers) {
  const std::string_view name = function->name;
  if (!function->result()->is_void() && !function->result()->dependent()) {
    reject(function->span, msg("function-kernel-result",
                               {{"name", name}, {"type", function->result()->spelling()}}));
  }
  if (specifiers.has(Specifiers::Host | Specifiers::Device)) {
    reject(function->span, msg("function-kernel-sides", {{"name", name}}));
  }
  if (function->owner != nullptr) {
    reject(function->span, msg("function-kernel-member", {{"name", name}}));
  }
  if (function->type->variadic)
    reject(function->span, msg("function-kernel-variadic", {{"name", name}}));
  for (const Type* parameter : function->type->parameters) {
    if (parameter->is_reference() && parameter != parameter->element->reference()) {
      reject(function->span, msg("function-kernel-rvalue", {{"name", name}}));
    }
  }
}

bool is_defined(const Function* function) {
  return function->source || function->defaulted || function->deleted ||
         (function->generic != nullptr && function->generic->defined);
}

bool same_signature(const Function* one, const Function* other) {
  if (one->type->parameters != other->type->parameters ||
      one->type->variadic != other->type->variadic || one->qualifiers != other->qualifiers ||
      one->home != other->home) {
    return false;
  }
  if (one->generic == nullptr || other->generic == nullptr) return one->generic == other->generic;
  return one->type == other->type &&
         std::ranges::equal(one->generic->parameters, other->generic->parameters, {},
                            &TemplateParameter::kind, &TemplateParameter::kind);
}

void check_default_arguments(const Function* function) {
  bool has_begun = false;
  for (const Parameter& each : function->parameters) {
    if (has_begun && !each.default_argument && !each.from_pack) {
      reject(each.span, msg("function-default-missing"));
    }
    has_begun = has_begun || each.default_argument;
  }
}

// The prelude's functions give way to the learner's, but nvcc's own atomics, min and max do not.
void check_replacement(const Function* function, const Function* original) {
  const bool is_fixed = original->native ? function->name.starts_with("atomic")
                                         : function->name == "min" || function->name == "max";
  if (!is_fixed || function->space == ExecutionSpace::Host || function->generic != nullptr) return;
  reject(function->span, msg("function-built-in", {{"signature", function->signature()}}));
}

// A definition brings its own parameter names. Default arguments add up over declarations.
void merge_into(Function* earlier, const Function* later, bool defines) {
  for (size_t i = 0; i < later->parameters.size(); ++i) {
    const Deferred& first = earlier->parameters[i].default_argument;
    const Deferred& second = later->parameters[i].default_argument;
    if (first && second && !later->library && !later->is_inline) {
      reject(later->parameters[i].span, msg("function-default-repeated"),
             {earlier->span, msg("declare-declared-here")});
    }
    Parameter merged = defines ? later->parameters[i] : earlier->parameters[i];
    merged.default_argument = first ? first : second;
    earlier->parameters[i] = merged;
  }
  earlier->max_threads = std::max(earlier->max_threads, later->max_threads);
  earlier->is_inline = earlier->is_inline || later->is_inline;
  if (earlier->space == ExecutionSpace::Host) earlier->space = later->space;
  if (!defines) return;
  earlier->span = later->span;
  earlier->packs = later->packs;
  if (earlier->generic != nullptr) earlier->generic->definition = later->generic;
}

}  // namespace

Function* Parser::make_function(const Specifiers& specifiers, const Declarator& declarator) {
  const Name& name = declarator.name;
  auto* function = unit_.make<Function>();
  function->name = name.text;
  function->span = name.span;
  function->type = declarator.type;
  function->parameters = declarator.parameters;
  // One that is declared through a typedef has no parameter list of its own.
  if (function->parameters.size() != function->type->parameters.size()) {
    function->parameters.clear();
    for (const Type* type : function->type->parameters)
      function->parameters.push_back({"", name.span, type});
  }
  function->packs = declarator.packs;
  function->home = name.qualifier != nullptr ? name.qualifier : scope()->declaring();
  if (name.qualifier == nullptr &&
      (specifiers.has(Specifiers::Friend) || function->home->is(Scope::Kind::Block))) {
    function->home = scope()->enclosing_namespace();
  }
  function->owner = function->home->record;
  function->kind = name.kind;
  function->library = sources_.in_library(name.span);
  function->space = side_of(function, specifiers);
  function->access = function->owner != nullptr ? mode_.access : Access::Public;
  function->availability = specifiers.availability;
  function->max_threads = specifiers.max_threads;
  const bool allocates =
      name.text.starts_with("operator new") || name.text.starts_with("operator delete");
  function->is_static =
      function->owner != nullptr && (specifiers.has(Specifiers::Static) || allocates);
  function->qualifiers = declarator.qualifiers;
  function->position = in_.position;
  function->is_virtual = specifiers.has(Specifiers::Virtual);
  function->is_explicit = specifiers.has(Specifiers::Explicit);
  function->is_constexpr = specifiers.has(Specifiers::Constexpr);
  function->is_inline = specifiers.has(Specifiers::Inline | Specifiers::Constexpr) ||
                        function->library || scope()->in_template() ||
                        scope()->is(Scope::Kind::Class);
  function->internal = (function->owner == nullptr && specifiers.has(Specifiers::Static)) ||
                       function->home->is_private_to_file();
  function->native = mode_.native;
  function->deduces_result = function->result()->holds_auto();
  function->decltype_result = specifiers.has(Specifiers::DecltypeAuto);
  function->generic = mode_.generic;
  return function;
}

Function* Parser::earlier_declaration(const std::vector<Function*>& known, const Function* function,
                                      bool defines) {
  for (Function* other : known) {
    if (other->library != function->library || !same_signature(other, function)) continue;
    // Templates that look alike can differ in what they ask of their arguments.
    if (function->generic != nullptr && defines && is_defined(other)) continue;
    const Diagnostic::Related before{other->span, msg("declare-declared-before")};
    const std::string_view name = function->name;
    if (defines && is_defined(other)) {
      if (function->library) return nullptr;
      reject(function->span, msg("declare-defined-twice", {{"name", name}}), before);
    }
    if (other->result() != function->result() && !function->deduces_result) {
      reject(
          function->span,
          msg("function-result-differs", {{"name", name}, {"type", other->result()->spelling()}}),
          before);
    }
    if ((other->space == ExecutionSpace::Kernel) != (function->space == ExecutionSpace::Kernel) &&
        (defines || is_defined(other))) {
      reject(function->span, msg("function-global-differs", {{"name", name}}), before);
    }
    return other;
  }
  return nullptr;
}

// The instance of a function template that a specialisation or an explicit instantiation means.
Function* Parser::named_instance(const Function* function, const Declarator& declarator) {
  const Name& name = declarator.name;
  const Symbol* symbol = check_.names.lookup_in(function->home, name.text, name.span);
  Overloads set{name.text, {}, name.arguments, true};
  if (symbol != nullptr) set.functions = symbol->functions;
  return check_.overloads.function_of_type(set, function->type, name.span);
}

Function* Parser::declare_function(Function* function, const Declarator& declarator, bool defines) {
  const Name& name = declarator.name;
  Class* owner = function->owner;
  if (function->kind != FunctionKind::Ordinary && owner == nullptr)
    reject(name.span, msg("function-not-member", {{"name", name.text}}));
  if (function->kind != FunctionKind::Ordinary && function->is_static)
    reject(name.span, msg("function-not-static", {{"name", name.text}}));
  std::vector<Function*> destructors;
  std::vector<Function*>* known = &destructors;
  if (function->kind == FunctionKind::Constructor) {
    known = &owner->constructors;
  } else if (function->kind == FunctionKind::Destructor) {
    if (name.text.substr(1) != owner->name || !function->parameters.empty()) {
      reject(name.span, msg("function-destructor-name",
                            {{"type", owner->type->spelling()}, {"name", owner->name}}));
    }
    if (owner->destructor != nullptr) destructors.push_back(owner->destructor);
    function->special = SpecialMember::Destructor;
  } else {
    Symbol* symbol = function->home->own(name.text);
    if (symbol != nullptr && function->library && !symbol->is(Symbol::Kind::Functions))
      symbol = symbol->displaced;
    if (symbol == nullptr || !symbol->is(Symbol::Kind::Functions)) {
      if (name.qualifier != nullptr) undeclared(name);
      symbol = declare(function->home,
                       {.kind = Symbol::Kind::Functions, .name = name.text, .span = name.span});
    }
    symbol->library = symbol->library || function->library;
    known = &symbol->functions;
  }

  Function* earlier = mode_.specializing && function->kind == FunctionKind::Ordinary
                          ? named_instance(function, declarator)
                          : nullptr;
  if (earlier == nullptr && mode_.specializing && name.qualifier == nullptr) {
    reject(name.span, msg("template-specialisation-unmatched", {{"name", name.text}}));
  }
  // An overload with new parameters need not be compared with all the others.
  const uint64_t signature =
      hash_of(function->type->parameters, std::hash<std::string_view>()(name.text));
  const bool is_new = function->kind == FunctionKind::Ordinary && name.text != "operator=" &&
                      signatures_.insert(signature).second;
  if (earlier == nullptr && !is_new)
    earlier = earlier_declaration(*known, function, defines && !mode_.specializing);
  if (earlier != nullptr) {
    merge_into(earlier, function, defines);
    return earlier;
  }
  if (name.qualifier != nullptr) {
    reject(name.span, msg("function-unmatched",
                          {{"signature", function->signature()}, {"scope", name.qualifier->name}}));
  }
  const auto original =
      is_new ? known->end() : std::ranges::find_if(*known, [&](const Function* other) {
        return same_signature(other, function);
      });
  if (original != known->end() && (*original)->library && !function->library) {
    if (!defines && function->type->variadic) return *original;  // a prototype of printf or its kin
    if (defines) check_replacement(function, *original);
    function->shadowed = *original;
  }
  check_default_arguments(function);
  known->push_back(function);
  if (owner != nullptr && function->kind != FunctionKind::Constructor)
    owner->methods.push_back(function);
  if (function->kind == FunctionKind::Destructor) owner->destructor = function;
  if (function->kind == FunctionKind::Conversion) owner->conversions.push_back(function);
  return function;
}

// function-declaration: specifiers declarator (function-body | `=` (`default` | `delete`))?
// Says whether a body ended the declaration.
bool Parser::function_declaration(const Specifiers& specifiers, const Declarator& declarator) {
  const Name& name = declarator.name;
  bool is_override = false;
  while (in_.accept("override") || in_.accept("final"))
    is_override = !specifiers.has(Specifiers::Virtual) || in_.word(in_.position - 1).is("override");
  if (in_.at("try") && name.kind != FunctionKind::Ordinary)
    unsupported(in_.peek().span, msg("function-try-block"));
  const bool has_body = in_.at("{") || in_.at(":") || in_.at("try");
  if (has_body && mode_.body != nullptr && scope()->is(Scope::Kind::Block)) {
    reject(name.span, msg("function-nested", {{"name", name.text}}));
  }
  if (Class* record = scope()->declaring()->record;
      record != nullptr && specifiers.has(Specifiers::Friend)) {
    record->friends.push_back(name.text);
    if (!has_body &&
        (record->origin != nullptr || name.qualifier != nullptr || name.arguments_position != 0))
      return false;
  }
  Function* declared = make_function(specifiers, declarator);
  declared->is_override = is_override;
  if (declared->is_virtual &&
      (!declared->has_self() || declared->generic != nullptr ||
       declared->kind == FunctionKind::Constructor || !scope()->is(Scope::Kind::Class))) {
    reject(name.span, msg("function-not-virtual", {{"name", name.text}}));
  }
  if (declared->space == ExecutionSpace::Kernel) check_kernel(declared, specifiers);
  Function* function = declare_function(declared, declarator, has_body || in_.at("="));
  if (function->generic != nullptr) template_names_.insert(function->name);

  if (in_.at("=") && in_.peek(1).is("0") && function->owner != nullptr) {
    in_.position += 2;
    function->pure = true;
  } else if (in_.accept("=")) {
    function->deleted = in_.accept("delete");
    function->defaulted = !function->deleted && function->owner != nullptr && in_.accept("default");
    if (!function->deleted && !function->defaulted)
      in_.unexpected(msg("syntax-wanted-default-or-delete"));
    function->space = ExecutionSpace::HostDevice;
  }
  if (!has_body) return false;
  function->native = false;
  function->source = {in_.position, declarator.scope};
  if (declared->generic != nullptr) {
    declared->generic->body_position = in_.position;
    declared->generic->defined = function->generic->defined = true;
  }
  if (function->name == "main" && function->home == check_.global) declare_main(function);
  if (function->library || scope()->in_template()) {
    skip_function_body();
  } else if (mode_.unfinished != nullptr) {
    mode_.unfinished->push_back(function);
    skip_function_body();
  } else {
    define_or_postpone(function);
    skip_function_body();
  }
  return true;
}

void Parser::declare_main(Function* function) {
  const std::vector<const Type*>& parameters = function->type->parameters;
  const bool takes_arguments = (parameters.size() == 2 || parameters.size() == 3) &&
                               parameters[0]->is_integer() && parameters[0]->size() == 4 &&
                               std::all_of(parameters.begin() + 1, parameters.end(),
                                           [](const Type* each) { return each->is_pointer(); });
  const bool is_void = function->result()->is_void();
  if (function->space != ExecutionSpace::Host || function->generic != nullptr ||
      !(parameters.empty() || takes_arguments) ||
      !(is_void || function->result()->is(TypeKind::Int) || function->deduces_result)) {
    reject(function->span, msg("function-main-form"));
  }
  if (unit_.main != nullptr)
    reject(function->span, msg("declare-defined-twice", {{"name", "main"}}),
           {unit_.main->span, msg("declare-first-definition")});
  if (is_void) {
    check_.warnings.tolerate(function->span, msg("function-main-void"));
  }
  unit_.main = function;
}

void Parser::skip_function_body() {
  if (in_.accept(":")) {
    // Each initialiser ends with a bracket, so the body is the first `{` that follows one.
    while (!in_.peek().closes() && !(in_.at("{") && (in_.word(in_.position - 1).closes() ||
                                                     in_.word(in_.position - 1).is("...")))) {
      in_.skip_group();
    }
  }
  const bool has_handlers = in_.accept("try");
  if (!in_.at("{")) in_.expect("{");
  in_.skip_group();
  if (has_handlers) in_.skip_handlers();
}

void Parser::define(Function* function) {
  if (function->deferred_error != nullptr) throw Rejection{*function->deferred_error};
  if (function->body != nullptr || function->compiling || function->generic != nullptr) return;
  if (function->shadowed != nullptr && function->used)
    check_.calls.use(function->shadowed, function->first_use);
  if (function->template_depth > kMaxTemplateDepth && function->pattern != nullptr) {
    exceed(function->first_use, msg("template-depth"), kMaxTemplateDepth);
  }
  const Scoped compiling(function->compiling, true);
  try {
    if (function->defaulted) {
      check_.bodies.synthesize(function);
    } else {
      if (function->pattern != nullptr && !function->source) attach_definition(function);
      if (!function->source) return;
      function_body(function);
    }
  } catch (Rejection& rejection) {
    blame(rejection.diagnostic, function);
    throw;
  }
  unit_.functions.push_back(function);
}

// member-initializers: `:` (name (`(` arguments `)` | braced-list)), ...
std::vector<MemberInitializer> Parser::member_initializers(const Class* record) {
  std::vector<MemberInitializer> written;
  if (!in_.accept(":")) return written;
  do {
    const uint32_t start = in_.position;
    const Symbol* member = record->scope->own(in_.peek().text);
    MemberInitializer entry;
    if (member != nullptr && member->field != nullptr) {
      entry.field = member->field;
      in_.next();
    } else {
      const Name name = qualified_name();
      if (name.type != nullptr) entry.base = name.type->record;
      const int steps = entry.base != nullptr ? record->distance_to(entry.base) : -1;
      if (steps != 0 && steps != 1) {
        reject(name.span,
               msg("function-initializer-target",
                   {{"name", name.text}, {"type", record->type->spelling()}}),
               did_you_mean(suggest_inside(record->scope, name.text)));
      }
    }
    const Type* type = entry.field != nullptr ? entry.field->type : entry.base->type;
    if (in_.at("{")) {
      entry.value = check_.initialization.list_initialize(type, braced_list(), true);
    } else {
      const Exprs given = arguments();
      entry.value = check_.initialization.construct(type, given, in_.since(start));
    }
    written.push_back(entry);
  } while (in_.accept(","));
  return written;
}

// function-body: member-initializers? `{` statement* `}`
void Parser::function_body(Function* function) {
  const Excursion visit(*this, function->source, function);
  Body body;
  mode_.body = &body;
  if (function->deduces_result) body.deduced_from = function->result();
  if (function->result()->is_class())
    check_.types.require_complete(function->result(), function->span);
  scope() = new_scope(Scope::Kind::Block, scope());
  check_.bodies.begin_body(function);
  declare_parameters(function->inputs, function->parameters, function->packs);

  const uint32_t start = in_.position;
  Stmt* block = check_.tree.statement(StmtKind::Block, function->span);
  if (function->kind == FunctionKind::Constructor)
    check_.bodies.initialize_members(function, member_initializers(function->owner), block);
  if (function->kind == FunctionKind::Destructor) {
    check_.bodies.destroy_members(function, block);
    for (const Stmt* each : block->children) {
      if (each->kind == StmtKind::Defer) body.deferred.push(each->variable);
    }
  }
  in_.at("try") ? try_block(block->children) : statements_until_brace(block->children);
  block->span = in_.since(start);
  finish_body(function, body);
  function->body = block;
}

void Parser::finish_body(Function* function, const Body& body) {
  function->has_labels = !body.labels.empty();
  for (const Stmt* jump : body.gotos) check_jump(jump, jump->body);
  if (function->deduces_result) function->set_result(builtin(TypeKind::Void));
  // Real compilers build such a variable in the caller's object, and programs come to rely on it.
  Variable* returned = body.returns.empty() ? nullptr : body.returns.front()->variable;
  if (returned != nullptr && std::ranges::all_of(body.returns, [&](const Stmt* each) {
        return each->variable == returned;
      })) {
    function->named_result = returned;
  }
}

Expr* Parser::deferred_initializer(const Deferred& source, const Type* type) {
  const Context user = check_.context;
  const Excursion visit(*this, source, user.function);
  check_.context.unevaluated = user.unevaluated;
  const bool direct = !in_.word(in_.position - 1).is("=");
  Expr* value = initializer_clause();
  if (!in_.at(",") && !in_.at(")")) in_.expect(";");
  return direct ? check_.initialization.list_initialize(type, value, true)
                : check_.initialization.initialize(type, value);
}

}  // namespace warpwalk::lang::cxx
