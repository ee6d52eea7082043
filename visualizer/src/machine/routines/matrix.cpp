// Converts a matrix's elements, and adds one matrix to another.
#include "machine/routines/matrix.h"

#include <array>
#include <bit>
#include <cmath>
#include <cstring>

#include "machine/floats.h"
#include "machine/library/narrow_floats.h"
#include "machine/routines/routines.h"
#include "machine/world.h"

namespace warpwalk::machine::routines {
namespace {

constexpr uint64_t kElementsPerStep = 4;

template <class T>
T read_element(const uint8_t* at) {
  T value;
  std::memcpy(&value, at, sizeof value);
  return value;
}

template <class T>
void write_element(uint8_t* at, T value) {
  std::memcpy(at, &value, sizeof value);
}

// To the nearest with 10 bits of fraction, and on a tie to the even one.
float round_to_tf32(uint32_t bits) {
  constexpr uint32_t kDropped = 13;
  if (std::isnan(std::bit_cast<float>(bits))) return kDeviceNan;
  const uint32_t nearly_half = (1U << (kDropped - 1)) - 1;
  return std::bit_cast<float>((bits + nearly_half + (bits >> kDropped & 1U)) >> kDropped
                                                                                    << kDropped);
}

double load_number(Number number, const uint8_t* at) {
  switch (number) {
    case Number::Half:
      return library::kHalf.widen(read_element<uint16_t>(at));
    case Number::Bfloat16:
      return library::kBfloat16.widen(read_element<uint16_t>(at));
    case Number::Float:
      return read_element<float>(at);
    case Number::Tf32:
      return round_to_tf32(read_element<uint32_t>(at));
    case Number::Double:
      return read_element<double>(at);
    case Number::Int8:
      return read_element<int8_t>(at);
    default:
      return read_element<int32_t>(at);
  }
}

// A NaN is always the same one, whichever processor computed it.
void store_number(Number number, uint8_t* at, double value) {
  switch (number) {
    case Number::Half:
      return write_element(at, library::kHalf.narrow(value));
    case Number::Bfloat16:
      return write_element(at, library::kBfloat16.narrow(value));
    case Number::Float:
    case Number::Tf32:
      return write_element(at, std::isnan(value) ? kDeviceNan : static_cast<float>(value));
    case Number::Double:
      return write_element(at, std::isnan(value) ? nan_from(true, 0.0, 0.0) : value);
    case Number::Int8:
      return write_element(at, truncate_on_device<int8_t>(value));
    default:
      return write_element(at, static_cast<int32_t>(truncate_on_device<int64_t>(value)));
  }
}

}  // namespace

// Steps are never negative in a view with a band, so its corners are its ends.
Layout::Extent Layout::extent() const {
  constexpr double kBeyondAnyAllocation = 0x1p50;
  const int64_t left = std::max<int64_t>(-below, 0);
  const int64_t right = std::min(columns - 1, rows - 1 + above);
  if (rows <= 0 || left > right || below + above < 0) return {};
  const auto reach = [](int64_t count, int64_t step) {
    return static_cast<double>(count - 1) * std::fabs(static_cast<double>(step));
  };
  if (reach(rows, row_step) + reach(columns, column_step) > kBeyondAnyAllocation)
    return {data, static_cast<uint64_t>(kBeyondAnyAllocation)};
  const auto [first, last] = std::minmax(
      {offset_of(rows_of(left).begin, left), offset_of(rows_of(left).end - 1, left),
       offset_of(rows_of(right).begin, right), offset_of(rows_of(right).end - 1, right)});
  return {data + first, static_cast<uint64_t>(last - first) + bytes};
}

Matrix::Matrix(NativeCall& call, size_t argument)
    : Layout(call.load<Layout>(call.get<Address>(argument)).value_or(Layout{})) {
  const auto [first, size] = extent();
  Memory& memory = call.world().memory;
  Allocation* allocation = memory.find(first);
  if (size == 0 || allocation == nullptr || !allocation->live ||
      !allocation->holds(lang::offset_of(first), size)) {
    rows = columns = 0;
    return;
  }
  const uint64_t offset = lang::offset_of(first);
  origin_ =
      &memory.touch(*allocation, offset, size).bytes[offset] + static_cast<int64_t>(data - first);
}

void Matrix::load(int64_t row, int64_t column, std::span<double> values) const {
  for (double& value : values) value = load_number(number, at(row++, column));
}

void Matrix::store(int64_t row, int64_t column, std::span<const double> values) const {
  for (const double value : values) store_number(number, at(row++, column), value);
}

// (to, alpha, from, beta): to = alpha * from + beta * to, rounded once, where both have elements.
// With a beta of 0, `to` is not read. A plain copy keeps every bit.
void combine(NativeCall& call) {
  Matrix to(call, 0);
  Matrix from(call, 2);
  const auto alpha = call.get<double>(1);
  const auto beta = call.get<double>(3);
  if (to.rows == 1 || (to.columns > 1 && to.row_step > to.column_step)) {
    to.transpose();
    from.transpose();
  }
  const bool copies = alpha == 1 && beta == 0 && to.number == from.number;
  std::array<double, Matrix::kRun> added{};
  std::array<double, Matrix::kRun> sums{};
  for (int64_t column = 0; column < std::min(to.columns, from.columns); ++column) {
    int64_t row = std::max(to.rows_of(column).begin, from.rows_of(column).begin);
    const int64_t end = std::min(to.rows_of(column).end, from.rows_of(column).end);
    call.spend(1 + std::max<int64_t>(end - row, 0) / kElementsPerStep);
    for (; copies && row < end; ++row)
      std::memmove(to.at(row, column), from.at(row, column), to.bytes);
    for (; row < end; row += Matrix::kRun) {
      const std::span run = std::span(sums).first(std::min<int64_t>(end - row, Matrix::kRun));
      from.load(row, column, {added.data(), run.size()});
      if (beta != 0) to.load(row, column, run);
      for (size_t i = 0; i < run.size(); ++i)
        run[i] = beta != 0 ? alpha * added[i] + beta * run[i] : alpha * added[i];
      to.store(row, column, run);
    }
  }
}

}  // namespace warpwalk::machine::routines
