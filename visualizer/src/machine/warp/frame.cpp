#include "machine/warp/frame.h"

namespace warpwalk::machine {

void Shape::spell_out(Value& into) const {
  const PerLane<int32_t>& distances = pattern->distances;
  const auto low = static_cast<uint32_t>(first);
  const auto high = static_cast<uint32_t>(first >> 32);
  pattern->spell_out(low, into.low);
  if (!wide) return;
  for (uint32_t lane = 0; lane < kWarpSize; ++lane) {
    const uint32_t carry = into.low[lane] < low ? 1 : 0;
    into.high[lane] = high + (distances[lane] >> 31) + carry;
  }
}

[[gnu::noinline]] void Frame::move_lanes(lang::Operand dst, const WarpRegister& from,
                                         lang::Scalar type, const Active<kWarpSize>& active) const {
  Datapath<kWarpSize>::move(write(dst, active.bits), from, type, active);
}

[[gnu::noinline]] void Frame::write_out(Shape& shape, WarpRegister& into) {
  if (shape.pending == kAllLanes) {
    shape.spell_out(into.value);
  } else {
    Value value;
    shape.spell_out(value);
    Active<kWarpSize>(shape.pending).blend(into.value, value, shape.wide);
  }
  into.tainted &= ~shape.pending;
  shape.pending = 0;
}

}  // namespace warpwalk::machine
