// Reading single values, and saying what is wrong with one.
#include "scene/schema/json.h"

#include "scene/schema/bad_request.h"

namespace warpwalk::scene::schema {

std::string text_of(const json& value, std::string_view name) {
  if (value.is_structured()) throw BadRequest(msg("option-not-scalar", {{"name", name}}));
  if (value.is_null()) return "";
  return value.is_string() ? value.get<std::string>() : value.dump();
}

uint64_t count_of(const json& value, std::string_view name, uint64_t most) {
  if (!value.is_number_integer() || value < 0)
    throw BadRequest(msg("option-not-count", {{"name", name}}));
  return std::min(value.get<uint64_t>(), most);
}

double number_of(const json& value, std::string_view name) {
  if (!value.is_number()) throw BadRequest(msg("option-not-number", {{"name", name}}));
  return value.get<double>();
}

bool flag_of(const json& value, std::string_view name) {
  if (!value.is_boolean()) throw BadRequest(msg("option-not-flag", {{"name", name}}));
  return value.get<bool>();
}

size_t choice_of(const json& value, std::string_view name,
                 std::span<const std::string_view> known) {
  const std::string given = text_of(value, name);
  const auto found = std::ranges::find(known, given);
  if (found != known.end()) return found - known.begin();
  throw BadRequest(msg("option-cannot-be", {{"name", name}, {"value", given}}));
}

void check_list(const json& value, std::string_view name) {
  if (!value.is_array()) throw BadRequest(msg("option-not-list", {{"name", name}}));
}

void check_map(const json& value, std::string_view name) {
  if (!value.is_object()) throw BadRequest(msg("option-not-object", {{"name", name}}));
}

void check_record(const json& value, std::string_view name,
                  std::span<const std::string_view> known) {
  if (!value.is_object()) throw BadRequest(msg("option-not-record", {{"name", name}}));
  for (const auto& [key, item] : value.items()) {
    if (std::ranges::count(known, key) > 0) continue;
    throw BadRequest(
        msg("option-unknown", {{"key", key}, {"name", name}, {"known", list_of_names(known)}}));
  }
}

const json& member(const json& object, const char* name) {
  static const json kAbsent;
  const auto found = object.find(name);
  return found == object.end() ? kAbsent : *found;
}

}  // namespace warpwalk::scene::schema
