// A view is one way to picture a launch. It is laid out once, for a width and some settings, and
// then never changes: a frame is a function of the time and the selection alone.
#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "scene/shape.h"
#include "text/message.h"

namespace warpwalk::analysis {
class Timeline;
}

namespace warpwalk::scene {

// An element of one of the trace's arrays. The index of a stray access lies outside the array.
struct Cell {
  uint32_t array = 0;
  int64_t index = 0;

  bool operator==(const Cell&) const = default;
};

// What the learner points at. Every view of a launch understands it, so one selection lights up
// in all of them. With nothing selected, a view follows a thread of its own choice.
struct Selection {
  std::optional<uint64_t> block;   // linear
  std::optional<uint32_t> thread;  // linear, in `block`
  std::optional<Cell> cell;        // a shared array's cell is that of `block`
  // In a view that draws an array once for each round: which of those, counted from 0.
  std::optional<uint32_t> round = std::nullopt;
  // Time has moved on since the cell was chosen: it keeps its mark, and the step is explained.
  bool marked_only = false;
  // In a view that has neither threads nor cells: which of its parts.
  std::optional<uint32_t> part = std::nullopt;

  bool operator==(const Selection&) const = default;
};

// The arrow keys, Enter and Escape.
enum class Move : uint8_t { Left, Right, Up, Down, In, Out };

// What moves a view that can be zoomed. One that says nothing brings the selection into sight.
struct Gesture {
  float factor = 1;              // of the zoom
  std::optional<Point> about;    // stays where it is. Without it, the selection does
  Point shift;                   // of the picture
  std::optional<Move> key = {};  // that has just moved the selection
};

// How far the debugger goes at a time.
enum class StepUnit : uint8_t { Line, Warp, Barrier, Breakpoint };

// A setting that the page may offer: a menu if it has choices, otherwise a slider.
struct Control {
  struct Choice {
    std::string value;
    Message label;
  };

  std::string name;  // its key in ViewOptions::settings
  Message label;
  std::string value;  // in force now
  std::vector<Choice> choices;
  int64_t min = 0;
  int64_t max = 0;
  int64_t step = 1;
  bool hidden = false;  // free text that only a page's author sets
  bool typed = false;   // free text that the reader may set too
  Message fault;        // why free text was passed over, if it was
};

struct ViewOptions {
  float width = 720;  // layouts reflow down to 300
  // A view ignores names that it does not know, and uses its default for a value that it cannot.
  std::map<std::string, std::string, std::less<>> settings;
  // Cells shrink to keep the picture within this, as far as their labels can still be read.
  float height = std::numeric_limits<float>::infinity();
};

class View {
 public:
  View() = default;
  View(const View&) = delete;
  View& operator=(const View&) = delete;
  virtual ~View() = default;

  // Times run from 0 to steps(). A whole time is a picture at rest; between k - 1 and k, things
  // travel to where they are at k. A still picture has no steps.
  [[nodiscard]] virtual uint32_t steps() const { return 0; }
  [[nodiscard]] virtual uint32_t opening_step() const { return steps(); }

  // If there is one, step k shows its moment k - 1 just over.
  [[nodiscard]] virtual const analysis::Timeline* timeline() const { return nullptr; }

  // Its size is the same at every time and for every selection.
  [[nodiscard]] virtual Frame frame(double time, const Selection& selection) const = 0;

  // What pointing here would select; nothing where there is nothing to select.
  [[nodiscard]] virtual std::optional<Selection> hit(Point /*point*/, double /*time*/,
                                                     const Selection& /*selection*/) const {
    return std::nullopt;
  }
  // The step that pointing here goes to, in a view that lays time out on the page.
  [[nodiscard]] virtual std::optional<uint32_t> step_at(Point /*point*/, double /*time*/,
                                                        const Selection& /*selection*/) const {
    return std::nullopt;
  }
  [[nodiscard]] virtual Selection move(const Selection& selection, Move /*move*/) const {
    return selection;
  }
  [[nodiscard]] virtual std::vector<Control> controls() const { return {}; }

  // Nothing unless it can be zoomed. At 1 it shows everything.
  [[nodiscard]] virtual std::optional<double> zoom() const { return std::nullopt; }
  // The settings that a gesture changes.
  [[nodiscard]] virtual decltype(ViewOptions::settings) steer(
      const Gesture& /*gesture*/, const Selection& /*selection*/) const {
    return {};
  }
};

}  // namespace warpwalk::scene
