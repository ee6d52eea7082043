// The rules of C++ and CUDA. The parser hands each construct to one of these parts as it reads it,
// and gets back a typed tree or a rejection.
#pragma once

#include <vector>

#include "lang/check/access_control.h"
#include "lang/check/aggregates.h"
#include "lang/check/allocation.h"
#include "lang/check/assignments.h"
#include "lang/check/calls.h"
#include "lang/check/casts.h"
#include "lang/check/class_layout.h"
#include "lang/check/constants.h"
#include "lang/check/context.h"
#include "lang/check/conversion_ranking.h"
#include "lang/check/conversions.h"
#include "lang/check/function_bodies.h"
#include "lang/check/initialization.h"
#include "lang/check/launches.h"
#include "lang/check/name_lookup.h"
#include "lang/check/name_references.h"
#include "lang/check/operators.h"
#include "lang/check/overload_errors.h"
#include "lang/check/overload_resolver.h"
#include "lang/check/pointers.h"
#include "lang/check/special_members.h"
#include "lang/check/tree_builder.h"
#include "lang/check/type_completer.h"
#include "lang/check/virtuals.h"
#include "lang/check/warnings.h"

namespace warpwalk::lang::cxx {

// Only wires the parts together. C++'s rules refer to one another in circles, so each part takes
// references to those that it needs as it is constructed, and uses none of them until later.
struct Checker {
  Checker(Unit& unit, const Sources& sources, Instantiator& instantiator,
          std::vector<Diagnostic>& remarks)
      : unit(unit), sources(sources), instantiator(instantiator), warnings(*this, remarks) {}
  Checker(const Checker&) = delete;
  Checker& operator=(const Checker&) = delete;
  ~Checker() = default;

  Unit& unit;
  const Sources& sources;
  Instantiator& instantiator;
  Scope* const global = unit.make<Scope>(Scope{.kind = Scope::Kind::Namespace});
  Context context{.scope = global};

  // What every rule builds on.
  TreeBuilder tree{*this};
  TypeCompleter types{*this};
  Constants constants{*this};
  Warnings warnings;

  // Names.
  NameLookup names{*this};
  NameReferences references{*this};
  AccessControl access{*this};

  // From one type to another.
  ConversionRanking ranking{*this};
  Conversions conversions{*this};
  Casts casts{*this};
  Initialization initialization{*this};
  Aggregates aggregates{*this};

  // Expressions.
  OverloadResolver overloads{*this};
  OverloadErrors overload_errors{*this};
  Calls calls{*this};
  Launches launches{*this};
  Operators operators{*this};
  Assignments assignments{*this};
  Pointers pointers{*this};
  Allocation allocation{*this};

  // Classes and functions.
  ClassLayout layout{*this};
  SpecialMembers special_members{*this};
  FunctionBodies bodies{*this};
  Virtuals virtuals{*this};
};

}  // namespace warpwalk::lang::cxx
