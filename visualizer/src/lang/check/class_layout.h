// The layout of classes, and what follows from their members.
#pragma once

#include <cstdint>
#include <string_view>

#include "lang/check/context.h"

namespace warpwalk::lang::cxx {

class ClassLayout {
 public:
  explicit ClassLayout(Checker& checker);

  Class* new_class(std::string_view name, Span span, Scope* parent);
  void add_base(Class* record, const Type* base, Access access, Span span);
  Field* add_field(Class* record, Field field);
  Field* add_bit_field(Class* record, Field field, uint64_t width);
  void finish_class(Class* record);

 private:
  Unit& unit_;
  const Sources& sources_;
  TypeCompleter& types_;
  SpecialMembers& special_members_;
  Virtuals& virtuals_;
};

}  // namespace warpwalk::lang::cxx
