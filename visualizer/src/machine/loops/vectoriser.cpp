#include "machine/loops/vectoriser.h"

#include <algorithm>
#include <utility>

#include "machine/commands/processor.h"
#include "machine/loops/tracer.h"

namespace warpwalk::machine::loops {
namespace {

constexpr uint32_t kLapsUntilHot = 200;
constexpr uint64_t kFewestLapsThatPay = 12;
constexpr uint64_t kStepsInOneRun = 1 << 20;
// A trace that fails this often in a row took a rare way through the lap, or the loop has changed.
constexpr uint32_t kFailuresForOneTrace = 7;
constexpr uint32_t kFailuresForNoTrace = 9;

// The wait doubles, so that trying costs little beside the laps between tries. It is odd, or it
// might keep step with a short loop and meet its last lap each time.
uint32_t laps_until_next_try(uint32_t failures) { return (1U << std::min(failures, 20U)) | 1U; }

}  // namespace

Vectoriser::Vectoriser(World& world, std::span<const Binding> bindings)
    : world_(world), bindings_(bindings), countdowns_(world.program.code.size(), kLapsUntilHot) {}

void Vectoriser::trace(HotLoop& loop, Pc head, const Frame& frame) {
  std::optional<Lap> lap = trace_lap(world_, bindings_, head, frame);
  std::optional<Schedule> schedule = lap ? schedule_lap(*lap) : std::nullopt;
  if (!lap || !schedule) return;
  loop.vectors =
      std::make_unique<VectorLoop>(world_, lanes_, std::move(*lap), std::move(*schedule));
}

void Vectoriser::run(Pc head, const Frame& frame) {
  HotLoop& loop = loops_[head];
  uint64_t laps = 0;
  // A debugger stops at each statement, and a suspended launch watches each store.
  if (!world_.options.host_steps && !world_.commands->has_launch()) {
    world_.here = frame.site;
    if (!loop.vectors || loop.failures >= kFailuresForOneTrace) trace(loop, head, frame);
    if (loop.vectors) {
      const uint64_t limit = world_.options.limits.steps;
      const uint64_t steps = std::min(kStepsInOneRun, limit - std::min(limit, world_.steps + 1));
      laps = loop.vectors->run(frame, steps / loop.vectors->steps_a_lap());
      world_.steps += laps * loop.vectors->steps_a_lap();
      world_.vector_steps += laps * loop.vectors->steps_a_lap();
    }
  }
  loop.failures = laps >= kFewestLapsThatPay ? 0 : loop.failures + 1;
  if (!loop.vectors) loop.failures = std::max(loop.failures, kFailuresForNoTrace);
  countdowns_[head] = laps_until_next_try(loop.failures);
}

}  // namespace warpwalk::machine::loops
