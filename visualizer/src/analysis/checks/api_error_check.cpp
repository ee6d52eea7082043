// Requests that the runtime refused. One that the program asks about is only a note.
#include <array>
#include <map>
#include <utility>

#include "analysis/checks/checks.h"

namespace warpwalk::analysis {
namespace {

class ApiErrorCheck final : public Check {
 public:
  using Check::Check;

  void on_api_error(const machine::ApiError& error) override {
    if (in_kernel_ && error.kind == FindingKind::FailedAllocation) {
      null_results_.emplace(error.site, error);
    } else if (error.checked) {
      raise(error, Severity::Note);
    } else {
      unread_[in_kernel_ ? 1 : 0].emplace(error.site, error);
    }
  }

  void on_launch_begin(const machine::Launch& /*launch*/) override { in_kernel_ = true; }
  void on_launch_suspend(const machine::Launch& /*launch*/) override { in_kernel_ = false; }
  void on_launch_resume(const machine::Launch& /*launch*/) override { in_kernel_ = true; }
  void on_launch_end(const machine::Launch& /*launch*/,
                     std::span<const machine::SiteCounts> /*counts*/) override {
    in_kernel_ = false;
  }

  void on_memory_fault(const machine::MemoryFault& fault) override {
    if (!in_kernel_ || fault.kind != machine::MemoryFault::Kind::Null) return;
    for (const auto& [site, error] : null_results_) {
      raise(error, Severity::Error, msg("ignored-null-result"));
    }
    null_results_.clear();
  }

  void on_last_error_read(lang::Pc /*site*/) override {
    for (const auto& [site, error] : std::exchange(unread_[in_kernel_ ? 1 : 0], {}))
      raise(error, Severity::Note);
  }

  void conclude(const Report& /*report*/) override {
    for (const auto& [site, error] : null_results_) raise(error, Severity::Note);
    unread_[0].merge(unread_[1]);
    for (const auto& [site, error] : unread_[0]) {
      raise(error, info_of(error.kind).severity,
            error.kind == FindingKind::InvalidLaunch
                ? msg("ignored-launch-error")
                : msg("ignored-call-error", {{"code", error.code}}));
    }
  }

 private:
  void raise(const machine::ApiError& error, Severity severity, const Message& harm = {}) {
    findings().raise({.kind = error.kind, .span = span_of(error.site), .severity = severity},
                     {.message = error.message, .advice = text::lines({error.advice, harm})});
  }

  std::array<std::map<lang::Pc, machine::ApiError>, 2> unread_;  // by the host, and by kernels
  std::map<lang::Pc, machine::ApiError> null_results_;           // of `malloc` and `new` in kernels
  bool in_kernel_ = false;
};

}  // namespace

std::unique_ptr<Check> make_api_error_check(Findings& findings) {
  return std::make_unique<ApiErrorCheck>(findings);
}

}  // namespace warpwalk::analysis
