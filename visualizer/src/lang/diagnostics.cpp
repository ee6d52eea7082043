// Throws the rejections.
#include "lang/diagnostics.h"

namespace warpwalk::lang {

void abandon(Diagnostic::Kind kind, Span span, const Message& message, const Message& advice) {
  throw Rejection{{.kind = kind, .span = span, .message = message, .advice = advice}};
}

void abandon(Diagnostic::Kind kind, Span span, const Message& message) {
  abandon(kind, span, message, message.advice());
}

void reject(Span span, const Message& message) { reject(span, message, message.advice()); }

void reject(Span span, const Message& message, const Message& advice) {
  abandon(Diagnostic::Kind::Error, span, message, advice);
}

void reject(Span span, const Message& message, const Diagnostic::Related& related) {
  reject(span, message, message.advice(), related);
}

void reject(Span span, const Message& message, const Message& advice,
            const Diagnostic::Related& related) {
  throw Rejection{{.span = span, .message = message, .advice = advice, .related = {related}}};
}

void reject_unknown(Span span, const Message& message, const Message& advice,
                    const Diagnostic::UnknownName& name) {
  throw Rejection{{.span = span, .message = message, .advice = advice, .unknown_name = name}};
}

void unsupported(Span span, const Message& feature) {
  unsupported(span, feature, text::first_of({feature.advice(), msg("lang-use-nvcc")}));
}

void unsupported(Span span, const Message& feature, const Message& advice) {
  abandon(Diagnostic::Kind::Unsupported, span, msg("lang-unsupported", {{"feature", feature}}),
          advice);
}

void exceed(Span span, const Message& quantity, uint64_t limit) {
  abandon(Diagnostic::Kind::Limit, span,
          msg("lang-past-limit", {{"quantity", quantity}, {"limit", limit}}));
}

}  // namespace warpwalk::lang
