// Generated from src/scene/schema/ by `node scripts/schema/generate.ts`. Do not edit.

#pragma once

#include <array>
#include <string_view>

#include "scene/schema/calls.h"
#include "scene/shape.h"

namespace warpwalk::scene::schema {

template <class Struct>
struct Fields {};
template <class Enum>
inline constexpr auto kEnumerators = nullptr;

template <>
struct Fields<Failure> {
  static constexpr auto kNames = std::array<std::string_view, 1>{"error"};
  static void visit(auto& self, auto take) { take("error", self.error); }
};

template <>
struct Fields<At> {
  static constexpr auto kNames = std::array<std::string_view, 2>{"time", "width"};
  static void visit(auto& self, auto take) {
    take("time", self.time);
    take("width", self.width);
  }
};

template <>
struct Fields<Action> {
  static constexpr auto kNames = std::array<std::string_view, 3>{"time", "width", "milliseconds"};
  static void visit(auto& self, auto take) {
    take("time", self.time);
    take("width", self.width);
    take("milliseconds", self.milliseconds);
  }
};

template <>
struct Fields<SourceFile> {
  static constexpr auto kNames = std::array<std::string_view, 2>{"name", "text"};
  static void visit(auto& self, auto take) {
    take("name", self.name);
    take("text", self.text);
  }
};

template <>
struct Fields<Slider> {
  static constexpr auto kNames =
      std::array<std::string_view, 7>{"name", "label", "value", "min", "max", "step", "values"};
  static void visit(auto& self, auto take) {
    take("name", self.name);
    take("label", self.label);
    take("value", self.value);
    take("min", self.min);
    take("max", self.max);
    take("step", self.step);
    take("values", self.values);
  }
};

template <>
struct Fields<Selection> {
  static constexpr auto kNames =
      std::array<std::string_view, 4>{"block", "thread", "cell", "round"};
  static void visit(auto& self, auto take) {
    take("block", self.block);
    take("thread", self.thread);
    take("cell", self.cell);
    take("round", self.round);
  }
};

template <>
struct Fields<Measurement> {
  static constexpr auto kNames = std::array<std::string_view, 3>{"launch", "arg", "ms"};
  static void visit(auto& self, auto take) {
    take("launch", self.launch);
    take("arg", self.arg);
    take("ms", self.ms);
  }
};

template <>
struct Fields<Breakpoint> {
  static constexpr auto kNames = std::array<std::string_view, 3>{"file", "line", "condition"};
  static void visit(auto& self, auto take) {
    take("file", self.file);
    take("line", self.line);
    take("condition", self.condition);
  }
};

template <>
struct Fields<FigureOptions> {
  static constexpr auto kNames = std::array<std::string_view, 24>{
      "args",     "defines", "input",    "schedule",    "function", "sliders",
      "expect",   "view",    "views",    "launch",      "compare",  "finding",
      "arrays",   "shapes",  "select",   "time",        "settings", "controls",
      "measured", "edit",    "debugger", "breakpoints", "output",   "autoplay"};
  static void visit(auto& self, auto take) {
    take("args", self.args);
    take("defines", self.defines);
    take("input", self.input);
    take("schedule", self.schedule);
    take("function", self.function);
    take("sliders", self.sliders);
    take("expect", self.expect);
    take("view", self.view);
    take("views", self.views);
    take("launch", self.launch);
    take("compare", self.compare);
    take("finding", self.finding);
    take("arrays", self.arrays);
    take("shapes", self.shapes);
    take("select", self.select);
    take("time", self.time);
    take("settings", self.settings);
    take("controls", self.controls);
    take("measured", self.measured);
    take("edit", self.edit);
    take("debugger", self.debugger);
    take("breakpoints", self.breakpoints);
    take("output", self.output);
    take("autoplay", self.autoplay);
  }
};

template <>
struct Fields<LoadRequest> {
  static constexpr auto kNames = std::array<std::string_view, 9>{
      "time", "width", "milliseconds", "files", "options", "values", "keep", "lenient", "height"};
  static void visit(auto& self, auto take) {
    take("time", self.time);
    take("width", self.width);
    take("milliseconds", self.milliseconds);
    take("files", self.files);
    take("options", self.options);
    take("values", self.values);
    take("keep", self.keep);
    take("lenient", self.lenient);
    take("height", self.height);
  }
};

template <>
struct Fields<Place> {
  static constexpr auto kNames = std::array<std::string_view, 2>{"file", "line"};
  static void visit(auto& self, auto take) {
    take("file", self.file);
    take("line", self.line);
  }
};

template <>
struct Fields<Progress> {
  static constexpr auto kNames =
      std::array<std::string_view, 5>{"fraction", "phrase", "outlook", "size", "views"};
  static void visit(auto& self, auto take) {
    take("fraction", self.fraction);
    take("phrase", self.phrase);
    take("outlook", self.outlook);
    take("size", self.size);
    take("views", self.views);
  }
};

template <>
struct Fields<Choice> {
  static constexpr auto kNames = std::array<std::string_view, 2>{"value", "label"};
  static void visit(auto& self, auto take) {
    take("value", self.value);
    take("label", self.label);
  }
};

template <>
struct Fields<Control> {
  static constexpr auto kNames = std::array<std::string_view, 8>{
      "name", "label", "value", "choices", "min", "max", "step", "typed"};
  static void visit(auto& self, auto take) {
    take("name", self.name);
    take("label", self.label);
    take("value", self.value);
    take("choices", self.choices);
    take("min", self.min);
    take("max", self.max);
    take("step", self.step);
    take("typed", self.typed);
  }
};

template <>
inline constexpr auto kEnumerators<StepUnit> =
    std::array<std::string_view, 4>{"line", "warp", "barrier", "breakpoint"};

template <>
struct Fields<HarnessSize> {
  static constexpr auto kNames = std::array<std::string_view, 3>{"name", "value", "values"};
  static void visit(auto& self, auto take) {
    take("name", self.name);
    take("value", self.value);
    take("values", self.values);
  }
};

template <>
struct Fields<Correction> {
  static constexpr auto kNames = std::array<std::string_view, 3>{"kind", "name", "value"};
  static void visit(auto& self, auto take) {
    take("kind", self.kind);
    take("name", self.name);
    take("value", self.value);
  }
};

template <>
struct Fields<Guess> {
  static constexpr auto kNames = std::array<std::string_view, 8>{
      "kind", "name", "value", "label", "reason", "suggestions", "stated", "needed"};
  static void visit(auto& self, auto take) {
    take("kind", self.kind);
    take("name", self.name);
    take("value", self.value);
    take("label", self.label);
    take("reason", self.reason);
    take("suggestions", self.suggestions);
    take("stated", self.stated);
    take("needed", self.needed);
  }
};

template <>
struct Fields<HostProgram> {
  static constexpr auto kNames =
      std::array<std::string_view, 4>{"name", "text", "follows", "main_line"};
  static void visit(auto& self, auto take) {
    take("name", self.name);
    take("text", self.text);
    take("follows", self.follows);
    take("main_line", self.main_line);
  }
};

template <>
struct Fields<Harness> {
  static constexpr auto kNames =
      std::array<std::string_view, 10>{"function", "functions", "summary",  "failed",  "moved",
                                       "sizes",    "arguments", "schedule", "guesses", "host"};
  static void visit(auto& self, auto take) {
    take("function", self.function);
    take("functions", self.functions);
    take("summary", self.summary);
    take("failed", self.failed);
    take("moved", self.moved);
    take("sizes", self.sizes);
    take("arguments", self.arguments);
    take("schedule", self.schedule);
    take("guesses", self.guesses);
    take("host", self.host);
  }
};

template <>
struct Fields<Schedules> {
  static constexpr auto kNames = std::array<std::string_view, 2>{"summary", "schedule"};
  static void visit(auto& self, auto take) {
    take("summary", self.summary);
    take("schedule", self.schedule);
  }
};

template <>
struct Fields<Profile> {
  static constexpr auto kNames =
      std::array<std::string_view, 3>{"pinnable", "enlargeable", "pinned"};
  static void visit(auto& self, auto take) {
    take("pinnable", self.pinnable);
    take("enlargeable", self.enlargeable);
    take("pinned", self.pinned);
  }
};

template <>
struct Fields<Enlarged> {
  static constexpr auto kNames =
      std::array<std::string_view, 6>{"summary", "changed", "files", "args", "defines", "values"};
  static void visit(auto& self, auto take) {
    take("summary", self.summary);
    take("changed", self.changed);
    take("files", self.files);
    take("args", self.args);
    take("defines", self.defines);
    take("values", self.values);
  }
};

template <>
struct Fields<State> {
  static constexpr auto kNames = std::array<std::string_view, 19>{
      "view",    "views",       "controls",  "steps",    "time",    "debuggable", "units",
      "zoom",    "grid",        "block",     "selected", "notice",  "caveat",     "option_errors",
      "harness", "schedulable", "schedules", "profile",  "enlarged"};
  static void visit(auto& self, auto take) {
    take("view", self.view);
    take("views", self.views);
    take("controls", self.controls);
    take("steps", self.steps);
    take("time", self.time);
    take("debuggable", self.debuggable);
    take("units", self.units);
    take("zoom", self.zoom);
    take("grid", self.grid);
    take("block", self.block);
    take("selected", self.selected);
    take("notice", self.notice);
    take("caveat", self.caveat);
    take("option_errors", self.option_errors);
    take("harness", self.harness);
    take("schedulable", self.schedulable);
    take("schedules", self.schedules);
    take("profile", self.profile);
    take("enlarged", self.enlarged);
  }
};

template <>
inline constexpr auto kEnumerators<machine::Channel> =
    std::array<std::string_view, 2>{"out", "error"};

template <>
struct Fields<Printed> {
  static constexpr auto kNames = std::array<std::string_view, 2>{"channel", "text"};
  static void visit(auto& self, auto take) {
    take("channel", self.channel);
    take("text", self.text);
  }
};

template <>
struct Fields<Work> {
  static constexpr auto kNames = std::array<std::string_view, 3>{"progress", "state", "output"};
  static void visit(auto& self, auto take) {
    take("progress", self.progress);
    take("state", self.state);
    take("output", self.output);
  }
};

template <>
struct Fields<AdvanceRequest> {
  static constexpr auto kNames = std::array<std::string_view, 3>{"time", "width", "milliseconds"};
  static void visit(auto& self, auto take) {
    take("time", self.time);
    take("width", self.width);
    take("milliseconds", self.milliseconds);
  }
};

template <>
struct Fields<StopRequest> {
  static constexpr auto kNames = std::array<std::string_view, 3>{"time", "width", "milliseconds"};
  static void visit(auto& self, auto take) {
    take("time", self.time);
    take("width", self.width);
    take("milliseconds", self.milliseconds);
  }
};

template <>
struct Fields<SetRequest> {
  static constexpr auto kNames =
      std::array<std::string_view, 5>{"time", "width", "milliseconds", "name", "value"};
  static void visit(auto& self, auto take) {
    take("time", self.time);
    take("width", self.width);
    take("milliseconds", self.milliseconds);
    take("name", self.name);
    take("value", self.value);
  }
};

template <>
struct Fields<PickRequest> {
  static constexpr auto kNames =
      std::array<std::string_view, 5>{"time", "width", "milliseconds", "x", "y"};
  static void visit(auto& self, auto take) {
    take("time", self.time);
    take("width", self.width);
    take("milliseconds", self.milliseconds);
    take("x", self.x);
    take("y", self.y);
  }
};

template <>
inline constexpr auto kEnumerators<Move> =
    std::array<std::string_view, 6>{"left", "right", "up", "down", "in", "out"};

template <>
struct Fields<KeyRequest> {
  static constexpr auto kNames =
      std::array<std::string_view, 4>{"time", "width", "milliseconds", "key"};
  static void visit(auto& self, auto take) {
    take("time", self.time);
    take("width", self.width);
    take("milliseconds", self.milliseconds);
    take("key", self.key);
  }
};

template <>
struct Fields<Point> {
  static constexpr auto kNames = std::array<std::string_view, 2>{"x", "y"};
  static void visit(auto& self, auto take) {
    take("x", self.x);
    take("y", self.y);
  }
};

template <>
struct Fields<SteerRequest> {
  static constexpr auto kNames =
      std::array<std::string_view, 6>{"time", "width", "milliseconds", "factor", "about", "shift"};
  static void visit(auto& self, auto take) {
    take("time", self.time);
    take("width", self.width);
    take("milliseconds", self.milliseconds);
    take("factor", self.factor);
    take("about", self.about);
    take("shift", self.shift);
  }
};

template <>
struct Fields<SelectRequest> {
  static constexpr auto kNames =
      std::array<std::string_view, 4>{"time", "width", "milliseconds", "selection"};
  static void visit(auto& self, auto take) {
    take("time", self.time);
    take("width", self.width);
    take("milliseconds", self.milliseconds);
    take("selection", self.selection);
  }
};

template <>
struct Fields<FindingRequest> {
  static constexpr auto kNames =
      std::array<std::string_view, 4>{"time", "width", "milliseconds", "index"};
  static void visit(auto& self, auto take) {
    take("time", self.time);
    take("width", self.width);
    take("milliseconds", self.milliseconds);
    take("index", self.index);
  }
};

template <>
struct Fields<LineRequest> {
  static constexpr auto kNames =
      std::array<std::string_view, 5>{"time", "width", "milliseconds", "file", "line"};
  static void visit(auto& self, auto take) {
    take("time", self.time);
    take("width", self.width);
    take("milliseconds", self.milliseconds);
    take("file", self.file);
    take("line", self.line);
  }
};

template <>
struct Fields<SeekRequest> {
  static constexpr auto kNames = std::array<std::string_view, 6>{
      "time", "width", "milliseconds", "unit", "direction", "breakpoints"};
  static void visit(auto& self, auto take) {
    take("time", self.time);
    take("width", self.width);
    take("milliseconds", self.milliseconds);
    take("unit", self.unit);
    take("direction", self.direction);
    take("breakpoints", self.breakpoints);
  }
};

template <>
struct Fields<SchedulesRequest> {
  static constexpr auto kNames = std::array<std::string_view, 3>{"time", "width", "milliseconds"};
  static void visit(auto& self, auto take) {
    take("time", self.time);
    take("width", self.width);
    take("milliseconds", self.milliseconds);
  }
};

template <>
struct Fields<RunRequest> {
  static constexpr auto kNames = std::array<std::string_view, 3>{"time", "width", "milliseconds"};
  static void visit(auto& self, auto take) {
    take("time", self.time);
    take("width", self.width);
    take("milliseconds", self.milliseconds);
  }
};

template <>
struct Fields<PinRequest> {
  static constexpr auto kNames =
      std::array<std::string_view, 4>{"time", "width", "milliseconds", "pinned"};
  static void visit(auto& self, auto take) {
    take("time", self.time);
    take("width", self.width);
    take("milliseconds", self.milliseconds);
    take("pinned", self.pinned);
  }
};

template <>
struct Fields<EnlargeRequest> {
  static constexpr auto kNames = std::array<std::string_view, 3>{"time", "width", "milliseconds"};
  static void visit(auto& self, auto take) {
    take("time", self.time);
    take("width", self.width);
    take("milliseconds", self.milliseconds);
  }
};

template <>
struct Fields<ResultRequest> {
  static constexpr auto kNames = std::array<std::string_view, 0>{};
  static void visit(auto& /*self*/, auto /*take*/) {}
};

template <>
struct Fields<Excerpt> {
  static constexpr auto kNames = std::array<std::string_view, 3>{"before", "marked", "after"};
  static void visit(auto& self, auto take) {
    take("before", self.before);
    take("marked", self.marked);
    take("after", self.after);
  }
};

template <>
struct Fields<Annotation> {
  static constexpr auto kNames =
      std::array<std::string_view, 5>{"file", "line", "column", "message", "excerpt"};
  static void visit(auto& self, auto take) {
    take("file", self.file);
    take("line", self.line);
    take("column", self.column);
    take("message", self.message);
    take("excerpt", self.excerpt);
  }
};

template <>
inline constexpr auto kEnumerators<lang::Severity> =
    std::array<std::string_view, 3>{"note", "warning", "error"};

template <>
struct Fields<Finding> {
  static constexpr auto kNames =
      std::array<std::string_view, 10>{"file", "line",     "column", "message", "excerpt",
                                       "kind", "severity", "advice", "related", "pictured"};
  static void visit(auto& self, auto take) {
    take("file", self.file);
    take("line", self.line);
    take("column", self.column);
    take("message", self.message);
    take("excerpt", self.excerpt);
    take("kind", self.kind);
    take("severity", self.severity);
    take("advice", self.advice);
    take("related", self.related);
    take("pictured", self.pictured);
  }
};

template <>
struct Fields<WrittenFile> {
  static constexpr auto kNames = std::array<std::string_view, 2>{"name", "size"};
  static void visit(auto& self, auto take) {
    take("name", self.name);
    take("size", self.size);
  }
};

template <>
struct Fields<LineNote> {
  static constexpr auto kNames =
      std::array<std::string_view, 5>{"file", "line", "label", "detail", "share"};
  static void visit(auto& self, auto take) {
    take("file", self.file);
    take("line", self.line);
    take("label", self.label);
    take("detail", self.detail);
    take("share", self.share);
  }
};

template <>
struct Fields<Unchecked> {
  static constexpr auto kNames = std::array<std::string_view, 2>{"verdict", "reason"};
  static void visit(auto& self, auto take) {
    take("verdict", self.verdict);
    take("reason", self.reason);
  }
};

template <>
struct Fields<Result> {
  static constexpr auto kNames = std::array<std::string_view, 6>{
      "status", "findings", "files", "lines", "time_note", "unchecked"};
  static void visit(auto& self, auto take) {
    take("status", self.status);
    take("findings", self.findings);
    take("files", self.files);
    take("lines", self.lines);
    take("time_note", self.time_note);
    take("unchecked", self.unchecked);
  }
};

template <>
struct Fields<ReportRequest> {
  static constexpr auto kNames = std::array<std::string_view, 0>{};
  static void visit(auto& /*self*/, auto /*take*/) {}
};

template <>
struct Fields<FrameRequest> {
  static constexpr auto kNames =
      std::array<std::string_view, 4>{"time", "width", "hover", "variables"};
  static void visit(auto& self, auto take) {
    take("time", self.time);
    take("width", self.width);
    take("hover", self.hover);
    take("variables", self.variables);
  }
};

template <>
struct Fields<Box> {
  static constexpr auto kNames = std::array<std::string_view, 4>{"x", "y", "w", "h"};
  static void visit(auto& self, auto take) {
    take("x", self.x);
    take("y", self.y);
    take("w", self.w);
    take("h", self.h);
  }
};

template <>
struct Fields<Raster> {
  static constexpr auto kNames = std::array<std::string_view, 3>{"width", "height", "shown"};
  static void visit(auto& self, auto take) {
    take("width", self.width);
    take("height", self.height);
    take("shown", self.shown);
  }
};

template <>
struct Fields<Variable> {
  static constexpr auto kNames =
      std::array<std::string_view, 4>{"name", "type", "value", "changed"};
  static void visit(auto& self, auto take) {
    take("name", self.name);
    take("type", self.type);
    take("value", self.value);
    take("changed", self.changed);
  }
};

template <>
struct Fields<Variables> {
  static constexpr auto kNames =
      std::array<std::string_view, 4>{"label", "block", "thread", "values"};
  static void visit(auto& self, auto take) {
    take("label", self.label);
    take("block", self.block);
    take("thread", self.thread);
    take("values", self.values);
  }
};

template <>
struct Fields<Frame> {
  static constexpr auto kNames = std::array<std::string_view, 8>{
      "width", "height", "texts", "images", "description", "lines", "pointing", "variables"};
  static void visit(auto& self, auto take) {
    take("width", self.width);
    take("height", self.height);
    take("texts", self.texts);
    take("images", self.images);
    take("description", self.description);
    take("lines", self.lines);
    take("pointing", self.pointing);
    take("variables", self.variables);
  }
};

template <>
struct Fields<OptionsRequest> {
  static constexpr auto kNames = std::array<std::string_view, 2>{"time", "width"};
  static void visit(auto& self, auto take) {
    take("time", self.time);
    take("width", self.width);
  }
};

template <>
struct Fields<Bookmark> {
  static constexpr auto kNames = std::array<std::string_view, 1>{"options"};
  static void visit(auto& self, auto take) { take("options", self.options); }
};

template <>
struct Fields<SvgRequest> {
  static constexpr auto kNames = std::array<std::string_view, 2>{"time", "width"};
  static void visit(auto& self, auto take) {
    take("time", self.time);
    take("width", self.width);
  }
};

template <>
struct Fields<Still> {
  static constexpr auto kNames = std::array<std::string_view, 1>{"svg"};
  static void visit(auto& self, auto take) { take("svg", self.svg); }
};

template <>
struct Fields<FileRequest> {
  static constexpr auto kNames = std::array<std::string_view, 1>{"name"};
  static void visit(auto& self, auto take) { take("name", self.name); }
};

template <>
struct Fields<Nothing> {
  static constexpr auto kNames = std::array<std::string_view, 0>{};
  static void visit(auto& /*self*/, auto /*take*/) {}
};

template <>
struct Fields<TypedProgram> {
  static constexpr auto kNames = std::array<std::string_view, 2>{"files", "defines"};
  static void visit(auto& self, auto take) {
    take("files", self.files);
    take("defines", self.defines);
  }
};

template <>
struct Fields<CheckRequest> {
  static constexpr auto kNames = std::array<std::string_view, 2>{"files", "defines"};
  static void visit(auto& self, auto take) {
    take("files", self.files);
    take("defines", self.defines);
  }
};

template <>
struct Fields<Problem> {
  static constexpr auto kNames = std::array<std::string_view, 7>{
      "file", "line", "column", "end_column", "severity", "message", "advice"};
  static void visit(auto& self, auto take) {
    take("file", self.file);
    take("line", self.line);
    take("column", self.column);
    take("end_column", self.end_column);
    take("severity", self.severity);
    take("message", self.message);
    take("advice", self.advice);
  }
};

template <>
struct Fields<Problems> {
  static constexpr auto kNames = std::array<std::string_view, 1>{"problems"};
  static void visit(auto& self, auto take) { take("problems", self.problems); }
};

template <>
struct Fields<AtCaret> {
  static constexpr auto kNames =
      std::array<std::string_view, 5>{"files", "defines", "file", "line", "column"};
  static void visit(auto& self, auto take) {
    take("files", self.files);
    take("defines", self.defines);
    take("file", self.file);
    take("line", self.line);
    take("column", self.column);
  }
};

template <>
struct Fields<CompleteRequest> {
  static constexpr auto kNames =
      std::array<std::string_view, 5>{"files", "defines", "file", "line", "column"};
  static void visit(auto& self, auto take) {
    take("files", self.files);
    take("defines", self.defines);
    take("file", self.file);
    take("line", self.line);
    take("column", self.column);
  }
};

template <>
struct Fields<Lesson> {
  static constexpr auto kNames = std::array<std::string_view, 2>{"summary", "address"};
  static void visit(auto& self, auto take) {
    take("summary", self.summary);
    take("address", self.address);
  }
};

template <>
struct Fields<KnownName> {
  static constexpr auto kNames =
      std::array<std::string_view, 5>{"text", "kind", "declarations", "own", "lesson"};
  static void visit(auto& self, auto take) {
    take("text", self.text);
    take("kind", self.kind);
    take("declarations", self.declarations);
    take("own", self.own);
    take("lesson", self.lesson);
  }
};

template <>
struct Fields<KnownNames> {
  static constexpr auto kNames = std::array<std::string_view, 1>{"names"};
  static void visit(auto& self, auto take) { take("names", self.names); }
};

template <>
struct Fields<DescribeRequest> {
  static constexpr auto kNames =
      std::array<std::string_view, 5>{"files", "defines", "file", "line", "column"};
  static void visit(auto& self, auto take) {
    take("files", self.files);
    take("defines", self.defines);
    take("file", self.file);
    take("line", self.line);
    take("column", self.column);
  }
};

template <>
struct Fields<BuildPlanRequest> {
  static constexpr auto kNames = std::array<std::string_view, 3>{"files", "defines", "function"};
  static void visit(auto& self, auto take) {
    take("files", self.files);
    take("defines", self.defines);
    take("function", self.function);
  }
};

template <>
struct Fields<Obstacle> {
  static constexpr auto kNames =
      std::array<std::string_view, 4>{"file", "line", "message", "advice"};
  static void visit(auto& self, auto take) {
    take("file", self.file);
    take("line", self.line);
    take("message", self.message);
    take("advice", self.advice);
  }
};

template <>
struct Fields<BuildPlan> {
  static constexpr auto kNames = std::array<std::string_view, 12>{
      "command", "executable",          "sources",   "standard",    "architecture", "relocatable",
      "options", "include_directories", "libraries", "added_files", "obstacles",    "harnessed"};
  static void visit(auto& self, auto take) {
    take("command", self.command);
    take("executable", self.executable);
    take("sources", self.sources);
    take("standard", self.standard);
    take("architecture", self.architecture);
    take("relocatable", self.relocatable);
    take("options", self.options);
    take("include_directories", self.include_directories);
    take("libraries", self.libraries);
    take("added_files", self.added_files);
    take("obstacles", self.obstacles);
    take("harnessed", self.harnessed);
  }
};

template <>
struct Fields<CorrectRequest> {
  static constexpr auto kNames =
      std::array<std::string_view, 4>{"files", "defines", "function", "corrections"};
  static void visit(auto& self, auto take) {
    take("files", self.files);
    take("defines", self.defines);
    take("function", self.function);
    take("corrections", self.corrections);
  }
};

template <>
struct Fields<GradeRequest> {
  static constexpr auto kNames = std::array<std::string_view, 3>{"files", "answer", "exercise"};
  static void visit(auto& self, auto take) {
    take("files", self.files);
    take("answer", self.answer);
    take("exercise", self.exercise);
  }
};

template <>
struct Fields<GradingRequest> {
  static constexpr auto kNames = std::array<std::string_view, 1>{"milliseconds"};
  static void visit(auto& self, auto take) { take("milliseconds", self.milliseconds); }
};

template <>
struct Fields<GradedCase> {
  static constexpr auto kNames =
      std::array<std::string_view, 4>{"label", "passed", "message", "advice"};
  static void visit(auto& self, auto take) {
    take("label", self.label);
    take("passed", self.passed);
    take("message", self.message);
    take("advice", self.advice);
  }
};

template <>
struct Fields<CaseOutput> {
  static constexpr auto kNames = std::array<std::string_view, 2>{"label", "text"};
  static void visit(auto& self, auto take) {
    take("label", self.label);
    take("text", self.text);
  }
};

template <>
struct Fields<Grade> {
  static constexpr auto kNames =
      std::array<std::string_view, 6>{"passed", "cases", "notice", "printed", "finding", "failing"};
  static void visit(auto& self, auto take) {
    take("passed", self.passed);
    take("cases", self.cases);
    take("notice", self.notice);
    take("printed", self.printed);
    take("finding", self.finding);
    take("failing", self.failing);
  }
};

template <>
struct Fields<Grading> {
  static constexpr auto kNames = std::array<std::string_view, 2>{"progress", "grade"};
  static void visit(auto& self, auto take) {
    take("progress", self.progress);
    take("grade", self.grade);
  }
};

// Gives the name of each call, and a blank request for it.
void visit_calls(auto take) {
  take("load", LoadRequest{});
  take("advance", AdvanceRequest{});
  take("stop", StopRequest{});
  take("set", SetRequest{});
  take("pick", PickRequest{});
  take("key", KeyRequest{});
  take("steer", SteerRequest{});
  take("select", SelectRequest{});
  take("finding", FindingRequest{});
  take("line", LineRequest{});
  take("seek", SeekRequest{});
  take("schedules", SchedulesRequest{});
  take("run", RunRequest{});
  take("pin", PinRequest{});
  take("enlarge", EnlargeRequest{});
  take("result", ResultRequest{});
  take("report", ReportRequest{});
  take("frame", FrameRequest{});
  take("options", OptionsRequest{});
  take("svg", SvgRequest{});
  take("file", FileRequest{});
  take("check", CheckRequest{});
  take("complete", CompleteRequest{});
  take("describe", DescribeRequest{});
  take("build_plan", BuildPlanRequest{});
  take("correct", CorrectRequest{});
  take("grade", GradeRequest{});
  take("grading", GradingRequest{});
}

inline auto floats_of(const Shape& shape) {
  return std::array{static_cast<float>(shape.kind),  static_cast<float>(shape.role),
                    static_cast<float>(shape.flags), static_cast<float>(shape.box.x),
                    static_cast<float>(shape.box.y), static_cast<float>(shape.box.w),
                    static_cast<float>(shape.box.h), static_cast<float>(shape.size),
                    static_cast<float>(shape.curve), static_cast<float>(shape.opacity),
                    static_cast<float>(shape.text)};
}

}  // namespace warpwalk::scene::schema
