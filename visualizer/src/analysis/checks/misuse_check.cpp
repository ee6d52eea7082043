// Misuses that a built-in function describes itself: printf formats, wrong frees, failed asserts.
#include "analysis/checks/checks.h"

namespace warpwalk::analysis {
namespace {

class MisuseCheck final : public Check {
 public:
  using Check::Check;

  void on_memory_fault(const machine::MemoryFault& fault) override {
    refused_ = span_of(fault.actor.site);
  }

  void on_misuse(const machine::Misuse& misuse) override {
    // A refused load gives 0, so a function that was to be loaded is then null.
    const lang::Op op = program().code[misuse.actor.site].op;
    if (op == lang::Op::Call && misuse.kind == FindingKind::OutOfBounds &&
        span_of(misuse.actor.site) == refused_) {
      return;
    }
    const FindingKey key{
        .kind = misuse.kind, .span = span_of(misuse.actor.site), .severity = misuse.severity};
    findings().raise(key, misuse.actor, [&] {
      Description description{.message = misuse.message, .advice = {}};
      if (misuse.actor.warp != nullptr)
        description.advice = msg("finding-first", {{"first", first_thread(misuse.actor)}});
      description.add_paragraph(misuse.advice);
      if (is_visible(misuse.related)) {
        description.related.push_back({misuse.related, misuse.related_message});
      }
      return description;
    });
  }

 private:
  lang::Span refused_;
};

}  // namespace

std::unique_ptr<Check> make_misuse_check(Findings& findings) {
  return std::make_unique<MisuseCheck>(findings);
}

}  // namespace warpwalk::analysis
