// What a session tells the page. calls.h says what may stand in this file.
#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "lang/finding_kind.h"
#include "machine/events.h"
#include "scene/schema/options.h"
#include "scene/view.h"
#include "text/message.h"

namespace warpwalk::scene::schema {

using Document = nlohmann::json;   // TypeScript: unknown
using Positions = nlohmann::json;  // TypeScript: Record<string, number | string>

struct Nothing {};

// The request was refused, and the session is as it was.
struct Failure {
  Message error;
};

struct SourceFile {
  std::string name;
  std::string text;
};

// A line of the program. Line 0 is no place.
struct Place {
  std::string file;
  uint32_t line = 0;
};

struct Choice {
  std::string value;
  Message label;
};

// A menu if it has choices, otherwise a box for text or a slider. Change it with `set`.
struct Control {
  std::string name;
  Message label;
  std::string value;
  std::vector<Choice> choices;
  int64_t min = 0;
  int64_t max = 0;
  int64_t step = 1;
  bool typed = false;
};

// One assumption of a harness, in the words of the comment that would state it.
struct Correction {
  std::string kind;
  std::string name;
  std::string value;  // Empty takes the comment away, so that it is guessed again.
};

struct Guess : Correction {
  Message label;
  Message reason;
  std::vector<std::string> suggestions;
  bool stated = false;  // The source says it, so it is no guess.
  bool needed = false;  // There is no sound guess, and nothing runs without it.
};

// The host program takes it as the argument `--name=value`.
struct HarnessSize {
  std::string name;
  int64_t value = 0;
  std::vector<int64_t> values;  // For a slider to stop at.
};

// Its name is the one that places in it have.
struct HostProgram : SourceFile {
  std::string follows;  // The learner's file, at whose end it is read.
  uint32_t main_line = 1;
};

// What was done with a source that has no `main`.
struct Harness {
  std::string function;
  std::vector<Choice> functions;  // Choose with the option `function`.
  Message summary;
  bool failed = false;  // Some case goes wrong, and that is run unless arguments choose another.
  bool moved = false;   // Whether arguments have chosen another.
  std::vector<HarnessSize> sizes;
  // These two give the case in view.
  std::vector<std::string> arguments;
  uint64_t schedule = 0;
  std::vector<Guess> guesses;
  std::optional<HostProgram> host;  // If it can run.
};

// What `schedules` found.
struct Schedules {
  Message summary;
  std::optional<uint64_t> schedule;  // One under which the program does something else.
};

// What can be done in the profile view.
struct Profile {
  bool pinnable = false;
  bool enlargeable = false;
  std::optional<Message> pinned;  // Says which launch is.
};

// What `enlarge` found. To take it up, load again with those of the last four that it has.
struct Enlarged {
  Message summary;
  bool changed = false;
  std::vector<SourceFile> files;
  std::optional<std::vector<std::string>> args;
  std::optional<std::vector<std::string>> defines;
  std::optional<Positions> values;
};

// What there is to see, once no work is left.
struct State {
  std::string view;
  // Those that the options allow and that apply to this program. Change with `set`, as "view".
  std::vector<Choice> views;
  // Those that the options show; "launch" is one when there are several.
  std::vector<Control> controls;
  uint32_t steps = 0;  // Times run from 0 to this.
  // Where to go now: the opening frame, a finding, or the old time in the new view.
  double time = 0;
  bool debuggable = false;      // Whether this view follows a launch's threads.
  std::vector<StepUnit> units;  // Those by which `seek` can go from here.
  std::optional<double> zoom;   // If the view takes `steer`. At 1 it shows everything.
  // The launch's sizes, for choosing a thread by its numbers.
  std::optional<std::vector<uint32_t>> grid;
  std::optional<std::vector<uint32_t>> block;
  // Whether the reader has selected something. A `select` that names nothing undoes that.
  bool selected = false;
  std::optional<Message> notice;  // Such as why the recording is incomplete.
  std::optional<Message> caveat;  // That the launch drawn is a stand-in for a library's.
  // After a lenient load: the options that did not fit this program, and were passed over.
  std::optional<std::vector<Message>> option_errors;
  std::optional<Harness> harness;
  bool schedulable = false;            // Whether `schedules` has anything to try.
  std::optional<Schedules> schedules;  // Only in answer to that.
  std::optional<Profile> profile;
  std::optional<Enlarged> enlarged;  // Only in answer to `enlarge`.
};

struct Progress {
  std::optional<double> fraction;  // Of the loop or the launch that is running, if it is counted.
  Message phrase;
  // In a long run: sentences on the time left and on what to shrink, and where that is set.
  std::optional<Message> outlook = {};
  std::optional<Place> size = {};
  // The views that need not wait for this work. A `set` may go to one of them at once.
  std::optional<std::vector<std::string>> views = {};
};

struct Printed {
  machine::Channel channel = machine::Channel::Out;
  std::string text;
};

// With `progress`, call `advance` until a reply has `state` instead.
struct Work {
  std::optional<Progress> progress;
  std::optional<State> state;
  std::vector<Printed> output;  // What the program has printed since the last reply.
};

// A line of source, cut around the one character at which a message points.
struct Excerpt {
  std::string before;
  std::string marked;  // Empty at the end of the line.
  std::string after;
};

// A message about one character of the source.
struct Annotation : Place {
  uint32_t column = 0;  // In code points, from 1.
  Message message;
  std::optional<Excerpt> excerpt;
};

struct Finding : Annotation {
  std::string kind;
  lang::Severity severity = lang::Severity::Error;
  std::vector<std::string> advice;  // In paragraphs.
  std::vector<Annotation> related;
  bool pictured = false;  // Whether the call `finding` can show it.
};

// Counters, ready to show beside their line.
struct LineNote : Place {
  Message label;
  Message detail;
  std::optional<double> share = {};  // Of the launch's estimated time, in a profile.
};

// Only a profile has been made, so nothing was looked for and the output is not the program's.
struct Unchecked {
  Message verdict;
  Message reason;
};

struct WrittenFile {
  std::string name;
  uint64_t size = 0;
};

struct Result {
  int status = 0;  // As the command's exit status.
  std::vector<Finding> findings;
  std::vector<WrittenFile> files;
  std::vector<LineNote> lines;       // Of the launch in view.
  std::optional<Message> time_note;  // To show beside output that may hold simulated times.
  std::optional<Unchecked> unchecked;
};

// An error or a warning of the compiler's, under one line's columns.
struct Problem : Place {
  uint32_t column = 0;
  uint32_t end_column = 0;  // Past the last, and perhaps past the end of the line.
  lang::Severity severity = lang::Severity::Error;
  Message message;
  std::vector<std::string> advice;
};

struct Problems {
  std::vector<Problem> problems;
};

struct Lesson {
  Message summary;
  std::string address;  // Within the site.
};

struct KnownName {
  std::string text;
  std::string kind;  // Such as "variable" or "function".
  std::vector<std::string> declarations;
  bool own = false;              // The learner declared it.
  std::optional<Lesson> lesson;  // Of a built-in.
};

struct KnownNames {
  std::vector<KnownName> names;
};

struct Variable {
  std::string name;
  std::string type;
  Message value;
  bool changed = false;
};

struct Variables {
  // Such as "block (0, 1), thread (2, 3)", or "the host", which has no coordinates.
  Message label;
  std::optional<std::vector<uint32_t>> block;
  std::optional<std::vector<uint32_t>> thread;
  std::vector<Variable> values;
};

struct Raster {
  uint32_t width = 0;
  uint32_t height = 0;
  Box shown;  // The part that is drawn, in its own pixels.
};

// Its shapes come apart from it, as floats, and so do its images' pixels, one image after another.
struct Frame {
  float width = 0;
  float height = 0;
  std::vector<std::string> texts;
  std::vector<Raster> images;
  std::string description;
  std::vector<Place> lines;
  bool pointing = false;  // Whether the pointer is over something that a click would select.
  // Present when asked for, if a thread is followed or the debugger has stopped the host.
  std::optional<Variables> variables;
};

struct Bookmark {
  FigureOptions options;
};

struct Still {
  std::string svg;
};

struct GradedCase {
  std::string label;
  bool passed = false;
  Message message;
  Message advice;
};

struct CaseOutput {
  std::string label;
  std::string text;
};

struct Grade {
  bool passed = false;
  std::vector<GradedCase> cases;
  Message notice;  // What of the learner's text was not graded; empty if all of it was.
  std::optional<CaseOutput> printed;  // What the answer printed in one of the cases.
  std::optional<Finding> finding;     // Behind the failure.
  // The smallest failing case, as options for `load`, if a picture of it would be true.
  std::optional<FigureOptions> failing;
};

struct Grading {
  std::optional<Progress> progress;
  std::optional<Grade> grade;
};

// What nvcc will want, and no option or added file can give it.
struct Obstacle : Place {
  Message message;
  Message advice;
};

// As `warpwalk build-plan` prints it: see docs/reference/downloads.md.
struct BuildPlan {
  std::vector<std::string> command;
  std::string executable;
  std::vector<std::string> sources;
  int standard = 0;
  int architecture = 0;
  bool relocatable = false;
  std::vector<std::string> options;
  std::vector<std::string> include_directories;
  std::vector<std::string> libraries;
  std::vector<SourceFile> added_files;
  std::vector<Obstacle> obstacles;
  std::optional<SourceFile> harnessed;  // With no `main`: the file to build, which has one added.
};

}  // namespace warpwalk::scene::schema
