// Text metrics, the SVG writer, and the palette that it shares with the page.
#include "scene/svg.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <fstream>
#include <sstream>

#include "scene/canvas.h"
#include "scene/schema/role_names.h"

namespace warpwalk::scene {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

// A role's colour as "#rrggbb".
std::string stylesheet_colour(std::string_view name, bool dark) {
  std::ostringstream contents;
  contents << std::ifstream(WARPWALK_ROOT "/visualizer/web/roles.css").rdbuf();
  const std::string css = contents.str();
  const size_t rule = css.find("--ww-" + std::string(name) + ":", dark ? css.find("slate") : 0);
  return css.substr(css.find('#', rule), 7);
}

// As WCAG defines it.
double luminance(const std::string& colour) {
  const auto channel = [&](size_t at) {
    const double value = std::stoi(colour.substr(at, 2), nullptr, 16) / 255.0;
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5);
}

TEST(Palette, TheSvgsDefaultsAreTheLightTheme) {
  for (size_t number = 0; number < kRoleNames.size(); ++number) {
    const auto role = static_cast<Role>(number);
    Canvas canvas(10, 10);
    canvas.fill({0, 0, 10, 10}, role);
    canvas.wash({0, 0, 10, 10}, role, kTint);
    const std::string svg = to_svg(canvas.finish());
    for (const char* suffix : {"", role < Role::BlockIdx ? "" : "-wash"}) {
      const std::string name = std::string(name_of(role)) + suffix;
      EXPECT_THAT(svg, HasSubstr("var(--ww-" + name + "," + stylesheet_colour(name, false) + ")"));
    }
  }
}

TEST(Palette, TextCanBeReadInBothThemes) {
  for (const bool dark : {false, true}) {
    for (auto number = static_cast<size_t>(Role::Muted); number < kRoleNames.size(); ++number) {
      for (const Role ground : {Role::Paper, Role::Panel}) {
        const double ratio = (luminance(stylesheet_colour(kRoleNames[number], dark)) + 0.05) /
                             (luminance(stylesheet_colour(name_of(ground), dark)) + 0.05);
        EXPECT_GE(std::max(ratio, 1 / ratio), 4.5)
            << kRoleNames[number] << (dark ? ", dark" : ", light");
      }
    }
  }
}

TEST(Svg, TheLearnersTextStaysText) {
  Canvas canvas(300, 40);
  canvas.text({0, 10}, "a < b && c\x01", kCode);
  const std::array<scene::Run, 2> runs = {{{"</text>", kCode}, {"<b>", kNote}}};
  canvas.runs({0, 30}, runs, 300);
  canvas.describe(text::verbatim("It tests `c == '\"'`."));
  const std::string svg = to_svg(canvas.finish());
  EXPECT_THAT(svg, HasSubstr(">a &lt; b &amp;&amp; c </text>"));
  EXPECT_THAT(svg, HasSubstr(">&lt;/text&gt;</tspan><tspan"));
  EXPECT_THAT(svg, Not(HasSubstr("<b>")));
  EXPECT_THAT(svg, HasSubstr(R"(aria-label="It tests c == '&quot;'.")"));
}

TEST(Svg, LikeShapesShareTheirStyle) {
  Canvas canvas(30, 10);
  canvas.fill({0, 0, 9.25F, 9}, Role::Read, 0.05F);
  canvas.fill({10, -0.5F, 9, 9}, Role::Read, 0.05F, 2);
  EXPECT_THAT(
      to_svg(canvas.finish()),
      HasSubstr(
          R"(<g class="ww-read ww-f" fill-opacity="0.05"><rect x="0" y="0" width="9.3" height="9"/>)"
          R"(<rect x="10" y="-0.5" width="9" height="9" rx="2"/></g></svg>)"));
}

TEST(Text, IsShortenedBetweenCharacters) {
  const float digit = text_width("0", kCode);
  EXPECT_EQ(shortened("index", kCode, 5 * digit), "index");
  EXPECT_EQ(shortened("größer", kCode, 5.1F * digit), "größ…");
  EXPECT_EQ(shortened("index", kCode, digit / 2), "");
  EXPECT_THAT(wrapped("one warp a row", kCode, 8.1F * digit), ElementsAre("one warp", "a row"));
}

TEST(Moment, AWholeTimeIsAStepAtRest) {
  const auto at = [](double time) {
    return std::pair(Moment(time, 5).step, Moment(time, 5).progress);
  };
  EXPECT_EQ(at(2), std::pair(2U, 1.0F));
  EXPECT_EQ(at(2.25), std::pair(3U, 0.25F));
  EXPECT_EQ(at(99), std::pair(5U, 1.0F));
  EXPECT_EQ(at(-1), std::pair(0U, 1.0F));
  EXPECT_EQ(at(NAN), std::pair(0U, 1.0F));
}

TEST(Canvas, FadesALinkWhereItCrossesText) {
  Canvas canvas(300, 20);
  canvas.text({150, 10}, "label", kCode.centred());
  canvas.link({0, 0, 20, 20}, {280, 0, 20, 20}, Role::Read, 1, 0);
  float solid_length = 0;
  for (const Shape& shape : canvas.finish().shapes) {
    if (shape.kind != ShapeKind::Line || shape.opacity < 1 || shape.box.h != 0) continue;
    EXPECT_TRUE(shape.box.right() < 132 || shape.box.x > 168);
    solid_length += shape.box.w;
  }
  EXPECT_NEAR(solid_length, 215, 6);
}

}  // namespace
}  // namespace warpwalk::scene
