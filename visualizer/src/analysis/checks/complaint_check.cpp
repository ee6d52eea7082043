// Misuses that a built-in function describes itself: printf formats, wrong frees, failed asserts.
#include "analysis/checks/checks.h"

namespace warpwalk::analysis {
namespace {

class ComplaintCheck final : public Check {
 public:
  using Check::Check;

  void on_memory_fault(const machine::MemoryFault& fault) override {
    refused_ = span_of(fault.actor.site);
  }

  void on_complaint(const machine::Complaint& complaint) override {
    // A refused load gives 0, so a function that was to be loaded is then null.
    const lang::Op op = program().code[complaint.actor.site].op;
    if (op == lang::Op::Call && complaint.kind == "out-of-bounds" &&
        span_of(complaint.actor.site) == refused_) {
      return;
    }
    const FindingKey key{.kind = complaint.kind,
                         .span = span_of(complaint.actor.site),
                         .severity = complaint.severity};
    findings().raise(key, complaint.actor, [&] {
      Draft draft{.message = complaint.message};
      if (complaint.actor.warp != nullptr) draft.advice = join(first_of(complaint.actor), ".");
      add_line(draft.advice, complaint.advice);
      if (is_visible(complaint.related)) {
        draft.related.push_back({complaint.related, complaint.related_message});
      }
      return draft;
    });
  }

 private:
  lang::Span refused_;
};

}  // namespace

std::unique_ptr<Check> make_complaint_check(Findings& findings) {
  return std::make_unique<ComplaintCheck>(findings);
}

}  // namespace warpwalk::analysis
