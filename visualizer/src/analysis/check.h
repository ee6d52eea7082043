// What every check stands on: an observer of the machine, with a place to put its findings.
#pragma once

#include <cstdint>

#include "analysis/array_name.h"
#include "analysis/findings.h"
#include "analysis/report.h"
#include "analysis/wording.h"
#include "machine/events.h"
#include "machine/machine.h"

namespace warpwalk::analysis {

class Check : public machine::Observer {
 public:
  explicit Check(Findings& findings) : findings_(findings) {}

  void on_start(const machine::Machine& machine) override {
    machine_ = &machine;
    program_ = &machine.program();
  }
  [[nodiscard]] bool needs_whole_run() const override { return true; }
  // The run is over, in whatever way. The report has everything but the findings.
  virtual void conclude(const Report& /*report*/) {}

 protected:
  [[nodiscard]] Findings& findings() const { return findings_; }
  [[nodiscard]] const machine::Machine& machine() const { return *machine_; }
  [[nodiscard]] const lang::Program& program() const { return *program_; }

  [[nodiscard]] lang::Span span_of(lang::Pc site) const { return program().origins[site].span; }
  [[nodiscard]] bool is_visible(lang::Span span) const;  // it is in one of the learner's files
  // The learner's text in backticks, or `otherwise` if there is none.
  [[nodiscard]] Message quote(lang::Span span, const Message& otherwise) const;
  // "line 11", or "line 11 of helper.h" for a reader who is at `from` in another file.
  [[nodiscard]] Message line_of(lang::Span span, lang::Pc from) const;
  [[nodiscard]] Message function_name(uint32_t function) const;  // in backticks
  [[nodiscard]] Message kernel_of(const machine::Launch& launch) const;
  [[nodiscard]] ArrayName array_of(const machine::Allocation& allocation,
                                   const machine::Actor& actor) const;
  // What the accessed address was made from.
  [[nodiscard]] lang::Root root_of(const machine::Access& access) const;

 private:
  Findings& findings_;
  const machine::Machine* machine_ = nullptr;
  const lang::Program* program_ = nullptr;
};

inline const machine::Launch* launch_of(const machine::Actor& actor) {
  return actor.warp == nullptr ? nullptr : actor.warp->block->launch;
}

}  // namespace warpwalk::analysis
