// Asks for C++20 only where it must, since that rejects a few things that C++17 takes.
#include "lang/nvcc/standard.h"

#include <algorithm>
#include <string_view>

#include "lang/name_list.h"

namespace warpwalk::lang::nvcc {
namespace {

constexpr std::string_view kCxx20Headers =
    "span format ranges concepts bit numbers source_location compare coroutine "
    "barrier latch semaphore stop_token syncstream ";
constexpr std::string_view kCxx20Names =
    "span ranges numbers lerp midpoint ssize to_array erase erase_if bit_cast jthread atomic_ref "
    "remove_cvref* type_identity* identity ";
constexpr std::string_view kCxx20Members = "starts_with ends_with contains ";

bool needs_cxx20(const cxx::Unit& unit) {
  return unit.uses_cxx20 ||
         std::ranges::any_of(unit.all<cxx::Function>(), [](const cxx::Function& function) {
           return function.used && function.library &&
                  (is_listed(function.name, kCxx20Members) ||
                   function.qualified_name().starts_with("std::chrono::operator<<"));
         });
}

}  // namespace

void choose_standard(Planner& planner, const Mentions& mentions) {
  const auto is_new_header = [&](const Inclusion& inclusion) {
    const bool is_own = inclusion.file && !planner.sources.file(*inclusion.file).library;
    return !is_own && is_listed(inclusion.path, kCxx20Headers);
  };
  const auto is_new_name = [](std::string_view name) { return is_listed(name, kCxx20Names); };
  if (std::ranges::any_of(planner.inclusions, is_new_header) ||
      std::ranges::any_of(mentions.in_std, is_new_name) ||
      std::ranges::any_of(planner.units, needs_cxx20)) {
    planner.plan.standard = 20;
  }
}

}  // namespace warpwalk::lang::nvcc
