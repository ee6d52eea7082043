// The constant evaluator. Anything that is not constant sets `failed_`, after which every step
// returns at once.
#include "lang/check/evaluator.h"

#include <algorithm>
#include <cstring>
#include <unordered_map>

#include "lang/check/constant_memory.h"
#include "lang/model/arithmetic.h"
#include "lang/model/limits.h"
#include "lang/model/support.h"

namespace warpwalk::lang::cxx {
namespace {

class Evaluator {
 public:
  explicit Evaluator(const Definer& define) : define_(define) {}

  std::optional<uint64_t> number(const Expr* expr) {
    const uint64_t bits = value(expr);
    return failed_ ? std::nullopt : std::optional(bits);
  }

  std::optional<Image> image(const Expr* expr) {
    const Pointer whole = allocate(expr->type->size());
    build(expr, whole);
    return failed_ ? std::nullopt : memory_.image(whole, expr->type);
  }

 private:
  using Pointer = ConstantMemory::Pointer;

  struct Frame {
    std::unordered_map<const Variable*, Pointer> locals;
    Pointer result = 0;
    uint64_t returned = 0;
  };
  enum class Flow : uint8_t { Next, Break, Continue, Return };

  uint64_t fail() {
    failed_ = true;
    return 0;
  }

  uint64_t checked(std::optional<uint64_t> result) { return result ? *result : fail(); }

  bool step(Span span) {
    if (++steps_ > kMaxConstantSteps) {
      exceed(span, msg("constant-steps"), kMaxConstantSteps);
    }
    if (depth_ > kMaxConstantDepth) {
      exceed(span, msg("constant-depth"), kMaxConstantDepth);
    }
    return !failed_;
  }

  Pointer allocate(uint64_t size, PointerTarget target = {}) {
    return checked(memory_.allocate(size, target));
  }

  uint8_t* reach(Pointer pointer, uint64_t size) {
    if (!memory_.holds(pointer, size)) fail();
    return failed_ || size == 0 ? nullptr : memory_.bytes(pointer);
  }

  uint64_t load(Pointer pointer, const Type* type) {
    uint64_t bytes = 0;
    if (const uint8_t* at = reach(pointer, type->size())) std::memcpy(&bytes, at, type->size());
    return from_memory(bytes, type);
  }

  void store(Pointer pointer, const Type* type, uint64_t bits) {
    const uint64_t bytes = to_memory(bits, type);
    if (uint8_t* at = reach(pointer, type->size())) std::memcpy(at, &bytes, type->size());
  }

  Pointer outside_variable(Variable* variable) {
    if (const auto known = outside_.find(variable); known != outside_.end()) return known->second;
    const bool readable =
        variable->constant || (variable->is_constexpr && variable->initializer != nullptr);
    const Pointer pointer = allocate(readable ? variable->type->size() : 0, {.variable = variable});
    outside_[variable] = pointer;
    if (variable->constant) {
      store(pointer, variable->type, *variable->constant);
    } else if (readable) {
      build(variable->initializer, pointer);
    }
    return pointer;
  }

  Pointer string(const Expr* expr) {
    Pointer& pointer = outside_[expr];
    if (pointer == 0) {
      pointer = allocate(expr->text.size() + 1, {.string = expr});
      if (uint8_t* at = reach(pointer, expr->text.size())) std::ranges::copy(expr->text, at);
    }
    return pointer;
  }

  Pointer declare(const Variable* variable, const Expr* initializer) {
    const Pointer pointer = allocate(variable->type->size());
    frame_->locals[variable] = pointer;
    if (initializer != nullptr) build(initializer, pointer);
    return pointer;
  }

  // Returns the old value.
  uint64_t modify(const Expr* expr, Pointer& target) {
    const uint64_t operand = value(expr->second);
    target = place(expr->first);
    const uint64_t old = load(target, expr->first->type);
    old_ = old;
    operand_ = operand;
    store(target, expr->first->type, value(expr->third));
    return old;
  }

  Pointer place(const Expr* expr) {
    const Scoped deeper(depth_, depth_ + 1);
    if (!step(expr->span)) return 0;
    Pointer target = 0;
    switch (expr->kind) {
      case ExprKind::Variable: {
        const auto local = frame_->locals.find(expr->variable);
        return local != frame_->locals.end() ? local->second : outside_variable(expr->variable);
      }
      case ExprKind::String:
        return string(expr);
      case ExprKind::Deref:
        return value(expr->first);
      case ExprKind::Member:
        return expr->range ? fail() : place(expr->first) + expr->bits;
      case ExprKind::Temporary:
        return expr->second != nullptr ? fail() : declare(expr->variable, expr->first);
      case ExprKind::Assign:
        target = place(expr->first);
        build(expr->second, target);
        return target;
      case ExprKind::Modify:
        modify(expr, target);
        return target;
      case ExprKind::Conditional:
        return place(chosen(expr));
      case ExprKind::Comma:
        effect(expr->first);
        return place(expr->second);
      default:
        return fail();
    }
  }

  const Expr* chosen(const Expr* conditional) {
    return value(conditional->first) != 0 ? conditional->second : conditional->third;
  }

  void effect(const Expr* expr) {
    if (expr->is_place()) {
      place(expr);
    } else {
      value(expr);
    }
  }

  uint64_t value(const Expr* expr) {
    const Scoped deeper(depth_, depth_ + 1);
    if (!step(expr->span)) return 0;
    Pointer target = 0;
    switch (expr->kind) {
      case ExprKind::Constant:
        return expr->bits;
      case ExprKind::FunctionAddress:
        target = outside_[expr->function];
        if (target == 0) target = allocate(0, {.function = expr->function});
        return outside_[expr->function] = target;
      case ExprKind::Load:
        return load(place(expr->first), expr->type);
      case ExprKind::Address:
        return place(expr->first);
      case ExprKind::Convert:
        return conversion(expr);
      case ExprKind::Unary:
        return checked(fold_unary(expr->op, expr->type, value(expr->first)));
      case ExprKind::Logical: {
        const bool decided = (value(expr->first) != 0) == (expr->op == Operator::Or);
        if (!decided) return value(expr->second);
        return expr->op == Operator::Or ? 1 : 0;
      }
      case ExprKind::Binary:
      case ExprKind::Offset:
      case ExprKind::Distance:
        return binary(expr);
      case ExprKind::PostModify:
        return modify(expr, target);
      case ExprKind::OldValue:
        return old_;
      case ExprKind::Operand:
        return operand_;
      case ExprKind::Call:
        return call(expr, 0);
      case ExprKind::Conditional:
        return value(chosen(expr));
      case ExprKind::Comma:
        effect(expr->first);
        return value(expr->second);
      case ExprKind::Initialize:
        build(expr->second, place(expr->first));
        return 0;
      default:
        return fail();
    }
  }

  uint64_t conversion(const Expr* expr) {
    const Type* from = expr->first->type;
    if (expr->type->is_void()) {
      effect(expr->first);
      return 0;
    }
    const uint64_t bits = value(expr->first);
    const bool exposes_address =
        from->is_pointer() && !expr->type->is_pointer() && !expr->type->is(TypeKind::Bool);
    const bool invents_address = !from->is_pointer() && expr->type->is_pointer();
    if ((exposes_address || invents_address) && ConstantMemory::object_of(bits) != 0) return fail();
    return checked(fold_conversion(bits, from, expr->type));
  }

  uint64_t binary(const Expr* expr) {
    const uint64_t left = value(expr->first);
    const uint64_t right = value(expr->second);
    if (expr->is(ExprKind::Binary)) {
      return checked(fold_binary(expr->op, expr->first->type, left, right));
    }
    const uint64_t other = expr->is(ExprKind::Offset) ? left + right * expr->bits : right;
    if (ConstantMemory::object_of(left) != ConstantMemory::object_of(other)) return fail();
    return expr->is(ExprKind::Offset) ? other : left - right;
  }

  void build(const Expr* expr, Pointer at) {
    const Scoped deeper(depth_, depth_ + 1);
    if (!step(expr->span)) return;
    if (!expr->type->is_aggregate()) return store(at, expr->type, value(expr));
    const uint64_t size = expr->type->size();
    switch (expr->kind) {
      case ExprKind::Load: {
        const uint8_t* from = reach(place(expr->first), size);
        uint8_t* to = reach(at, size);
        if (to != nullptr) std::memmove(to, from, size);
        return;
      }
      case ExprKind::Aggregate:
        if (uint8_t* to = reach(at, size); to != nullptr && expr->zero_filled)
          std::memset(to, 0, size);
        for (const Expr* part : expr->items)
          build(part->first, part->range ? fail() : at + part->bits);
        return;
      case ExprKind::Repeat:
        for (uint64_t i = 0, count = value(expr->second); i < count && !failed_; ++i) {
          build(expr->first, at + i * expr->first->type->size());
        }
        return;
      case ExprKind::Call:
      case ExprKind::Construct:
        call(expr, at);
        return;
      case ExprKind::Conditional:
        return build(chosen(expr), at);
      case ExprKind::Comma:
        effect(expr->first);
        return build(expr->second, at);
      default:
        fail();
    }
  }

  uint64_t call(const Expr* expr, Pointer result) {
    Function* function = expr->function;
    if (function == nullptr) function = memory_.target(value(expr->first)).function;
    // The prelude need not say `constexpr`: whatever in it can be evaluated is.
    const bool allowed = function != nullptr && !function->native && !function->type->variadic &&
                         (function->is_constexpr || function->library || function->defaulted);
    if (!allowed) return fail();
    std::vector<uint64_t> arguments;
    if (expr->is(ExprKind::Construct)) arguments.push_back(result);
    for (const Expr* item : expr->items) arguments.push_back(value(item));
    if (failed_) return 0;
    define_(function);
    std::vector<Variable*> inputs = function->inputs;
    if (function->self != nullptr) inputs.insert(inputs.begin(), function->self);
    if (function->body == nullptr || inputs.size() != arguments.size()) return fail();

    const ConstantMemory::Mark mark = memory_.mark();
    const size_t outside = outside_.size();
    Frame frame{.locals = {}, .result = result};
    const Scoped entered(frame_, &frame);
    for (size_t i = 0; i < inputs.size(); ++i) {
      if (inputs[i]->type->is_aggregate()) {
        frame.locals[inputs[i]] = arguments[i];
      } else {
        store(declare(inputs[i], nullptr), inputs[i]->type, arguments[i]);
      }
    }
    if (run(function->body) != Flow::Return && !function->result()->is_void()) fail();
    // Unless the call met something from outside, all that it made were its own locals.
    if (outside_.size() == outside) memory_.release(mark);
    return frame.returned;
  }

  Flow run_all(const std::vector<Stmt*>& statements, size_t first) {
    Flow flow = Flow::Next;
    for (size_t i = first; i < statements.size() && flow == Flow::Next; ++i) {
      flow = run(statements[i]);
    }
    return flow;
  }

  Flow loop(const Stmt* stmt) {
    bool skip_test = stmt->kind == StmtKind::DoLoop;
    while (skip_test || stmt->expr == nullptr || value(stmt->expr) != 0) {
      skip_test = false;
      const Flow flow = run(stmt->body);
      if (flow == Flow::Return) return flow;
      if (flow == Flow::Break) break;
      if (stmt->step != nullptr) effect(stmt->step);
    }
    return Flow::Next;
  }

  Flow select(const Stmt* stmt) {
    const uint64_t key = value(stmt->expr);
    const Stmt* label = nullptr;
    for (const Stmt* each : stmt->children) {
      if (each->expr != nullptr ? each->expr->bits == key : label == nullptr) label = each;
    }
    if (label == nullptr) return Flow::Next;
    const std::vector<Stmt*>& body = stmt->body->children;
    const auto start = std::ranges::find(body, label);
    if (start == body.end()) fail();
    const Flow flow = run_all(body, start - body.begin());
    return flow == Flow::Break ? Flow::Next : flow;
  }

  Flow run(const Stmt* stmt) {
    const Scoped deeper(depth_, depth_ + 1);
    if (!step(stmt->span)) return Flow::Return;
    switch (stmt->kind) {
      case StmtKind::Block:
        return run_all(stmt->children, 0);
      case StmtKind::Expression:
        effect(stmt->expr);
        break;
      case StmtKind::Declare:
        if (stmt->variable->storage == Storage::Local) declare(stmt->variable, stmt->expr);
        break;
      case StmtKind::If:
        for (; stmt != nullptr && stmt->kind == StmtKind::If; stmt = stmt->otherwise) {
          if (value(stmt->expr) != 0) return run(stmt->body);
        }
        return stmt != nullptr ? run(stmt) : Flow::Next;
      case StmtKind::Loop:
      case StmtKind::DoLoop:
        return loop(stmt);
      case StmtKind::Switch:
        return select(stmt);
      case StmtKind::Case:
        break;
      case StmtKind::Break:
        return Flow::Break;
      case StmtKind::Continue:
        return Flow::Continue;
      case StmtKind::Return:
        if (stmt->expr != nullptr && stmt->expr->type->is_aggregate()) {
          build(stmt->expr, frame_->result);
        } else if (stmt->expr != nullptr) {
          frame_->returned = value(stmt->expr);
        }
        return Flow::Return;
      default:
        fail();
    }
    return Flow::Next;
  }

  const Definer& define_;
  ConstantMemory memory_;
  std::unordered_map<const void*, Pointer> outside_;
  Frame outermost_;
  Frame* frame_ = &outermost_;
  uint64_t old_ = 0;
  uint64_t operand_ = 0;
  uint64_t steps_ = 0;
  int depth_ = 0;
  bool failed_ = false;
};

}  // namespace

std::optional<uint64_t> evaluate_number(const Expr* expr, const Definer& define) {
  if (expr->is(ExprKind::Constant)) return expr->bits;
  return expr->type->is_pointer() ? std::nullopt : Evaluator(define).number(expr);
}

std::optional<Image> evaluate_image(const Expr* expr, const Definer& define) {
  return Evaluator(define).image(expr);
}

}  // namespace warpwalk::lang::cxx
