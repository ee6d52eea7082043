// Numbers, pointers, arrays and structs as text.
#include "analysis/trace/variable_value.h"

#include <algorithm>

namespace warpwalk::analysis {
namespace {

constexpr uint64_t kMostElementsShown = 8;
constexpr uint64_t kMostRowsShown = 2;

// No more than the `most` first of the parts. A count of 0 is one that is not known.
template <class Part>
Message listed(uint64_t count, uint64_t most, Part part) {
  Message values;
  const auto append = [&](const Message& value) {
    values = values.empty() ? value : msg("trace-values", {{"earlier", values}, {"last", value}});
  };
  for (uint64_t i = 0; i < std::min(count, most); ++i) append(part(i));
  if (count == 0 || count > most) append(text::verbatim("…"));
  return values;
}

template <class Part>
Message braced(uint64_t count, uint64_t most, Part part) {
  return msg("trace-braces", {{"values", listed(count, most, part)}});
}

}  // namespace

void ValueFormatter::show(VariableValue& reading, const lang::Type& type, uint64_t bits) const {
  if (type.kind == lang::Type::Kind::Scalar) {
    reading.number = Number{type.scalar, bits};
    reading.text = text::verbatim(reading.number->text(*program_.language, 7));
  } else {
    reading.text = pointer_text(type, bits);
  }
}

void ValueFormatter::show_object(VariableValue& reading, const lang::Type& type,
                                 lang::Address address) const {
  using Kind = lang::Type::Kind;
  if (type.kind == Kind::Array) {
    reading.text = elements_text(program_.types[type.element], address, type.count);
  } else if (type.kind == Kind::Record) {
    const Message fields = listed(type.fields.size(), kMostElementsShown, [&](uint64_t i) {
      const lang::Type::Field& field = type.fields[i];
      const Message value = part_text(program_.types[field.type], address + field.offset);
      return msg("trace-field", {{"name", field.name}, {"value", value}});
    });
    reading.text = msg("trace-record", {{"values", fields}});
  } else if (const auto value =
                 load(address, type.kind == Kind::Scalar ? type.scalar : lang::Scalar::U64)) {
    show(reading, type, value->bits);
  }
}

Message ValueFormatter::elements_text(const lang::Type& element, lang::Address address,
                                      uint64_t count) const {
  const bool nested = element.kind == lang::Type::Kind::Array;
  return braced(count, nested ? kMostRowsShown : kMostElementsShown,
                [&](uint64_t i) { return part_text(element, address + i * element.size); });
}

Message ValueFormatter::rows_text(const lang::Type& element, lang::Address address,
                                  std::span<const uint64_t> shape) const {
  if (shape.size() == 1) return elements_text(element, address, shape.front());
  uint64_t stride = element.size;
  for (const uint64_t extent : shape.subspan(1)) stride *= extent;
  return braced(shape.front(), shape.size() == 2 ? kMostRowsShown : 1, [&](uint64_t i) {
    return rows_text(element, address + i * stride, shape.subspan(1));
  });
}

Message ValueFormatter::part_text(const lang::Type& type, lang::Address address) const {
  VariableValue part{.text = text::verbatim("?")};
  show_object(part, type, address);
  return part.text;
}

}  // namespace warpwalk::analysis
