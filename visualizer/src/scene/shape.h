// What a picture is made of. A shape has one role and never a colour: web/roles.css gives each
// role its colour in each theme. Only an image brings its own. Lengths are CSS pixels, and y grows
// downwards. After a change to Shape or its enums, run `node scripts/schema/generate.ts`.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace warpwalk::scene {

enum class Role : uint8_t {
  Paper,  // the page's background
  Panel,  // a card on it
  Rule,   // borders and axes
  Muted,  // secondary text, idle things
  Ink,    // text, the selection
  BlockIdx,
  BlockDim,
  ThreadIdx,
  GridDim,
  Read,
  Write,
  Shared,
  Good,
  Warning,
  Error,
};

struct Point {
  float x = 0;
  float y = 0;
};

struct Size {
  float w = 0;
  float h = 0;
};

struct Box {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  [[nodiscard]] float right() const { return x + w; }
  [[nodiscard]] float bottom() const { return y + h; }
  [[nodiscard]] Point centre() const { return {x + w / 2, y + h / 2}; }
  [[nodiscard]] Box inset(float by) const { return {x + by, y + by, w - 2 * by, h - 2 * by}; }
  [[nodiscard]] bool contains(Point p) const {
    return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
  }
  bool operator==(const Box&) const = default;
};

enum class ShapeKind : uint8_t {
  Fill,     // the box, with corners of radius `curve`
  Outline,  // the same, stroked `size` wide, centred on the edge
  Hatch,    // the box, ruled with 1 px lines that rise at 45 degrees, 5 px apart along x
  // From (x, y) to (x + w, y + h), `size` wide with round caps. It is a quadratic curve whose
  // control point is the midpoint plus `curve` * (-h, w). An arrow is three lines.
  Line,
  // One line of `size` px text whose baseline passes through (x, y). It starts there, unless a
  // flag says otherwise, and takes at most `w`.
  Text,
  Image,  // fills the box. Its colours are those of data, so its role means nothing
};

struct Shape {
  enum Flag : uint8_t {
    kDashed = 1,  // 4 px on and 3 off
    kMono = 2,
    kBold = 4,
    kCentred = 8,
    kEndAligned = 16,
    kContinues = 32,  // starts where the text before it really ends; x is only an estimate of that
    kWash = 64,  // in the role's brighter colour, --ww-NAME-wash: a tint of the plain one is muddy
    kOnImage = 128,  // Paper is white and any other role black, in every theme
  };

  ShapeKind kind = ShapeKind::Fill;
  Role role = Role::Ink;
  uint8_t flags = 0;
  Box box;
  float size = 0;
  float curve = 0;
  float opacity = 1;
  uint32_t text = 0;  // Text: in Frame::texts. Image: in Frame::images

  bool operator==(const Shape&) const = default;
};

struct Pixel {
  uint8_t red = 0;
  uint8_t green = 0;
  uint8_t blue = 0;
  uint8_t alpha = 0;

  bool operator==(const Pixel&) const = default;
};

struct Image {
  uint32_t width = 0;
  uint32_t height = 0;
  Box shown;                  // the part that is drawn, in its own pixels
  std::vector<Pixel> pixels;  // row by row

  bool operator==(const Image&) const = default;
};

// A line of the learner's source to light up.
struct LitLine {
  uint32_t file = 0;
  uint32_t line = 0;

  bool operator==(const LitLine&) const = default;
};

struct Frame {
  float width = 0;
  float height = 0;
  std::vector<Shape> shapes;  // painted in order
  std::vector<std::string> texts;
  std::vector<Image> images;
  std::string description;  // what is happening now, in one sentence; `code` is in backticks
  std::vector<LitLine> lines;

  bool operator==(const Frame&) const = default;
};

}  // namespace warpwalk::scene
