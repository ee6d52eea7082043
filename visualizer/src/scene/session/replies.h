// A session's state, as the replies of the schema.
#pragma once

#include <optional>

#include "analysis/grader/grader.h"
#include "lang/nvcc/build_plan.h"
#include "scene/schema/replies.h"
#include "scene/session/session.h"

namespace warpwalk::scene {

schema::State state_reply(const Session& session);
schema::Result result_reply(const Session& session);
schema::Frame frame_reply(const Picture& picture, const Frame& frame);
// If a thread is followed, or the debugger has stopped the host.
std::optional<schema::Variables> variables_reply(const Picture& picture);
schema::Grade grade_reply(const analysis::Grader& grader);
schema::BuildPlan build_plan_reply(const lang::nvcc::BuildPlan& plan);

}  // namespace warpwalk::scene
