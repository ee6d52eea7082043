// Opens a block's barrier, and tells observers who came to it and who did not.
#include <algorithm>
#include <array>
#include <vector>

#include "machine/warp/runner.h"

namespace warpwalk::machine {
namespace {

// Whether a thread that left the kernel at `exit` must have gone around a barrier to get there.
// It need not have if the `return` comes first, is in the other branch, or shares a loop with it.
bool lies_beyond(const lang::Program& program, Pc exit, Pc barrier) {
  if ((program.code[exit].flags & lang::kEarly) == 0) return true;
  if (exit < barrier) return false;
  std::vector<bool> reached(exit - barrier + 1);
  reached[0] = true;
  const Pc end = program.functions[program.origins[exit].function].end;
  for (Pc pc = barrier; pc < end; ++pc) {
    const lang::Op op = program.code[pc].op;
    const bool jumps = lang::is_jump(op);
    const Pc target = program.code[pc].imm;
    if (pc > exit && jumps && target <= barrier) return false;
    if (pc >= exit || !reached[pc - barrier]) continue;
    if (jumps && target > pc && target <= exit) reached[target - barrier] = true;
    if (op != lang::Op::Jump && op != lang::Op::Return) reached[pc + 1 - barrier] = true;
  }
  return reached.back();
}

}  // namespace

std::optional<Actor> WarpRunner::find_grid_barrier(std::span<const WarpState> warps) const {
  for (const WarpState& warp : warps) {
    for (const Path& path : warp.paths) {
      if (binding_at(path.pc).builtin->has(WarpBuiltin::kGridWide)) return actor_of(warp, path);
    }
  }
  return std::nullopt;
}

void WarpRunner::release_barrier(std::span<WarpState> warps) {
  std::vector<Arrival> arrivals;
  std::vector<const Path*> places;
  std::array<LaneMask, kMaxWarps> returned{};
  std::array<LaneMask, kMaxWarps> ran_off{};
  WarpCall::Vote vote;
  arrivals.reserve(warps.size());
  for (const WarpState& warp : warps) {
    for (const Path& path : warp.paths) {
      auto place = std::find_if(places.begin(), places.end(), [&](const Path* seen) {
        return std::is_eq(compare_progress(*seen, path));
      });
      if (place == places.end()) place = places.insert(place, &path);
      arrivals.push_back({actor_of(warp, path), static_cast<uint32_t>(place - places.begin())});
      vote.threads += lane_count(path.lanes);
      if (call_at(path.pc).arguments.empty()) continue;
      vote.ayes += lane_count(nonzero_lanes(argument(warp, path, 0).value) & path.lanes);
    }
  }
  const Path& first = *places.front();
  const Pc barrier = first.calls.empty() ? first.pc : first.calls.front().call;
  for (const WarpState& warp : warps) {
    for (const WarpState::Exit& exit : warp.exits) {
      (lies_beyond(world_.program, exit.pc, barrier) ? ran_off : returned)[warp.index] |=
          exit.lanes;
    }
  }
  world_.announce(&Observer::on_barrier, Barrier{warps[0].block,
                                                 arrivals,
                                                 {returned.data(), warps.size()},
                                                 {ran_off.data(), warps.size()}});
  for (WarpState& warp : warps) {
    for (Path& path : warp.paths) run_alone(warp, path, actor_of(warp, path), vote);
  }
}

}  // namespace warpwalk::machine
