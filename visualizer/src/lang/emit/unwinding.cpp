// Code for `try`, and for the destructors that run as an exception passes.
//
// Each thing to destroy has a landing pad, which ordinary control jumps over. A call names the
// newest pad, and a pad ends in a call that names the one before it.
#include "lang/emit/emitter.h"
#include "lang/model/support.h"

namespace warpwalk::lang::cxx {

Pc Emitter::landing() const {
  Pc newest = try_landing_;
  const auto consider = [&](Pc pad) {
    if (pad != kNone && (newest == kNone || pad > newest)) newest = pad;
  };
  if (!deferred_.empty()) consider(deferred_.back().landing);
  if (!temporaries_.empty()) consider(temporaries_.back().landing);
  return newest;
}

Pc Emitter::landing_pad(Span span, const std::function<void()>& emit_it) {
  Label past;
  jump(past, span);
  const auto pad = static_cast<Pc>(builder_.program().code.size());
  emit_it();
  code_.bind(past);
  return pad;
}

Emitter::Cleanup Emitter::with_landing_pad(Cleanup cleanup) {
  if (!linker_.catches_exceptions() || side_ == ExecutionSpace::Device) return cleanup;
  const Span span = cleanup.expr->span;
  cleanup.landing = landing_pad(span, [&] {
    full_expression([&] { clean_up(cleanup); });
    code_.call({.op = Op::CallNative},
               {.callee = builder_.native("__resume_unwinding"),
                .landing = landing(),
                .in_try = try_landing_ != kNone},
               located(Origin{.span = span}), true);
  });
  return cleanup;
}

void Emitter::try_statement(const Stmt* stmt) {
  Label handlers;
  Label end;
  {
    const Scoped inside(try_landing_, landing_pad(stmt->span, [&] { jump(handlers, stmt->span); }));
    statement(stmt->body);
  }
  jump(end, stmt->span);
  code_.bind(handlers);
  statement(stmt->otherwise);
  code_.bind(end);
}

}  // namespace warpwalk::lang::cxx
