// Sorts the members that a class declares, and adds those that it lacks.
#include "lang/check/special_members.h"

#include <algorithm>
#include <string>
#include <vector>

#include "lang/check/checker.h"

namespace warpwalk::lang::cxx {
namespace {

SpecialMember classify(const Function* function) {
  if (function->generic != nullptr) return SpecialMember::None;
  const std::vector<Parameter>& parameters = function->parameters;
  const bool constructs = function->kind == FunctionKind::Constructor;
  if (parameters.empty() || parameters[0].default_argument) {
    return constructs ? SpecialMember::DefaultConstructor : SpecialMember::None;
  }
  const Type* first = parameters[0].type;
  if (first->referent()->record != function->owner ||
      (parameters.size() > 1 && !parameters[1].default_argument)) {
    return SpecialMember::None;
  }
  if (first->is(TypeKind::RvalueReference)) {
    return constructs ? SpecialMember::MoveConstructor : SpecialMember::MoveAssignment;
  }
  return constructs ? SpecialMember::CopyConstructor : SpecialMember::CopyAssignment;
}

}  // namespace

SpecialMembers::SpecialMembers(Checker& checker) : unit_(checker.unit), tree_(checker.tree) {}

// `using Base::Base;`
void SpecialMembers::inherit_constructors(Class* record, const Class* base, Span span) {
  if (record->distance_to(base) != 1)
    reject(span, msg("class-not-direct-base", {{"type", base->type->spelling()}}));
  for (Function* constructor : base->constructors) {
    if (constructor->parameters.empty() ||
        (constructor->special != SpecialMember::None &&
         constructor->special != SpecialMember::DefaultConstructor))
      continue;
    if (constructor->type->variadic) unsupported(span, msg("class-inherit-variadic"));
    Function* made = record->constructors.emplace_back(unit_.make<Function>());
    made->name = record->name;
    made->span = record->span;
    made->type = constructor->type;
    made->parameters = constructor->parameters;
    made->home = base->scope;  // so that none of the class's own is taken for it
    made->owner = record;
    made->kind = FunctionKind::Constructor;
    made->space = constructor->space;
    made->access = constructor->access;
    made->is_explicit = constructor->is_explicit;
    made->deleted = constructor->deleted;
    made->defaulted = made->internal = true;
    made->inherited = constructor;
    if (constructor->generic == nullptr) continue;
    made->generic = unit_.make<Template>(*constructor->generic);
    made->generic->instances.clear();
    made->generic->index.clear();
  }
  record->aggregate = false;
}

Function* SpecialMembers::declare_implicit(Class* record, SpecialMember special) {
  const bool assigns =
      special == SpecialMember::CopyAssignment || special == SpecialMember::MoveAssignment;
  const bool moves =
      special == SpecialMember::MoveConstructor || special == SpecialMember::MoveAssignment;
  auto* function = unit_.make<Function>();
  function->name = assigns ? "operator=" : record->name;
  function->span = record->span;
  function->home = record->scope;
  function->owner = record;
  function->space = ExecutionSpace::HostDevice;
  function->special = special;
  function->defaulted = true;
  function->library = true;
  function->internal = true;
  const Type* result = assigns ? record->type->reference() : tree_.type(TypeKind::Void);
  TypeShape shape{.kind = TypeKind::Function, .element = result};
  if (special != SpecialMember::DefaultConstructor && special != SpecialMember::Destructor) {
    shape.parameters = {moves ? record->type->rvalue_reference()
                              : record->type->qualified(kConst)->reference()};
    function->parameters = {{"other", record->span, shape.parameters[0]}};
  }
  function->type = record->type->derive(shape);
  if (special == SpecialMember::Destructor) {
    function->kind = FunctionKind::Destructor;
    function->name = unit_.keep("~" + std::string(record->name));
    record->destructor = function;
    record->methods.push_back(function);
  } else if (assigns) {
    Symbol*& symbol = record->scope->names["operator="];
    if (symbol == nullptr) {
      symbol = unit_.make<Symbol>(Symbol{.kind = Symbol::Kind::Functions,
                                         .name = function->name,
                                         .span = record->span,
                                         .owner = record});
    }
    symbol->functions.push_back(function);
  } else {
    function->kind = FunctionKind::Constructor;
    record->constructors.push_back(function);
  }
  return function;
}

void SpecialMembers::declare_special_members(Class* record) {
  std::vector<Function*> declared = record->constructors;
  if (const Symbol* assignments = record->scope->own("operator=")) {
    declared.insert(declared.end(), assignments->functions.begin(), assignments->functions.end());
  }
  std::erase_if(declared, [&](const Function* each) {
    return each->owner != record || each->inherited != nullptr;
  });
  for (Function* function : declared) {
    function->special = classify(function);
    if (function->defaulted && function->special == SpecialMember::None) {
      reject(function->span, msg("class-cannot-default"));
    }
    if (function->defaulted) continue;
    const SpecialMember special = function->special;
    if (function->kind == FunctionKind::Constructor) record->aggregate = false;
    if (special == SpecialMember::DefaultConstructor) record->trivial_construction = false;
    if (special == SpecialMember::CopyConstructor || special == SpecialMember::MoveConstructor)
      record->trivial_copy = false;
    if (special == SpecialMember::CopyAssignment || special == SpecialMember::MoveAssignment)
      record->trivial_assignment = false;
  }
  const auto has = [&](SpecialMember special) {
    return std::ranges::count(declared, special, &Function::special) != 0;
  };
  const bool declares_move =
      has(SpecialMember::MoveConstructor) || has(SpecialMember::MoveAssignment);
  const bool gets_move = !declares_move && !has(SpecialMember::CopyConstructor) &&
                         !has(SpecialMember::CopyAssignment) && record->destructor == nullptr;
  if (std::ranges::count(declared, FunctionKind::Constructor, &Function::kind) == 0) {
    declare_implicit(record, SpecialMember::DefaultConstructor);
  } else if (!has(SpecialMember::DefaultConstructor)) {
    record->trivial_construction = false;
  }
  if (!has(SpecialMember::CopyConstructor))
    declare_implicit(record, SpecialMember::CopyConstructor)->deleted = declares_move;
  if (!has(SpecialMember::CopyAssignment))
    declare_implicit(record, SpecialMember::CopyAssignment)->deleted = declares_move;
  if (gets_move && !record->trivial_copy) declare_implicit(record, SpecialMember::MoveConstructor);
  if (gets_move && !record->trivial_assignment)
    declare_implicit(record, SpecialMember::MoveAssignment);
}

}  // namespace warpwalk::lang::cxx
