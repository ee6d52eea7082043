// A figure's options, checked and with its sliders' positions filled in.
// docs/reference/figures.md describes them.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scene/schema/options.h"
#include "scene/view.h"

namespace warpwalk::scene {

// A selection in terms that outlive one run: coordinates and names.
struct NamedSelection {
  static constexpr uint64_t kLast = UINT64_MAX;  // as a linear number, however many there are

  std::vector<uint64_t> block;  // one number is a linear one
  std::vector<uint64_t> thread;
  std::string cell;
  std::optional<uint32_t> round;

  [[nodiscard]] bool empty() const { return block.empty() && thread.empty() && cell.empty(); }
};

// A list of names, or "all".
struct NameFilter {
  std::vector<std::string> names;
  bool all = false;

  [[nodiscard]] bool allows(std::string_view name) const;
};

using SettingMap = decltype(ViewOptions::settings);

inline constexpr std::string_view kShapePrefix = "shape.";

struct FigureOptions {
  std::vector<std::string> arguments;
  std::vector<std::string> defines;
  std::string input;
  uint64_t schedule = 0;
  std::string function;
  std::vector<std::string> expect;

  std::string view;
  NameFilter views;
  std::string launch;
  std::string compare;
  std::string finding;
  uint32_t finding_number = 0;  // among those of its kind, from 1; 0 for the most telling
  std::string time;
  NamedSelection select;
  SettingMap settings;  // `shapes` are among them as shape.NAME, and `arrays` as a list with commas
  NameFilter controls;
  std::vector<schema::Measurement> measured;
  bool checked = false;  // they speak of the output or the findings, so a profile will not do
};

// These throw BadRequest. `positions` moves some sliders from where the options put them.
FigureOptions resolve_options(const schema::FigureOptions& written,
                              const nlohmann::json& positions);
FigureOptions parse_figure_options(const nlohmann::json& options, const nlohmann::json& positions);
NamedSelection named_selection(const schema::Selection& written);

// Those that say what to run and what to draw, as a bookmark or an exercise's case has them.
schema::FigureOptions written_options(const FigureOptions& figure);

}  // namespace warpwalk::scene
