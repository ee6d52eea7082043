// Integer arithmetic is taken never to wrap, so that `x[i + 1]` is seen to lie beside `x[i]`.
#include "lang/flow/values.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace warpwalk::lang::flow {
namespace {

Value without_addend(Value value) {
  value.addend = 0;
  return value;
}

}  // namespace

Value Numbering::constant(Operand operand) {
  const uint64_t bits = program_.constants[operand - kConstant];
  const uint32_t global = allocation_of(bits) - 1;
  if (global >= program_.globals.size()) return {.addend = static_cast<int64_t>(bits)};
  Value address = pure(Op::Move, global, {});
  address.addend = offset_of(bits);
  address.root = {Root::Kind::Global, global};
  if (program_.globals[global].storage == Storage::DynamicShared) {
    const std::vector<DynamicArray>& arrays = program_.dynamic_arrays;
    const auto named = std::ranges::find(arrays, operand, &DynamicArray::address);
    address.root = {Root::Kind::DynamicShared,
                    named == arrays.end() ? kNone : static_cast<uint32_t>(named - arrays.begin())};
  }
  return address;
}

Value Numbering::pure(Op op, uint64_t detail, const Value& a, const Value& b) {
  const std::array<uint64_t, 4> key{
      detail << 8 | static_cast<uint8_t>(op), uint64_t{a.number} << 32 | b.number,
      static_cast<uint64_t>(a.addend), static_cast<uint64_t>(b.addend)};
  uint32_t& number = numbers_[key];
  if (number == 0) number = ++last_number_;
  return {.number = number, .born = std::max(a.born, b.born), .counters = a.counters | b.counters};
}

Value Numbering::sum(const Value& a, const Value& b) {
  const auto& [low, high] = a.number < b.number ? std::tie(a, b) : std::tie(b, a);
  Value total =
      low.number == 0 ? high : pure(Op::Add, 0, without_addend(low), without_addend(high));
  total.addend = static_cast<int64_t>(static_cast<uint64_t>(a.addend) + b.addend);
  return total;
}

Value Numbering::scaled(const Value& value, int64_t factor) {
  Value product = value.number == 0 || factor == 1
                      ? value
                      : pure(Op::Mul, 0, without_addend(value), {.addend = factor});
  product.addend = static_cast<int64_t>(static_cast<uint64_t>(value.addend) * factor);
  return product;
}

Value Numbering::result(const Instruction& code, Value a, Value b) {
  // A constant of 32 bits has no sign until an instruction gives it one.
  const auto extend = [](Value& value, Scalar type) {
    if (value.number == 0 && size_of(type) == 4) value.addend = static_cast<int32_t>(value.addend);
  };
  if (code.op == Op::Move || (code.op == Op::Subscript && (a.number != 0 || a.addend >= 0)))
    return a;
  extend(b, code.type);
  if (code.op == Op::Index) {
    Value address = sum(a, scaled(b, code.imm));
    address.root = a.root;
    return address;
  }
  extend(a, code.op == Op::Convert ? code.from : code.type);
  if (!is_float(code.type)) {
    if (code.op == Op::Convert && !is_float(code.from) && size_of(code.type) == 8) return a;
    if (code.op == Op::Add) return sum(a, b);
    if (code.op == Op::Sub) return sum(a, scaled(b, -1));
    if (code.op == Op::Mul && a.number > b.number) std::swap(a, b);
    if (code.op == Op::Mul && a.number == 0) return scaled(b, a.addend);
  }
  const uint64_t imm = code.op == Op::Subscript ? 0 : code.imm;
  const uint64_t detail = imm << 12 | static_cast<uint64_t>(code.relation) << 8 |
                          static_cast<uint64_t>(code.from) << 4 | static_cast<uint64_t>(code.type);
  Value made = pure(code.op, detail, a, b);
  if (code.op == Op::Local) made.root = {Root::Kind::Local, code.imm};
  return made;
}

}  // namespace warpwalk::lang::flow
