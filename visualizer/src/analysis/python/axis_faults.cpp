#include "analysis/python/axis_faults.h"

#include <string>

#include "analysis/check.h"

namespace warpwalk::analysis::python {
namespace {

Message cause_of(const machine::AxisFault& fault, std::string_view array) {
  if (fault.index < 0) return msg("axis-negative");
  const std::string stem(array.empty() ? "x" : array);
  if (fault.axis.count > 1) {
    return msg("axis-swapped",
               {{"bound", stem + ".shape[" + std::to_string(fault.axis.number) + "]"}});
  }
  const machine::Launch& launch = *launch_of(fault.actor);
  const uint64_t threads = launch.grid.volume() * launch.block.volume();
  if (threads <= static_cast<uint64_t>(fault.length))
    return msg("axis-check-index", {{"bound", stem + ".size"}});
  return msg("axis-missing-guard", {{"launched", threads}, {"bound", stem + ".size"}});
}

}  // namespace

Description describe(const lang::Program& program, const machine::AxisFault& fault) {
  const std::string_view name = program.name_of(program.origins[fault.actor.site].array);
  const Message array = name.empty() ? msg("array-the-array") : text::excerpt(name);
  const std::string_view access = key_of(static_cast<machine::AccessKind>(fault.axis.access));
  const Message first = first_thread(fault.actor);
  Description description{.view = lang::FindingView::Cell};  // its formula shows the index
  if (fault.axis.count > 1) {
    const uint32_t axis = fault.axis.number;
    description.message = msg(
        "axis-outside",
        {{"thread_count", kCountedLater}, {"access", access}, {"array", array}, {"axis", axis}});
    description.advice = msg("axis-first-of-several", {{"array", array},
                                                       {"axis", axis},
                                                       {"length", fault.length},
                                                       {"first", first},
                                                       {"index", fault.index}});
  } else {
    description.message =
        msg(fault.index < 0 ? "axis-before-start" : "axis-past-end",
            {{"thread_count", kCountedLater}, {"access", access}, {"array", array}});
    description.advice =
        msg("axis-first",
            {{"array", array}, {"length", fault.length}, {"first", first}, {"index", fault.index}});
  }
  description.add_paragraph(
      text::sentences({cause_of(fault, name), msg("axis-harm", {{"access", access}})}));
  return description;
}

}  // namespace warpwalk::analysis::python
