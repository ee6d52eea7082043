// A draft starts from the parameters' own plan. A probe then finds what the wrapper demands of its
// sizes, and for an extension what its tensors are.
#include "harness/wrappers/wrappers.h"

#include <algorithm>
#include <span>

#include "harness/formula.h"
#include "harness/wrappers/contract.h"
#include "harness/wrappers/conventions.h"
#include "harness/wrappers/tensor_code.h"
#include "harness/wrappers/tensor_parameters.h"
#include "harness/wrappers/tensors.h"
#include "lang/name_list.h"

namespace warpwalk::harness {
namespace wrappers {
namespace {

// All sizes start equal, which passes every check that two of them match.
constexpr int64_t kFirstSize = 8;

// A number that is no size may still be checked, and only sizes are varied.
void make_sizes_of_numbers(Plan& plan) {
  std::erase_if(plan.scalars, [&](const Scalar& each) {
    const std::optional<int64_t> number = number_in(each.value);
    if (!number || !lang::is_listed(each.type, "*short *int *long ")) return false;
    plan.sizes.push_back(
        {.name = each.name, .type = each.type, .role = Size::Role::Small, .reason = each.reason});
    plan.sizes.back().fix(*number);
    return true;
  });
}

Guess first_guess(const Plan& plan, size_t tensors) {
  Guess guess{.tensors = std::vector(
                  tensors, Guess::Tensor{.rank = takes_axis(plan) ? kRankAroundAnAxis : 1}),
              .values = std::vector<int64_t>(tensors * kMaxRank, kFirstSize)};
  for (const Size& size : plan.sizes) {
    guess.values.push_back(size.allowed(size.role == Size::Role::Extent ? kFirstSize : size.value));
  }
  return guess;
}

// A wrapper that copies from its arrays and gives none to the GPU expects the host's. Where it
// does both, or copies within the device, the other plan may be the one that runs.
std::vector<Plan> place_arrays(Plan plan, const Reply& reply) {
  const auto is_direct = [](const Reach& reach) {
    return reach.on_device || !reach.pointee.empty();
  };
  const std::span arrays =
      std::span(reply.reaches).first(std::min(reply.reaches.size(), plan.arrays.size()));
  // So it does of a list of numbers that it only reads for itself, such as a shape.
  for (size_t i = 0; i < arrays.size(); ++i) {
    const Reach& reach = arrays[i];
    plan.arrays[i].on_host = !plan.arrays[i].symbol && reach.read && !reach.written &&
                             !reach.copied && !is_direct(reach);
  }
  if (std::ranges::none_of(arrays, &Reach::copied)) return {plan};
  const bool mixed = std::ranges::any_of(arrays, is_direct);
  Plan on_host = plan;
  for (size_t i = 0; i < arrays.size(); ++i) {
    on_host.arrays[i].on_host =
        !plan.arrays[i].symbol && !is_direct(arrays[i]) &&
        (!mixed || plan.arrays[i].on_host || arrays[i].copied || arrays[i].copied_to);
  }
  if (mixed) return {plan, on_host};
  return {on_host, plan};
}

}  // namespace
}  // namespace wrappers

bool is_wrapper(const lang::Inventory& inventory, const lang::Definition& definition) {
  if (definition.kernel) return false;
  if (lang::is_listed(definition.name, "solve solution "))
    return definition.launches || definition.calls_runtime;
  if (!definition.launches) return false;
  const auto index = static_cast<uint32_t>(&definition - inventory.definitions.data());
  return std::ranges::none_of(inventory.definitions, [&](const lang::Definition& other) {
    return &other != &definition && std::ranges::count(other.reaches, index) != 0;
  });
}

std::vector<Plan> draft_wrapper(const Subject& subject, const Instance& instance) {
  using namespace wrappers;
  const lang::Definition& definition = *instance.definition;
  const std::vector<TensorParameter> tensors = tensors_of(subject, instance);
  Plan plan = plan_around_tensors(subject, instance, tensors);
  make_sizes_of_numbers(plan);
  follow_conventions(instance.usage, plan);
  print_result(subject, instance, plan);
  Plan probed = plan;
  apply_hints(*subject.inventory, definition, probed);
  // Other questions are about hints, which may name a size that only the probe will find.
  const auto is_open = [&](const Question& question) {
    return std::ranges::count(probed.questions, question.span, &Question::span) != 0;
  };
  if (std::ranges::any_of(plan.questions, is_open)) return {plan};
  Probe probe(subject, probed, tensors);
  if (!probe.compilation().accepted) return {plan};  // whose own compilation will say why

  const Attempt attempt = find_accepted(probe, first_guess(probed, tensors.size()));
  if (!tensors.empty())
    return {plan_tensors(subject, instance, tensors, probe, attempt, probed, plan)};
  if (attempt.reply.accepted()) {
    for (const Symbol& symbol : find_symbols(probe, attempt, probed))
      take_parameters(symbol, probed, 0, plan);
  }
  return place_arrays(plan, attempt.reply);
}

}  // namespace warpwalk::harness
