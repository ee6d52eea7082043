// Steps are blamed on what was running, and memory on the largest allocation.
#include "analysis/limit_advice.h"

#include "analysis/progress.h"

namespace warpwalk::analysis {

void LimitAdvice::on_launch_end(const machine::Launch& launch,
                                std::span<const machine::SiteCounts> /*counts*/) {
  if (machine_->ending()) cut_short_ = launch;
}

std::vector<Size> LimitAdvice::sizes_in_memory() const {
  // Below this share of the limit, the fault lies in the number of allocations.
  constexpr uint64_t kShare = 64;
  const machine::Memory& memory = machine_->memory();
  const machine::Allocation* largest = nullptr;
  for (const machine::Allocation& allocation : memory.allocations()) {
    if (allocation.live && allocation.size >= memory.limit() / kShare &&
        (largest == nullptr || allocation.size > largest->size))
      largest = &allocation;
  }
  const std::optional<Size> size = largest != nullptr ? size_of(*largest, *machine_) : std::nullopt;
  return size ? std::vector{*size} : std::vector<Size>();
}

void LimitAdvice::add_to(Finding& finding, Exceeded exceeded) const {
  if (finding.kind != FindingKind::Limit || exceeded == Exceeded::Other) return;
  const std::vector<Size> sizes =
      exceeded == Exceeded::Memory ? sizes_in_memory()
                                   : sizes_at_work(*machine_, cut_short_ ? &*cut_short_ : nullptr);
  const lang::Sources& sources = machine_->program().sources;
  finding.advice = text::lines({finding.advice, advice_on(sizes, sources, finding.span.file)});
  for (const Size& size : sizes) {
    if (size.kind != Size::Kind::Option)
      finding.related.push_back({size.span, msg("progress-size-here")});
  }
}

}  // namespace warpwalk::analysis
