// Writes a frame as SVG. It has no ids, and its classes mean the same in every picture, so any
// number of them can share a page.
#include "scene/svg.h"

#include <cmath>
#include <map>
#include <span>
#include <string_view>

#include "scene/png.h"
#include "scene/schema/role_names.h"

namespace warpwalk::scene {
namespace {

// The light theme of web/roles.css, in the order of Role.
constexpr std::array<std::string_view, kRoleNames.size()> kDefaultColours = {
    "#ffffff", "#f5f6f9", "#cfd4de", "#5f6879", "#1b2130", "#7a3fd1", "#905500", "#006f71",
    "#586900", "#1a5fc7", "#b23908", "#b8268a", "#1a7a3c", "#8f6400", "#cc1f36"};

// From Role::BlockIdx on.
constexpr std::array<std::string_view, 10> kDefaultWashes = {
    "#9160f7", "#f5a300", "#00bdb0", "#93c000", "#348bff",
    "#ff7526", "#f04bb4", "#1fc25c", "#f5b800", "#ff4560"};

std::string svg_number(float value, int scale = 10) {
  const long scaled = std::lround(std::fabs(value) * static_cast<float>(scale));
  std::string text = (value < 0 && scaled != 0 ? "-" : "") + std::to_string(scaled / scale);
  if (scaled % scale == 0) return text;
  return text + "." + std::to_string(scale + scaled % scale).substr(1);
}

std::string svg_pair(float x, float y) { return svg_number(x) + " " + svg_number(y); }

std::string svg_escaped(std::string_view text) {
  std::string out;
  for (const char c : text) {
    switch (c) {
      case '<':
        out += "&lt;";
        break;
      case '>':
        out += "&gt;";
        break;
      case '&':
        out += "&amp;";
        break;
      case '"':
        out += "&quot;";
        break;
      default:
        out += static_cast<unsigned char>(c) < ' ' ? ' ' : c;  // XML has no control codes
    }
  }
  return out;
}

bool is_wash(const Shape& shape) { return (shape.flags & Shape::kWash) != 0; }
bool is_on_image(const Shape& shape) { return (shape.flags & Shape::kOnImage) != 0; }

// The name of both its class and its variable.
std::string svg_colour(const Shape& shape) {
  if (is_on_image(shape)) return shape.role == Role::Paper ? "ww-white" : "ww-black";
  return "ww-" + std::string(name_of(shape.role)) + (is_wash(shape) ? "-wash" : "");
}

std::string_view svg_default_colour(const Shape& shape) {
  if (is_on_image(shape)) return shape.role == Role::Paper ? "#fff" : "#000";
  const auto role = static_cast<size_t>(shape.role);
  return is_wash(shape) ? kDefaultWashes[role - static_cast<size_t>(Role::BlockIdx)]
                        : kDefaultColours[role];
}

// The attributes that a run of like shapes can share in a group.
std::string svg_style(const Shape& shape) {
  if (shape.kind == ShapeKind::Image) return "";
  const bool filled = shape.kind == ShapeKind::Fill || shape.kind == ShapeKind::Text;
  std::string style = "class=\"" + svg_colour(shape);
  style += filled ? " ww-f" : " ww-s";
  if ((shape.flags & Shape::kMono) != 0) style += " ww-m";
  style += '"';
  const auto set = [&](std::string_view name, std::string_view value) {
    style.append(" ").append(name).append("=\"").append(value).append("\"");
  };
  if (shape.opacity < 1)
    set(filled ? "fill-opacity" : "stroke-opacity", svg_number(shape.opacity, 100));
  if (shape.kind == ShapeKind::Text) set("font-size", svg_number(shape.size));
  if (!filled && shape.size != 1) set("stroke-width", svg_number(shape.size));
  if (shape.kind == ShapeKind::Line) set("stroke-linecap", "round");
  if ((shape.flags & Shape::kDashed) != 0) set("stroke-dasharray", "4 3");
  if ((shape.flags & Shape::kBold) != 0) set("font-weight", "600");
  if ((shape.flags & Shape::kCentred) != 0) set("text-anchor", "middle");
  if ((shape.flags & Shape::kEndAligned) != 0) set("text-anchor", "end");
  return style;
}

// The lines x + y = 5k, clipped to the box.
std::string svg_hatching(Box box) {
  constexpr float kSpacing = 5;
  std::string path;
  const int last = static_cast<int>((box.right() + box.bottom()) / kSpacing);
  for (int k = static_cast<int>((box.x + box.y) / kSpacing) + 1; k <= last; ++k) {
    const float sum = static_cast<float>(k) * kSpacing;
    const float left = std::max(box.x, sum - box.bottom());
    const float run = std::min(box.right(), sum - box.y) - left;
    path += "M" + svg_pair(left, sum - left) + "l" + svg_pair(run, -run);
  }
  return path;
}

std::string svg_place(Box box) {
  return "x=\"" + svg_number(box.x) + "\" y=\"" + svg_number(box.y) + "\"";
}

// A text and those that continue it.
std::string svg_line_of_text(std::span<const Shape> runs, const Frame& frame) {
  std::string text = "<text " + svg_place(runs.front().box) + ">";
  for (const Shape& run : runs) {
    text += "<tspan " + svg_style(run) + ">" + svg_escaped(frame.texts[run.text]) + "</tspan>";
  }
  return text + "</text>";
}

// An inner picture clips it to the part that is shown.
std::string svg_image(Box box, const Image& image) {
  constexpr int kFine = 1000;
  const Box& shown = image.shown;
  return "<svg " + svg_place(box) + " width=\"" + svg_number(box.w) + "\" height=\"" +
         svg_number(box.h) + "\" viewBox=\"" + svg_number(shown.x, kFine) + " " +
         svg_number(shown.y, kFine) + " " + svg_number(shown.w, kFine) + " " +
         svg_number(shown.h, kFine) + R"(" preserveAspectRatio="none"><image width=")" +
         std::to_string(image.width) + "\" height=\"" + std::to_string(image.height) +
         R"(" style="image-rendering:pixelated" href=")" + png_data_url(image) + "\"/></svg>";
}

std::string svg_element(const Shape& shape, const Frame& frame) {
  const Box& box = shape.box;
  const std::string place = svg_place(box);
  switch (shape.kind) {
    case ShapeKind::Fill:
    case ShapeKind::Outline:
      return "<rect " + place + " width=\"" + svg_number(box.w) + "\" height=\"" +
             svg_number(box.h) + (shape.curve > 0 ? "\" rx=\"" + svg_number(shape.curve) : "") +
             "\"/>";
    case ShapeKind::Hatch:
      return "<path d=\"" + svg_hatching(box) + "\"/>";
    case ShapeKind::Line:
      return "<path d=\"M" + svg_pair(box.x, box.y) + "q" +
             svg_pair(box.w / 2 - shape.curve * box.h, box.h / 2 + shape.curve * box.w) + " " +
             svg_pair(box.w, box.h) + "\"/>";
    case ShapeKind::Text:
      return "<text " + place + ">" + svg_escaped(frame.texts[shape.text]) + "</text>";
    case ShapeKind::Image:
      return svg_image(box, frame.images[shape.text]);
  }
  return "";
}

std::string svg_stylesheet(const Frame& frame) {
  std::map<std::string, std::string_view> colours;
  for (const Shape& shape : frame.shapes) colours[svg_colour(shape)] = svg_default_colour(shape);
  std::string css =
      ".ww-svg{font-family:var(--ww-sans,system-ui,sans-serif)}.ww-svg text{white-space:pre}"
      ".ww-m{font-family:var(--ww-mono,ui-monospace,Menlo,'DejaVu Sans Mono',monospace)}"
      ".ww-f{fill:currentColor}.ww-s{fill:none;stroke:currentColor}"
      ":root.ww-svg{background:#fff}";
  for (const auto& [name, fallback] : colours) {
    css += ".ww-svg ." + name + "{color:var(--" + name + "," + std::string(fallback) + ")}";
  }
  return css;
}

}  // namespace

std::string to_svg(const Frame& frame) {
  std::string sentence = frame.description;
  std::erase(sentence, '`');
  std::string svg = R"(<svg xmlns="http://www.w3.org/2000/svg" class="ww-svg" viewBox="0 0 )" +
                    svg_pair(frame.width, frame.height) + "\" width=\"" + svg_number(frame.width) +
                    "\" height=\"" + svg_number(frame.height) + R"(" role="img" aria-label=")" +
                    svg_escaped(sentence) + "\"><style>" + svg_stylesheet(frame) + "</style>";
  std::string group;
  for (std::span<const Shape> left = frame.shapes; !left.empty();) {
    size_t count = 1;
    while (count < left.size() && (left[count].flags & Shape::kContinues) != 0) ++count;
    if (std::string style = count == 1 ? svg_style(left.front()) : ""; style != group) {
      if (!group.empty()) svg += "</g>";
      if (!style.empty()) svg += "<g " + style + ">";
      group = std::move(style);
    }
    svg +=
        count == 1 ? svg_element(left.front(), frame) : svg_line_of_text(left.first(count), frame);
    left = left.subspan(count);
  }
  return svg + (group.empty() ? "" : "</g>") + "</svg>\n";
}

}  // namespace warpwalk::scene
