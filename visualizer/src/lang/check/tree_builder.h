// Makes the nodes of the typed tree, from operands whose types already suit them.
#pragma once

#include <cstdint>
#include <string>

#include "lang/check/context.h"
#include "lang/token.h"

namespace warpwalk::lang::cxx {

class TreeBuilder {
 public:
  explicit TreeBuilder(Checker& checker);

  [[nodiscard]] const Type* type(TypeKind kind) const { return unit_.type(kind); }
  [[nodiscard]] const Type* size_type() const { return type(TypeKind::UnsignedLong); }

  Expr* node(ExprKind kind, const Type* type, Span span, Expr* first = nullptr,
             Expr* second = nullptr, Expr* third = nullptr);
  Expr* node(ExprKind kind, const Type* type, Span span, Exprs items);
  Stmt* statement(StmtKind kind, Span span, Expr* expr = nullptr);
  Expr* with_span(Expr* expr, Span span);  // a copy

  // Leaves.
  Expr* constant(const Type* type, uint64_t bits, Span span);
  Expr* number(const Token& token);
  Expr* string(std::string text, Span span);
  Expr* variable(Variable* variable, Span span);
  Expr* storage_of(Variable* variable, Span span);  // the pointer itself, for a reference
  Expr* read(Variable* variable, Span span);        // the value in that storage

  // Between places, pointers and values.
  Expr* address_of(Expr* place);
  Expr* deref(Expr* pointer, Span span);
  Expr* deref_as(Expr* pointer, const Type* reference, Span span);  // an xvalue, for a `T&&`
  Expr* subobject(Expr* object, uint64_t offset, const Type* type, Span span);
  Expr* as_base(Expr* object, const Class* base);
  Expr* materialize(Expr* expr);  // puts a value in a temporary
  Expr* value(Expr* expr);
  Expr* moved(Expr* place);
  Expr* discard(Expr* expr);

  // Operations, which are folded where their operands are constant.
  Expr* scalar_cast(Expr* value, const Type* to);
  Expr* arithmetic(Operator op, Expr* operand, Span span);
  Expr* arithmetic(Operator op, Expr* left, Expr* right, Span span);
  Expr* size_of(const Type* type, Span span);
  Expr* element_count(const Type* array, Span span);  // of the innermost elements

  // Wholes from parts.
  Expr* sequence(Expr* first, Expr* second);  // `first` may be null
  Expr* part(uint64_t offset, Expr* value);
  Expr* aggregate(const Type* type, Span span, Exprs parts, bool zero_filled);
  Expr* repeat(const Type* array, Expr* element, Expr* count);

 private:
  Unit& unit_;
  TypeCompleter& types_;
  Initialization& initialization_;
};

}  // namespace warpwalk::lang::cxx
