// Reads an exercise.json strictly, since a misspelt budget would let every answer pass.
#include "analysis/grader/exercise.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "analysis/grader/budget.h"
#include "analysis/wording.h"

namespace warpwalk::analysis {
namespace {

constexpr int kExerciseVersion = 1;

void require(bool condition, const std::string& misuse) {
  if (!condition) throw std::invalid_argument(misuse);
}

void allow_only(const nlohmann::json& object, std::initializer_list<std::string_view> names) {
  require(object.is_object(), "an exercise and each of its cases must be an object");
  for (const auto& field : object.items()) {
    require(std::find(names.begin(), names.end(), field.key()) != names.end(),
            join("there is no field ", code(field.key())));
  }
}

std::string text_field(const nlohmann::json& object, const char* name) {
  if (!object.contains(name)) return "";
  require(object[name].is_string(), join(code(name), " must be a string"));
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
  require(value.is_number_integer() && value >= 0, join(code(name), " must be a whole number"));
  return value.get<uint64_t>();
}

std::vector<Bound> bounds_field(const nlohmann::json& object, const char* name) {
  if (!object.contains(name)) return {};
  require(object[name].is_object(), join(code(name), " must map counters to numbers"));
  std::vector<Bound> bounds;
  for (const auto& field : object[name].items()) {
    measure(field.key(), {}, {});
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
  require(!result.label.empty(), "a case needs `args` or a `label`");
  return result;
}

}  // namespace

Exercise parse_exercise(const nlohmann::json& manifest) {
  allow_only(manifest, {"version", "kind", "cases", "forbid"});
  require(manifest.contains("version") && manifest["version"] == kExerciseVersion,
          join("`version` must be ", kExerciseVersion));
  const std::string kind = text_field(manifest, "kind");
  require(kind == "write" || kind == "repair" || kind == "budget",
          "`kind` must be write, repair or budget");
  require(manifest.contains("cases") && manifest["cases"].is_array() && !manifest["cases"].empty(),
          "`cases` must list at least one case");

  Exercise exercise{.forbidden = words_field(manifest, "forbid")};
  for (const nlohmann::json& object : manifest["cases"])
    exercise.cases.push_back(parse_case(object));
  return exercise;
}

Exercise parse_exercise_text(const std::string& manifest) {
  try {
    return parse_exercise(nlohmann::json::parse(manifest));
  } catch (const nlohmann::json::exception& error) {
    throw std::invalid_argument(error.what());
  }
}

}  // namespace warpwalk::analysis
