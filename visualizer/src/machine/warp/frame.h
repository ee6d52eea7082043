// The registers of one function in one warp. Where the lanes follow a pattern, a register is known
// by its shape: lane 0's value and that pattern. Its lanes are written only if something reads
// them, which a loop's counter or an address rarely needs.
#pragma once

#include <cstdint>

#include "machine/datapath.h"
#include "machine/patterns.h"
#include "machine/registers.h"

namespace warpwalk::machine {

struct Shape {
  uint64_t first = 0;  // lane 0's value, whether or not that is among `lanes`
  const Pattern* pattern = &kUniform;
  LaneMask lanes = 0;    // those that it describes, none of which is tainted
  LaneMask pending = 0;  // all of those until the register has them, and then none
  bool wide = false;     // of 64 bits

  [[nodiscard]] bool covers(LaneMask some) const { return (some & ~lanes) == 0; }
  [[nodiscard]] bool is_uniform() const { return pattern == &kUniform; }
  void spell_out(Value& into) const;  // in every lane
};

class Frame {
 public:
  Frame(WarpRegister* registers, Shape* shapes, const WarpRegister* constants,
        const Shape* constant_shapes)
      : registers_(registers),
        shapes_(shapes),
        constants_(constants),
        constant_shapes_(constant_shapes) {}

  [[nodiscard]] const Shape& shape(lang::Operand operand) const {
    return (operand >= lang::kConstant ? constant_shapes_ : shapes_)[operand & ~lang::kConstant];
  }
  // For the Datapath, once its operands have been read and its result is ready to be written.
  [[nodiscard]] WarpRegister* registers() const { return registers_; }

  const WarpRegister& read(lang::Operand operand) const {  // NOLINT(modernize-use-nodiscard)
    if (operand >= lang::kConstant) return constants_[operand & ~lang::kConstant];
    if (shapes_[operand].pending != 0) write_out(shapes_[operand], registers_[operand]);
    return registers_[operand];
  }

  // The caller must write these lanes, and must have read its operands first.
  WarpRegister& write(lang::Operand dst, LaneMask lanes) const {  // NOLINT(modernize-use-nodiscard)
    Shape& shape = shapes_[dst];
    if ((shape.pending & ~lanes) != 0) write_out(shape, registers_[dst]);
    shape.lanes &= ~lanes;
    shape.pending = 0;
    return registers_[dst];
  }

  [[gnu::always_inline]] void assign(lang::Operand dst, LaneMask lanes, uint64_t first,
                                     const Pattern* pattern, bool wide) const {
    Shape& shape = shapes_[dst];
    if ((shape.pending & ~lanes) != 0) [[unlikely]]
      write_out(shape, registers_[dst]);
    shape = {first, pattern, lanes, lanes, wide};
  }

  [[gnu::always_inline]] void move(lang::Operand dst, const Frame& source, lang::Operand operand,
                                   lang::Scalar type, const Active<kWarpSize>& active) const {
    if (const Shape& from = source.shape(operand); from.covers(active.bits))
      return assign(dst, active.bits, from.first, from.pattern, lang::size_of(type) == 8);
    move_lanes(dst, source.read(operand), type, active);
  }

  // Leaves the register with its lanes alone.
  void forget(lang::Operand operand) const {
    read(operand);
    shapes_[operand].lanes = 0;
  }

 private:
  void move_lanes(lang::Operand dst, const WarpRegister& from, lang::Scalar type,
                  const Active<kWarpSize>& active) const;
  static void write_out(Shape& shape, WarpRegister& into);

  WarpRegister* registers_;
  Shape* shapes_;
  const WarpRegister* constants_;
  const Shape* constant_shapes_;
};

}  // namespace warpwalk::machine
