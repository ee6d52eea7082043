// The threads that wait at a barrier.
#include "scene/tiling/barrier.h"

#include "scene/parts/focus.h"

namespace warpwalk::scene {
namespace {

// The threads that stand at a barrier when a step is over. The last to come are among them,
// although the machine has already let them go.
std::vector<uint8_t> threads_at_barrier(const analysis::Timeline& timeline, uint64_t block,
                                        uint32_t step) {
  const analysis::Trace& trace = timeline.trace();
  std::vector<uint8_t> threads(trace.launch.block.volume());
  const analysis::BlockTrace* found = trace.block(block);
  if (found == nullptr || step == 0) return threads;
  const std::vector<machine::LaneMask> running = lanes_in_step(timeline, step);
  const bool barrier = timeline.statement_at(step - 1).kind == analysis::Statement::Kind::Barrier;
  for (uint32_t number = found->first_warp; number < found->first_warp + found->warps; ++number) {
    const analysis::WarpTrace& warp = trace.warps[number];
    machine::LaneMask lanes = timeline.waiting(warp, step);
    if (barrier) lanes |= running[number] | timeline.waiting(warp, step - 1);
    machine::for_each_lane(lanes, [&](uint32_t lane) { threads[warp.thread(lane).thread] = 1; });
  }
  return threads;
}

}  // namespace

Barrier::Barrier(const analysis::Timeline& timeline, uint64_t block, Moment now)
    : now_(now),
      waiting_(threads_at_barrier(timeline, block, now.step)),
      waited_(threads_at_barrier(timeline, block, std::max(now.step, 1U) - 1)),
      arrived_(static_cast<uint32_t>(std::ranges::count(waiting_, 1))) {
  for (const analysis::WarpTrace& warp : timeline.trace().warps) {
    if (warp.block == block) exited_ += machine::lane_count(timeline.exited(warp, now.step));
  }
}

void Barrier::draw(Canvas& canvas, Box box, const Lattice& threads) const {
  const auto total = static_cast<float>(waiting_.size());
  const float bar = box.y + 14;
  const float pitch = std::min(13.0F, box.w / total);
  const float left = box.centre().x - pitch * total / 2;
  const bool in_one_row = threads.shape().flat();
  uint32_t in_place = 0;
  for (uint32_t thread = 0; thread < waiting_.size(); ++thread) {
    // Threads come in no particular order, and all leave at once.
    const float delay = 0.4F * static_cast<float>(thread * 7 % 11) / 10;
    float along = waiting_[thread];
    if (waiting_[thread] > waited_[thread]) along = eased((now_.progress - delay) / 0.55F);
    if (waiting_[thread] < waited_[thread]) along = 1 - eased(now_.progress * 4);
    if (along == 0) continue;
    if (along == 1) ++in_place;
    const Box from = threads.box(thread);
    Box place{left + pitch * static_cast<float>(thread), bar - 13, pitch * 0.77F, 10};
    if (in_one_row) place.x = from.centre().x - place.w / 2;
    const Box token = mix(from.inset(from.w / 4), place, along);
    canvas.fill(token, Role::ThreadIdx, eased(along * 5), std::min(token.w, token.h) / 2);
  }

  const Point start{box.x, bar};
  const Point end{box.right(), bar};
  const float y = bar + 13;
  if (arrived_ == 0) {
    canvas.dashed_line(start, end, Role::Rule);
    canvas.text({box.centre().x, y}, msg("tiling-barrier-label").str(), kNote.centred());
    return;
  }
  const bool complete = in_place + exited_ >= waiting_.size();
  const Role role = complete ? Role::Good : Role::Shared;
  canvas.line(start, end, role, 3);
  const Message count =
      msg("tiling-barrier-count", {{"arrived", in_place}, {"threads", waiting_.size()}});
  canvas.text_within({box.centre().x, y}, count.str(), kNote.in(role).bold().centred(), box.w);
}

}  // namespace warpwalk::scene
