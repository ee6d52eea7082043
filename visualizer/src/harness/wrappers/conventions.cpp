// No run can tell a caller's duty from a missing check, so these go by names.
#include "harness/wrappers/conventions.h"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "harness/formula.h"
#include "harness/names.h"
#include "lang/name_list.h"

namespace warpwalk::harness::wrappers {
namespace {

constexpr std::string_view kAxisNames = "dim axis reducedim reduceaxis ";
constexpr std::string_view kStartWords = "s start begin lo ";
constexpr std::string_view kEndWords = "e end stop hi ";

// Whatever its capitals and underscores.
bool is_called(std::string_view name, std::string_view list) {
  return lang::is_listed(without_words(name, ""), list);
}

Size* size_called(Plan& plan, std::string_view list) {
  const auto found = std::ranges::find_if(
      plan.sizes, [&](const Size& each) { return is_called(each.name, list); });
  return found != plan.sizes.end() ? &*found : nullptr;
}

bool is_stride(const Usage& usage, const std::string& name) {
  const auto input = std::ranges::find(usage.inputs, name, &Input::name);
  return input != usage.inputs.end() &&
         std::ranges::any_of(usage.indexings, [&](const Indexing& each) {
           return usage.depends(each.offset.coefficient(input->atom), kVarying);
         });
}

void make_small(Size& size, int64_t value, int64_t max, Message reason) {
  size = {.name = size.name,
          .type = size.type,
          .role = Size::Role::Small,
          .value = value,
          .max = max,
          .reason = std::move(reason)};
}

void plan_block(Plan& plan) {
  Size* size = size_called(plan, "blocksize blockdim threads numthreads nthreads threadsperblock ");
  if (size == nullptr) return;
  make_small(*size, 64, 1024, msg("guess-power-block"));
  size->role = Size::Role::Block;
  size->min = 32;
  size->power_of_two = true;
}

// `shape` has `ndim` sizes, and the other arrays have as many elements as those make together.
bool plan_shape(const Usage& usage, Plan& plan) {
  Size* rank = size_called(plan, "ndim ndims rank numdims ");
  const auto shape = std::ranges::find_if(plan.arrays, [](const Array& each) {
    return is_called(each.name, "*shape dims sizes ") && each.dtype.empty();
  });
  if (rank == nullptr || shape == plan.arrays.end()) return false;
  make_small(*rank, kRankAroundAnAxis, kRankAroundAnAxis, msg("guess-by-name"));
  rank->fix(kRankAroundAnAxis);
  shape->length = rank->name;

  std::vector<Formula> sides;
  for (uint32_t d = 0; d < kRankAroundAnAxis; ++d) {
    sides.push_back(usage.free_name(shape->name + std::to_string(d)));
    plan.sizes.push_back(
        {.name = sides.back(),
         .max = 128,
         .tile = 8,
         .reason = msg("wrapper-dimension", {{"tensor", shape->name}, {"index", d}})});
  }
  for (Array& array : plan.arrays) {
    if (array.symbol) continue;
    if (&array != &*shape) array.length = joined(sides, " * ");
    array.unsure = false;
    array.length_reason = msg("wrapper-shape-array", {{"shape", shape->name}});
  }
  shape->contents = Contents::Custom;
  shape->bound = "i == 0 ? " + sides[0] + " : i == 1 ? " + sides[1] + " : " + sides[2];
  shape->contents_reason = msg("guess-by-name");
  return true;
}

// The middle one of three has others on both sides.
void plan_axis(Plan& plan) {
  if (Size* axis = size_called(plan, kAxisNames)) {
    make_small(*axis, 1, kRankAroundAnAxis - 1, msg("wrapper-axis"));
    axis->min = 0;
  }
}

// `start` and `end` lie well inside an extent, so it makes no difference whether `end` is included.
// The first such pair goes with the first extent, and so on.
void plan_ranges(const Usage& usage, Plan& plan) {
  std::vector<std::array<std::string, 2>> ranges;
  std::vector<std::string> extents;
  for (const Size* each : plan.extents()) extents.push_back(each->name);
  for (const Size& start : plan.sizes) {
    const auto end = std::ranges::find_if(plan.sizes, [&](const Size& each) {
      return has_word(each.name, kEndWords) &&
             without_words(each.name, kEndWords) == without_words(start.name, kStartWords);
    });
    if (!has_word(start.name, kStartWords) || end == plan.sizes.end()) continue;
    // `S` and `E` may also be the sizes of a sequence and an embedding.
    if (is_stride(usage, start.name) || is_stride(usage, end->name)) continue;
    ranges.push_back({start.name, end->name});
    std::erase(extents, start.name);
    std::erase(extents, end->name);
  }
  for (size_t i = 0; i < ranges.size() && extents.size() == ranges.size(); ++i) {
    const Message reason = msg("wrapper-range", {{"extent", extents[i]}});
    Size& extent = *plan.size(extents[i]);
    extent.min = std::max<int64_t>(extent.min, 2);
    plan.derive(ranges[i][0], extents[i] + " / 4", reason);
    plan.derive(ranges[i][1], "3 * " + extents[i] + " / 4", reason);
    for (Array& array : plan.arrays) {
      if (array.read && !array.written && array.dtype.empty())
        array.length = joined(extents, " * ");
    }
  }
}

// A `k` that is the length of no row counts some of the elements.
void plan_count(const Usage& usage, Plan& plan) {
  constexpr int64_t kFew = 3;
  Size* count = size_called(plan, "k topk ");
  if (count == nullptr || count->role != Size::Role::Extent || plan.extent_count() != 2 ||
      std::ranges::any_of(plan.extents(),
                          [&](const Size* each) { return is_stride(usage, each->name); }))
    return;
  make_small(*count, kFew, kFew + 1, msg("guess-by-name"));
  Size& whole = *plan.extents()[0];
  whole.min = std::max(whole.min, count->max);
}

bool takes_tensors(const Plan& plan) {
  return std::ranges::any_of(plan.arrays, [](const Array& each) { return !each.dtype.empty(); });
}

}  // namespace

bool takes_axis(const Plan& plan) {
  return std::ranges::any_of(plan.sizes,
                             [](const Size& each) { return is_called(each.name, kAxisNames); });
}

void follow_conventions(const Usage& usage, Plan& plan) {
  plan_block(plan);
  if (plan_shape(usage, plan) || takes_tensors(plan)) plan_axis(plan);
  plan_ranges(usage, plan);
  plan_count(usage, plan);
}

}  // namespace warpwalk::harness::wrappers
