// Between a session and the profile of its program: what there is to draw, to compare with, and to
// say beside the source.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scene/profile/subject.h"
#include "scene/schema/replies.h"
#include "scene/session/load.h"
#include "scene/session/navigator.h"

namespace warpwalk::scene::profile {

// What the profile view draws, if the launch in view has an estimate.
std::optional<Subject> subject_of(const Execution& execution, const Viewpoint& viewpoint);
Message why_no_estimate(const Execution& execution, const Viewpoint& viewpoint);

// The menu of what the launch in view can be held against, if there is anything.
void add_compare_control(const Navigator& navigator, std::vector<Control>& controls);
void compare_with(Navigator& navigator, const std::string& choice);  // throws BadRequest
// The name of that choice if it is a launch of this run, and otherwise empty.
std::string launch_compared(const Navigator& navigator);

// Keeps the launch in view, for later runs to be compared with. It throws BadRequest if that has
// no estimate.
void pin(Navigator& navigator);
void unpin(Navigator& navigator);

schema::Profile state_of(const Navigator& navigator, const Load& load);
// Each costly line's share of the time, and whether the checked run is lacking.
void add_to_result(const Execution& execution, const Viewpoint& viewpoint, schema::Result& result);

}  // namespace warpwalk::scene::profile
