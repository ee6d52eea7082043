// Tells a mistake of the learner's from a name that is missing only because code was skipped.
#include "lang/parse/skipped_code.h"

#include <algorithm>

#include "lang/name_list.h"
#include "lang/parse/header_contents.h"

namespace warpwalk::lang::cxx {
namespace {

using Remedy = Diagnostic::UnknownName::Remedy;

Diagnostic with_symptom(Diagnostic cause, const Diagnostic& symptom) {
  if (cause.kind == Diagnostic::Kind::Unsupported)
    cause.related = {{symptom.span, msg("compile-without-it", {{"error", symptom.message}})}};
  return cause;
}

// The error, whose own advice is the likelier remedy, with the other reading beside it.
Diagnostic hedged(Diagnostic error, const Diagnostic& skipping, Diagnostic::Kind kind) {
  error.kind = kind;
  if (error.related.empty()) error.related.push_back({skipping.span, msg("compile-may-declare")});
  return error;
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

bool SkippedCode::header_declares(std::string_view name) const {
  const Entry* source = known_to_declare(name);
  return source != nullptr && !source->cause.skipped_header.empty();
}

const SkippedCode::Entry* SkippedCode::known_to_declare(std::string_view name) const {
  const auto found = std::ranges::find_if(
      entries_, [&](const Entry& entry) { return is_listed(name, entry.names); });
  return found != entries_.end() ? &*found : nullptr;
}

const SkippedCode::Entry* SkippedCode::may_declare_anything() const {
  const auto found = std::ranges::find(entries_, false, &Entry::exhaustive);
  return found != entries_.end() ? &*found : nullptr;
}

const SkippedCode::Entry* SkippedCode::first_header() const {
  const auto found = std::ranges::find_if(
      entries_, [](const Entry& entry) { return !entry.cause.skipped_header.empty(); });
  return found != entries_.end() ? &*found : nullptr;
}

Diagnostic SkippedCode::explain(const Diagnostic& error) const {
  if (!error.unknown_name) return error;
  if (const Entry* source = known_to_declare(error.unknown_name->spelling))
    return with_symptom(source->cause, error);
  const Remedy remedy = error.unknown_name->remedy;
  // Thrust, for one, includes <vector>. So the program may be valid, and the advice still holds.
  if (const Entry* header = first_header(); header != nullptr && remedy == Remedy::IncludeHeader)
    return hedged(error, header->cause, Diagnostic::Kind::Unsupported);
  const Entry* suspect = may_declare_anything();
  if (suspect == nullptr) return error;
  return remedy == Remedy::None ? with_symptom(suspect->cause, error)
                                : hedged(error, suspect->cause, error.kind);
}

const Diagnostic* SkippedCode::deferrable(const Diagnostic& error) {
  return may_be_valid(error) ? unit_.make<Diagnostic>(explain(error)) : nullptr;
}

bool SkippedCode::may_be_valid(const Diagnostic& error) const {
  if (!error.unknown_name) return error.kind == Diagnostic::Kind::Unsupported;
  if (known_to_declare(error.unknown_name->spelling) != nullptr ||
      may_declare_anything() != nullptr)
    return true;
  // Even a library whose own names are all known includes standard headers, which are not.
  return error.unknown_name->remedy != Remedy::Respell && first_header() != nullptr;
}

}  // namespace warpwalk::lang::cxx
