// Says in one sentence what a block is doing, or where a selected cell's value came from.
#pragma once

#include "scene/tiling/block_state.h"
#include "scene/tiling/history.h"
#include "text/message.h"

namespace warpwalk::scene {

Message narrate(const BlockState& state);

// The same for a picture of all the rounds: one of its cells, and the block's result.
Message narrate_round(const analysis::Trace& trace, const History& history, History::Node node);
Message narrate_result(const analysis::Trace& trace, const History& history);

}  // namespace warpwalk::scene
