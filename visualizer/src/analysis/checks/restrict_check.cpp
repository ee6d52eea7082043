// A kernel's `__restrict__` pointer and another of its pointers that reach the same element.
#include <algorithm>
#include <array>
#include <unordered_map>
#include <vector>

#include "analysis/checks/checks.h"

namespace warpwalk::analysis {
namespace {

// Which of a kernel's parameters each parameter of each function is, where every call agrees.
class ParameterSources {
 public:
  ParameterSources(const lang::Program& program, uint32_t kernel) {
    for (uint32_t index = 0; index < program.functions[kernel].parameters; ++index) {
      sources_[kernel].push_back(index);
    }
    for (std::vector<uint32_t> changed{kernel}; !changed.empty();) {
      const uint32_t caller = changed.back();
      changed.pop_back();
      for (lang::Pc pc = program.functions[caller].begin; pc < program.functions[caller].end;
           ++pc) {
        if (program.code[pc].op != lang::Op::Call) continue;
        const lang::Call& call = program.calls[program.code[pc].imm];
        if (call.callee != lang::kNone && pass(caller, call)) changed.push_back(call.callee);
      }
    }
  }

  [[nodiscard]] uint32_t of(uint32_t function, const lang::Root& root) const {
    const auto found = sources_.find(function);
    const bool known = root.kind == lang::Root::Kind::Parameter && found != sources_.end() &&
                       root.index < found->second.size();
    return known ? found->second[root.index] : lang::kNone;
  }

 private:
  // Returns whether the call tells anything new.
  bool pass(uint32_t caller, const lang::Call& call) {
    std::vector<uint32_t> given;
    given.reserve(call.arguments.size());
    for (const lang::Argument& argument : call.arguments)
      given.push_back(of(caller, argument.root));
    auto [entry, changed] = sources_.try_emplace(call.callee, given);
    for (size_t index = 0; index < std::min(given.size(), entry->second.size()); ++index) {
      uint32_t& source = entry->second[index];
      if (source == given[index] || source == lang::kNone) continue;
      source = lang::kNone;
      changed = true;
    }
    return changed;
  }

  std::unordered_map<uint32_t, std::vector<uint32_t>> sources_;
};

class RestrictCheck final : public Check {
 public:
  using Check::Check;

  [[nodiscard]] unsigned interests(const machine::Block& /*block*/) const override {
    return watched_.empty() ? 0 : kAccesses;
  }

  void on_launch_begin(const machine::Launch& launch) override {
    watched_.clear();
    pages_ = {};
    const lang::Function& kernel = program().functions[launch.kernel];
    for (const uint32_t promised : kernel.restricted) {
      if (promised >= launch.arguments.size()) break;  // launched through a cast pointer
      const uint32_t allocation = lang::allocation_of(launch.arguments[promised]);
      if (allocation != 0 &&
          std::ranges::count(launch.arguments, allocation, lang::allocation_of) > 1)
        watched_.push_back(allocation);
    }
    if (!watched_.empty())
      sources_ = &by_kernel_.try_emplace(launch.kernel, program(), launch.kernel).first->second;
  }

  // A parent that has waited for its children is watched no further.
  void on_launch_end(const machine::Launch& /*launch*/,
                     std::span<const machine::SiteCounts> /*counts*/) override {
    watched_.clear();
  }

  void on_access(const machine::Access& access) override {
    if (std::ranges::count(watched_, access.allocation->id) == 0) return;
    const uint32_t parameter = sources_->of(program().origins[access.pc].function, root_of(access));
    if (parameter >= kNobody) return;
    const lang::Function& kernel = program().functions[launch_of(access.actor)->kernel];
    const bool writes = access.kind != machine::AccessKind::Load;
    machine::for_each_lane(access.actor.lanes, [&](uint32_t lane) {
      Use& use = use_of(access, lane);
      const uint32_t other = use.first != parameter ? use.first : use.second;
      use.written |= writes;
      if (other != kNobody && use.written && !watched_.empty() &&
          (kernel.is_restricted(parameter) || kernel.is_restricted(other))) {
        report(access, lane, parameter, other);
      }
      (use.first == kNobody || use.first == parameter ? use.first : use.second) = parameter;
    });
  }

 private:
  static constexpr uint8_t kNobody = UINT8_MAX;
  static constexpr uint32_t kPageSize = 1024;

  // Two of the parameters through which an element was reached.
  struct Use {
    uint8_t first = kNobody;
    uint8_t second = kNobody;
    bool written = false;
  };

  // Elements are told apart by their first word, or by their first byte if they are smaller.
  Use& use_of(const machine::Access& access, uint32_t lane) {
    const bool narrow = access.width < 4;
    const uint32_t index = access.offsets[lane] / (narrow ? 1 : 4);
    const uint64_t page = uint64_t{access.allocation->id} << 32 | index / kPageSize;
    return pages_[(2 * page) + (narrow ? 1 : 0)][index % kPageSize];
  }

  void report(const machine::Access& access, uint32_t lane, uint32_t parameter, uint32_t other) {
    watched_.clear();
    const machine::Actor actor{access.actor.warp, 1U << lane, access.actor.site};
    const machine::Launch& launch = *launch_of(actor);
    const lang::Function& kernel = program().functions[launch.kernel];
    const auto name = [&](uint32_t index) { return text::excerpt(kernel.variables[index].name); };
    findings().raise(
        {.kind = FindingKind::AliasedRestrict, .span = span_of(actor.site)}, actor, [&] {
          const ArrayName array = array_of(*access.allocation, actor);
          return Description{
              .message =
                  msg("aliasing-restrict",
                      {{"one", name(parameter)},
                       {"other", name(other)},
                       {"restricted", name(kernel.is_restricted(parameter) ? parameter : other)},
                       {"first", first_thread(actor)}}),
              .related = {{span_of(launch.site), msg("finding-launched-here")}},
              .element = array.element(access.offsets[lane], access.width)};
        });
  }

  std::vector<uint32_t> watched_;  // the allocations that this launch was given more than once
  std::unordered_map<uint32_t, ParameterSources> by_kernel_;
  const ParameterSources* sources_ = nullptr;
  std::unordered_map<uint64_t, std::array<Use, kPageSize>> pages_;
};

}  // namespace

std::unique_ptr<Check> make_restrict_check(Findings& findings) {
  return std::make_unique<RestrictCheck>(findings);
}

}  // namespace warpwalk::analysis
