// Values that are used although nothing wrote them, and the likely reason why nothing did.
#include <algorithm>
#include <string>
#include <unordered_map>
#include <utility>

#include "analysis/checks/checks.h"

namespace warpwalk::analysis {
namespace {

using machine::Allocation;
using machine::TaintedUse;

class UnwrittenCheck final : public Check {
 public:
  using Check::Check;

  void on_transfer(const machine::Transfer& transfer) override {
    if (transfer.to == nullptr || transfer.work == nullptr) return;
    transfers_[transfer.to->serial] = {
        .site = transfer.work->site,
        .bytes = transfer.bytes,
        .function = std::string(transfer.function),
        .source = transfer.from == nullptr ? "" : transfer.from->name,
        .source_has_gaps = transfer.from != nullptr && has_gaps(*transfer.from),
        .from_device = transfer.from != nullptr && !machine::host_can_touch(transfer.from->space)};
    const auto found =
        transfer.from == nullptr ? provenances_.end() : provenances_.find(key_of(*transfer.from));
    if (found != provenances_.end()) {
      Provenance provenance = found->second;
      if (transfer.bytes != transfer.from->size || transfer.bytes != transfer.to->size) {
        provenance.begin = 0;
        provenance.end = transfer.to->size;
        provenance.source = {};
      }
      provenances_.insert_or_assign(key_of(*transfer.to), std::move(provenance));
    } else if (transfer.bytes >= transfer.to->size) {
      provenances_.erase(key_of(*transfer.to));
    }
  }
  void on_free(const Allocation& allocation, lang::Pc /*site*/) override {
    transfers_.erase(allocation.serial);
    provenances_.erase(allocation.serial);
  }

  void on_tainted_store(const machine::TaintedStore& store) override {
    const Allocation* source = machine().memory().find(store.taint.address);
    if (source == store.allocation) return;
    auto found = provenances_.find(key_of(*store.allocation));
    if (found == provenances_.end()) {
      found = provenances_.emplace(key_of(*store.allocation), trace_back(store, source)).first;
      found->second.begin = found->second.end = store.begin;
    }
    found->second.begin = std::min(found->second.begin, store.begin);
    found->second.end = std::max(found->second.end, store.end);
  }

  void on_tainted_use(const TaintedUse& use) override {
    if (use.absent) return;
    // One finding for each line and each array or variable.
    const Allocation* allocation = machine().memory().find(use.taint.address);
    const lang::Span source = allocation == nullptr ? span_of(use.taint.site) : allocation->made_at;
    const FindingKey key{.kind = FindingKind::UninitializedRead,
                         .span = line_start(use.actor.site),
                         .variant = source.begin};
    findings().raise(key, use.actor, [&] { return describe(use, allocation); });
  }

 private:
  // The last copy or fill into an allocation.
  struct LastTransfer {
    lang::Pc site = 0;
    uint64_t bytes = 0;
    std::string function;
    std::string source;
    bool source_has_gaps = false;
    bool from_device = false;
  };

  // Where the unwritten values that were stored in an allocation began, however they got there.
  struct Provenance {
    lang::Pc site = 0;  // the first store on their way
    bool on_device = false;
    Message value;  // a noun phrase
    Message advice;
    Message source;      // their array, if that is certain
    uint64_t begin = 0;  // they lie between these offsets
    uint64_t end = 0;
  };

  // Each call and each warp has its own copy of a local, and no event says when that is gone.
  static uint64_t key_of(const Allocation& allocation) {
    if (allocation.maker != machine::Maker::Stack) return allocation.serial;
    return ~(uint64_t{allocation.made_at.file} << 32 | allocation.made_at.begin);
  }

  [[nodiscard]] const Provenance* provenance_of(const Allocation& allocation,
                                                lang::Address at) const {
    const auto found = provenances_.find(key_of(allocation));
    if (found == provenances_.end()) return nullptr;
    const auto offset = static_cast<uint64_t>(lang::offset_of(at));
    return offset >= found->second.begin && offset < found->second.end ? &found->second : nullptr;
  }

  [[nodiscard]] Provenance trace_back(const machine::TaintedStore& store,
                                      const Allocation* source) const {
    const TaintedUse use{.actor = store.actor, .taint = store.taint};
    Provenance provenance{.site = store.actor.site, .on_device = store.actor.warp != nullptr};
    if (source == nullptr) {
      provenance.value = unset_variable(use);
      provenance.advice = provenance.value.advice();
      return provenance;
    }
    if (const Provenance* earlier = provenance_of(*source, store.taint.address)) return *earlier;
    const ArrayName array(program(), *source, store.taint.site, launch_of(store.actor));
    provenance.value = msg("unwritten-element", {{"array", array.quoted()}});
    provenance.advice = cause(use, *source, array);
    if (array.has_name()) provenance.source = array.quoted();
    return provenance;
  }

  [[nodiscard]] lang::Span line_start(lang::Pc site) const {
    return program().sources.line_start(span_of(site));
  }

  static bool has_gaps(const Allocation& allocation) {
    return allocation.contents.is_open() ? allocation.contents.tainted != 0 : !allocation.zeroed;
  }

  [[nodiscard]] Description describe(const TaintedUse& use, const Allocation* allocation) const {
    Description description =
        allocation == nullptr ? from_variable(use) : from_memory(use, *allocation);
    description.span = span_of(use.actor.site);
    const lang::Span source = span_of(use.taint.site);
    if (is_visible(source) && line_start(use.taint.site) != line_start(use.actor.site)) {
      description.related.push_back({source, msg("finding-value-from-here")});
    }
    return description;
  }

  static Message use_of(const Message& value) {
    return msg("unwritten-use", {{"thread_count", kCountedLater}, {"value", value}});
  }

  // A noun phrase, with its advice.
  [[nodiscard]] Message unset_variable(const TaintedUse& use) const {
    const lang::Origin& origin = program().origins[use.taint.site];
    if (program().code[use.taint.site].op == lang::Op::Return) {
      return msg("unwritten-result", {{"function", function_name(origin.function)}});
    }
    if (origin.variable == lang::kNone) {
      return msg("unwritten-operand", {{"operand", quote(use.operand, msg("finding-a-value"))}});
    }
    const lang::Variable& variable =
        program().functions[origin.function].variables[origin.variable];
    return msg("unwritten-variable", {{"name", text::excerpt(variable.name)},
                                      {"line", line_of(origin.span, use.actor.site)}});
  }

  [[nodiscard]] Description from_variable(const TaintedUse& use) const {
    const Message value = unset_variable(use);
    return {.message = use_of(value), .advice = value.advice()};
  }

  [[nodiscard]] Description from_memory(const TaintedUse& use, const Allocation& allocation) const {
    ArrayName array(program(), allocation, use.taint.site, launch_of(use.actor));
    if (use.role != nullptr) array.assume(*use.role);
    const int64_t offset = lang::offset_of(use.taint.address);
    Description description{
        .message = use_of(msg("unwritten-element", {{"array", array.quoted()}})),
        .advice = msg("unwritten-first",
                      {{"first", first_thread(use.actor)}, {"element", array.at(offset)}}),
        .element = array.element(offset, std::max<uint64_t>(array.element_size(), 1))};
    if (use.role != nullptr) {
      description.message = msg(
          "unwritten-use-by-call",
          {{"call", use.role->function}, {"array", array.quoted()}, {"element", array.at(offset)}});
      description.advice = text::sentences({description.message.advice(), use.role->advice});
    } else if (use.taint.site == use.actor.site &&
               program().called_at(use.actor.site).starts_with("curand")) {
      description.add_paragraph(msg("routine-seed-first"));
      return description;
    }
    const Provenance* provenance = provenance_of(allocation, use.taint.address);
    // The learner knows nothing of a variable of the prelude's that the value passed through.
    if (provenance != nullptr && !is_visible(allocation.made_at)) {
      return {.message = use_of(provenance->value),
              .advice = text::lines({msg("finding-first", {{"first", first_thread(use.actor)}}),
                                     provenance->advice})};
    }
    // After an earlier finding, a gap that a copy brought more likely follows from that.
    if (provenance != nullptr &&
        !(findings().any_problem() && transfers_.contains(allocation.serial))) {
      blame(*provenance, use, description);
      return description;
    }
    description.advice = text::sentences({description.advice, written_part(allocation, array)});
    description.add_paragraph(cause(use, allocation, array));
    if (const LastTransfer* transfer = transfer_behind(use, allocation)) {
      description.related.push_back({span_of(transfer->site), msg("unwritten-last-transfer-here")});
    }
    return description;
  }

  void blame(const Provenance& provenance, const TaintedUse& use, Description& description) const {
    if (!provenance.source.empty()) {
      description.message = use_of(msg("unwritten-copied-element", {{"array", provenance.source}}));
    }
    description.add_paragraph(
        msg(provenance.on_device ? "unwritten-stored-by-thread" : "unwritten-stored-by-host",
            {{"line", line_of(span_of(provenance.site), use.actor.site)},
             {"value", provenance.value}}));
    description.add_paragraph(provenance.advice);
    description.related.push_back({span_of(provenance.site), msg("unwritten-stored-here")});
  }

  // Says so if the written bytes are all at the front, which points at a count that is too small.
  static Message written_part(const Allocation& allocation, const ArrayName& array) {
    const uint64_t size = array.element_size();
    if (allocation.space == machine::Space::Local || size == 0 || allocation.contents.tainted == 0)
      return {};
    const uint64_t front = allocation.contents.size() - allocation.contents.tainted;
    const uint64_t elements = front / size;
    if (elements == 0 || !allocation.contents.written(0, front)) return {};
    return msg("unwritten-only-the-front", {{"contents", array.contents()}, {"written", elements}});
  }

  static bool is_padding(const TaintedUse& use, const Allocation& allocation) {
    const auto offset = static_cast<uint64_t>(lang::offset_of(use.taint.address));
    return allocation.pitch != 0 && offset % allocation.pitch >= allocation.row_bytes;
  }

  // The copy or fill that should have written the value, if there was one.
  [[nodiscard]] const LastTransfer* transfer_behind(const TaintedUse& use,
                                                    const Allocation& allocation) const {
    const auto found = transfers_.find(allocation.serial);
    return found == transfers_.end() || is_padding(use, allocation) ? nullptr : &found->second;
  }

  [[nodiscard]] Message cause(const TaintedUse& use, const Allocation& allocation,
                              const ArrayName& array) const {
    if (is_padding(use, allocation)) {
      return msg("unwritten-padding",
                 {{"pitch", allocation.pitch}, {"width", allocation.row_bytes}});
    }
    if (allocation.space == machine::Space::Shared) {
      return msg(use.use == TaintedUse::Use::Atomic ? "unwritten-shared-counter"
                                                    : "unwritten-shared");
    }
    if (const LastTransfer* transfer = transfer_behind(use, allocation))
      return cause_in(*transfer, use, allocation, array);
    if (allocation.maker == machine::Maker::CudaMalloc) return msg("unwritten-device-memory");
    return msg(allocation.maker == machine::Maker::Stack ? "unwritten-local"
                                                         : "unwritten-new-memory");
  }

  [[nodiscard]] Message cause_in(const LastTransfer& transfer, const TaintedUse& use,
                                 const Allocation& allocation, const ArrayName& array) const {
    const Message call =
        msg("unwritten-call", {{"function", text::excerpt(transfer.function)},
                               {"line", line_of(span_of(transfer.site), use.actor.site)}});
    const bool is_short = transfer.bytes < allocation.size;
    if (is_short && transfer.bytes * array.element_size() == allocation.size) {
      return msg("unwritten-count-for-bytes", {{"call", call}, {"bytes", transfer.bytes}});
    }
    if (is_short && !transfer.source_has_gaps) {
      return msg("unwritten-short-transfer",
                 {{"call", call}, {"bytes", transfer.bytes}, {"size", allocation.size}});
    }
    if (!transfer.source_has_gaps) return msg("unwritten-overwritten", {{"call", call}});
    const Message source =
        transfer.source.empty() ? msg("unwritten-another-array") : text::excerpt(transfer.source);
    return text::sentences(
        {msg("unwritten-source", {{"call", call}, {"source", source}}), cause_before(transfer)});
  }

  [[nodiscard]] Message cause_before(const LastTransfer& transfer) const {
    if (!transfer.from_device) return msg("unwritten-fill-first");
    return msg(findings().any_problem() ? "unwritten-earlier-finding" : "unwritten-short-grid");
  }

  std::unordered_map<uint64_t, LastTransfer> transfers_;  // by Allocation::serial
  std::unordered_map<uint64_t, Provenance> provenances_;  // by key_of
};

}  // namespace

std::unique_ptr<Check> make_unwritten_check(Findings& findings) {
  return std::make_unique<UnwrittenCheck>(findings);
}

}  // namespace warpwalk::analysis
