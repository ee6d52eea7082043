// The code that C++ writes for you: what a body does before its first line and after its last,
// and the whole body of a defaulted member.
#pragma once

#include <vector>

#include "lang/check/context.h"

namespace warpwalk::lang::cxx {

struct MemberInitializer {
  const Field* field = nullptr;
  const Class* base = nullptr;  // a base, or the class itself for a delegating constructor
  Expr* value = nullptr;
};

class FunctionBodies {
 public:
  explicit FunctionBodies(Checker& checker);

  void begin_body(Function* function);  // makes its parameters
  void initialize_members(Function* constructor, const std::vector<MemberInitializer>& written,
                          Stmt* body);
  void destroy_members(Function* destructor, Stmt* body);
  void synthesize(Function* function);

 private:
  void synthesize_equality(Function* function);
  Expr* members_equal(Expr* left, Expr* right);
  void assign_members(Expr* target, Expr* source, Stmt* body);

  Unit& unit_;
  Instantiator& instantiator_;
  Context& context_;
  TreeBuilder& tree_;
  TypeCompleter& types_;
  NameReferences& references_;
  Initialization& initialization_;
  Calls& calls_;
  Assignments& assignments_;
  Operators& operators_;
  Virtuals& virtuals_;
};

}  // namespace warpwalk::lang::cxx
