// Every view draws every program of the cases, wide and narrow, with nothing sticking out.
#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

#include "figure.h"
#include "picture.h"

namespace warpwalk::scene {
namespace {

std::vector<std::string> case_programs() {
  std::vector<std::string> paths;
  for (const char* folder : {"programs", "faults", "traffic"}) {
    for (const auto& entry : std::filesystem::directory_iterator(
             WARPWALK_ROOT "/visualizer/tests/cases/" + std::string(folder))) {
      if (entry.path().extension() == ".cu") paths.push_back(entry.path().string());
    }
  }
  std::ranges::sort(paths);
  return paths;
}

void expect_sound_frames(Session& session) {
  session.finish_work();
  const double opening = session.time();
  const double steps = session.view().steps();
  for (const float width : {720.0F, 340.0F}) {
    session.stand_at(opening, width);
    const float height = session.frame().height;
    for (const double time : {0.0, opening - 0.5, opening, steps / 3, steps}) {
      SCOPED_TRACE(std::string(session.kind().name) + ", " + std::to_string(width) + " wide, at " +
                   std::to_string(time));
      session.stand_at(time, width);
      const Frame frame = session.frame();
      ASSERT_EQ(frame.height, height);
      ASSERT_FALSE(frame.shapes.empty() || frame.description.empty());
      ASSERT_THAT(testing::clipped_in(frame), ::testing::IsEmpty());
    }
  }
}

class EveryView : public ::testing::TestWithParam<std::string> {};

TEST_P(EveryView, Draws) {
  std::ostringstream source;
  source << std::ifstream(GetParam()).rdbuf();
  Session session;
  testing::load_figure(session, source.str(), R"({"view": "host"})");
  expect_sound_frames(session);
  const analysis::Report& report = session.execution()->report();
  ASSERT_NE(report.outcome, analysis::Outcome::Rejected);

  std::set<std::string> kernels;
  for (const analysis::LaunchCounters& launch : report.launches) {
    if (!kernels.insert(launch.kernel).second) continue;
    session.set("launch", launch.kernel);
    for (const char* view : {"hierarchy", "index", "tiling", "warp", "data"}) {
      session.finish_work();
      session.set("view", view);
      expect_sound_frames(session);
      ASSERT_NE(session.trace(), nullptr);
    }
  }
  for (size_t index = 0; index < std::min<size_t>(report.findings.size(), 3); ++index) {
    if (!session.execution()->can_show(report.findings[index])) continue;
    session.show_finding(index);
    expect_sound_frames(session);
  }
}

INSTANTIATE_TEST_SUITE_P(Cases, EveryView, ::testing::ValuesIn(case_programs()),
                         [](const auto& info) {
                           std::string name = std::filesystem::path(info.param).stem().string();
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

}  // namespace
}  // namespace warpwalk::scene
