// The constructors, assignments and destructor that C++ declares for a class.
#pragma once

#include "lang/check/context.h"

namespace warpwalk::lang::cxx {

class SpecialMembers {
 public:
  explicit SpecialMembers(Checker& checker);

  void inherit_constructors(Class* record, const Class* base, Span span);
  void declare_special_members(Class* record);
  Function* declare_implicit(Class* record, SpecialMember special);

 private:
  Unit& unit_;
  TreeBuilder& tree_;
};

}  // namespace warpwalk::lang::cxx
