// The three ways for a compilation to end early. Unless other advice is given, the diagnostic takes
// the `.advice` that stands under its message in the catalogue.
#pragma once

#include "lang/source.h"

namespace warpwalk::lang {

// The source is not valid.
[[noreturn]] void reject(Span span, const Message& message);
[[noreturn]] void reject(Span span, const Message& message, const Message& advice);
[[noreturn]] void reject(Span span, const Message& message, const Diagnostic::Related& related);
[[noreturn]] void reject(Span span, const Message& message, const Message& advice,
                         const Diagnostic::Related& related);

// The same, for want of a declaration, which may be in code that the simulator skipped.
[[noreturn]] void reject_unknown(Span span, const Message& message, const Message& advice,
                                 const Diagnostic::UnknownName& name);

// The source may be valid, but uses a feature ("pointers to members") that only nvcc can build. If
// the feature has no advice, the advice is to download the program.
[[noreturn]] void unsupported(Span span, const Message& feature);
[[noreturn]] void unsupported(Span span, const Message& feature, const Message& advice);

// A quantity ("the depth of templates") is past its limit.
[[noreturn]] void exceed(Span span, const Message& quantity, uint64_t limit);

// Any of the three, in words of its own.
[[noreturn]] void abandon(Diagnostic::Kind kind, Span span, const Message& message);
[[noreturn]] void abandon(Diagnostic::Kind kind, Span span, const Message& message,
                          const Message& advice);

}  // namespace warpwalk::lang
