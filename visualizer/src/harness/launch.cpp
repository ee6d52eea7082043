// A guard says how far an axis of the grid must reach. Where there is none, the strides of the
// indices do, or a size that the kernel takes and never uses.
#include "harness/launch.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <optional>
#include <utility>

#include "device/gpus.h"
#include "harness/blocks.h"
#include "harness/formula.h"
#include "harness/names.h"
#include "harness/parameters.h"
#include "harness/sizes.h"

namespace warpwalk::harness {
namespace {

// An axis of the grid needs a block for each `step` of the `extent`.
struct Cover {
  Polynomial extent;
  Polynomial step;
};

// What an unguarded index makes of the block's index, and the stride that multiplies it.
struct Coordinate {
  Polynomial value;
  Polynomial stride;
};

class LaunchPlanner {
 public:
  LaunchPlanner(const Instance& kernel, const BlockShape& shape, Plan plan)
      : kernel_(kernel), usage_(kernel.usage), shape_(shape), plan_(std::move(plan)) {}

  Plan run() {
    for (int axis = 0; axis < usage_.block_axes(); ++axis) add_block_axis(axis);
    for (const Input& input : usage_.inputs) take_block_side(input);
    for (int axis = 0; axis < usage_.grid_axes(); ++axis) add_grid_axis(axis);
    for (int axis = 0; axis < usage_.block_axes(); ++axis) fit_row_to_block(axis);
    require_whole_tiles();
    if (!kernel_.program().dynamic_arrays.empty()) {
      launch_.shared = usage_.free_name("shared_bytes");
      plan_.scalars.push_back({.name = launch_.shared, .type = "int"});
    }
    plan_.call.launch = launch_;
    return std::move(plan_);
  }

 private:
  void add_block_axis(int axis) {
    const int64_t threads = shape_.threads[axis];
    constexpr std::array<int64_t, 3> kLongestSide = {device::kThreadsPerBlock, 32, 8};
    Size size{.name = usage_.block_name(axis),
              .role = Size::Role::Block,
              .value = threads,
              .max = kLongestSide[usage_.block_axes() - 1],
              .reason = shape_.reason};
    if (usage_.has_barrier() || usage_.has_shuffle()) {
      size.power_of_two = true;
      size.min = std::min<int64_t>(threads, usage_.block_axes() == 1 ? device::kWarpSize : 2);
      size.reason = shape_.free ? msg("guess-power-block") : shape_.reason;
    }
    const bool one_warp = axis == 0 && usage_.block_axes() > 1 && usage_.has_shuffle();
    if (!shape_.free || one_warp || kernel_.program().functions[kernel_.function].max_threads != 0)
      size.fix(threads);
    launch_.block.push_back(size.name);
    plan_.sizes.push_back(std::move(size));
  }

  // Some kernels are told the size of their block, as by `width` in `tile[ty * width + tx]`.
  void take_block_side(const Input& input) {
    const auto is_row_of_tile = [&](const Indexing& each) {
      const Polynomial column = each.offset.coefficient(thread_index(0));
      return each.shared && !column.empty() &&
             each.offset.coefficient(thread_index(1)) == column * Polynomial::of(input.atom);
    };
    const auto guards = [&](const Test& test) {
      return usage_.depends(test.varying, kThreads) && test.bound == Polynomial::of(input.atom);
    };
    const bool named =
        usage_.block_axes() == 1 && has_word(input.name, "blocksize threadsperblock ");
    if (plan_.size(input.name) == nullptr || std::ranges::any_of(usage_.tests, guards) ||
        !(named || std::ranges::any_of(usage_.indexings, is_row_of_tile)))
      return;
    plan_.derive(input.name, launch_.block[0], msg("guess-block-side"));
    for (const Formula& axis : launch_.block) {
      Size& side = *plan_.size(axis);
      side.fix(side.value);
    }
  }

  // The grid that brings `varying` up to `bound`.
  std::optional<Cover> cover(const Polynomial& varying, const Polynomial& bound, int axis) {
    const Polynomial step = varying.coefficient(block_index(axis));
    if (!step.empty()) return Cover{bound, step};
    for (const Term& term : varying.terms()) {
      for (const AtomId id : term.atoms) {
        const Atom atom = usage_.atoms[id];
        if (atom.kind != Atom::Kind::Quotient || !usage_.involves(atom.a, block_index(axis)))
          continue;
        const Polynomial each = varying.coefficient(id);
        const Polynomial count =
            usage_.divide(Atom::Kind::Quotient, bound + each - Polynomial::number(1), each);
        return cover(atom.a, count * atom.b, axis);
      }
    }
    return std::nullopt;
  }

  // Of the guards, the first that is outside every loop, or else the first.
  std::optional<Cover> guarded_cover(int axis) {
    for (const bool in_loop : {false, true}) {
      for (const Test& test : usage_.tests) {
        if (usage_.depends(test.varying, kData) || usage_.depends(test.varying, kRounds) != in_loop)
          continue;
        // A border or a halo does not shorten the grid.
        const bool bare = usage_.input(usage_.part(test.bound, kInputs)) != nullptr;
        const Polynomial bound = test.bound.where([&](const Term& term) {
          return term.atoms.empty() ? term.factor > 0 && !bare
                                    : (usage_.sources_of(term) & kInputs) != 0;
        });
        if (!is_extent(bound)) continue;
        if (auto found = cover(test.varying, bound, axis)) return found;
      }
    }
    return std::nullopt;
  }

  // Rather than the 0 or the radius of a test for the near border.
  [[nodiscard]] bool is_extent(const Polynomial& bound) const {
    if (const auto number = bound.constant()) return *number > (plan_.extent_count() > 0 ? 15 : 2);
    return std::ranges::any_of(usage_.inputs, [&](const Input& input) {
      const Size* size = plan_.size(input.name);
      const Scalar* scalar = plan_.scalar(input.name);
      const bool far = size != nullptr ? !has_word(input.name, kBorderWords) &&
                                             (size->role == Size::Role::Extent ||
                                              bound == Polynomial::of(input.atom))
                                       : scalar != nullptr && !number_in(scalar->value);
      return far && usage_.involves(bound, input.atom);
    });
  }

  [[nodiscard]] bool strides_by_grid(int axis) const {
    return std::ranges::any_of(usage_.atoms, [&](const Atom& atom) {
      return atom.kind == Atom::Kind::Counter && usage_.involves(atom.a, grid_size(axis));
    });
  }

  // A quotient is preferred, since it is the outermost coordinate, and then the smallest stride.
  [[nodiscard]] std::optional<Coordinate> coordinate(int axis) const {
    std::optional<Coordinate> best;
    for (const Indexing& each : usage_.indexings) {
      for (const Term& term : each.offset.terms()) {
        const Polynomial stride = usage_.stride_of(term);
        for (const AtomId id : term.atoms) {
          const Atom& atom = usage_.atoms[id];
          if (atom.kind == Atom::Kind::Quotient && usage_.involves(atom.a, block_index(axis)))
            return Coordinate{Polynomial::of(id), stride};
        }
        if (!term.has(block_index(axis))) continue;
        Term value{.atoms = term.atoms, .factor = std::max<int64_t>(term.factor / each.element, 1)};
        std::erase_if(value.atoms, [&](AtomId id) { return stride.terms()[0].has(id); });
        const bool per_block = value.atoms.size() == 1 && value.factor == 1 && stride.constant();
        const bool best_per_block = best && best->value.atom() && best->stride.constant();
        if (!best || (best_per_block && !per_block)) best = {Polynomial(value), stride};
      }
    }
    return best;
  }

  // The extent of the coordinate that has this stride, where the next coordinate's stride shows it.
  [[nodiscard]] const Input* row_length(const Polynomial& stride, Sources along) const {
    for (const Indexing& each : usage_.indexings) {
      const bool has_it = std::ranges::any_of(each.offset.terms(), [&](const Term& term) {
        return (usage_.sources_of(term) & along) != 0 && usage_.stride_of(term) == stride;
      });
      if (const Input* found = has_it ? usage_.next_stride(each.offset, stride) : nullptr)
        return found;
    }
    return nullptr;
  }

  // Likewise, where rows have a constant length.
  [[nodiscard]] int64_t constant_row_length(int axis) const {
    for (const Indexing& each : usage_.indexings) {
      const int64_t own = each.offset.coefficient(thread_index(axis)).constant().value_or(0);
      for (int other = 0; other < 3 && own > 0 && each.capacity == 0; ++other) {
        const int64_t next = each.offset.coefficient(thread_index(other)).constant().value_or(0);
        if (next > own && usage_.involves(each.offset, block_index(other))) return next / own;
      }
    }
    return 0;
  }

  std::optional<Polynomial> unguarded_extent(const Coordinate& found, int axis) {
    if (const Input* row = row_length(found.stride, kBlockX << axis))
      return Polynomial::of(row->atom);
    if (const int64_t row = constant_row_length(axis); row > 0) return Polynomial::number(row);
    std::optional<Polynomial> spare;
    const Input* last = nullptr;
    for (const Input& input : usage_.inputs) {
      const Size* size = plan_.size(input.name);
      if (size == nullptr || size->role != Size::Role::Extent) continue;
      last = &input;
      if (!is_spare(input) || (spare && (usage_.grid_axes() > 1 || !found.stride.constant())))
        continue;
      spare = spare.value_or(Polynomial::number(1)) * Polynomial::of(input.atom);
      claimed_.push_back(input.atom);
    }
    if (spare || plan_.extent_count() != 1 || last == nullptr) return spare;
    // The only size there is, unless each block has a row of that length to itself.
    if (found.value.atom() && usage_.grid_axes() == 1) return std::nullopt;
    return Polynomial::of(last->atom);
  }

  // It is no stride, and no loop or guard is for it.
  [[nodiscard]] bool is_spare(const Input& input) const {
    const auto bounds = [&](const Test& test) { return usage_.involves(test.bound, input.atom); };
    const auto strides = [&](const Indexing& each) {
      return usage_.involves(usage_.part(each.offset, kVarying), input.atom);
    };
    return std::ranges::count(claimed_, input.atom) == 0 && !is_index_bound(input) &&
           std::ranges::none_of(usage_.tests, bounds) &&
           std::ranges::none_of(usage_.indexings, strides);
  }

  [[nodiscard]] bool is_index_bound(const Input& input) const {
    return std::ranges::count(plan_.arrays, input.name, &Array::bound) != 0;
  }

  void add_grid_axis(int axis) {
    const std::string name = usage_.grid_name(axis);
    launch_.grid.push_back(name);
    const auto choose_freely = [&](Message reason) {
      plan_.sizes.push_back({.name = name,
                             .role = Size::Role::Small,
                             .value = 2,
                             .max = 64,
                             .reason = std::move(reason)});
    };
    if ((usage_.indices & (kBlockX << axis)) == 0) {
      if (usage_.builtins.contains(block_index(axis)))
        return choose_freely(msg("guess-no-parameter"));
      plan_.scalars.push_back({name, "int", "1", msg("guess-one-block")});
      return;
    }
    if (strides_by_grid(axis)) return choose_freely(msg("guess-grid-stride"));

    std::optional<Cover> found = guarded_cover(axis);
    const bool guarded = found.has_value();
    if (guarded && usage_.depends(found->step, kGridSize)) {
      plan_.scalars.push_back({name, "int", "1", msg("guess-flat-grid")});
      return;
    }
    if (auto own = guarded ? std::nullopt : coordinate(axis)) {
      if (const auto extent = unguarded_extent(*own, axis)) {
        const Input* rows = usage_.input(*extent);
        if (rows != nullptr && usage_.grid_axes() == 1 && own->stride.constant() &&
            !usage_.depends(own->value, kBlockSize | kThreads) &&
            has_word(rows->name, "*rows batch* "))
          own->value = Polynomial::of(block_index(axis));
        found = cover(own->value, *extent, axis);
      }
    }
    const auto extent = found ? usage_.formula_of(found->extent) : std::nullopt;
    const auto step = found ? usage_.formula_of(found->step) : std::nullopt;
    if (!extent || !step) return choose_freely(msg("guess-no-parameter"));
    plan_.scalars.push_back({name, "int", divided_up(*extent, *step),
                             msg(guarded ? "guess-guarded-grid" : "guess-unguarded-grid")});

    const int64_t tile = std::max<int64_t>(evaluate(*step, plan_, {}).value_or(1), 1);
    if (guarded && usage_.grid_axes() == 1) give_each_block_a_row(found->extent, tile);
    // A flat index over several sizes needs whole blocks only if nothing guards it.
    for (Size* size : plan_.extents()) {
      if (*extent == size->name || (!guarded && mentions(*extent, size->name))) {
        const bool by_tiles = *extent == size->name && number_in(*step) && tile > 1;
        const bool own_tile =
            size->tile < tile || !std::has_single_bit(static_cast<uint64_t>(tile));
        size->tile = by_tiles && own_tile ? tile : std::lcm(size->tile, tile);
        if (size->max >= 512) size->max = std::max(size->max, 4 * size->tile);
        if (!guarded) break;
      }
    }
    const int64_t threads = axis < usage_.block_axes() ? shape_.threads[axis] : 1;
    if (!guarded && tile > 1) {
      unguarded_ = true;
      several_each_ |= number_in(*step) && tile != threads;
    }
  }

  // A block that sums its share of `rows * cols`, and divides by `cols`, has a row to itself.
  void give_each_block_a_row(const Polynomial& extent, int64_t share) {
    if (extent.terms().size() != 1 || extent.terms()[0].atoms.size() < 2 || !usage_.has_shuffle())
      return;
    for (const Input& input : usage_.inputs) {
      Size* row = plan_.size(input.name);
      if (row == nullptr || !input.as_real || !extent.terms()[0].has(input.atom)) continue;
      row->fix(share);
      row->reason = msg("guess-row-block");
      plan_.size(launch_.block[0])->fix(shape_.threads[0]);
    }
  }

  // Whether threads are numbered across blocks, or go round a loop, so that any number will do.
  [[nodiscard]] bool spreads(int axis) const {
    const auto spans_blocks = [&](const Polynomial& index) {
      const Polynomial thread = index.coefficient(thread_index(axis));
      const Polynomial block = index.coefficient(block_index(axis));
      return !thread.empty() && !block.empty() &&
             usage_.stride_of(thread.terms()[0]) == usage_.stride_of(block.terms()[0]);
    };
    const auto shares_out = [&](const Atom& atom) {
      if (atom.kind == Atom::Kind::Counter)
        return usage_.depends(atom.a, kBlockSize) || atom.a.constant() > 3;
      return atom.kind == Atom::Kind::Quotient && usage_.involves(atom.a, thread_index(axis)) &&
             atom.b.constant() != device::kWarpSize;
    };
    return std::ranges::any_of(usage_.atoms, shares_out) ||
           std::ranges::any_of(usage_.tests, spans_blocks, &Test::varying) ||
           std::ranges::any_of(usage_.indexings, spans_blocks, &Indexing::offset);
  }

  // One block holds a whole row, with a thread for each element or for each few.
  void fit_row_to_block(int axis) {
    if (spreads(axis)) return;
    const AtomId thread = thread_index(axis);
    const int64_t threads = shape_.threads[axis];
    for (const Test& test : usage_.tests) {
      const int64_t each = test.varying.coefficient(thread).constant().value_or(0);
      Size* row = each > 0 ? size_in(usage_, test.bound, plan_) : nullptr;
      if (row == nullptr || row->role != Size::Role::Extent) continue;
      row->max = std::max(row->min, std::min(row->max, each * threads));
      row->reason = msg("guess-one-block-row", {{"most", row->max}});
      plan_.size(launch_.block[axis])->fix(threads);
      return;
    }
    for (const Indexing& each : usage_.indexings) {
      const Polynomial step = each.offset.coefficient(thread);
      if (each.capacity != 0 || each.shared || step.terms().size() != 1) continue;
      const Input* input = row_length(usage_.stride_of(step.terms()[0]), kThreadX << axis);
      Size* row = input != nullptr ? plan_.size(input->name) : nullptr;
      if (row == nullptr && (usage_.indices & kBlocks) == 0 && plan_.extent_count() > 0) {
        const auto spare = std::ranges::find_if(usage_.inputs, [&](const Input& other) {
          return plan_.size(other.name) != nullptr && is_spare(other);
        });
        row = spare != usage_.inputs.end() ? plan_.size(spare->name) : plan_.extents()[0];
        if (spare == usage_.inputs.end() && plan_.extent_count() > 1) row = nullptr;
      }
      if (row == nullptr) continue;
      return match_block_to_row(axis, *row,
                                std::max<int64_t>(step.terms()[0].factor / each.element, 1));
    }
  }

  void match_block_to_row(int axis, Size& row, int64_t each) {
    const bool has_room = shared_room(kernel_, axis) != 0;
    const int64_t side = usage_.block_axes() == 1 ? device::kThreadsPerBlock : 32;
    const auto is_tree = [&](const Atom& atom) { return atom.kind == Atom::Kind::Doubler; };
    const auto is_fixed_tree = [&](const Atom& atom) {
      return is_tree(atom) && atom.b.constant() > 16;
    };
    row.max = each * (has_room ? shape_.threads[axis] : side);
    row.capped = true;
    row.multiple = std::lcm(row.multiple, usage_.has_shuffle() ? each * device::kWarpSize : each);
    row.min = std::min(row.max, std::max(row.min, row.multiple));
    row.power_of_two |= std::ranges::any_of(usage_.atoms, is_tree) && usage_.has_barrier();
    row.reason = msg("guess-one-block-row", {{"most", row.max}});
    const bool one_warp = usage_.has_shuffle() && !usage_.has_barrier();
    if (one_warp || std::ranges::any_of(usage_.atoms, is_fixed_tree) || row.fixed())
      row.fix(each * shape_.threads[axis]);
    const Formula threads = each == 1 ? row.name : row.name + " / " + std::to_string(each);
    plan_.derive(launch_.block[axis], threads, msg("guess-row-block"));
  }

  // A tiled kernel with no guard at all is written for whole tiles. With some guards it is not,
  // and nor is one that gives each thread one element.
  void require_whole_tiles() {
    const bool some_guard = std::ranges::any_of(usage_.tests, [&](const Test& test) {
      return usage_.depends(test.varying, kThreads) && usage_.depends(test.bound, kInputs) &&
             (usage_.depends(test.varying, kBlocks) || !usage_.depends(test.varying, kRounds));
    });
    const bool steps_by_tiles = std::ranges::any_of(usage_.tests, [&](const Test& test) {
      const auto counter = usage_.part(test.varying, kRounds).atom();
      return counter && usage_.depends(test.bound, kInputs) && usage_.has_barrier() &&
             !usage_.depends(test.varying, kThreads);
    });
    if (!unguarded_ || some_guard || !(several_each_ || steps_by_tiles)) return;
    text::Messages rules;
    for (Size* size : plan_.extents()) {
      size->multiple = std::lcm(size->multiple, size->tile);
      size->reason = msg("guess-whole-tiles", {{"multiple", size->multiple}});
      rules.push_back(
          msg("harness-multiple", {{"name", size->name}, {"multiple", size->multiple}}));
    }
    for (const Formula& axis : launch_.block) {
      if (Size* size = plan_.size(axis)) size->fix(size->value);
    }
    if (rules.empty()) return;
    const Hint lifted{
        .kind = Hint::Kind::Rule, .name = plan_.extents()[0]->name, .value = "any size"};
    plan_.notes.push_back(msg("harness-whole-tiles", {{"function", kernel_.definition->name},
                                                      {"rules", text::all_of(std::move(rules))},
                                                      {"line", comment_of(lifted)}}));
  }

  const Instance& kernel_;
  Usage usage_;  // a copy, since covering a grid may add atoms
  const BlockShape& shape_;
  Plan plan_;
  Launch launch_;
  std::vector<AtomId> claimed_;  // the spare sizes that an axis has taken
  bool unguarded_ = false;       // some axis is, and has more than one element to a block
  bool several_each_ = false;    // and its tile is not the block itself
};

}  // namespace

std::vector<Plan> draft_kernel(const Subject& subject, const Instance& kernel) {
  const Plan parameters = plan_parameters(subject, kernel, kernel.usage);
  std::vector<Plan> drafts;
  for (const BlockShape& shape : block_shapes(kernel))
    drafts.push_back(LaunchPlanner(kernel, shape, parameters).run());
  return drafts;
}

}  // namespace warpwalk::harness
