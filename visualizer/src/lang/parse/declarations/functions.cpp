// Reads functions' bodies. An error in one is put where the learner can see it, and waits if it may
// never matter.
#include "lang/parse/declarations/functions.h"

#include "lang/model/limits.h"
#include "lang/parse/parser.h"
#include "lang/parse/statements/function_scope.h"

namespace warpwalk::lang::cxx {
namespace {

// An error inside the prelude is moved to the learner's line that led there. One inside their own
// template says which use it came from.
void add_instantiation_context(Diagnostic& error, const Function* function,
                               const Sources& sources) {
  const bool inside_prelude = sources.in_library(error.span) || function->defaulted;
  const Function* user = function;
  for (int steps = 0; user != nullptr && steps < kMaxNesting; ++steps, user = user->first_user) {
    if (user->first_use.empty() || sources.in_library(user->first_use)) continue;
    if (inside_prelude) {
      error.span = user->first_use;
      // The arguments of a library's templates can run to many lines.
      constexpr size_t kLongestName = 60;
      const std::string name = user->qualified_name();
      error.message = msg(
          "template-inside",
          {{"name", name.size() > kLongestName ? user->path() : name}, {"error", error.message}});
    } else if (error.related.empty() && function->source && function->source.scope->in_template()) {
      error.related.push_back(
          {user->first_use, msg("template-used-here", {{"name", user->qualified_name()}})});
    }
    return;
  }
}

}  // namespace

FunctionParser::FunctionParser(Parser& parser)
    : ParserPart(parser),
      names_(parser.names),
      lookahead_(parser.lookahead),
      function_builder_(parser.function_builder),
      class_builder_(parser.class_builder),
      instantiator_(parser.instantiator),
      constraints_(parser.constraints),
      statements_(parser.statements),
      exceptions_(parser.exceptions),
      initializers_(parser.initializers),
      skipped_(parser.skipped) {}

// function-declaration: specifiers declarator (function-body | `=` body-substitute)?
// Says whether a body ended the declaration.
bool FunctionParser::function_declaration(const Specifiers& specifiers,
                                          const Declarator& declarator) {
  const Name& name = declarator.name;
  bool is_override = false;
  while (tokens_.accept("override") || tokens_.accept("final"))
    is_override = !specifiers.has(Specifiers::Virtual) || tokens_.previous().is("override");
  if (tokens_.at("try") && name.kind != FunctionKind::Ordinary)
    unsupported(tokens_.peek().span, msg("function-try-block"));
  const bool has_body = tokens_.at("{") || tokens_.at(":") || tokens_.at("try");
  if (has_body && enclosing_.body != nullptr && scope()->is(Scope::Kind::Block)) {
    reject(name.span, msg("function-nested", {{"name", name.text}}));
  }
  if (Class* record = scope()->declaring()->record;
      record != nullptr && specifiers.has(Specifiers::Friend)) {
    record->friends.push_back(name.text);
    if (!has_body &&
        (record->origin != nullptr || name.qualifier != nullptr || name.arguments_position != 0))
      return false;
  }
  // A member of a class template is left out of the instances that do not meet its constraint.
  if (declarator.constraint && enclosing_.pattern == nullptr &&
      !constraints_.satisfied(*declarator.constraint)) {
    tokens_.skip_declaration();
    return true;
  }
  Function* declared = function_builder_.make(specifiers, declarator);
  declared->is_override = is_override;
  function_builder_.check_specifiers(declared, specifiers);
  Function* function =
      function_builder_.declare(declared, specifiers, declarator, has_body || tokens_.at("="));
  if (function->generic != nullptr) lookahead_.add_template_name(function->name);

  if (tokens_.accept("=")) body_substitute(function);
  if (!has_body) return false;
  function->native = false;
  function->source = {tokens_.position, declarator.scope};
  if (declared->generic != nullptr) {
    declared->generic->body_position = tokens_.position;
    declared->generic->defined = function->generic->defined = true;
  }
  if (function->name == "main" && function->home == check_.global)
    function_builder_.declare_main(function);
  // The prelude's bodies, and those in templates, wait until something uses them.
  const bool on_demand = function->library || scope()->in_template();
  if (!on_demand && scope()->is(Scope::Kind::Class)) {
    class_builder_.define_at_class_end(function);
  } else if (!on_demand) {
    define_or_defer(function);
  }
  skip_function_body();
  return true;
}

// body-substitute: `0` | `default` | `delete`
void FunctionParser::body_substitute(Function* function) {
  if (function->owner != nullptr && tokens_.accept("0")) {
    if (function->kind == FunctionKind::Constructor)
      reject(function->span, msg("class-pure-not-virtual"));
    function->pure = true;
    return;
  }
  function->deleted = tokens_.accept("delete");
  const bool compares = function->name == "operator==" &&
                        function->parameters.size() == (function->has_self() ? 1U : 2U);
  function->defaulted =
      !function->deleted && (function->owner != nullptr || compares) && tokens_.accept("default");
  if (function->defaulted && compares) note_cxx20(function->span);
  if (!function->deleted && !function->defaulted)
    tokens_.unexpected(msg("syntax-wanted-default-or-delete"));
  function->space = ExecutionSpace::HostDevice;
}

void FunctionParser::skip_function_body() {
  if (tokens_.accept(":")) {
    // Each initialiser ends with a bracket, so the body is the first `{` that follows one.
    while (!tokens_.peek().closes() &&
           !(tokens_.at("{") && (tokens_.previous().closes() || tokens_.previous().is("...")))) {
      tokens_.skip_group();
    }
  }
  const bool has_handlers = tokens_.accept("try");
  tokens_.require("{");
  tokens_.skip_group();
  if (has_handlers) tokens_.skip_handlers();
}

// The linker throws a function's deferred error if `main` or any kernel reaches it.
void FunctionParser::define_or_defer(Function* function) {
  if (function->deferred_error != nullptr) return;
  try {
    define(function);
  } catch (const Rejection& rejection) {
    function->deferred_error = skipped_.deferrable(rejection.diagnostic);
    if (function->deferred_error == nullptr || function == unit_.main) throw;
    unit_.functions.push_back(function);
  }
}

void FunctionParser::define(Function* function) {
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
      if (function->pattern != nullptr && !function->source)
        instantiator_.attach_definition(function);
      if (!function->source) return;
      function_body(function);
    }
  } catch (Rejection& rejection) {
    add_instantiation_context(rejection.diagnostic, function, sources_);
    throw;
  }
  unit_.functions.push_back(function);
}

// function-body: member-initializers? braced-statements | try-block
void FunctionParser::function_body(Function* function) {
  const auto resume = reenter(function->source, function);
  FunctionScope body(check_, function);
  enclosing_.body = &body;
  if (function->result()->is_class())
    check_.types.require_complete(function->result(), function->span);
  scope() = symbols_.new_scope(Scope::Kind::Block, scope());
  check_.bodies.begin_body(function);
  symbols_.declare_parameters(function->inputs, function->parameters, function->packs);

  const uint32_t start = tokens_.position;
  Stmt* block = check_.tree.statement(StmtKind::Block, function->span);
  if (function->kind == FunctionKind::Constructor)
    check_.bodies.initialize_members(function, member_initializers(function->owner), block);
  if (function->kind == FunctionKind::Destructor) {
    check_.bodies.destroy_members(function, block);
    for (const Stmt* each : block->children) {
      if (each->kind == StmtKind::Defer) body.add_cleanup(each->variable);
    }
  }
  tokens_.at("try") ? exceptions_.try_block(block->children)
                    : statements_.braced_statements(block->children);
  block->span = tokens_.since(start);
  body.finish();
  function->body = block;
}

// member-initializers: `:` (name (`(` arguments `)` | braced-list)), ...
std::vector<MemberInitializer> FunctionParser::member_initializers(const Class* record) {
  std::vector<MemberInitializer> written;
  if (!tokens_.accept(":")) return written;
  do {
    const uint32_t start = tokens_.position;
    const Symbol* member = record->scope->own(tokens_.peek().text);
    MemberInitializer entry;
    if (member != nullptr && member->field != nullptr) {
      entry.field = member->field;
      tokens_.next();
    } else {
      const Name name = names_.qualified_name();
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
    if (tokens_.at("{")) {
      entry.value = check_.initialization.list_initialize(type, initializers_.braced_list(), true);
    } else {
      const Exprs given = initializers_.arguments();
      entry.value = check_.initialization.construct(type, given, tokens_.since(start));
    }
    written.push_back(entry);
  } while (tokens_.accept(","));
  return written;
}

}  // namespace warpwalk::lang::cxx
