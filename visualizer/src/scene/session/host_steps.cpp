// Searches of the host's log.
#include "scene/session/host_steps.h"

#include <algorithm>
#include <span>

namespace warpwalk::scene {

using analysis::HostEvent;
using analysis::RunPoint;

LitLine HostSteps::line_of(lang::Span span) const {
  return {span.file, program_.sources.position(span).line};
}

std::optional<uint32_t> HostSteps::on_line(std::string_view file, uint32_t line) const {
  const auto event = std::ranges::find_if(log_.events(), [&](const HostEvent& some) {
    const LitLine place = line_of(program_.origins[some.site].span);
    return place.line == line && program_.sources.file(place.file).name == file;
  });
  if (event == log_.events().end()) return std::nullopt;
  return event - log_.events().begin() + 1;
}

uint32_t HostSteps::near(const analysis::Finding& finding) const {
  const LitLine wanted = line_of(finding.span);
  uint32_t launch = 0;
  uint32_t above = 0;
  for (uint32_t step = 1; step <= log_.events().size(); ++step) {
    const HostEvent& event = log_.events()[step - 1];
    const LitLine place = line_of(program_.origins[event.site].span);
    if (place == wanted) return step;
    if (event.kind == HostEvent::Kind::Launch && event.launch.index == finding.launch)
      launch = step;
    if (place.file == wanted.file && place.line < wanted.line &&
        event.kind != HostEvent::Kind::Free)
      above = step;
  }
  return launch != 0 ? launch : above;
}

uint32_t HostSteps::at(RunPoint point) const {
  return std::ranges::count_if(log_.events(), [&](const HostEvent& event) {
    return RunPoint::tick_after(event.steps) <= point.tick;
  });
}

RunPoint HostSteps::point_of(uint32_t step) const {
  if (step == 0) return {};
  const auto earlier = std::span(log_.events()).first(step - 1);
  const auto launches = std::ranges::count(earlier, HostEvent::Kind::Launch, &HostEvent::kind);
  return {static_cast<uint32_t>(launches), RunPoint::tick_after(log_.events()[step - 1].steps)};
}

}  // namespace warpwalk::scene
