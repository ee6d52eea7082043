// Turns one function's typed tree into bytecode, through a FunctionBuilder.
#pragma once

#include <functional>
#include <span>
#include <unordered_map>
#include <vector>

#include "lang/builder/function_builder.h"
#include "lang/emit/linker.h"

namespace warpwalk::lang::cxx {

class Emitter {
 public:
  // With no source, the function is the program's entry.
  Emitter(Linker& linker, uint32_t number, const Function* source);

  CallEdges function();
  CallEdges entry(const Function* main, const std::vector<const Variable*>& variables);

 private:
  // Where a variable is.
  struct Home {
    enum class Kind : uint8_t { Value, Address, Slot };
    Kind kind = Kind::Value;
    Operand operand = kNone;    // holds its value or its address, or is its slot
    uint32_t variable = kNone;  // its entry for the debugger
    Span argument = {};         // of an inlined function's parameter
  };

  // A register, or the memory at base + offset.
  struct Lvalue {
    Operand base = kNone;
    uint32_t offset = 0;
    bool in_register = false;
    uint32_t variable = kNone;
    Span span = {};
    Span array = {};
    BitRange range = {};
    uint8_t log_alignment = 0;  // of `base`
  };

  struct Exit {
    Label* label = nullptr;
    size_t deferred = 0;
    size_t slots = kNone;  // how many of scoped_slots_ outlive the jump, if that is known
  };

  // A variable in memory, and `escapes_` as it was when the variable was declared.
  struct ScopedSlot {
    uint32_t slot = 0;
    uint32_t escapes = 0;
  };

  // A temporary made in one arm of a `?:` is destroyed only if that arm ran.
  struct Guard {
    Operand test = kNone;
    bool expected = true;
  };
  struct Cleanup {
    const Expr* expr = nullptr;
    std::vector<Guard> guards = {};
    const Variable* variable = nullptr;
    Pc landing = kNone;
  };

  // emitter.cpp: origins, variables and functions.
  Operand emit(const Instruction& instruction, const Origin& origin);
  [[nodiscard]] Span located(Span span) const;
  Origin located(Origin origin);
  [[nodiscard]] Span span_of(const Expr* operand) const;
  Origin origin(const Expr* expr, const Expr* a = nullptr, const Expr* b = nullptr);
  Operand constant(uint64_t bits, const Type* type);
  void jump(Label& label, Instruction instruction, const Origin& origin);
  void jump(Label& label, Span span) { jump(label, {.op = Op::Jump}, {.span = span}); }
  uint32_t add_variable(const Variable* variable, lang::Variable::Home home, uint32_t index);
  uint32_t add_slot(const Variable* variable);
  void receive_parameters();
  void move_to_slot(const Variable* parameter);
  void native_wrapper();
  CallEdges finish();

  // statements.cpp
  void statement(const Stmt* stmt);
  void begin_statement(Span span);
  void describe(const Stmt* stmt);
  void block(const Stmt* stmt, const std::function<void()>& at_end = nullptr);
  void declare(const Stmt* stmt);
  void if_statement(const Stmt* stmt);
  void loop(const Stmt* stmt);
  void dispatch(const Stmt* stmt, Operand key, std::span<const Stmt*> cases, Label& fallback);
  void switch_statement(const Stmt* stmt);
  [[nodiscard]] Span site_of(const Stmt* stmt) const;
  [[nodiscard]] const Function* emitting() const {
    return inlining_.empty() ? source_ : inlining_.back();
  }
  void return_statement(const Stmt* stmt);
  void leave(const Exit& exit, Span span);
  void run_deferred(size_t down_to, const Variable* spared = nullptr);
  void expire_slots(size_t down_to, Span span);
  void full_expression(const std::function<void()>& emit_it);
  void destroy_temporaries(size_t down_to);
  void clean_up(const Cleanup& cleanup);

  // unwinding.cpp
  void try_statement(const Stmt* stmt);
  Cleanup with_landing_pad(Cleanup cleanup);
  Pc landing_pad(Span span, const std::function<void()>& emit_it);
  [[nodiscard]] Pc landing() const;

  // lvalues.cpp
  Lvalue lvalue(const Expr* expr, bool accessed = true);  // or else only its address is wanted
  Lvalue variable_lvalue(const Variable* variable, Span span);
  Operand address_of_global(const Variable* variable, uint32_t global);
  Lvalue pointee(const Expr* pointer, bool accessed = true);
  Lvalue temporary(const Expr* expr);
  [[nodiscard]] Span root_of(const Expr* expr) const;
  Operand address(const Lvalue& lvalue, Operand hint = kNone);
  Operand load(const Lvalue& lvalue, const Type* type, Operand hint = kNone);
  void store(const Lvalue& lvalue, const Type* type, Operand value, Span source);
  Operand load_bits(const Lvalue& lvalue, const Type* type, Operand hint);
  Operand merge_bits(const Lvalue& lvalue, const Type* type, Operand value);
  void copy(const Lvalue& to, const Lvalue& from, const Type* type);
  Operand assign(const Expr* expr, Lvalue& target);
  Operand modify(const Expr* expr, Lvalue& target, bool keep_old);
  void build(const Expr* expr, const Lvalue& target);
  void build_parts(const Expr* expr, const Lvalue& target);
  void for_each_element(Operand first, Operand count, int64_t stride, Span span,
                        const std::function<void(Operand)>& visit);

  // values.cpp
  Operand value(const Expr* expr, Operand hint = kNone);
  void value_into(const Expr* expr, Operand target);
  void effect(const Expr* expr);
  Operand read(const Expr* expr, Operand hint);
  Operand conversion(const Expr* expr, Operand hint);
  Operand unary(const Expr* expr, Operand hint);
  Operand binary(const Expr* expr, Operand hint);
  Operand index(const Expr* expr, Operand hint, uint16_t extent = 0);
  Operand truth(const Expr* expr, Operand hint);
  void branch(const Expr* test, bool when, Label& target);
  void choose(const Expr* expr, const std::function<void(const Expr*)>& emit_arm);

  // calls.cpp. `target` is where an aggregate result is built.
  Operand call(const Expr* expr, Operand hint, bool discarded, const Lvalue* target = nullptr);
  [[nodiscard]] const Expr* inlinable(const Function* callee) const;
  Operand inline_call(const Expr* expr, const Function* callee, Operand hint, bool discarded,
                      const Lvalue* target);
  Argument argument(const Expr* expr);
  std::vector<Argument> arguments_of(const Expr* call);
  void emit_call(Instruction instruction, const Function* callee, std::vector<Argument> arguments,
                 const Origin& origin);
  void launch(const Expr* expr);
  void destroy(const Expr* expr);

  Linker& linker_;
  ProgramBuilder& builder_;
  const Sources& sources_;
  const Function* source_;
  FunctionBuilder code_;
  CallEdges calls_;

  std::unordered_map<const Variable*, Home> homes_;
  std::unordered_map<const Stmt*, Label> labels_;
  std::vector<Cleanup> deferred_;
  std::vector<ScopedSlot> scoped_slots_;
  uint32_t escapes_ = 0;  // counts the assignments and calls that could keep a pointer
  std::vector<Cleanup> temporaries_;
  std::vector<Guard> guards_;
  Pc try_landing_ = kNone;  // the pad of the innermost `try`
  Exit break_;
  Exit continue_;
  bool jumps_inward_ = false;  // a label or a case may lead past a declaration
  Operand old_value_ = kNone;
  Operand operand_ = kNone;

  ExecutionSpace side_ = ExecutionSpace::HostDevice;
  Span site_;  // stands in for spans of the prelude inside the learner's own function
  std::vector<const Function*> inlining_;
};

}  // namespace warpwalk::lang::cxx
