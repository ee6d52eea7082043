// Registers, instructions, jumps, statements and variables.
#include "lang/builder/function_builder.h"

#include <algorithm>
#include <utility>

#include "lang/diagnostics.h"

namespace warpwalk::lang {
namespace {

constexpr size_t kMaxInstructions = 2'000'000;  // docs/reference/language.md states it

}  // namespace

FunctionBuilder::FunctionBuilder(ProgramBuilder& builder, uint32_t number, Function heading)
    : program_(builder.program_),
      graph_(builder.graph_),
      number_(number),
      first_statement_(program_.statements.size()),
      function_(std::move(heading)) {
  function_.begin = here();
}

Operand FunctionBuilder::new_register() {
  if (next_register_ == owners_.size()) owners_.push_back(kNone);
  owners_[next_register_] = kNone;
  return next_register_++;
}

void FunctionBuilder::release(uint32_t mark) { next_register_ = std::max(mark, pinned_); }

Operand FunctionBuilder::result_register(Operand hint, uint32_t mark) {
  release(mark);
  return hint != kNone ? hint : new_register();
}

Operand FunctionBuilder::emit(Instruction instruction, Origin origin) {
  if (here() >= kMaxInstructions)
    exceed(origin.span, msg("link-instruction-count"), kMaxInstructions);
  // What comes before the first statement, such as the copying of a parameter, is a step too.
  if (next_statement_ || here() == function_.begin)
    program_.statements.push_back({.span = next_statement_.value_or(origin.span), .begin = here()});
  if (std::exchange(next_statement_, std::nullopt)) instruction.flags |= kStatement;
  if (program_.sources.in_library(origin.span)) instruction.flags |= kLibrary;
  if (instruction.dst < owners_.size()) origin.variable = owners_[instruction.dst];
  origin.function = number_;
  origin.statement = program_.statements.size() - 1;
  program_.code.push_back(instruction);
  program_.origins.push_back(origin);
  program_.statements.back().end = here();
  return instruction.dst;
}

void FunctionBuilder::jump(Label& label, Instruction instruction, const Origin& origin) {
  if (label.pc_ == kNone) label.waiting_.push_back(here());
  instruction.imm = label.pc_;
  emit(instruction, origin);
}

void FunctionBuilder::bind(Label& label) {
  label.pc_ = here();
  for (const Pc waiting : label.waiting_) program_.code[waiting].imm = label.pc_;
}

void FunctionBuilder::call(Instruction instruction, Call call, const Origin& origin,
                           bool host_only) {
  CallGraph::Node& node = graph_.functions[number_];
  if (call.callee == kNone) {
    node.calls_pointer = true;
  } else if (instruction.op == Op::Call && !host_only) {
    node.callees.push_back(call.callee);
  }
  instruction.imm = program_.calls.size();
  program_.calls.push_back(std::move(call));
  emit(instruction, origin);
}

void FunctionBuilder::end(Instruction instruction, Span span) {
  // The host pauses here only in place of a last statement that had no code.
  const bool pauses = next_statement_.has_value();
  begin_statement(span);
  emit(instruction, {.span = span});
  program_.statements.back().kind = Statement::Kind::End;
  if (!pauses) program_.code.back().flags &= ~kStatement;
}

uint32_t FunctionBuilder::add_slot(Slot slot) {
  function_.slots.push_back(std::move(slot));
  return function_.slots.size() - 1;
}

void FunctionBuilder::use_global(uint32_t global) {
  graph_.functions[number_].globals.push_back(global);
}

uint32_t FunctionBuilder::add_variable(Variable variable) {
  const uint32_t number = variable_count();
  if (variable.home == Variable::Home::Register) assign_through(variable.index, number);
  variable.begin = here();
  variable.end = kNone;
  function_.variables.push_back(std::move(variable));
  return number;
}

void FunctionBuilder::begin_scope(uint32_t variable) {
  function_.variables[variable].begin = here();
}

void FunctionBuilder::end_scopes(size_t first_variable) {
  for (size_t i = first_variable; i < variable_count(); ++i)
    function_.variables[i].end = std::min(function_.variables[i].end, here());
}

void FunctionBuilder::move_to_slot(uint32_t variable, uint32_t slot) {
  function_.variables[variable].home = Variable::Home::Slot;
  function_.variables[variable].index = slot;
}

// A branch to the statement's own end only skips a part of it, as that of a `?:` may.
void FunctionBuilder::classify(Statement& statement) const {
  if (statement.kind == Statement::Kind::End) return;
  for (Pc pc = statement.begin; pc < statement.end; ++pc) {
    const Instruction& code = program_.code[pc];
    if (code.op == Op::Return) statement.kind = Statement::Kind::Return;
    if (code.op != Op::Branch) continue;
    const bool back = code.imm <= statement.begin;
    statement.loops_back |= back;
    if (back || code.imm > statement.end) statement.kind = Statement::Kind::Test;
  }
}

void FunctionBuilder::finish() {
  for (size_t i = first_statement_; i < program_.statements.size(); ++i)
    classify(program_.statements[i]);
  end_scopes(0);
  function_.end = here();
  function_.registers = owners_.size();
  program_.functions[number_] = std::move(function_);
}

}  // namespace warpwalk::lang
