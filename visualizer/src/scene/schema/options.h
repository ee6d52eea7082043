// A figure's options as its author writes them. docs/reference/figures.md describes them, and
// calls.h says what may stand in this file.
#pragma once

#include <cstdint>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

namespace warpwalk::scene::schema {

// These may be written in several ways, so session/figure_options.cpp reads them itself.
using Numeric = nlohmann::json;      // TypeScript: number
using Scalar = nlohmann::json;       // TypeScript: number | string
using Words = nlohmann::json;        // TypeScript: string[] | string
using Names = nlohmann::json;        // TypeScript: string[] | "all"
using Part = nlohmann::json;         // TypeScript: string | boolean
using Coordinates = nlohmann::json;  // TypeScript: number | number[] | "last"

struct Slider {
  std::string name;
  std::optional<std::string> label;
  Scalar value;
  std::optional<Numeric> min;
  std::optional<Numeric> max;
  std::optional<Numeric> step;
  std::optional<std::vector<Scalar>> values;  // In place of min, max and step.
};

struct Breakpoint {
  std::optional<std::string> file;
  uint32_t line = 0;
  std::optional<std::string> condition;
};

struct Selection {
  // Each is `[x, y, z]`, with trailing ones left out, or a linear number.
  std::optional<Coordinates> block;
  std::optional<Coordinates> thread;
  std::optional<std::string> cell;  // Such as `c[19]` or `c[2][3]`.
  std::optional<uint32_t> round;    // Which row holds the cell, where every round is drawn.
};

// The time that a launch took on a real GPU.
struct Measurement {
  std::string launch;
  std::optional<std::string> arg;  // It holds only for a run that has this argument.
  double ms = 0;
};

struct FigureOptions {
  std::optional<Words> args;
  std::optional<Words> defines;
  std::optional<std::string> input;
  std::optional<Numeric> schedule;
  std::optional<std::string> function;  // Which to run, in a source with no `main`.
  std::optional<std::vector<Slider>> sliders;
  std::optional<Words> expect;
  std::optional<std::string> view;
  std::optional<Names> views;
  std::optional<std::string> launch;
  std::optional<std::string> compare;
  std::optional<std::string> finding;
  std::optional<Words> arrays;
  std::optional<std::map<std::string, std::string>> shapes;
  std::optional<Selection> select;
  std::optional<std::string> time;
  std::optional<std::map<std::string, std::string>> settings;
  std::optional<Names> controls;
  std::optional<std::vector<Measurement>> measured;
  // Only the page acts on the rest.
  std::optional<Part> edit;
  std::optional<bool> debugger;
  std::optional<std::vector<Breakpoint>> breakpoints;
  std::optional<bool> output;
  std::optional<bool> autoplay;
};

}  // namespace warpwalk::scene::schema
