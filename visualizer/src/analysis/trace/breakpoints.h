// Breakpoints, and the statements of a compiled program that they stand on.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analysis/trace/condition.h"

namespace warpwalk::analysis {

struct Breakpoint {
  std::string file;  // empty for any
  uint32_t line = 0;
  std::string condition;
};

// A statement is named by its first instruction. A breakpoint on a line where none begins stands on
// the statement that runs through that line, or else on its function's next or last one.
class BreakpointTable {
 public:
  // The program must outlive them. Throws BadCondition.
  BreakpointTable(const lang::Program& program, std::span<const Breakpoint> breakpoints);

  [[nodiscard]] bool empty() const { return entries_.empty(); }
  [[nodiscard]] bool covers(lang::Pc statement) const { return entries_.contains(statement); }
  // Whether the function, or one that it may call, has a statement that is covered.
  [[nodiscard]] bool reached_from(uint32_t function) const;
  [[nodiscard]] bool reached_by_host() const;
  // The line of a breakpoint on this statement whose condition holds. Throws BadCondition.
  [[nodiscard]] std::optional<uint32_t> catches(lang::Pc statement,
                                                const Condition::Lookup& lookup) const;
  [[nodiscard]] uint32_t line_of(lang::Pc statement) const;

 private:
  struct Entry {
    uint32_t line = 0;
    Condition condition;
  };

  void place(const Breakpoint& breakpoint);
  [[nodiscard]] bool spans_line(lang::Span span, uint32_t line) const;
  void check_name(lang::Pc statement, const std::string& name) const;

  const lang::Program* program_;
  std::map<lang::Pc, uint32_t> lines_;  // of the learner's statements
  std::multimap<lang::Pc, Entry> entries_;
};

}  // namespace warpwalk::analysis
