// Tells a mistake of the learner's from a name that is missing only because code was skipped.
#include "lang/parse/skipped_code.h"

#include <algorithm>

#include "lang/name_list.h"
#include "lang/parse/header_contents.h"

namespace warpwalk::lang::cxx {
namespace {

Diagnostic with_symptom(Diagnostic cause, const Diagnostic& symptom) {
  if (cause.kind == Diagnostic::Kind::Unsupported)
    cause.related = {{symptom.span, msg("compile-without-it", {{"error", symptom.message}})}};
  return cause;
}

}  // namespace

SkippedCode::SkippedCode(Unit& unit, const std::vector<Diagnostic>& remarks) : unit_(unit) {
  for (const Diagnostic& remark : remarks) {
    if (remark.kind != Diagnostic::Kind::Unsupported) continue;
    const HeaderContents contents = contents_of_header(remark.skipped_header);
    entries_.push_back(
        {remark, std::string(contents.names) + remark.skipped_names, contents.exhaustive});
  }
}

void SkippedCode::add_declaration(const Diagnostic& cause,
                                  const std::vector<std::string_view>& names) {
  Entry& entry = entries_.emplace_back(Entry{.cause = cause, .exhaustive = true});
  for (const std::string_view name : names) entry.names.append(name).push_back(' ');
}

void SkippedCode::add_using_directive(const Diagnostic& cause) {
  entries_.push_back({cause, std::string(contents_of_header(cause.skipped_header).members)});
}

bool SkippedCode::is_full() const {
  constexpr size_t kMostEntries = 200;
  return entries_.size() >= kMostEntries;
}

const SkippedCode::Entry* SkippedCode::known_to_declare(const Diagnostic::UnknownName& name) const {
  const auto found = std::ranges::find_if(
      entries_, [&](const Entry& entry) { return is_listed(name.spelling, entry.names); });
  return found != entries_.end() ? &*found : nullptr;
}

const SkippedCode::Entry* SkippedCode::may_declare_anything() const {
  const auto found = std::ranges::find(entries_, false, &Entry::exhaustive);
  return found != entries_.end() ? &*found : nullptr;
}

Diagnostic SkippedCode::explain(const Diagnostic& error) const {
  if (!error.unknown_name) return error;
  if (const Entry* source = known_to_declare(*error.unknown_name))
    return with_symptom(source->cause, error);
  const Entry* suspect = may_declare_anything();
  if (suspect == nullptr) return error;
  if (error.unknown_name->remedy == Diagnostic::UnknownName::Remedy::None)
    return with_symptom(suspect->cause, error);

  // It is most likely a mistake. In case it is not, the other reading is given too.
  Diagnostic hedged = error;
  if (hedged.related.empty())
    hedged.related.push_back({suspect->cause.span, msg("compile-may-declare")});
  return hedged;
}

const Diagnostic* SkippedCode::deferrable(const Diagnostic& error) {
  return may_be_valid(error) ? unit_.make<Diagnostic>(explain(error)) : nullptr;
}

bool SkippedCode::may_be_valid(const Diagnostic& error) const {
  if (!error.unknown_name) return error.kind == Diagnostic::Kind::Unsupported;
  if (known_to_declare(*error.unknown_name) != nullptr || may_declare_anything() != nullptr)
    return true;
  // Even a library whose own names are all known includes standard headers, which are not.
  return error.unknown_name->remedy != Diagnostic::UnknownName::Remedy::Respell &&
         std::ranges::any_of(
             entries_, [](const Entry& entry) { return !entry.cause.skipped_header.empty(); });
}

}  // namespace warpwalk::lang::cxx
