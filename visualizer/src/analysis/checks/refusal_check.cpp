// Requests that the runtime refused. One that the program asks about is only a note.
#include <map>

#include "analysis/checks/checks.h"

namespace warpwalk::analysis {
namespace {

class RefusalCheck final : public Check {
 public:
  using Check::Check;

  void on_refusal(const machine::Refusal& refusal) override {
    if (in_kernel_) {
      null_results_.emplace(refusal.site, refusal);
    } else if (refusal.checked) {
      raise(refusal, Severity::Note);
    } else {
      unread_.emplace(refusal.site, refusal);
    }
  }

  void on_launch_begin(const machine::Launch& /*launch*/) override { in_kernel_ = true; }
  void on_launch_end(const machine::Launch& /*launch*/,
                     std::span<const machine::SiteCounts> /*counts*/) override {
    in_kernel_ = false;
  }

  void on_memory_fault(const machine::MemoryFault& fault) override {
    if (!in_kernel_ || fault.kind != machine::MemoryFault::Kind::Null) return;
    for (const auto& [site, refusal] : null_results_) {
      raise(refusal, Severity::Error,
            "The result is a null pointer, and a kernel goes on to use it. Test it first.");
    }
    null_results_.clear();
  }

  void on_last_error_read(lang::Pc /*site*/) override {
    for (const auto& [site, refusal] : unread_) raise(refusal, Severity::Note);
    unread_.clear();
  }

  void conclude(const Report& /*report*/) override {
    for (const auto& [site, refusal] : null_results_) raise(refusal, Severity::Note);
    for (const auto& [site, refusal] : unread_) {
      raise(refusal, refusal.kind == "failed-call" ? Severity::Warning : Severity::Error,
            refusal.kind == "invalid-launch"
                ? "The kernel did not run, and the program never found out. Check "
                  "`cudaGetLastError()` after every launch."
                : join("The call returned error ", refusal.code,
                       ", which the program ignored. Check the result of every CUDA call."));
    }
  }

 private:
  void raise(const machine::Refusal& refusal, Severity severity, const std::string& harm = {}) {
    Draft draft{.message = refusal.message, .advice = refusal.advice};
    if (!harm.empty()) add_line(draft.advice, harm);
    findings().raise({.kind = refusal.kind, .span = span_of(refusal.site), .severity = severity},
                     std::move(draft));
  }

  std::map<lang::Pc, machine::Refusal> unread_;
  std::map<lang::Pc, machine::Refusal> null_results_;  // of `malloc` and `new` in kernels
  bool in_kernel_ = false;
};

}  // namespace

std::unique_ptr<Check> make_refusal_check(Findings& findings) {
  return std::make_unique<RefusalCheck>(findings);
}

}  // namespace warpwalk::analysis
