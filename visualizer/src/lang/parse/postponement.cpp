// What the simulator cannot take need not stop a program that never uses it. A helper header often
// has a function for every library that its author has met.
#include "lang/name_list.h"
#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {

// Null if the program is at fault, and not the simulator.
const Diagnostic* Parser::deferrable(const Rejection& rejection) {
  const Diagnostic& error = rejection.diagnostic;
  return skipped_.may_defer(error) ? unit_.make<Diagnostic>(skipped_.explain(error)) : nullptr;
}

// The linker throws a function's deferred error if `main` or any kernel reaches it.
void Parser::define_or_postpone(Function* function) {
  if (function->deferred_error != nullptr) return;
  try {
    define(function);
  } catch (const Rejection& rejection) {
    function->deferred_error = deferrable(rejection);
    if (function->deferred_error == nullptr || function->space == ExecutionSpace::Kernel ||
        function == unit_.main)
      throw;
    unit_.functions.push_back(function);
  }
}

// Whether leaving out the declaration at the cursor changes nothing, unless its name is used. That
// is not so of a class, a variable with a value, `main` or a kernel.
bool Parser::can_do_without() {
  if (in_.at("typedef")) return true;
  for (uint32_t at = in_.position;; at = in_.after(at)) {
    const Word& word = in_.word(at);
    if (word.is(";")) return true;
    if (word.closes() || is_listed(word.text, "{ = main __global__ operator ")) return false;
    if (!word.is("(")) continue;
    // Parameters, and not a variable's arguments, begin with a type.
    const Word& first = in_.word(at + 1);
    const LookupResult symbols = find_from(scope(), first.text, false);
    return in_.word(in_.after(at)).is("{") || first.is(")") ||
           (first.kind == TokenKind::Identifier && !in_.word(at + 2).is("::") &&
            (symbols.empty() || symbols.front()->is(Symbol::Kind::Type)));
  }
}

// Steps over the declaration at the cursor, and notes the names that it would have declared.
void Parser::skip_unneeded(const Diagnostic& cause) {
  const uint32_t start = in_.position;
  const bool is_directive = in_.at("using") && in_.peek(1).is("namespace");
  const bool is_alias = in_.at("typedef");
  in_.skip_declaration();
  if (is_alias && in_.word(in_.position - 1).is("}")) in_.skip_declaration();
  if (is_directive) return skipped_.add_using_directive(cause);

  std::vector<std::string_view> names;
  bool is_enum = false;
  for (uint32_t at = start; at < in_.position;) {
    const Word& word = in_.word(at);
    if (word.is_name()) names.push_back(word.text);
    is_enum = is_enum || word.is("enum");
    // Parameters, members and locals are not seen from outside their brackets.
    const bool is_seen = word.is("{") ? is_enum && is_alias : at_pointer_declarator(at, true);
    at = is_seen ? at + 1 : in_.after(at);
  }
  skipped_.add_declaration(cause, names);
}

// A declaration in a namespace.
void Parser::outer_declaration() {
  const uint32_t start = in_.position;
  try {
    declaration(nullptr);
  } catch (const Rejection& rejection) {
    const Diagnostic* cause = deferrable(rejection);
    in_.position = start;
    if (cause == nullptr || skipped_.is_full() || !can_do_without()) throw;
    skip_unneeded(*cause);
  }
}

}  // namespace warpwalk::lang::cxx
