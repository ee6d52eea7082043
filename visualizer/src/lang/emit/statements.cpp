// Code for statements, and for the destructors that run on the way out of them.
#include <algorithm>
#include <string_view>

#include "lang/emit/emitter.h"
#include "lang/emit/expression_table.h"
#include "lang/model/support.h"
#include "lang/source_text.h"

namespace warpwalk::lang::cxx {
namespace {

constexpr size_t kCasesInTurn = 32;

Scalar key_type(const Stmt* owner) { return std::max(scalar_of(owner->expr->type), Scalar::I32); }

void sort_by_value(std::vector<const Stmt*>& cases, bool is_signed) {
  const uint64_t sign = is_signed ? uint64_t{1} << 63 : 0;
  const auto value = [&](const Stmt* each) { return each->expr->bits ^ sign; };
  std::ranges::make_heap(cases, {}, value);  // less code than std::sort
  std::ranges::sort_heap(cases, {}, value);
}

ExecutionSpace opposite(ExecutionSpace side) {
  if (side == ExecutionSpace::HostDevice) return side;
  return side == ExecutionSpace::Host ? ExecutionSpace::Device : ExecutionSpace::Host;
}

// In a function of both sides, the preprocessor turns `#ifdef __CUDA_ARCH__` into such a test.
ExecutionSpace side_tested(const Expr* test) {
  if (test->is(ExprKind::Unary)) return opposite(side_tested(test->first));
  const bool asks = test->is(ExprKind::Call) && test->function != nullptr &&
                    test->function->name == "__on_device";
  return asks ? ExecutionSpace::Device : ExecutionSpace::HostDevice;
}

// A statement is shown without its `;`, and an array's declaration with its extents.
Span shown_part(const Sources& sources, const Stmt* stmt) {
  Span span = stmt->span;
  if (text_of(sources, span).ends_with(';')) --span.end;
  if (stmt->kind != StmtKind::Declare || span != stmt->variable->span) return span;
  const std::string_view file = text_of(sources.file(span.file));
  for (int depth = 0; span.end < file.size() && (depth > 0 || file[span.end] == '['); ++span.end)
    depth += file[span.end] == '[' ? 1 : (file[span.end] == ']' ? -1 : 0);
  return span;
}

}  // namespace

void Emitter::clean_up(const Cleanup& cleanup) {
  Label skip;
  for (const Guard& guard : cleanup.guards) {
    jump(skip,
         {.op = Op::Branch,
          .relation = guard.expected ? Relation::Eq : Relation::Ne,
          .a = guard.test,
          .b = builder_.constant(0)},
         {.span = cleanup.expr->span});
  }
  effect(cleanup.expr);
  code_.bind(skip);
}

void Emitter::destroy_temporaries(size_t down_to) {
  while (temporaries_.size() > down_to) {
    const Cleanup cleanup = std::move(temporaries_.back());
    temporaries_.pop_back();
    clean_up(cleanup);
  }
}

void Emitter::full_expression(const std::function<void()>& emit_it) {
  const FunctionBuilder::RegisterScope registers(code_);
  const size_t temporaries = temporaries_.size();
  emit_it();
  destroy_temporaries(temporaries);
}

void Emitter::run_deferred(size_t down_to, const Variable* spared) {
  for (size_t i = deferred_.size(); i > down_to; --i) {
    const Cleanup each = deferred_[i - 1];
    if (spared == nullptr || each.variable != spared) full_expression([&] { effect(each.expr); });
  }
}

void Emitter::expire_slots(size_t down_to, Span span) {
  for (size_t i = down_to; i < scoped_slots_.size(); ++i) {
    if (scoped_slots_[i].escapes != escapes_)
      emit({.op = Op::Expire, .imm = scoped_slots_[i].slot}, {.span = span});
  }
}

void Emitter::leave(const Exit& exit, Span span) {
  run_deferred(exit.deferred);
  expire_slots(exit.slots, span);
  jump(*exit.label, span);
}

void Emitter::block(const Stmt* stmt, const std::function<void()>& at_end) {
  const FunctionBuilder::RegisterScope registers(code_);
  const size_t deferred = deferred_.size();
  const size_t variables = code_.variable_count();
  const size_t slots = scoped_slots_.size();
  for (const Stmt* child : stmt->children) statement(child);
  if (at_end) full_expression(at_end);
  run_deferred(deferred);
  deferred_.resize(deferred);
  const Span whole = stmt->span;
  expire_slots(slots, {whole.file, std::max(whole.begin + 1, whole.end) - 1, whole.end});
  scoped_slots_.resize(slots);
  code_.end_scopes(variables);
}

void Emitter::declare(const Stmt* stmt) {
  using Shown = lang::Variable::Home;
  const Variable* variable = stmt->variable;
  const Type* type = variable->type;
  const Origin declaration{.span = stmt->span, .type = linker_.type(type)};
  if (variable->storage != Storage::Local) {
    const uint32_t global = linker_.global(variable, stmt->span);
    homes_[variable] = {Home::Kind::Address, address_of_global(variable, global),
                        add_variable(variable, Shown::Global, global)};
    return;
  }
  if (variable->constant && !variable->address_taken) {
    const Operand folded = constant(*variable->constant, type);
    homes_[variable] = {Home::Kind::Value, folded,
                        add_variable(variable, Shown::Constant, folded - kConstant)};
    return;
  }
  Home home;
  if (variable == source_->named_result) {
    home = {Home::Kind::Address, 0, add_variable(variable, Shown::Indirect, 0)};
  } else if (!type->is_aggregate() && !variable->address_taken) {
    home.operand = code_.new_register();
    home.variable = add_variable(variable, type->is_reference() ? Shown::Indirect : Shown::Register,
                                 home.operand);
    if (type->is_reference()) code_.assign_through(home.operand, home.variable);
    if (stmt->expr == nullptr)
      emit({.op = Op::Unset, .type = scalar_of(type), .dst = home.operand}, declaration);
  } else {
    const uint32_t slot = add_slot(variable);
    home = {Home::Kind::Slot, slot, add_variable(variable, Shown::Slot, slot)};
    full_expression([&] {
      emit({.op = Op::Declare, .a = stmt->step != nullptr ? value(stmt->step) : kNone, .imm = slot},
           declaration);
    });
    if (!jumps_inward_) {
      if (!source_->library && !variable->name.empty()) scoped_slots_.push_back({slot, escapes_});
      home.kind = Home::Kind::Address;
      home.operand =
          emit({.op = Op::Local, .type = Scalar::U64, .dst = code_.new_register(), .imm = slot},
               {.span = variable->span});
    }
  }
  homes_[variable] = home;
  if (stmt->expr != nullptr)
    full_expression([&] { build(stmt->expr, variable_lvalue(variable, variable->span)); });
  if (home.variable != kNone) code_.begin_scope(home.variable);
}

void Emitter::if_statement(const Stmt* stmt) {
  const Scoped outside(side_, side_);
  Label end;
  for (; stmt != nullptr && stmt->kind == StmtKind::If; stmt = stmt->otherwise) {
    const Scoped here(site_, site_of(stmt));
    describe(stmt);
    begin_statement(stmt->expr->span);
    Label otherwise;
    full_expression([&] { branch(stmt->expr, false, otherwise); });
    const ExecutionSpace tested = side_tested(stmt->expr);
    if (tested != ExecutionSpace::HostDevice) side_ = tested;
    statement(stmt->body);
    if (tested != ExecutionSpace::HostDevice) side_ = opposite(tested);
    if (stmt->otherwise != nullptr) jump(end, stmt->span);
    code_.bind(otherwise);
  }
  if (stmt != nullptr) statement(stmt);
  code_.bind(end);
}

// The test stands both before the loop and at its foot, so a round takes one jump.
void Emitter::loop(const Stmt* stmt) {
  Label top;
  Label next;
  Label end;
  const Scoped breaks(break_, Exit{&end, deferred_.size(), scoped_slots_.size()});
  const Scoped continues(continue_, Exit{&next, deferred_.size(), scoped_slots_.size()});
  const Span test = stmt->expr != nullptr ? stmt->expr->span : stmt->span;
  begin_statement(test);
  if (stmt->kind == StmtKind::Loop && stmt->expr != nullptr)
    full_expression([&] { branch(stmt->expr, false, end); });
  code_.bind(top);
  statement(stmt->body);
  code_.bind(next);
  if (stmt->step != nullptr) {
    begin_statement(stmt->step->span);
    full_expression([&] { effect(stmt->step); });
  }
  begin_statement(test);
  if (stmt->expr != nullptr) {
    full_expression([&] { branch(stmt->expr, true, top); });
  } else {
    jump(top, stmt->span);
  }
  code_.bind(end);
}

// A few cases are tried in the order written, and many are first halved by their values.
void Emitter::dispatch(const Stmt* stmt, Operand key, std::span<const Stmt*> cases,
                       Label& fallback) {
  const Scalar type = key_type(stmt);
  const auto compare = [&](Relation relation, const Stmt* with, Label& target) {
    jump(target,
         {.op = Op::Branch, .type = type, .relation = relation, .a = key, .b = value(with->expr)},
         {.span = stmt->expr->span, .a = span_of(stmt->expr), .b = span_of(with->expr)});
  };
  if (cases.size() <= kCasesInTurn) {
    for (const Stmt* each : cases) compare(Relation::Eq, each, labels_[each]);
    return jump(fallback, stmt->span);
  }
  const size_t half = cases.size() / 2;
  Label upper;
  compare(Relation::Ge, cases[half], upper);
  dispatch(stmt, key, cases.first(half), fallback);
  code_.bind(upper);
  dispatch(stmt, key, cases.subspan(half), fallback);
}

void Emitter::switch_statement(const Stmt* stmt) {
  Label end;
  const Scoped breaks(break_, Exit{&end, deferred_.size()});
  const Scoped inward(jumps_inward_, true);
  begin_statement(stmt->expr->span);
  for (const Stmt* each : stmt->children) labels_.erase(each);  // a loop's test is emitted twice
  full_expression([&] {
    const size_t temporaries = temporaries_.size();
    const Operand key = value(stmt->expr);
    code_.pin();
    destroy_temporaries(temporaries);
    Label* fallback = &end;
    std::vector<const Stmt*> cases;
    for (const Stmt* each : stmt->children) {
      if (each->expr != nullptr) {
        cases.push_back(each);
      } else {
        fallback = &labels_[each];
      }
    }
    if (cases.size() > kCasesInTurn) sort_by_value(cases, is_signed(key_type(stmt)));
    dispatch(stmt, key, cases, *fallback);
  });
  statement(stmt->body);
  code_.bind(end);
}

void Emitter::return_statement(const Stmt* stmt) {
  const Expr* expr = stmt->expr;
  Instruction leave{.op = Op::Return, .type = scalar_of(source_->result())};
  if (stmt != source_->body->children.back()) leave.flags = kEarly;
  const FunctionBuilder::RegisterScope registers(code_);
  const Scoped enclosing(temporaries_,
                         temporaries_);  // those of an expression around this statement
  if (expr != nullptr && expr->type->is_void()) {
    effect(expr);
  } else if (expr != nullptr && !expr->type->is_aggregate()) {
    leave.a = value(expr);
    code_.pin();
  } else if (expr != nullptr && source_->named_result == nullptr) {
    build(expr, {.base = 0, .span = expr->span});
  }
  destroy_temporaries(0);
  run_deferred(0, source_->named_result);
  emit(leave, {.span = stmt->span, .a = span_of(expr), .type = linker_.type(source_->result())});
}

Span Emitter::site_of(const Stmt* stmt) const {
  const bool generated =
      source_->defaulted || (!source_->library && located(stmt->span) != stmt->span);
  return generated ? site_ : stmt->span;
}

void Emitter::begin_statement(Span span) { code_.begin_statement(located(span)); }

void Emitter::describe(const Stmt* stmt) {
  if (sources_.in_library(stmt->span)) return;
  describe_expression(builder_, stmt->expr);
  describe_expression(builder_, stmt->step);
}

void Emitter::statement(const Stmt* stmt) {
  const Scoped here(site_, site_of(stmt));
  if (stmt->kind != StmtKind::If) describe(stmt);
  if (stmt->kind != StmtKind::Block && stmt->kind != StmtKind::Defer)
    begin_statement(shown_part(sources_, stmt));
  switch (stmt->kind) {
    case StmtKind::Block:
      return block(stmt);
    case StmtKind::Expression:
      return full_expression([&] { effect(stmt->expr); });
    case StmtKind::Declare:
      return declare(stmt);
    case StmtKind::Defer:
      return deferred_.push_back(
          with_landing_pad({.expr = stmt->expr, .variable = stmt->variable}));
    case StmtKind::If:
      return if_statement(stmt);
    case StmtKind::Loop:
    case StmtKind::DoLoop:
      return loop(stmt);
    case StmtKind::Switch:
      return switch_statement(stmt);
    case StmtKind::Case:
    case StmtKind::Label:
      return code_.bind(labels_[stmt]);
    case StmtKind::Break:
      return leave(break_, stmt->span);
    case StmtKind::Continue:
      return leave(continue_, stmt->span);
    case StmtKind::Goto:
      return leave({&labels_[stmt->body], stmt->body->deferred_count}, stmt->span);
    case StmtKind::Try:
      return try_statement(stmt);
    case StmtKind::Return:
      return return_statement(stmt);
  }
}

}  // namespace warpwalk::lang::cxx
