// Names the queued work, where it was queued, and what would wait for it.
#include "analysis/races/stream_reporter.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "analysis/races/remedies.h"

namespace warpwalk::analysis {

void StreamReporter::report(const machine::Access& access, const machine::Actor& actor,
                            const QueuedAccess& earlier) {
  const FindingKey key{
      .kind = FindingKind::Race, .span = span_of(actor.site), .variant = UINT64_MAX};
  findings().raise(key, actor, [&] {
    const ArrayName array = array_of(*access.allocation, actor);
    const Message message = msg("queued-against-threads", {{"thread_count", kCountedLater},
                                                           {"access", key_of(access.kind)},
                                                           {"array", array.quoted()},
                                                           {"work", name_of(earlier)},
                                                           {"activity", activity_of(earlier)},
                                                           {"first", thread_name(actor)}});
    Description description = describe(message, earlier, array, actor.site);
    description.advice = text::sentences({description.advice, message.advice()});
    description.add_paragraph(remedy_between(history_, earlier.work, launch_of(actor)->work));
    description.related.push_back(
        {span_of(launch_of(actor)->site), msg("queued-this-launch-here")});
    return description;
  });
}

void StreamReporter::report(const machine::RangeAccess& access, const QueuedAccess& earlier) {
  const bool by_host = access.work == nullptr;
  const FindingKey key{.kind = by_host ? FindingKind::MissingSync : FindingKind::Race,
                       .span = span_of(access.site)};
  if (findings().has(key)) return;

  const ArrayName array(program(), *access.allocation, access.site, nullptr);
  const Message message = msg(by_host ? "queued-against-host" : "queued-against-call",
                              {{"access", key_of(access.kind)},
                               {"array", array.quoted()},
                               {"work", name_of(earlier)},
                               {"activity", activity_of(earlier)}});
  Description description = describe(message, earlier, array, access.site);
  description.add_paragraph(by_host ? host_remedy(access, earlier)
                                    : remedy_between(history_, earlier.work, access.work->id));
  raise(key, std::move(description));
}

void StreamReporter::report_free(const machine::RangeAccess& access, const QueuedAccess& earlier) {
  const ArrayName array(program(), *access.allocation, access.site, nullptr);
  // A free says nothing of the elements' type, but a kernel does.
  const ArrayName as_used =
      kind_of(earlier) == machine::Work::Kind::Launch
          ? ArrayName(program(), *access.allocation, history_.sites[earlier.epoch.site()].pc,
                      &history_.ordering.launch_of(earlier.epoch))
          : array;
  const Message message = msg(
      "queued-against-free",
      {{"array", array.quoted()}, {"work", name_of(earlier)}, {"activity", activity_of(earlier)}});
  Description description = describe(message, earlier, as_used, access.site);
  if (access.work != nullptr && access.work->origin.in_graph) {
    description.add_paragraph(remedy_between(history_, earlier.work, access.work->id));
  } else {
    description.add_paragraph(
        msg(access.work == nullptr ? "queued-free-does-not-wait" : "queued-free-in-other-stream"));
  }
  raise({.kind = FindingKind::UseAfterFree, .span = span_of(access.site)}, std::move(description));
}

Message StreamReporter::name_of(const QueuedAccess& earlier) const {
  switch (kind_of(earlier)) {
    case machine::Work::Kind::Launch:
      return kernel_of(history_.ordering.launch_of(earlier.epoch));
    case machine::Work::Kind::Copy:
      return msg("queued-a-copy");
    case machine::Work::Kind::Fill:
      return msg("queued-a-memset");
    case machine::Work::Kind::Routine:
      return text::code(program().called_at(machine().work()[earlier.work].site));
    default:
      return text::code("cudaMallocAsync");
  }
}

// What a catalogue selects on as `$activity`.
std::string_view StreamReporter::activity_of(const QueuedAccess& earlier) const {
  return kind_of(earlier) == machine::Work::Kind::Allocate ? "allocate" : key_of(earlier.kind);
}

Message StreamReporter::host_remedy(const machine::RangeAccess& access,
                                    const QueuedAccess& earlier) const {
  const bool leans_on_flag =
      (program().code[access.site].flags & lang::kVolatile) != 0 || history_.polls.any_by_host();
  const bool by_kernel = kind_of(earlier) == machine::Work::Kind::Launch;
  return msg(leans_on_flag && by_kernel ? "queued-wait-or-flag" : "queued-wait");
}

// The message, with all that there is to say about the earlier access.
Description StreamReporter::describe(const Message& message, const QueuedAccess& earlier,
                                     const ArrayName& array, lang::Pc site) const {
  const lang::Span queued = span_of(machine().work()[earlier.work].site);
  const Message line = line_of(queued, site);
  const std::string_view access = key_of(earlier.kind);
  const Element element = array.element(static_cast<int64_t>(earlier.offset),
                                        std::max<uint64_t>(array.element_size(), 1));
  if (kind_of(earlier) != machine::Work::Kind::Launch) {
    return {.message = message,
            .advice = kind_of(earlier) == machine::Work::Kind::Allocate
                          ? msg("queued-allocation", {{"line", line}})
                          : msg("queued-call",
                                {{"line", line}, {"access", access}, {"element", element.name}}),
            .related = {{queued, msg("queued-call-here")}},
            .element = element};
  }
  const Participant thread = history_.participant(earlier.epoch);
  const Message name =
      thread_name(history_.ordering.launch_of(earlier.epoch), thread.block, thread.thread);
  return {
      .message = message,
      .advice =
          msg("queued-launch",
              {{"line", line}, {"thread", name}, {"access", access}, {"element", element.name}}),
      .related = {{queued, msg("finding-launched-here")},
                  {span_of(thread.site), msg("queued-kernel-access-here", {{"access", access}})}},
      .others = {thread},
      .element = element};
}

void StreamReporter::raise(const FindingKey& key, Description description) {
  std::optional<uint32_t> launch;
  if (!description.others.empty()) launch = description.others.front().launch;
  findings().raise(key, std::move(description), launch);
}

}  // namespace warpwalk::analysis
