// Follows one thread's values back through its warp's log. Formulas, lineage, shapes and the
// debugger all stand on this.
#pragma once

#include <optional>
#include <vector>

#include "analysis/trace/trace.h"

namespace warpwalk::analysis {

// An operand's value, and what gave it.
struct Definition {
  enum class Kind : uint8_t {
    Unknown,
    Constant,
    Parameter,  // of the kernel
    Argument,   // `operation` is the call that passed it
    Result,     // of `operation`
  };

  Kind kind = Kind::Unknown;
  uint64_t bits = 0;
  uint32_t operation = lang::kNone;
  lang::Operand operand = lang::kNone;
  bool unset = false;
};

// An operand of an instruction or an argument of a call, with the source text that gave it.
struct Input {
  Definition definition;
  lang::Span span;
  lang::Scalar type = lang::Scalar::I32;
};

lang::Scalar result_type(const lang::Instruction& instruction);

class Dataflow {
 public:
  Dataflow(const Trace& trace, const WarpTrace& warp, uint32_t lane)
      : trace_(&trace), warp_(&warp), lane_(lane) {}
  Dataflow(const Trace& trace, Touch touch)
      : Dataflow(trace, trace.warp_of(trace.requests[touch.request]), touch.lane) {}

  [[nodiscard]] const Trace& trace() const { return *trace_; }
  [[nodiscard]] const WarpLog& log() const { return warp_->log; }
  [[nodiscard]] uint32_t lane() const { return lane_; }
  [[nodiscard]] Dataflow in_lane(uint32_t lane) const { return {*trace_, *warp_, lane}; }
  [[nodiscard]] bool ran(uint32_t operation) const {
    return machine::has_lane(log()[operation].lanes, lane_);
  }
  [[nodiscard]] const lang::Instruction& instruction(uint32_t operation) const {
    return trace_->program->code[log()[operation].pc];
  }
  [[nodiscard]] const lang::Origin& origin(uint32_t operation) const {
    return trace_->program->origins[log()[operation].pc];
  }

  // An operand of the function whose registers start at `base`, just before an operation.
  [[nodiscard]] Definition before(uint32_t operation, uint32_t base, lang::Operand operand) const;
  [[nodiscard]] Definition a(uint32_t operation) const;
  [[nodiscard]] Definition b(uint32_t operation) const;
  [[nodiscard]] std::vector<Input> inputs(uint32_t operation) const;
  [[nodiscard]] Input passed(const Definition& argument) const;

  // The learner's variable that a definition sets, or null.
  [[nodiscard]] const lang::Variable* variable(const Definition& definition) const;
  // Whether the code assigns that variable in more than one place, as a loop does.
  [[nodiscard]] bool reassigned(const Definition& definition) const;
  // One step back through a move, a conversion, a subscript, a call, a return or a thread's local
  // memory.
  [[nodiscard]] std::optional<Definition> copied(const Definition& definition) const;
  // As far back as those lead.
  [[nodiscard]] Definition original(Definition definition) const;

  // The thread's part in the operation's load, or in its store; an atomic is both.
  [[nodiscard]] std::optional<Touch> touch(uint32_t operation, AccessKind kind) const;

  // The store, copy or zeroing that last covered an address, with copies between a thread's own
  // variables followed back. `address` is where the bytes were then: the source, for a copy.
  struct Stored {
    uint32_t operation = 0;
    lang::Address address = 0;
  };
  [[nodiscard]] std::optional<Stored> stored(lang::Address address, uint32_t before) const;

 private:
  const Trace* trace_;
  const WarpTrace* warp_;
  uint32_t lane_;
};

}  // namespace warpwalk::analysis
