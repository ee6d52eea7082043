// Looking things up in a plan.
#include "harness/plan.h"

#include <algorithm>
#include <bit>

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

const Size* Plan::size(std::string_view name) const { return named(sizes, name); }
Size* Plan::size(std::string_view name) { return named(sizes, name); }
Array* Plan::array(std::string_view name) { return named(arrays, name); }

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
