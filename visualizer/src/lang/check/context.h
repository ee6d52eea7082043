// What every part of the checker works with: where in the program it is, the parser, and the
// names of the other parts.
#pragma once

#include "lang/model/support.h"
#include "lang/model/unit.h"

namespace warpwalk::lang::cxx {

struct Checker;
class AccessControl;
class Aggregates;
class Allocation;
class Assignments;
class Calls;
class Casts;
class ClassLayout;
class Constants;
class ConversionRanking;
class Conversions;
class FunctionBodies;
class Initialization;
class Launches;
class NameLookup;
class NameReferences;
class Operators;
class OverloadErrors;
class OverloadResolver;
class Pointers;
class SpecialMembers;
class TreeBuilder;
class TypeCompleter;
class Virtuals;
class Warnings;

// Where in the program the checker is.
struct Context {
  Scope* scope = nullptr;
  Function* function = nullptr;
  bool unevaluated = false;       // inside sizeof or decltype
  bool in_device_memory = false;  // in the starting value of a `__device__` variable or its kin

  // nvcc hands such code to g++, which rejects some things that nvcc itself only warns of.
  [[nodiscard]] bool is_for_host() const {
    return function != nullptr ? function->space == ExecutionSpace::Host : !in_device_memory;
  }
};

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

}  // namespace warpwalk::lang::cxx
