// Reads and writes the schema's structs as JSON, by the fields that fields.h lists for each.
// An absent field is read as null, and a value of the wrong type throws BadRequest.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <limits>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "scene/schema/fields.h"

namespace warpwalk::scene::schema {

using nlohmann::json;

template <class T>
concept Record = requires { Fields<T>::kNames; };

// Each takes the name of the field that holds the value, for its error.
std::string text_of(const json& value, std::string_view name);  // of a string or a number
uint64_t count_of(const json& value, std::string_view name, uint64_t most = UINT64_MAX);
double number_of(const json& value, std::string_view name);
bool flag_of(const json& value, std::string_view name);
size_t choice_of(const json& value, std::string_view name, std::span<const std::string_view> known);
void check_list(const json& value, std::string_view name);
void check_map(const json& value, std::string_view name);
void check_record(const json& value, std::string_view name,
                  std::span<const std::string_view> known);

const json& member(const json& object, const char* name);

template <class T>
void read(const json& value, std::string_view name, T& into);

template <class T>
void read(const json& value, std::string_view name, std::vector<T>& into) {
  check_list(value, name);
  for (const json& item : value) read(item, name, into.emplace_back());
}

template <class T>
void read(const json& value, std::string_view name, std::map<std::string, T>& into) {
  check_map(value, name);
  for (const auto& [key, item] : value.items()) read(item, key, into[key]);
}

template <class T>
void read(const json& value, std::string_view name, std::optional<T>& into) {
  if (!value.is_null()) read(value, name, into.emplace());
}

// Passes over the members that are no field of it.
template <Record T>
void read_fields(const json& object, T& into) {
  Fields<T>::visit(into,
                   [&](const char* name, auto& field) { read(member(object, name), name, field); });
}

template <class T>
void read(const json& value, std::string_view name, T& into) {
  if constexpr (Record<T>) {
    check_record(value, name, Fields<T>::kNames);
    read_fields(value, into);
  } else if constexpr (std::is_enum_v<T>) {
    into = static_cast<T>(choice_of(value, name, kEnumerators<T>));
  } else if constexpr (std::same_as<T, bool>) {
    into = flag_of(value, name);
  } else if constexpr (std::unsigned_integral<T>) {
    into = count_of(value, name, std::numeric_limits<T>::max());
  } else if constexpr (std::is_arithmetic_v<T>) {
    into = static_cast<T>(std::clamp<double>(
        number_of(value, name), std::numeric_limits<T>::lowest(), std::numeric_limits<T>::max()));
  } else if constexpr (std::same_as<T, std::string>) {
    into = text_of(value, name);
  } else {
    static_assert(std::same_as<T, json>);
    into = value;
  }
}

template <class T>
T read(const json& value, std::string_view name) {
  T result{};
  read(value, name, result);
  return result;
}

template <class T>
json write(const T& value);

template <class T>
json write(const std::vector<T>& items) {
  json list = json::array();
  for (const T& item : items) list.push_back(write(item));
  return list;
}

template <class T>
void write_field(json& object, const char* name, const T& field) {
  object[name] = write(field);
}

template <class T>
void write_field(json& object, const char* name, const std::optional<T>& field) {
  if (field) write_field(object, name, *field);
}

template <class T>
json write(const T& value) {
  if constexpr (Record<T>) {
    json object = json::object();
    Fields<T>::visit(
        value, [&](const char* name, const auto& field) { write_field(object, name, field); });
    return object;
  } else if constexpr (std::is_enum_v<T>) {
    return kEnumerators<T>[static_cast<size_t>(value)];
  } else if constexpr (std::same_as<T, Message>) {
    return value.str();
  } else {
    return value;
  }
}

}  // namespace warpwalk::scene::schema
