// Value numbering: tells, before a run, when two registers must hold the same address.
#pragma once

#include <array>
#include <cstdint>
#include <map>

#include "lang/bytecode.h"

namespace warpwalk::lang::flow {

// An unknown plus a constant. Equal numbers stand for equal unknowns, and number 0 for none.
struct Value {
  uint32_t number = 0;
  int64_t addend = 0;
  Pc born = 0;  // from here on, the code gives it the same value each time
  Root root;
  uint32_t counters = 0;  // bit d: it also follows the counter of an unrolled loop, d loops deep

  [[nodiscard]] bool same_as(const Value& other) const {
    return number == other.number && addend == other.addend;
  }
};

class Numbering {
 public:
  explicit Numbering(const Program& program) : program_(program) {}

  Value unknown(Pc born, Root root = {}) { return {++last_number_, 0, born, root}; }
  Value constant(Operand operand);
  // What a Move, an arithmetic instruction, a Builtin or a Local gives.
  Value result(const Instruction& code, Value a, Value b);
  // The same for the same arguments. `detail` tells operations of one kind apart.
  Value pure(Op op, uint64_t detail, const Value& a, const Value& b = {});

 private:
  Value sum(const Value& a, const Value& b);
  Value scaled(const Value& value, int64_t factor);

  const Program& program_;
  std::map<std::array<uint64_t, 4>, uint32_t> numbers_;
  uint32_t last_number_ = 0;
};

}  // namespace warpwalk::lang::flow
