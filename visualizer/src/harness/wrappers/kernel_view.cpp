// An argument stands for a symbol if it moves by as much when that symbol is doubled.
#include "harness/wrappers/kernel_view.h"

#include <algorithm>

#include "harness/formula.h"
#include "harness/parameters.h"

namespace warpwalk::harness::wrappers {

KernelView::KernelView(const Subject& subject, const Instance& wrapper, Probe& probe,
                       const Attempt& attempt, const std::vector<Symbol>& symbols) {
  const machine::Launch& launch = *attempt.reply.launch;
  const lang::Program& program = *probe.compilation().program;
  const lang::Function& kernel = program.functions[launch.kernel];
  const Instance alone{.definition = wrapper.definition,
                       .name = kernel.name,
                       .compilation = probe.compilation(),
                       .function = launch.kernel,
                       .usage = usage_of(program, launch.kernel, subject.inventory->names)};
  plan_ = plan_parameters(subject, alone, alone.usage);

  const auto number = [](const machine::Launch& made, uint32_t i) {
    return static_cast<int32_t>(made.arguments[i]);
  };
  for (uint32_t i = 0; i < kernel.parameters; ++i)
    arguments_[kernel.variables[i].name].number = number(launch, i);
  for (uint32_t s = 0; s < symbols.size(); ++s) {
    const int64_t value = attempt.guess.values[symbols[s].slots[0]];
    const Reply doubled = probe.ask(attempt.guess.with(symbols[s].slots, 2 * value));
    if (value == 0 || !doubled.launch ||
        doubled.launch->arguments.size() != launch.arguments.size())
      continue;
    for (uint32_t i = 0; i < kernel.parameters; ++i) {
      if (int64_t{number(*doubled.launch, i)} - number(launch, i) != value) continue;
      arguments_[kernel.variables[i].name] = {s, number(launch, i) - value};
    }
  }
}

const Size* KernelView::size_for(uint32_t symbol) const {
  for (const auto& [name, argument] : arguments_) {
    if (argument.symbol == symbol && argument.number == 0 && plan_.size(name) != nullptr)
      return plan_.size(name);
  }
  return nullptr;
}

const Size* KernelView::strictest() const {
  const auto found = std::ranges::max_element(plan_.sizes, {}, &Size::multiple);
  return found != plan_.sizes.end() && found->multiple > 1 ? &*found : nullptr;
}

Formula KernelView::translate(const Formula& formula, const std::vector<std::string>& names,
                              Plan& plan) const {
  return substituted(formula, [&](const std::string& name) -> Formula {
    const auto found = arguments_.find(name);
    if (found == arguments_.end()) {
      if (plan_.size(name) != nullptr && !plan.has(name)) plan.sizes.push_back(*plan_.size(name));
      return name;
    }
    const auto [symbol, number] = found->second;
    if (symbol == lang::kNone) return std::to_string(number);
    if (number == 0) return names[symbol];
    return "(" + names[symbol] + (number < 0 ? " - " : " + ") + std::to_string(std::abs(number)) +
           ")";
  });
}

}  // namespace warpwalk::harness::wrappers
