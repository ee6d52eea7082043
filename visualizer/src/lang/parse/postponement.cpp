// What the simulator cannot take need not stop a program that never uses it. A helper header often
// has a function for every library that its author has met.
#include "lang/name_list.h"
#include "lang/parse/parser.h"
#include "lang/refusals.h"

namespace warpwalk::lang::cxx {

// Null if the program is at fault, and not the simulator.
const Diagnostic* Parser::as_refusal(const Rejection& rejection) {
  Diagnostic cause = rejection.diagnostic;
  blame_refusals(remarks_, cause);
  return cause.kind == Diagnostic::Kind::Unsupported ? unit_.make<Diagnostic>(cause) : nullptr;
}

// The linker throws a function's refusal if `main` or any kernel reaches it.
void Parser::define_or_postpone(Function* function) {
  if (function->deferred_error != nullptr) return;
  try {
    define(function);
  } catch (const Rejection& rejection) {
    function->deferred_error = as_refusal(rejection);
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

// A declaration in a namespace.
void Parser::outer_declaration() {
  constexpr size_t kMostPutAside = 200;
  const uint32_t start = in_.position;
  try {
    declaration(nullptr);
  } catch (const Rejection& rejection) {
    const Diagnostic* refusal = as_refusal(rejection);
    in_.position = start;
    if (refusal == nullptr || remarks_.size() >= kMostPutAside || !can_do_without()) throw;
    remarks_.push_back(*refusal);
    const bool is_alias = in_.at("typedef");
    in_.skip_declaration();
    if (is_alias && in_.word(in_.position - 1).is("}")) in_.skip_declaration();
  }
}

}  // namespace warpwalk::lang::cxx
