// Accesses that the machine refused: out of bounds, misaligned, freed, or on the wrong side.
#include <optional>
#include <ranges>
#include <vector>

#include "analysis/checks/checks.h"
#include "analysis/checks/overrun_cause.h"
#include "analysis/checks/vector_names.h"
#include "analysis/python/axis_faults.h"

namespace warpwalk::analysis {
namespace {

using machine::MemoryFault;
using machine::Space;

class MemoryCheck final : public Check {
 public:
  using Check::Check;

  void on_memory_fault(const MemoryFault& fault) override {
    if (follows_from_another(fault) || follows_from_axis(fault)) return;
    const bool before = fault.allocation != nullptr && lang::offset_of(fault.address) < 0;
    const FindingKey key{.kind = kind_of(fault.kind),
                         .span = span_of(fault.actor.site),
                         .variant = static_cast<uint64_t>(fault.kind) * 2 + (before ? 1 : 0)};
    findings().raise(key, fault.actor, [&] { return describe(fault); });
  }

  void on_axis_fault(const machine::AxisFault& fault) override {
    const FindingKey key{.kind = FindingKind::OutOfBounds,
                         .span = span_of(fault.actor.site),
                         .variant = fault.index < 0 ? 1U : 0U};
    findings().raise(key, fault.actor, [&] { return python::describe(program(), fault); });
    if (!stray_ || stray_->warp != fault.actor.warp) stray_ = {fault.actor.warp, 0, key};
    stray_->lanes |= fault.actor.lanes;
    stray_->key = key;
  }
  void on_block_end(const machine::Block& /*block*/) override { stray_.reset(); }

  void on_transfer(const machine::Transfer& transfer) override {
    if (transfer.work != nullptr && transfer.from != nullptr &&
        transfer.from->space == Space::Host && transfer.to->space == Space::Global) {
      if (uploads_.size() == kUploadsKept) uploads_.erase(uploads_.begin());
      uploads_.push_back({transfer.from->serial, transfer.to->address(), transfer.work->site});
    }
  }

 private:
  // A copy from the host to the device.
  struct Upload {
    uint64_t from = 0;  // Allocation::serial
    lang::Address to = 0;
    lang::Pc site = 0;
  };
  static constexpr size_t kUploadsKept = 16;
  // The lanes of the latest warp to leave an axis.
  struct Stray {
    const machine::Warp* warp = nullptr;
    machine::LaneMask lanes = 0;
    FindingKey key;
  };

  // Such an access adds only the element, for a picture to point at.
  bool follows_from_axis(const MemoryFault& fault) {
    if (!stray_ || stray_->warp != fault.actor.warp || (fault.actor.lanes & ~stray_->lanes) != 0)
      return false;
    if (fault.allocation == nullptr) return true;
    findings().point_at(stray_->key, fault.actor, [&] {
      return array_of(*fault.allocation, fault.actor)
          .element(lang::offset_of(fault.address), fault.bytes);
    });
    return true;
  }

  // A refused load gives 0, so a pointer that was to be loaded is then null.
  bool follows_from_another(const MemoryFault& fault) {
    const machine::Launch* launch = launch_of(fault.actor);
    if (launch == nullptr) return false;
    if (fault.kind == MemoryFault::Kind::Null) return lost_pointer_in_ == launch->index;
    const lang::TypeId type = program().origins[fault.actor.site].type;
    if (type != lang::kNone && program().types[type].kind == lang::Type::Kind::Pointer)
      lost_pointer_in_ = launch->index;
    return false;
  }

  static FindingKind kind_of(MemoryFault::Kind kind) {
    switch (kind) {
      case MemoryFault::Kind::Misaligned:
        return FindingKind::MisalignedAccess;
      case MemoryFault::Kind::Freed:
        return FindingKind::UseAfterFree;
      case MemoryFault::Kind::WrongSpace:
      case MemoryFault::Kind::ReadOnly:
        return FindingKind::WrongMemorySpace;
      default:
        return FindingKind::OutOfBounds;
    }
  }

  // What a catalogue selects on as `$call`: the function that made the access for the host.
  static std::string_view call_of(const MemoryFault& fault) {
    const bool by_itself = fault.function.empty() || fault.function.starts_with("operator");
    return by_itself || fault.actor.warp != nullptr ? "none" : fault.function;
  }

  // Whether the access is Thrust's own, and not one that the learner wrote in a functor. The remedy
  // then lies in the call's arguments.
  [[nodiscard]] bool by_thrust(const MemoryFault& fault) const {
    const machine::Launch* launch = launch_of(fault.actor);
    return (launch == nullptr || launch->site == fault.actor.site) &&
           program().path_called_at(fault.actor.site).starts_with("thrust::");
  }

  [[nodiscard]] Description describe(const MemoryFault& fault) const {
    if (fault.allocation == nullptr) return no_allocation(fault);
    return reads_virtual_table(fault) ? foreign_object(fault) : in_allocation(fault);
  }

  [[nodiscard]] bool reads_virtual_table(const MemoryFault& fault) const {
    if (fault.kind != MemoryFault::Kind::WrongSpace) return false;
    const uint32_t global = fault.allocation->id - 1;
    return global < program().globals.size() && program().globals[global].virtual_table;
  }

  [[nodiscard]] Description foreign_object(const MemoryFault& fault) const {
    const lang::Span type = fault.allocation->made_at;
    Description description{.message =
                                fault.actor.warp == nullptr
                                    ? msg("access-device-object")
                                    : msg("access-host-object", {{"thread_count", kCountedLater}})};
    if (is_visible(type)) description.related.push_back({type, msg("access-class-here")});
    return description;
  }

  [[nodiscard]] Description no_allocation(const MemoryFault& fault) const {
    const lang::Pc site = fault.actor.site;
    const bool is_null = fault.kind == MemoryFault::Kind::Null;
    const bool by_host = fault.actor.warp == nullptr;
    const lang::Span argument =
        is_null && by_host ? argv_element_used(program(), site) : lang::Span{};
    if (!argument.empty()) {
      return {.message = msg("access-null-argument",
                             {{"argument", quote(argument, msg("access-an-argument"))}})};
    }
    if (is_null && by_thrust(fault)) {
      return {.message = msg("access-thrust-null", {{"thread_count", kCountedLater},
                                                    {"call", call_of(fault)},
                                                    {"access", key_of(fault.access)}})};
    }
    const Message pointer = quote(program().origins[site].array, msg("access-the-pointer"));
    if (is_null && starts_from_vector(program(), site)) {
      return {.message = msg("access-empty-vector", {{"thread_count", kCountedLater},
                                                     {"call", call_of(fault)},
                                                     {"access", key_of(fault.access)},
                                                     {"vector", pointer}})};
    }
    Description description{
        .message = msg(is_null ? "access-null" : "access-wild", {{"thread_count", kCountedLater},
                                                                 {"call", call_of(fault)},
                                                                 {"access", key_of(fault.access)},
                                                                 {"pointer", pointer}})};
    if (!by_host) {
      description.advice = text::sentences(
          {msg("finding-first", {{"first", first_thread(fault.actor)}}), description.advice});
    }
    return description;
  }

  [[nodiscard]] Description in_allocation(const MemoryFault& fault) const {
    const machine::Allocation& allocation = *fault.allocation;
    ArrayName array = array_of(allocation, fault.actor);
    std::string owner = vector_that_owns(program(), machine().memory(), allocation);
    // The access shows no name if a function makes it, and only `m` if it is to `m[1][2]`.
    if (!owner.empty() && (!array.has_name() || owner.ends_with(']')))
      array.rename(std::move(owner));
    if (fault.role != nullptr) array.assume(*fault.role);
    Description description = by_kind(fault, array);
    description.element = array.element(lang::offset_of(fault.address), fault.bytes);
    if (is_visible(allocation.made_at)) {
      description.related.push_back(
          {allocation.made_at,
           msg(is_declared(allocation) ? "finding-declared-here" : "access-allocated-here")});
    }
    return description;
  }

  [[nodiscard]] Description by_kind(const MemoryFault& fault, const ArrayName& array) const {
    switch (fault.kind) {
      case MemoryFault::Kind::Misaligned:
        return misaligned(fault, array);
      case MemoryFault::Kind::Freed:
        return freed(fault, array);
      case MemoryFault::Kind::WrongSpace:
        return fault.allocation->space == Space::Host ? in_host_memory(fault, array)
                                                      : in_device_memory(fault, array);
      case MemoryFault::Kind::ReadOnly:
        return read_only(fault, array);
      default:
        return out_of_bounds(fault, array);
    }
  }

  static bool is_declared(const machine::Allocation& allocation) {
    return allocation.maker <= machine::Maker::Stack;
  }

  // "90 floats (allocated on line 11)"
  [[nodiscard]] Message with_origin(const Message& memory, const MemoryFault& fault) const {
    const machine::Allocation& allocation = *fault.allocation;
    if (!is_visible(allocation.made_at)) return memory;
    return msg(is_declared(allocation) ? "access-declared-on" : "access-allocated-on",
               {{"memory", memory}, {"line", line_of(allocation.made_at, fault.actor.site)}});
  }

  static Message first_access(const MemoryFault& fault, const ArrayName& array) {
    const int64_t offset = lang::offset_of(fault.address);
    const std::string_view access = key_of(fault.access);
    if (fault.function.empty()) {
      return msg("access-first", {{"first", first_thread(fault.actor)},
                                  {"access", access},
                                  {"element", array.at(offset)}});
    }
    if (fault.bytes == array.element_size())
      return msg("access-call-element", {{"access", access}, {"element", array.at(offset)}});
    return msg("access-call-bytes",
               {{"access", access}, {"bytes", fault.bytes}, {"offset", offset}});
  }

  [[nodiscard]] Description out_of_bounds(const MemoryFault& fault, const ArrayName& array) const {
    const bool before = lang::offset_of(fault.address) < 0;
    const Message size = msg("access-holds", {{"named", array.has_name()},
                                              {"array", array.quoted()},
                                              {"contents", with_origin(array.contents(), fault)}});
    Description description{.message = msg(before ? "access-before-start" : "access-past-end",
                                           {{"thread_count", kCountedLater},
                                            {"call", call_of(fault)},
                                            {"access", key_of(fault.access)},
                                            {"array", array.quoted()}}),
                            .advice = text::sentences({size, first_access(fault, array)})};
    description.add_paragraph(overrun_advice(fault, array));
    return description;
  }

  [[nodiscard]] Message overrun_advice(const MemoryFault& fault, const ArrayName& array) const {
    if (fault.role != nullptr) return fault.role->advice;
    if (!by_thrust(fault)) return cause_of_overrun(program(), fault, array);
    return msg("overrun-thrust", {{"element", fault.function.starts_with("operator")}});
  }

  static Description misaligned(const MemoryFault& fault, const ArrayName& array) {
    return {.message = msg("access-misaligned", {{"thread_count", kCountedLater},
                                                 {"call", call_of(fault)},
                                                 {"access", key_of(fault.access)},
                                                 {"array", array.quoted()},
                                                 {"bytes", fault.bytes},
                                                 {"first", first_thread(fault.actor)},
                                                 {"offset", lang::offset_of(fault.address)}})};
  }

  [[nodiscard]] Description freed(const MemoryFault& fault, const ArrayName& array) const {
    const machine::Allocation& allocation = *fault.allocation;
    const Message example = first_access(fault, array);
    if (allocation.expired != 0 || allocation.maker == machine::Maker::Stack) {
      return {.message = msg(allocation.expired != 0 ? "access-after-block" : "access-after-return",
                             {{"thread_count", kCountedLater},
                              {"call", call_of(fault)},
                              {"access", key_of(fault.access)},
                              {"array", array.quoted()},
                              {"example", example}})};
    }
    Description description{.message = msg("access-after-free", {{"thread_count", kCountedLater},
                                                                 {"call", call_of(fault)},
                                                                 {"access", key_of(fault.access)},
                                                                 {"array", array.quoted()}}),
                            .advice = example};
    if (is_visible(allocation.freed_at)) {
      description.related.push_back({allocation.freed_at, msg("access-freed-here")});
      description.advice = text::sentences(
          {example,
           msg("access-freed-on", {{"line", line_of(allocation.freed_at, fault.actor.site)}})});
    }
    description.add_paragraph(msg("access-free-later"));
    if (allocation.maker == machine::Maker::New)
      description.add_paragraph(msg("access-stale-element"));
    return description;
  }

  [[nodiscard]] Description in_host_memory(const MemoryFault& fault, const ArrayName& array) const {
    const machine::Allocation& allocation = *fault.allocation;
    const Message memory =
        allocation.name.empty()
            ? msg("access-host-memory")
            : msg("access-host-variable", {{"name", text::excerpt(allocation.name)}});
    Description description{
        .message = msg("access-in-host-memory", {{"thread_count", kCountedLater},
                                                 {"call", call_of(fault)},
                                                 {"access", key_of(fault.access)},
                                                 {"array", array.quoted()},
                                                 {"memory", with_origin(memory, fault)},
                                                 {"example", first_access(fault, array)}})};
    if (by_thrust(fault)) {
      description.add_paragraph(msg("access-thrust-on-device"));
      return description;
    }
    description.add_paragraph(host_memory_remedy(fault));
    if (fault.actor.warp != nullptr && !is_argument(allocation, *launch_of(fault.actor))) {
      description.add_paragraph(msg("access-shallow-copy"));
    }
    return description;
  }

  [[nodiscard]] Message host_memory_remedy(const MemoryFault& fault) const {
    if (fault.role != nullptr) return fault.role->advice;
    for (const Upload& upload : uploads_ | std::views::reverse) {
      const machine::Allocation* copy = machine().memory().find(upload.to);
      if (upload.from != fault.allocation->serial || !copy->live || copy->name.empty()) continue;
      return msg("access-pass-the-copy",
                 {{"copy", text::excerpt(copy->name)},
                  {"line", line_of(span_of(upload.site), fault.actor.site)}});
    }
    return msg("access-make-a-copy");
  }

  // The only device memory that a thread cannot use is local memory, in an atomic.
  [[nodiscard]] Description in_device_memory(const MemoryFault& fault,
                                             const ArrayName& array) const {
    if (fault.actor.warp != nullptr)
      return {.message = msg("access-local-atomic", {{"thread_count", kCountedLater},
                                                     {"call", call_of(fault)},
                                                     {"access", key_of(fault.access)},
                                                     {"array", array.quoted()}})};
    Description description{
        .message = msg("access-in-device-memory",
                       {{"thread_count", kCountedLater},
                        {"call", call_of(fault)},
                        {"access", key_of(fault.access)},
                        {"array", array.quoted()},
                        {"memory", with_origin(msg("access-device-memory"), fault)},
                        {"thrust", by_thrust(fault)},
                        {"symbol", fault.allocation->maker == machine::Maker::Static}})};
    if (fault.role != nullptr) description.advice = fault.role->advice;
    return description;
  }

  static bool is_argument(const machine::Allocation& allocation, const machine::Launch& launch) {
    for (const uint64_t argument : launch.arguments) {
      if (lang::allocation_of(argument) == allocation.id) return true;
    }
    return false;
  }

  static Description read_only(const MemoryFault& fault, const ArrayName& array) {
    return {.message = msg("access-read-only",
                           {{"thread_count", kCountedLater},
                            {"call", call_of(fault)},
                            {"access", key_of(fault.access)},
                            {"array", array.quoted()},
                            {"constant", fault.allocation->space == Space::Constant}})};
  }

  std::optional<uint32_t> lost_pointer_in_;  // a launch
  std::vector<Upload> uploads_;
  std::optional<Stray> stray_;
};

}  // namespace

std::unique_ptr<Check> make_memory_check(Findings& findings) {
  return std::make_unique<MemoryCheck>(findings);
}

}  // namespace warpwalk::analysis
