// Builds one function's code for a front end of any language. A program's functions are built one
// after another, never at once.
//
// Registers are handed out like a stack: a variable keeps its own to the end of its scope, and a
// partial result until it has been used. Parameters take the first ones.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "lang/builder/program_builder.h"

namespace warpwalk::lang {

// Where jumps lead. They may be emitted before it is bound.
class Label {
  friend class FunctionBuilder;

  Pc pc_ = kNone;
  std::vector<Pc> waiting_;
};

class FunctionBuilder {
 public:
  // Frees the registers that are taken while it lives, pinned or not.
  class RegisterScope {
   public:
    explicit RegisterScope(FunctionBuilder& function)
        : function_(function), next_(function.next_register_), pinned_(function.pinned_) {}
    RegisterScope(const RegisterScope&) = delete;
    RegisterScope& operator=(const RegisterScope&) = delete;
    ~RegisterScope() {
      function_.next_register_ = next_;
      function_.pinned_ = pinned_;
    }

   private:
    FunctionBuilder& function_;
    uint32_t next_;
    uint32_t pinned_;
  };

  // `number` is from declare_function(). The heading has the function's names, span and kind.
  FunctionBuilder(ProgramBuilder& builder, uint32_t number, Function heading);

  Operand new_register();
  [[nodiscard]] uint32_t mark() const { return next_register_; }
  void release(uint32_t mark);              // frees those taken since the mark
  void pin() { pinned_ = next_register_; }  // keeps those taken so far from release()
  // Frees the operands' registers, and gives one for the result: `hint`, unless that is kNone.
  Operand result_register(Operand hint, uint32_t mark);

  // The next instruction begins a statement, unless another is begun first.
  void begin_statement(Span span) { next_statement_ = span; }
  Operand emit(Instruction instruction, Origin origin);  // returns its `dst`
  void jump(Label& label, Instruction instruction, const Origin& origin);
  void bind(Label& label);
  // A Call, a CallNative or a Launch. One that is `host_only` is never made by a kernel.
  void call(Instruction instruction, Call call, const Origin& origin, bool host_only = false);
  // The Return of a function that runs to its end, which is shown at `span`.
  void end(Instruction instruction, Span span);

  uint32_t add_slot(Slot slot);
  void use_global(uint32_t global);  // so that a kernel is given the shared memory that it needs

  // A variable is in scope from here to the end of the function, unless these two say otherwise.
  uint32_t add_variable(Variable variable);
  void begin_scope(uint32_t variable);
  void end_scopes(size_t first_variable);  // of this one and all that were added after it
  [[nodiscard]] size_t variable_count() const { return function_.variables.size(); }
  // Whatever writes the register assigns the variable. So it is with one whose home is a Register.
  void assign_through(Operand held, uint32_t variable) { owners_[held] = variable; }
  void move_to_slot(uint32_t variable, uint32_t slot);
  void end_parameters() { function_.parameters = variable_count(); }  // the variables so far
  void restrict(Operand parameter) { function_.restricted.push_back(parameter); }

  void finish();

 private:
  [[nodiscard]] Pc here() const { return program_.code.size(); }
  void classify(Statement& statement) const;

  Program& program_;
  CallGraph& graph_;
  const uint32_t number_;
  const size_t first_statement_;
  Function function_;

  uint32_t next_register_ = 0;
  uint32_t pinned_ = 0;
  std::vector<uint32_t> owners_;  // the variable in each register, if any
  std::optional<Span> next_statement_;
};

}  // namespace warpwalk::lang
