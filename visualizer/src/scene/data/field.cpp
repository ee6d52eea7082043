// Reads runs of an allocation's bytes as numbers.
#include "scene/data/field.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <vector>

namespace warpwalk::scene::data {
namespace {

using lang::Scalar;

Sample sample_of(double value) {
  return {value, std::isfinite(value) ? Holds::Number
                 : std::isnan(value)  ? Holds::NaN
                                      : Holds::Infinity};
}

template <class Stored>
void decode_as(const uint8_t* bytes, size_t step, std::span<Sample> into) {
  for (Sample& sample : into) {
    Stored stored{};
    std::memcpy(&stored, bytes, sizeof stored);
    sample = sample_of(static_cast<double>(stored));
    bytes += step;
  }
}

// The types of large arrays get a loop of their own.
void decode(const analysis::Member& member, const uint8_t* bytes, size_t step,
            std::span<Sample> into) {
  if (member.stored == Scalar::F32) return decode_as<float>(bytes, step, into);
  if (member.stored == Scalar::F64) return decode_as<double>(bytes, step, into);
  if (member.stored == Scalar::I32) return decode_as<int32_t>(bytes, step, into);
  if (member.stored == Scalar::U8) return decode_as<uint8_t>(bytes, step, into);
  for (Sample& sample : into) {
    analysis::Number number{member.stored};
    std::memcpy(&number.bits, bytes, lang::size_of(member.stored));
    sample = sample_of(member.decode(number).real());
    bytes += step;
  }
}

void read_cells(const Operand& operand, int64_t index, const analysis::Member& member,
                std::span<Sample> into) {
  const Sheet& sheet = operand.sheet;
  const machine::Allocation* memory = operand.memory.get();
  const uint64_t step = sheet.channels * sheet.element_size;
  const uint64_t size = lang::size_of(member.stored);
  const uint64_t first = index * sheet.element_size + member.offset;
  const uint64_t length = (into.size() - 1) * step + size;
  const bool held = memory != nullptr && memory->holds(static_cast<int64_t>(first), length);
  if (!held || !memory->contents.is_open()) {
    std::ranges::fill(into, Sample{0, held && memory->zeroed ? Holds::Number : Holds::Unwritten});
    return;
  }
  const machine::Contents& contents = memory->contents;
  if (contents.is_resident(first, length)) {
    decode(member, &contents.bytes[first], step, into);
  } else if (contents.pages_over(first, length) == machine::Page::Unwritten) {
    std::ranges::fill(into, Sample{0, Holds::Unwritten});
    return;
  } else {
    std::vector<uint8_t> bytes(into.size() * size);
    for (size_t cell = 0; cell < into.size(); ++cell)
      contents.peek(first + cell * step, &bytes[cell * size], size);
    decode(member, bytes.data(), size, into);
  }
  if (contents.written(first, length)) return;
  for (size_t cell = 0; cell < into.size(); ++cell) {
    if (!contents.written(first + cell * step, size)) into[cell] = {0, Holds::Unwritten};
  }
}

void read_row(const Operand& operand, Spot spot, size_t member, std::span<Sample> into) {
  while (!into.empty()) {
    const Sheet::Run run = operand.sheet.run_from(spot);
    const std::span<Sample> part = into.first(std::min<int64_t>(run.length, std::ssize(into)));
    if (run.index) {
      read_cells(operand, *run.index, operand.sheet.members[member], part);
    } else {
      std::ranges::fill(part, Sample{});
    }
    into = into.subspan(part.size());
    spot.x += run.length;
  }
}

// An infinity that has stayed as it was has not changed.
Sample difference(Sample from, Sample taken) {
  if (from.holds == Holds::NoCell) return from;
  if (from.holds == Holds::Unwritten || taken.holds == Holds::Unwritten)
    return {0, Holds::Unwritten};
  return sample_of(from.value == taken.value ? 0 : from.value - taken.value);
}

}  // namespace

void Field::read(Spot start, size_t member, std::span<Sample> into) const {
  read_row(values_, start, member, into);
  if (!subtracted_) return;
  std::vector<Sample> taken(into.size());
  read_row(*subtracted_, start, member, taken);
  std::ranges::transform(into, taken, into.begin(), difference);
}

std::optional<analysis::Number> Field::number(Spot spot, size_t member) const {
  Sample sample;
  read(spot, member, {&sample, 1});
  if (sample.holds == Holds::NoCell || sample.holds == Holds::Unwritten) return std::nullopt;
  if (subtracted_) return analysis::Number{Scalar::F64, std::bit_cast<uint64_t>(sample.value)};
  // A double cannot hold every 64-bit integer.
  const analysis::Member& read = sheet().members[member];
  const int64_t offset = *sheet().index_at(spot) * sheet().element_size + read.offset;
  return read.decode(*analysis::number_in(*values_.memory, offset, read.stored));
}

}  // namespace warpwalk::scene::data
