// A warp issues in order, but between two branches the compiler has put its instructions in a good
// one. So an operation starts when its sources are ready, unless that is too far ahead of its
// place.
#include "analysis/cost/warp_timing.h"

#include <algorithm>
#include <array>
#include <utility>

namespace warpwalk::analysis::cost {
namespace {

using namespace device::performance;
using Kind = Operation::Kind;

constexpr size_t kFarthestMove = 256;  // operations
constexpr size_t kLoadsInFlight = 12;
// Every thread sets up its stack, reads its parameters and exits.
constexpr Recipe kEntryAndExit{.instructions = 6, .latency = 2 * kConstantLatency};
// The part of the shortest loop that is neither its step nor its test.
constexpr float kBranchLatency = kLoopLatency - 3 * kArithmeticLatency;

float latency_of(const Operation& operation) {
  switch (operation.kind) {
    case Kind::Constant:
      return kConstantLatency + operation.cycles;
    case Kind::Shared:
    case Kind::SharedAtomic:
      return kSharedLatency + operation.cycles;
    case Kind::Local:
    case Kind::Global:
      return (operation.misses ? kDramLatency : kL1Latency) + operation.cycles;
    case Kind::Atomic:
      return kAtomicLatency;
    default:
      return operation.recipe->latency;
  }
}

// A warp has a quarter of each of the SM's pipes.
double cycles_to_issue(const Operation& operation) {
  const Recipe& recipe = *operation.recipe;
  if (recipe.branches) return recipe.latency;
  return std::max({double{recipe.instructions}, double{operation.cycles},
                   kIssueRate * recipe.special / kSpecialRate,
                   kIssueRate * recipe.doubles / kDoubleRate});
}

void charge(const Operation& operation, double weight, Demand& demand) {
  const Recipe& recipe = *operation.recipe;
  demand[Instructions] += recipe.instructions * weight;
  demand[Integers] += recipe.integer * weight;
  demand[Multiplies] += recipe.multiplies * weight;
  demand[Doubles] += recipe.doubles * weight;
  demand[Specials] += recipe.special * weight;
  if (recipe.kind == Recipe::Kind::Division) demand[ForDivisions] += recipe.instructions * weight;
  if (recipe.kind == Recipe::Kind::Maths) demand[ForMaths] += recipe.instructions * weight;
  if (recipe.kind == Recipe::Kind::Widening) demand[ForWidening] += recipe.instructions * weight;
  if (operation.cycles == 0) return;

  const double conflicts = (operation.cycles - operation.least_cycles) * weight;
  demand[Wavefronts] += operation.cycles * weight;
  if (operation.kind == Kind::Shared) demand[SharedConflicts] += conflicts;
  if (operation.kind == Kind::Global || operation.kind == Kind::Constant)
    demand[GlobalConflicts] += conflicts;
  if (operation.kind == Kind::Local) demand[LocalWavefronts] += operation.cycles * weight;
  if (operation.kind == Kind::SharedAtomic)
    demand[SharedAtomicWavefronts] += operation.cycles * weight;
  if (operation.line_count == 0) {
    demand[operation.writes ? SharedWritten : SharedRead] += operation.bytes * weight;
  } else {
    demand[operation.writes ? L1Written : L1Read] += operation.bytes * weight;
  }
}

// The latest so many times.
template <size_t kLength>
class Window {
 public:
  [[nodiscard]] double oldest() const { return times_[count_ % kLength]; }
  void push(double time) { times_[count_++ % kLength] = time; }

 private:
  std::array<double, kLength> times_{};
  size_t count_ = 0;
};

}  // namespace

std::vector<Phase> time_warp(const WarpCode& code, double times, Demands& demands) {
  struct Result {
    double started = 0;
    double ready = 0;
    Node cause = 0;  // the slow operation that it waits for
  };
  const std::vector<Operation>& operations = code.operations();
  std::vector<Result> results(operations.size());
  std::vector<Phase> phases{{.cycles = kEntryAndExit.latency}};
  Window<kFarthestMove> issued;
  Window<kLoadsInFlight> loads;
  double now = 0;
  double fence = 0;
  bool entered = false;

  for (Node node = 1; node < operations.size(); ++node) {
    const Operation& operation = operations[node];
    if (!operation.needed) continue;
    if (!std::exchange(entered, true))
      charge({.recipe = &kEntryAndExit}, times, demands[operation.site]);
    Result& result = results[node];
    result = {.started = std::max({fence, issued.oldest(), results[operation.after].started}),
              .cause = node};
    for (const Node source : operation.sources) {
      if (results[source].ready > result.started)
        result = {.started = results[source].ready, .cause = results[source].cause};
    }
    const bool is_long_load = operation.misses && !operation.writes;
    const bool takes_slot = operation.kind == Kind::Global && !operation.writes;
    if (takes_slot) result.started = std::max(result.started, loads.oldest());
    if (operation.recipe->branches) result.started = std::max(result.started, now);
    result.ready = result.started + latency_of(operation);
    if (takes_slot) loads.push(result.ready);
    if (operation.recipe == &kFree) continue;

    const double wait = std::max(0.0, result.started - now);
    const Operation& cause = operations[result.cause];
    const double on_miss = cause.misses && wait > kL1Latency ? wait : 0;
    double cycles = wait + cycles_to_issue(operation);
    if (operation.kind == Kind::Branch) cycles += kBranchLatency;
    if (operation.kind == Kind::Barrier) cycles += kBarrierLatency;
    now += cycles;
    issued.push(now);
    phases.back().cycles += cycles * operation.weight;
    phases.back().on_misses += on_miss * operation.weight;
    if (operation.kind >= Kind::Branch || operation.recipe->branches) fence = now;
    if (operation.kind == Kind::Barrier) phases.push_back({.times = operation.weight});

    const double weight = operation.weight * times;
    Demand& demand = demands[operation.site];
    charge(operation, weight, demand);
    demand[Waits] += (cycles - on_miss) * weight;
    if (on_miss != 0) {
      demands[cause.site][Waits] += on_miss * weight;
      demands[cause.site][MissWaits] += on_miss * weight;
    }
    if (is_long_load || wait != 0) result.cause = node;
  }
  return phases;
}

// The most values that are alive at once. The compiler spends more to load early, but not past the
// number with which an SM holds all the warps that it can.
uint32_t registers_of(const WarpCode& code) {
  constexpr int kAlwaysTaken = 4;
  constexpr int kFewest = 16;
  constexpr int kMostAtFullOccupancy = 32;
  const std::vector<Operation>& operations = code.operations();
  std::vector<bool> alive(operations.size());
  int live = 0;
  int most = 0;
  int loaded = 0;  // between two branches
  int most_loaded = 0;
  for (Node node = code.end(); node-- > 1;) {
    const Operation& operation = operations[node];
    if (!operation.needed || operation.kind == Kind::Part) continue;
    if (alive[node]) live -= operation.words;
    for (Node source : operation.sources) {
      while (operations[source].kind == Kind::Part) source = operations[source].sources[0];
      if (!alive[source] && source != 0) live += operations[source].words;
      alive[source] = true;
    }
    most = std::max(most, live);
    if (operation.kind >= Kind::Constant) loaded += operation.words;
    if (operation.kind >= Kind::Branch) loaded = 0;
    most_loaded = std::max(most_loaded, loaded);
  }
  const int eager = std::min(kMostAtFullOccupancy, most + kAlwaysTaken + most_loaded);
  return std::clamp<int>(std::max(most + kAlwaysTaken, eager), kFewest,
                         device::kRegistersPerThread);
}

}  // namespace warpwalk::analysis::cost
