// Values that are used although nothing wrote them, and the likely reason why nothing did.
#include <algorithm>
#include <unordered_map>
#include <utility>
#include <vector>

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
    arrivals_[transfer.to->serial] = {
        .site = transfer.work->site,
        .bytes = transfer.bytes,
        .function = std::string(transfer.function),
        .source = transfer.from == nullptr ? "" : transfer.from->name,
        .source_has_gaps = transfer.from != nullptr && has_gaps(*transfer.from),
        .from_device = transfer.from != nullptr && !machine::host_can_touch(transfer.from->space)};
    const auto found =
        transfer.from == nullptr ? spoilers_.end() : spoilers_.find(key_of(*transfer.from));
    if (found != spoilers_.end()) {
      Spoiler spoiler = found->second;
      if (transfer.bytes != transfer.from->size || transfer.bytes != transfer.to->size) {
        spoiler.begin = 0;
        spoiler.end = transfer.to->size;
        spoiler.source.clear();
      }
      spoilers_.insert_or_assign(key_of(*transfer.to), std::move(spoiler));
    } else if (transfer.bytes >= transfer.to->size) {
      spoilers_.erase(key_of(*transfer.to));
    }
  }
  void on_free(const Allocation& allocation, lang::Pc /*site*/) override {
    arrivals_.erase(allocation.serial);
    spoilers_.erase(allocation.serial);
  }

  void on_tainted_store(const machine::TaintedStore& store) override {
    const Allocation* source = machine().memory().find(store.taint.address);
    if (source == store.allocation) return;
    auto found = spoilers_.find(key_of(*store.allocation));
    if (found == spoilers_.end()) {
      found = spoilers_.emplace(key_of(*store.allocation), trace_back(store, source)).first;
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
  struct Arrival {
    lang::Pc site = 0;
    uint64_t bytes = 0;
    std::string function;
    std::string source;
    bool source_has_gaps = false;
    bool from_device = false;
  };

  // Where the unwritten values that were stored in an allocation began, however they got there.
  struct Spoiler {
    lang::Pc site = 0;  // the first store on their way
    bool on_device = false;
    std::string value;
    std::string advice;
    std::string source;  // their array, if that is certain
    uint64_t begin = 0;  // they lie between these offsets
    uint64_t end = 0;
  };

  // Each call and each warp has its own copy of a local, and no event says when that is gone.
  static uint64_t key_of(const Allocation& allocation) {
    if (allocation.maker != machine::Maker::Stack) return allocation.serial;
    return ~(uint64_t{allocation.made_at.file} << 32 | allocation.made_at.begin);
  }

  [[nodiscard]] const Spoiler* spoiler_of(const Allocation& allocation, lang::Address at) const {
    const auto found = spoilers_.find(key_of(allocation));
    if (found == spoilers_.end()) return nullptr;
    const auto offset = static_cast<uint64_t>(lang::offset_of(at));
    return offset >= found->second.begin && offset < found->second.end ? &found->second : nullptr;
  }

  [[nodiscard]] Spoiler trace_back(const machine::TaintedStore& store,
                                   const Allocation* source) const {
    const TaintedUse use{.actor = store.actor, .taint = store.taint};
    Spoiler spoiler{.site = store.actor.site, .on_device = store.actor.warp != nullptr};
    if (source == nullptr) {
      Draft origin = from_variable(use);
      spoiler.value = std::move(origin.message);
      spoiler.advice = std::move(origin.advice);
      return spoiler;
    }
    if (const Spoiler* earlier = spoiler_of(*source, store.taint.address)) return *earlier;
    const ArrayName array(program(), *source, store.taint.site, launch_of(store.actor));
    std::vector<Finding::Related> unused;
    spoiler.value = join("a value from ", array.quoted(), " that nothing has written");
    spoiler.advice = cause(use, *source, array, unused);
    if (array.has_name()) spoiler.source = array.quoted();
    return spoiler;
  }

  [[nodiscard]] lang::Span line_start(lang::Pc site) const {
    const lang::Span span = span_of(site);
    const lang::Sources& sources = program().sources;
    const uint32_t start = sources.file(span.file).line_starts[sources.position(span).line - 1];
    return {span.file, start, start};
  }

  static bool has_gaps(const Allocation& allocation) {
    return allocation.contents.ready ? allocation.contents.tainted != 0 : !allocation.zeroed;
  }

  [[nodiscard]] Draft describe(const TaintedUse& use, const Allocation* allocation) const {
    Draft draft = allocation == nullptr ? from_variable(use) : from_memory(use, *allocation);
    draft.verb = "use";
    draft.span = span_of(use.actor.site);
    const lang::Span source = span_of(use.taint.site);
    if (is_visible(source) && line_start(use.taint.site) != line_start(use.actor.site)) {
      draft.related.push_back({source, "the value comes from here"});
    }
    return draft;
  }

  [[nodiscard]] Draft from_variable(const TaintedUse& use) const {
    const lang::Origin& origin = program().origins[use.taint.site];
    if (program().code[use.taint.site].op == lang::Op::Return) {
      return {.message = join("the result of ", code(program().functions[origin.function].name),
                              ", which returned nothing"),
              .advice = "The function reached its end without a `return`. Give every path one."};
    }
    if (origin.variable == lang::kNone) {
      return {.message = join(quote(use.operand, "a value"), ", which was never set")};
    }
    const std::string name =
        code(program().functions[origin.function].variables[origin.variable].name);
    return {.message = join(name, " before it is given a value"),
            .advice = join(name, " is declared on ", line_of(origin.span, use.actor.site),
                           " without one. A variable does not start at 0: it holds whatever was "
                           "there before.")};
  }

  [[nodiscard]] Draft from_memory(const TaintedUse& use, const Allocation& allocation) const {
    const ArrayName array(program(), allocation, use.taint.site, launch_of(use.actor));
    const int64_t offset = lang::offset_of(use.taint.address);
    Draft draft{.message = join("a value from ", array.quoted(), " that nothing has written"),
                .advice = join(first_of(use.actor), " uses ", array.at(offset), "."),
                .element = array.element(offset, std::max<uint64_t>(array.element_size(), 1))};
    // After an earlier finding, a gap that a copy brought more likely follows from that.
    const Spoiler* spoiler = spoiler_of(allocation, use.taint.address);
    if (spoiler != nullptr &&
        !(findings().any_problem() && arrivals_.contains(allocation.serial))) {
      blame(*spoiler, use, draft);
      return draft;
    }
    if (const std::string written = written_part(allocation, array); !written.empty()) {
      draft.advice += join(" ", written);
    }
    add_line(draft.advice, cause(use, allocation, array, draft.related));
    return draft;
  }

  void blame(const Spoiler& spoiler, const TaintedUse& use, Draft& draft) const {
    if (!spoiler.source.empty()) {
      draft.message = join("a value that came from ", spoiler.source, ", where nothing wrote it");
    }
    const std::string line = line_of(span_of(spoiler.site), use.actor.site);
    add_line(draft.advice,
             spoiler.on_device
                 ? join("It may come from ", line, ", where a thread stores ", spoiler.value, ".")
                 : join("It may come from ", line, ", where the host stores ", spoiler.value, "."));
    add_line(draft.advice, spoiler.advice);
    draft.related.push_back({span_of(spoiler.site), "an unwritten value is stored here"});
  }

  // Says so if the written bytes are all at the front, which points at a count that is too small.
  static std::string written_part(const Allocation& allocation, const ArrayName& array) {
    const auto& states = allocation.contents.states;
    const uint64_t size = array.element_size();
    if (allocation.space == machine::Space::Local || size == 0 || states.empty()) return "";
    const uint64_t front = allocation.contents.bytes.size() - allocation.contents.tainted;
    const uint64_t elements = front / size;
    if (elements == 0 || !allocation.contents.written(0, front)) return "";
    return join("Of its ", array.contents(), ", only the first ",
                elements == 1 ? "has" : join(elements, " have"), " been written.");
  }

  [[nodiscard]] std::string cause(const TaintedUse& use, const Allocation& allocation,
                                  const ArrayName& array,
                                  std::vector<Finding::Related>& related) const {
    const auto offset = static_cast<uint64_t>(lang::offset_of(use.taint.address));
    if (allocation.pitch != 0 && offset % allocation.pitch >= allocation.row_bytes) {
      return join("That is the padding after a row. Rows are ", allocation.pitch,
                  " bytes apart, not ", allocation.row_bytes,
                  ": find a row with `(char*)base + row * pitch`.");
    }
    if (allocation.space == machine::Space::Shared && use.use == TaintedUse::Use::Atomic) {
      return "Shared memory does not start at 0. Let the threads clear it, and call "
             "`__syncthreads()` before the first update.";
    }
    if (allocation.space == machine::Space::Shared) {
      return "Shared memory starts out undefined in every block. Does any thread fill this "
             "element? Did it return early or skip the store, or is a `__syncthreads()` missing "
             "after it?";
    }
    if (const auto found = arrivals_.find(allocation.serial); found != arrivals_.end()) {
      related.push_back({span_of(found->second.site), "the last copy or fill"});
      return cause_in(found->second, use, allocation, array);
    }
    if (allocation.maker == machine::Maker::CudaMalloc) {
      return "Memory from `cudaMalloc` is not cleared. Copy data into it, or clear it with "
             "`cudaMemset`, before it is read.";
    }
    return allocation.maker == machine::Maker::Stack
               ? "A local array or variable is not cleared. Give it values, for example with `= "
                 "{}`."
               : "New memory is not cleared. Fill it, or copy the result into it, before it is "
                 "read.";
  }

  [[nodiscard]] std::string cause_in(const Arrival& arrival, const TaintedUse& use,
                                     const Allocation& allocation, const ArrayName& array) const {
    const std::string call = join("The ", code(arrival.function), " on ",
                                  line_of(span_of(arrival.site), use.actor.site));
    const bool is_short = arrival.bytes < allocation.size;
    if (is_short && arrival.bytes * array.element_size() == allocation.size) {
      return join(call, " covers ", counted(arrival.bytes, "byte"),
                  ". It counts bytes, not elements: multiply by `sizeof`.");
    }
    if (is_short && !arrival.source_has_gaps) {
      return join(call, " covers only ", arrival.bytes, " of its ", allocation.size, " bytes.");
    }
    if (!arrival.source_has_gaps) {
      return join(call,
                  " set it, but since then a value that was never set has been stored there.");
    }
    return join(call, " brought it from ",
                arrival.source.empty() ? "another array" : code(arrival.source),
                ", where it was not written either. ", cause_before(arrival));
  }

  [[nodiscard]] std::string_view cause_before(const Arrival& arrival) const {
    if (!arrival.from_device) return "Fill the array before you copy it.";
    if (findings().any_problem()) return "This may follow from an earlier finding: fix that first.";
    return "Did the kernel run, and does its grid cover every element?";
  }

  std::unordered_map<uint64_t, Arrival> arrivals_;  // by Allocation::serial
  std::unordered_map<uint64_t, Spoiler> spoilers_;  // by key_of
};

}  // namespace

std::unique_ptr<Check> make_unwritten_check(Findings& findings) {
  return std::make_unique<UnwrittenCheck>(findings);
}

}  // namespace warpwalk::analysis
