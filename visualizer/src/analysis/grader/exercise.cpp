// Reads an exercise.json strictly, since a misspelt budget would let every answer pass.
#include "analysis/grader/exercise.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "analysis/grader/budget.h"
#include "text/error.h"

namespace warpwalk::analysis {
namespace {

constexpr int kExerciseVersion = 1;

void allow_only(const nlohmann::json& object, std::initializer_list<std::string_view> names) {
  if (!object.is_object()) throw text::Error(msg("manifest-not-an-object"));
  for (const auto& field : object.items()) {
    if (std::ranges::count(names, field.key()) == 0)
      throw text::Error(msg("manifest-unknown-field", {{"name", text::excerpt(field.key())}}));
  }
}

std::string text_field(const nlohmann::json& object, const char* name) {
  if (!object.contains(name)) return "";
  if (!object[name].is_string()) throw text::Error(msg("manifest-not-a-string", {{"name", name}}));
  return object[name].get<std::string>();
}

std::vector<std::string> words_field(const nlohmann::json& object, const char* name) {
  const std::string text = text_field(object, name);
  std::vector<std::string> words;
  for (size_t at = text.find_first_not_of(' '); at != std::string::npos;) {
    const size_t end = text.find(' ', at);
    words.push_back(text.substr(at, end - at));
    at = text.find_first_not_of(' ', end);
  }
  return words;
}

uint64_t whole_number(const nlohmann::json& value, const std::string& name) {
  if (!value.is_number_integer() || value < 0)
    throw text::Error(msg("manifest-not-a-number", {{"name", name}}));
  return value.get<uint64_t>();
}

std::vector<Bound> bounds_field(const nlohmann::json& object, const char* name) {
  if (!object.contains(name)) return {};
  if (!object[name].is_object()) throw text::Error(msg("manifest-not-bounds", {{"name", name}}));
  std::vector<Bound> bounds;
  for (const auto& field : object[name].items()) {
    if (!is_measure(field.key()))
      throw text::Error(msg("manifest-unknown-counter", {{"name", text::excerpt(field.key())}}));
    bounds.push_back({field.key(), whole_number(field.value(), field.key())});
  }
  return bounds;
}

ExerciseCase parse_case(const nlohmann::json& object) {
  allow_only(object, {"label", "args", "defines", "schedule", "provokes", "at_most", "at_least"});
  ExerciseCase result{.label = text_field(object, "label"),
                      .arguments = words_field(object, "args"),
                      .defines = words_field(object, "defines"),
                      .provoked = words_field(object, "provokes"),
                      .at_most = bounds_field(object, "at_most"),
                      .at_least = bounds_field(object, "at_least")};
  if (object.contains("schedule")) result.schedule = whole_number(object["schedule"], "schedule");
  if (result.label.empty()) result.label = text_field(object, "args");
  if (result.label.empty()) throw text::Error(msg("manifest-no-label"));
  return result;
}

}  // namespace

Exercise parse_exercise(const nlohmann::json& manifest) {
  allow_only(manifest, {"version", "kind", "cases", "forbid"});
  if (!manifest.contains("version") || manifest["version"] != kExerciseVersion)
    throw text::Error(msg("manifest-version", {{"version", kExerciseVersion}}));
  const std::string kind = text_field(manifest, "kind");
  if (kind != "write" && kind != "repair" && kind != "budget")
    throw text::Error(msg("manifest-kind"));
  if (!manifest.contains("cases") || !manifest["cases"].is_array() || manifest["cases"].empty())
    throw text::Error(msg("manifest-no-cases"));

  Exercise exercise{.forbidden = words_field(manifest, "forbid")};
  for (const nlohmann::json& object : manifest["cases"])
    exercise.cases.push_back(parse_case(object));
  return exercise;
}

Exercise parse_exercise_text(const std::string& manifest) {
  try {
    return parse_exercise(nlohmann::json::parse(manifest));
  } catch (const nlohmann::json::exception& error) {
    throw text::Error(text::verbatim(error.what()));
  }
}

}  // namespace warpwalk::analysis
