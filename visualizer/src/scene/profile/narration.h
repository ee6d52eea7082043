// The profile's sentences.
#pragma once

#include "scene/profile/subject.h"

namespace warpwalk::scene::profile {

// What the picture says as a whole: the time and its limit, or the ratio and what changed.
Message summary(const Subject& subject);
// Each takes two times. Those that differ by less than the model's own error are the same.
enum class Outcome : uint8_t { Same, Faster, Slower };
Outcome outcome_of(double before, double after);
Message verdict(double before, double after);  // "2.5 times as fast"

// What to try, or else that the launch is too small to tell.
Message next_step(const Subject& subject);

Message explain_launch(const Launch& launch);
Message explain_limit(const Subject& subject, analysis::Limit limit);
Message explain_line(const analysis::LineCost& cost);

// What a launch is called beside another.
Message name_of(const Launch& launch);
// "12%", or with a baseline "12% → 87%".
Message before_and_after(const Subject& subject, Message (*value)(const analysis::Estimate&));

// Whether a pinned run worked on so much more or less data that its time says little of the code.
bool sizes_differ(const Subject& subject);

}  // namespace warpwalk::scene::profile
