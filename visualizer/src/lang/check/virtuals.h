// Virtual functions, with single inheritance. An object begins with a pointer to its class's table.
// As on a GPU, host and device have a table each, so an object works only on the side that made it.
#pragma once

#include "lang/check/context.h"

namespace warpwalk::lang::cxx {

class Virtuals {
 public:
  explicit Virtuals(Checker& checker);

  static void assign_slots(Class* record);
  void set_virtual_table(const Function* function, Stmt* body);
  void dispatch(Expr* call);

 private:
  Expr* virtual_table(Class* record, Storage storage, Span span);

  Unit& unit_;
  TreeBuilder& tree_;
  Calls& calls_;
  Operators& operators_;
  Assignments& assignments_;
  Pointers& pointers_;
};

}  // namespace warpwalk::lang::cxx
