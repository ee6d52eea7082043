// Asks a view what is where, as a reader with a pointer would.
#pragma once

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "scene/schema/role_names.h"
#include "scene/view.h"

namespace warpwalk::testing {

// The middle of the first place, from the top, where pointing selects something that passes.
template <class Test>
scene::Point where(const scene::View& view, Test test, const scene::Selection& selection = {},
                   std::optional<double> time = {}) {
  const double at = time.value_or(view.steps());
  const scene::Frame frame = view.frame(at, selection);
  const auto passes = [&](int x, int y) {
    const auto hit = view.hit({static_cast<float>(x), static_cast<float>(y)}, at, selection);
    return hit && test(*hit);
  };
  for (int y = 0; y < static_cast<int>(frame.height); y += 3) {
    for (int x = 0; x < static_cast<int>(frame.width); x += 3) {
      if (!passes(x, y)) continue;
      int side = 0;
      while (passes(x + side + 1, y + side + 1)) ++side;
      return {static_cast<float>(2 * x + side) / 2, static_cast<float>(2 * y + side) / 2};
    }
  }
  throw std::runtime_error("nothing in the picture selects that");
}

inline scene::Point where_thread(const scene::View& view, uint64_t block, uint32_t thread) {
  const scene::Selection wanted{block, thread, std::nullopt};
  return where(view, [&](const scene::Selection& hit) { return hit == wanted; }, wanted);
}

inline scene::Point where_cell(const scene::View& view, uint32_t array, int64_t index) {
  return where(view,
               [&](const scene::Selection& hit) { return hit.cell == scene::Cell{array, index}; });
}

// The last shape of a kind that covers the point.
inline std::optional<scene::Shape> top_shape(const scene::Frame& frame, scene::Point point,
                                             scene::ShapeKind kind = scene::ShapeKind::Fill) {
  std::optional<scene::Shape> top;
  for (const scene::Shape& shape : frame.shapes) {
    if (shape.kind == kind && shape.box.contains(point)) top = shape;
  }
  return top;
}

inline scene::Role role_at(const scene::Frame& frame, scene::Point point) {
  return top_shape(frame, point).value_or(scene::Shape{.role = scene::Role::Paper}).role;
}

inline bool hatched_at(const scene::Frame& frame, scene::Point point) {
  return top_shape(frame, point, scene::ShapeKind::Hatch).has_value();
}

// The text in the cell that covers the point.
inline std::string label_at(const scene::Frame& frame, scene::Point point) {
  const scene::Box cell = top_shape(frame, point).value_or(scene::Shape{}).box;
  for (const scene::Shape& shape : frame.shapes) {
    if (shape.kind == scene::ShapeKind::Text && cell.contains({shape.box.x, shape.box.y})) {
      return frame.texts[shape.text];
    }
  }
  return "";
}

// Each line of text, its runs joined, with single spaces.
inline std::vector<std::string> lines_of(const scene::Frame& frame) {
  std::vector<std::string> lines;
  for (const scene::Shape& shape : frame.shapes) {
    if (shape.kind != scene::ShapeKind::Text) continue;
    if ((shape.flags & scene::Shape::kContinues) == 0) lines.emplace_back();
    std::string& line = lines.back();
    for (const char c : frame.texts[shape.text]) {
      if (c != ' ' || (!line.empty() && line.back() != ' ')) line += c;
    }
  }
  return lines;
}

// The text or the kind of each shape that sticks out of the frame.
inline std::vector<std::string> clipped_in(const scene::Frame& frame) {
  std::vector<std::string> clipped;
  for (const scene::Shape& shape : frame.shapes) {
    scene::Box box = shape.box;
    if ((shape.flags & scene::Shape::kCentred) != 0) box.x -= box.w / 2;
    if ((shape.flags & scene::Shape::kEndAligned) != 0) box.x -= box.w;
    const auto inside = [](float a, float b, float limit) {
      return std::min(a, b) >= -0.5F && std::max(a, b) <= limit + 0.5F;
    };
    if (inside(box.x, box.right(), frame.width) && inside(box.y, box.bottom(), frame.height))
      continue;
    clipped.push_back(shape.kind == scene::ShapeKind::Text
                          ? frame.texts[shape.text]
                          : "a " + std::string(name_of(shape.role)) + " shape");
  }
  return clipped;
}

}  // namespace warpwalk::testing
