// A kernel that has its block's size built in shows it in its shared arrays, in how far apart its
// blocks start, and in the steps of its loops.
#include "harness/blocks.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "device/gpus.h"

namespace warpwalk::harness {
namespace {

constexpr int64_t kMostThreads = device::kThreadsPerBlock;
constexpr int64_t kWarp = device::kWarpSize;

// The least of the counts that could be a block's side; 0 stands for none.
void keep_least(int64_t& least, int64_t count) {
  if (count >= 2 && count <= kMostThreads && (least == 0 || count < least)) least = count;
}

// a / b, if that is a whole number.
int64_t ratio_of(const Polynomial& a, const Polynomial& b) {
  if (a.empty() || b.empty() || a.terms()[0].factor == INT64_MIN) return 0;
  const int64_t ratio = a.terms()[0].factor / b.terms()[0].factor;
  return b * Polynomial::number(ratio) == a ? ratio : 0;
}

// From `blockIdx.x * 64 + threadIdx.x`, `blockIdx.x * 4 + threadIdx.x / 32`, or `i += 64`.
void find_steps(const Usage& usage, const Polynomial& index, int axis, int64_t& least) {
  const Polynomial block = index.coefficient(block_index(axis));
  const Polynomial thread = index.coefficient(thread_index(axis));
  keep_least(least, ratio_of(block, thread));
  for (const Term& term : index.terms()) {
    for (const AtomId id : term.atoms) {
      const Atom& atom = usage.atoms[id];
      if (atom.kind == Atom::Kind::Quotient && atom.a == Polynomial::of(thread_index(axis))) {
        const int64_t rows = ratio_of(block, index.coefficient(id));
        if (rows <= kMostThreads) keep_least(least, rows * ratio_of(atom.b, Polynomial::number(1)));
      } else if (atom.kind == Atom::Kind::Counter) {
        const int64_t step = ratio_of(index.coefficient(id) * atom.a, thread);
        const bool starts_at_thread = usage.involves(atom.b, thread_index(axis));
        if (step >= 4 && std::has_single_bit(static_cast<uint64_t>(step)) &&
            (starts_at_thread || !usage.builtins.contains(block_size(axis))))
          keep_least(least, step);
      }
    }
  }
}

int64_t least_step(const Usage& usage, int axis) {
  int64_t least = 0;
  for (const Test& test : usage.tests) find_steps(usage, test.varying, axis, least);
  for (const Indexing& each : usage.indexings) find_steps(usage, each.offset, axis, least);
  // In `x[i] + x[i + 64]`, the threads of a block share out the first 64.
  for (const Indexing& first : usage.indexings) {
    const Polynomial thread = first.offset.coefficient(thread_index(axis));
    for (const Indexing& second : usage.indexings) {
      const int64_t apart = first.array == second.array && !first.shared
                                ? ratio_of(second.offset - first.offset, thread)
                                : 0;
      if (apart >= kWarp && apart < least && least % apart == 0) least = apart;
    }
  }
  return least;
}

// Its shuffles are all that joins its threads, and it never asks which warp it is.
bool is_one_warp(const Usage& usage) {
  return usage.has_shuffle() && !usage.has_barrier() && !usage.calls("atomic* ") &&
         std::ranges::none_of(usage.atoms, [&](const Atom& atom) {
           return atom.kind == Atom::Kind::Quotient && usage.depends(atom.a, kThreadX);
         });
}

BlockShape usual_shape(const Usage& usage) {
  const bool together = usage.has_barrier() || usage.has_shuffle();
  BlockShape shape{.free = true, .reason = msg("guess-any-block")};
  if (usage.block_axes() == 3) shape.threads = {4, 4, 4};
  if (usage.block_axes() == 2) shape.threads = {usage.has_shuffle() ? kWarp : 8, 8, 1};
  // A tree's last steps are often written out for two warps.
  if (usage.block_axes() == 1) shape.threads[0] = together ? 2 * kWarp : kWarp;
  if (usage.block_axes() == 2 && usage.has_shuffle()) shape.threads[1] = 2;
  return shape;
}

}  // namespace

int64_t shared_room(const Instance& kernel, int axis) {
  const Usage& usage = kernel.usage;
  const lang::Program& program = kernel.program();
  int64_t least = 0;
  for (const Indexing& each : usage.indexings) {
    const int64_t step = each.offset.coefficient(thread_index(axis)).constant().value_or(0);
    const bool strides = std::ranges::any_of(each.offset.terms(), [&](const Term& term) {
      return term.atoms.size() == 1 && usage.depends(usage.atoms[term.atoms[0]].a, kBlockSize);
    });
    if (!each.shared || each.capacity == 0 || step <= 0 || strides) continue;
    // The innermost of its arrays that holds more than one step.
    int64_t bytes = 0;
    for (lang::TypeId type = program.globals[usage.atoms[each.array].index].type;
         program.types[type].kind == lang::Type::Kind::Array; type = program.types[type].element) {
      if (std::cmp_greater(program.types[type].size, step))
        bytes = static_cast<int64_t>(program.types[type].size);
    }
    keep_least(least, bytes / step);
  }
  return least;
}

std::vector<BlockShape> block_shapes(const Instance& kernel) {
  const Usage& usage = kernel.usage;
  const int axes = usage.block_axes();
  const int64_t bound = kernel.program().functions[kernel.function].max_threads;
  if (!usage.builtins.contains(thread_index(0)) && axes == 1)
    return {{.reason = msg("guess-one-thread")}};

  std::vector<BlockShape> shapes;
  const auto add = [&](BlockShape shape) {
    const auto [x, y, z] = shape.threads;
    if (x * y * z <= (bound != 0 ? bound : kMostThreads) &&
        std::ranges::count(shapes, shape.threads, &BlockShape::threads) == 0)
      shapes.push_back(std::move(shape));
  };
  BlockShape usual = usual_shape(usage);
  BlockShape least{.threads = usual.threads};
  BlockShape roomiest{.threads = usual.threads, .reason = msg("guess-shared-block")};
  for (int axis = 0; axis < axes; ++axis) {
    const int64_t room = shared_room(kernel, axis);
    const int64_t step = least_step(usage, axis);
    // What is left over is padding, or a halo.
    const auto rounded = static_cast<int64_t>(std::bit_floor(static_cast<uint64_t>(room)));
    const bool by_step = step != 0 && (room == 0 || step <= room);
    if (room != 0) roomiest.threads[axis] = room;
    if (room == 0 && step == 0) continue;
    least.threads[axis] = by_step ? step : rounded;
    least.reason = by_step ? msg("guess-step-block") : roomiest.reason;
  }
  if (bound != 0 && axes == 1 && least.reason.empty())
    add({.threads = {bound, 1, 1}, .reason = msg("guess-launch-bounds")});
  if (!least.reason.empty()) {
    // Steps of 30 in a tile of 32 leave room for a halo, which has threads of its own.
    const auto is_round = [](const BlockShape& shape) {
      return std::has_single_bit(static_cast<uint64_t>(shape.threads[0]));
    };
    if (is_round(roomiest) && !is_round(least)) add(roomiest);
    add(least);
    add(roomiest);
  }
  if (is_one_warp(usage) && (usage.indices & kBlockSize) == 0) {
    usual.threads[0] = kWarp;
    usual.free = false;
    usual.reason = msg("guess-one-warp");
  }
  const bool has_shared = std::ranges::any_of(usage.indexings, [](const Indexing& each) {
    return each.shared && each.capacity > each.element;
  });
  const bool reads_size = usage.builtins.contains(block_size(0)) || (usage.indices & kBlocks) == 0;
  if (usual.free && (has_shared || !shapes.empty() || !reads_size)) {
    usual.free = false;
    usual.reason = msg("guess-tried-block");
  }
  add(usual);
  if (usual.free && !shapes.empty() && !usage.has_barrier()) return shapes;

  const Message tried = msg("guess-tried-block");
  for (const int64_t count : {256, 128, 32, 512, 1024, 16, 1}) {
    if (axes == 1 && (count >= kWarp || shapes.empty()))
      add({.threads = {count, 1, 1}, .reason = tried});
  }
  for (const auto& [x, y] : {std::pair(16, 16), {32, 8}, {32, 32}, {32, 4}, {4, 4}, {1, 1}}) {
    if (axes > 1 && (x > 1 || shapes.empty()))
      add({.threads = {x, y, axes == 3 ? y / 2 + y % 2 : 1}, .reason = tried});
  }
  return shapes;
}

}  // namespace warpwalk::harness
