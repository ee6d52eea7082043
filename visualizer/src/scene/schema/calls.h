// What the page may ask of a session. `BuildPlanRequest` is the call "build_plan".
//
// This file, options.h and replies.h are the protocol's one definition. After a change, run
// `node scripts/schema/generate.ts`, which writes fields.h and web/protocol.ts from them. It reads
// structs of plain fields, with at most one base, and the comments beside them.
#pragma once

#include <cstdint>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "scene/schema/options.h"
#include "scene/schema/replies.h"
#include "scene/view.h"

namespace warpwalk::scene::schema {

using Sign = int;  // TypeScript: 1 | -1

// Where the picture stands. A change of width lays the view out again.
struct At {
  std::optional<double> time;  // 0 by default. It counts only beside a width.
  std::optional<float> width;
};

// Something that may take long. It is worked on for a slice of time, and `advance` goes on with it.
struct Action : At {
  using Reply = Work;
  std::optional<double> milliseconds;  // 12 by default.
};

// Compiles every source file that no other includes, and starts to run. With no files, only the
// calculators have anything to show.
struct LoadRequest : Action {
  std::vector<SourceFile> files;
  std::optional<FigureOptions> options;
  std::optional<Positions> values;  // Of the sliders, where they have been moved.
  // Carries the view, launch, settings and selection over from the last load, where they apply.
  std::optional<bool> keep;
  // Whether an option that names something this program lacks is passed over, or an error.
  std::optional<bool> lenient;
  std::optional<float> height;  // For a wide picture to keep within, as far as its labels allow.
};

struct AdvanceRequest : Action {};

// Ends the run or the replay here, and keeps what there is.
struct StopRequest : Action {};

struct SetRequest : Action {
  std::string name;
  std::string value;
};

struct PickRequest : Action {
  float x = 0;
  float y = 0;
};

struct KeyRequest : Action {
  Move key = Move::Left;
};

// Zooms and pans a view whose state has a `zoom`.
struct SteerRequest : Action {
  float factor = 1;            // Of the zoom.
  std::optional<Point> about;  // Stays where it is. Without it, the selection does.
  Point shift;                 // Of the picture, after that.
};

struct SelectRequest : Action {
  Selection selection;
};

// Goes to the moment and the threads of the result's finding with this index.
struct FindingRequest : Action {
  uint32_t index = 0;
};

// Goes to the nearest moment at which that line runs, and stays put if there is none.
struct LineRequest : Action {
  std::string file;
  uint32_t line = 0;
};

// The debugger. It may change the view, launch and selection. `notice` says when nothing was found.
struct SeekRequest : Action {
  StepUnit unit = StepUnit::Line;
  Sign direction = 1;
  std::optional<std::vector<Breakpoint>> breakpoints;
};

// Runs a whole program again under other schedules. The picture stays.
struct SchedulesRequest : Action {};

// Makes the checked run, where only a profile has been made. The picture stays.
struct RunRequest : Action {};

// Keeps the profile's launch for later runs to be compared with, or lets it go.
struct PinRequest : Action {
  bool pinned = false;
};

// Looks for sizes at which the profile's launch is large enough. The picture stays.
struct EnlargeRequest : Action {};

struct ResultRequest {
  using Reply = Result;
};

// What `warpwalk run --report` would write.
struct ReportRequest {
  using Reply = Document;
};

// Then read `shapes()` and `pixels()`.
struct FrameRequest : At {
  using Reply = Frame;
  std::optional<Point> hover;  // Previews what a click there would select.
  std::optional<bool> variables;
};

// The view, launch, settings, selection and time that would open this picture again.
struct OptionsRequest : At {
  using Reply = Bookmark;
};

struct SvgRequest : At {
  using Reply = Still;
};

// Then read `bytes()`: those of a file that the run wrote.
struct FileRequest {
  using Reply = Nothing;
  std::string name;
};

// A program as it is being typed. Questions about one leave the picture alone.
struct TypedProgram {
  std::vector<SourceFile> files;
  std::vector<std::string> defines;
};

struct CheckRequest : TypedProgram {
  using Reply = Problems;
};

struct AtCaret : TypedProgram {
  using Reply = KnownNames;
  std::string file;
  uint32_t line = 0;
  uint32_t column = 0;  // In code points, from 1.
};

// What the word that ends there could be.
struct CompleteRequest : AtCaret {};

// The name there, if it is known.
struct DescribeRequest : AtCaret {};

// How nvcc builds a program. The picture is left alone.
struct BuildPlanRequest {
  using Reply = BuildPlan;
  std::vector<SourceFile> files;
  std::vector<std::string> defines;
  std::optional<std::string> function;  // As in the options.
};

// Writes a harness's assumptions into the source, and gives the file that has changed.
struct CorrectRequest {
  using Reply = SourceFile;
  std::vector<SourceFile> files;
  std::vector<std::string> defines;
  std::string function;
  std::vector<Correction> corrections;
};

// Starts to grade. Call `grading` until its reply has a grade; the picture is left alone.
struct GradeRequest {
  using Reply = Nothing;
  std::vector<SourceFile> files;  // The starter as it is given, then its headers.
  std::string answer;             // The starter as the learner has changed it.
  Document exercise;
};

struct GradingRequest {
  using Reply = Grading;
  std::optional<double> milliseconds;
};

}  // namespace warpwalk::scene::schema
