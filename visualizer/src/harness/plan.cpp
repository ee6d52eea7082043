// Looking things up in a plan.
#include "harness/plan.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace warpwalk::harness {
namespace {

template <class List>
auto* named(List& list, std::string_view name) {
  const auto found = std::ranges::find(list, name, &List::value_type::name);
  return found == list.end() ? nullptr : &*found;
}

}  // namespace

int64_t Size::allowed(int64_t wanted) const {
  if (fixed()) return min;
  wanted = std::clamp(wanted, min, max);
  wanted = (wanted + multiple - 1) / multiple * multiple;
  if (power_of_two) wanted = static_cast<int64_t>(std::bit_ceil(static_cast<uint64_t>(wanted)));
  if (wanted <= max) return wanted;
  return std::max(min, power_of_two ? wanted / 2 : wanted - multiple);
}

int64_t Size::value_in(const Values& values) const {
  const auto given = values.find(name);
  return given == values.end() || fixed() ? value : given->second;
}

bool Array::is_plain() const {
  return !parts.empty() && parts.size() * lang::size_of(parts[0].scalar) == element_size &&
         std::ranges::count(parts, parts[0].type, &Part::type) == std::ssize(parts);
}

const Size* Plan::size(std::string_view name) const { return named(sizes, name); }
Size* Plan::size(std::string_view name) { return named(sizes, name); }
const Scalar* Plan::scalar(std::string_view name) const { return named(scalars, name); }
Scalar* Plan::scalar(std::string_view name) { return named(scalars, name); }
const Array* Plan::array(std::string_view name) const { return named(arrays, name); }
Array* Plan::array(std::string_view name) { return named(arrays, name); }

bool Plan::has(std::string_view name) const {
  return size(name) != nullptr || scalar(name) != nullptr || array(name) != nullptr;
}

std::vector<Size*> Plan::extents() {
  std::vector<Size*> found;
  for (Size& each : sizes) {
    if (each.role == Size::Role::Extent) found.push_back(&each);
  }
  return found;
}

size_t Plan::extent_count() const {
  return std::ranges::count(sizes, Size::Role::Extent, &Size::role);
}

bool Plan::compares(const Array& array) const {
  return reference && std::ranges::count(reference->arrays, array.name) != 0;
}

void Plan::derive(const std::string& size, Formula value, Message reason) {
  const auto found = std::ranges::find(sizes, size, &Size::name);
  scalars.push_back({size, found->type, std::move(value), std::move(reason)});
  sizes.erase(found);
}

Values Plan::defaults() const {
  Values values;
  for (const Size& each : sizes) values[each.name] = each.value;
  return values;
}

std::vector<std::string> arguments_of(const Values& values) {
  std::vector<std::string> arguments;
  for (const auto& [name, value] : values)
    arguments.push_back("--" + name + "=" + std::to_string(value));
  return arguments;
}

}  // namespace warpwalk::harness
