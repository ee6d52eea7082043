// Accesses that the machine refused: out of bounds, misaligned, freed, or on the wrong side.
#include <optional>
#include <ranges>
#include <vector>

#include "analysis/checks/checks.h"
#include "analysis/checks/overrun_cause.h"
#include "analysis/checks/vector_names.h"

namespace warpwalk::analysis {
namespace {

using machine::MemoryFault;
using machine::Space;

class MemoryCheck final : public Check {
 public:
  using Check::Check;

  void on_memory_fault(const MemoryFault& fault) override {
    if (follows_from_another(fault)) return;
    const bool before = fault.allocation != nullptr && lang::offset_of(fault.address) < 0;
    const FindingKey key{.kind = kind_of(fault.kind),
                         .span = span_of(fault.actor.site),
                         .variant = static_cast<uint64_t>(fault.kind) * 2 + (before ? 1 : 0)};
    findings().raise(key, fault.actor, [&] { return describe(fault); });
  }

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

  [[nodiscard]] Draft describe(const MemoryFault& fault) const {
    if (reads_virtual_table(fault)) return foreign_object(fault);
    if (fault.kind == MemoryFault::Kind::Null && fault.actor.warp == nullptr) {
      const lang::Span argument = argv_element_used(program(), fault.actor.site);
      if (!argument.empty()) {
        return {
            .message = join(quote(argument, "an argument"), " is used, but it is a null pointer"),
            .advice = std::string(kMissingArgument)};
      }
    }
    Draft draft = fault.allocation == nullptr ? no_allocation(fault) : in_allocation(fault);
    if (fault.function.empty() || fault.actor.warp != nullptr) {
      draft.verb = verb_of(fault.access);
    } else {
      draft.message = join(code(fault.function), " ", verb_of(fault.access), "s ", draft.message);
    }
    return draft;
  }

  [[nodiscard]] bool reads_virtual_table(const MemoryFault& fault) const {
    if (fault.kind != MemoryFault::Kind::WrongSpace) return false;
    const uint32_t global = fault.allocation->id - 1;
    return global < program().globals.size() && program().globals[global].virtual_table;
  }

  [[nodiscard]] Draft foreign_object(const MemoryFault& fault) const {
    const lang::Span type = fault.allocation->made_at;
    Draft draft{.verb = "call"};
    if (fault.actor.warp == nullptr) {
      draft.message = "a virtual function of an object that was built on the device";
      draft.advice =
          "The object points at the device's code for its virtual functions, and so does any copy "
          "of it. Copy its plain data back, and build a new object from that.";
    } else {
      draft.message = "a virtual function of an object that was built on the host";
      draft.advice =
          "The object points at the host's code for its virtual functions, and so does any copy of "
          "it. Build it in a kernel instead, for example with `new`, from plain data that you pass "
          "in.";
    }
    if (is_visible(type)) draft.related.push_back({type, "the object's class"});
    return draft;
  }

  [[nodiscard]] std::string host_memory_remedy(const MemoryFault& fault) const {
    for (const Upload& upload : uploads_ | std::views::reverse) {
      const machine::Allocation* copy = machine().memory().find(upload.to);
      if (upload.from != fault.allocation->serial || !copy->live || copy->name.empty()) continue;
      return join("A kernel cannot reach the host's memory. The data was copied to ",
                  code(copy->name), " on ", line_of(span_of(upload.site), fault.actor.site),
                  ": pass that pointer instead.");
    }
    return "A kernel cannot reach the host's memory. Allocate with `cudaMalloc`, copy the data "
           "with `cudaMemcpy`, and pass that pointer.";
  }

  [[nodiscard]] Draft no_allocation(const MemoryFault& fault) const {
    const std::string pointer = quote(program().origins[fault.actor.site].array, "The pointer");
    const std::string first = fault.actor.warp == nullptr ? "" : join(first_of(fault.actor), ". ");
    if (fault.kind == MemoryFault::Kind::Null && starts_from_vector(program(), fault.actor.site)) {
      return {.message = join("past the end of ", pointer, ", which is empty"),
              .advice =
                  "`[]` adds no element. Give the vector a size when you declare it, or add "
                  "elements with `resize` or `push_back`."};
    }
    if (fault.kind == MemoryFault::Kind::Null) {
      return {.message = "through a null pointer",
              .advice = join(first, pointer, " was never given memory, or its allocation failed.\n",
                             "A function that allocates must hand the pointer back: setting its "
                             "own parameter changes only a copy.")};
    }
    return {.message = "through a pointer that points at nothing",
            .advice = join(first, pointer,
                           " did not come from an allocation or a variable, or an "
                           "enormous index was added to it.")};
  }

  [[nodiscard]] Draft in_allocation(const MemoryFault& fault) const {
    ArrayName array = array_of(*fault.allocation, fault.actor);
    std::string owner = vector_that_owns(program(), machine().memory(), *fault.allocation);
    // The access shows no name if a function makes it, and only `m` if it is to `m[1][2]`.
    if (!owner.empty() && (!array.has_name() || owner.ends_with(']')))
      array.rename(std::move(owner));
    Draft draft;
    switch (fault.kind) {
      case MemoryFault::Kind::Misaligned:
        draft = misaligned(fault, array);
        break;
      case MemoryFault::Kind::Freed:
        draft = freed(fault, array);
        break;
      case MemoryFault::Kind::WrongSpace:
        draft = wrong_space(fault, array);
        break;
      case MemoryFault::Kind::ReadOnly:
        draft = read_only(fault, array);
        break;
      default:
        draft = out_of_bounds(fault, array);
    }
    draft.element = array.element(lang::offset_of(fault.address), fault.bytes);
    if (is_visible(fault.allocation->made_at)) {
      draft.related.push_back({fault.allocation->made_at, join(made(*fault.allocation), " here")});
    }
    return draft;
  }

  static std::string_view made(const machine::Allocation& allocation) {
    return allocation.maker <= machine::Maker::Stack ? "declared" : "allocated";
  }

  // " (allocated on line 11)"
  [[nodiscard]] std::string provenance(const MemoryFault& fault) const {
    const machine::Allocation& allocation = *fault.allocation;
    if (!is_visible(allocation.made_at)) return "";
    return join(" (", made(allocation), " on ", line_of(allocation.made_at, fault.actor.site), ")");
  }

  static std::string first_access(const MemoryFault& fault, const ArrayName& array) {
    const int64_t offset = lang::offset_of(fault.address);
    const std::string start = join(fault.function.empty() ? first_of(fault.actor) : "The call", " ",
                                   verb_of(fault.access), "s ");
    if (fault.function.empty() || fault.bytes == array.element_size()) {
      return join(start, array.at(offset), ".");
    }
    return join(start, counted(fault.bytes, "byte"),
                offset == 0 ? "." : join(", starting at byte ", offset, "."));
  }

  [[nodiscard]] Draft out_of_bounds(const MemoryFault& fault, const ArrayName& array) const {
    const bool before = lang::offset_of(fault.address) < 0;
    Draft draft{
        .message = join(before ? "before the start of " : "past the end of ", array.quoted()),
        .advice = join(array.has_name() ? array.quoted() : "It", " holds ", array.contents(),
                       provenance(fault), ". ", first_access(fault, array))};
    add_line(draft.advice, cause_of_overrun(program(), fault, array));
    return draft;
  }

  static Draft misaligned(const MemoryFault& fault, const ArrayName& array) {
    return {.message = join(fault.bytes, " bytes of ", array.quoted(),
                            " at an address that is not a multiple of ", fault.bytes),
            .advice = join(first_of(fault.actor), " starts at byte ",
                           lang::offset_of(fault.address), " of ", array.quoted(),
                           ".\nA pointer cast to a wider type, such as `float4*`, must be aligned "
                           "to that type's size. A real GPU stops the kernel with error 716.")};
  }

  [[nodiscard]] Draft freed(const MemoryFault& fault, const ArrayName& array) const {
    const machine::Allocation& allocation = *fault.allocation;
    if (allocation.expired != 0) {
      return {.message = join(array.quoted(), " after its block has ended"),
              .advice = join(first_access(fault, array),
                             "\nA local variable ends at the `}` of the block that declares it. "
                             "Declare it further out, beside the pointer to it.")};
    }
    if (allocation.maker == machine::Maker::Stack) {
      return {.message = join(array.quoted(), " after its function has returned"),
              .advice = join(first_access(fault, array),
                             "\nA local variable ends with its function, so a pointer to it must "
                             "not be kept or returned.")};
    }
    Draft draft{.message = join(array.quoted(), " after it was freed"),
                .advice = first_access(fault, array)};
    if (is_visible(allocation.freed_at)) {
      draft.related.push_back({allocation.freed_at, "freed here"});
      draft.advice +=
          join(" The memory was freed on ", line_of(allocation.freed_at, fault.actor.site), ".");
    }
    add_line(draft.advice, "Free memory after its last use. The pointer keeps its old value.");
    if (allocation.maker == machine::Maker::New) {
      add_line(draft.advice,
               "A vector or a string frees its elements when it grows or ends, so a pointer or a "
               "reference into it can go stale.");
    }
    return draft;
  }

  [[nodiscard]] Draft wrong_space(const MemoryFault& fault, const ArrayName& array) const {
    const machine::Allocation& allocation = *fault.allocation;
    const std::string name = allocation.name.empty() ? "memory" : code(allocation.name);
    if (allocation.space == Space::Host) {
      Draft draft{.message = join(array.quoted(), ", which is in host memory"),
                  .advice = join("The pointer leads to the host's ", name, provenance(fault), ". ",
                                 first_access(fault, array))};
      add_line(draft.advice, host_memory_remedy(fault));
      if (fault.actor.warp != nullptr && !is_argument(allocation, *launch_of(fault.actor))) {
        add_line(draft.advice,
                 "Copying a struct or an array of pointers copies only the pointers, "
                 "not what they point at.");
      }
      return draft;
    }
    if (fault.actor.warp != nullptr) {
      return {.message = join(array.quoted(), " atomically, but it is a local variable"),
              .advice =
                  "Each thread has its own copy of a local variable. Atomics work only on global "
                  "and shared memory."};
    }
    const bool is_symbol = allocation.maker == machine::Maker::Static;
    return {.message = join(array.quoted(), ", which is in device memory"),
            .advice = join("The pointer leads to the GPU's memory", provenance(fault),
                           ". On a real machine the program crashes here.\nThe host must use ",
                           is_symbol ? "`cudaMemcpyToSymbol` or `cudaMemcpyFromSymbol`"
                                     : "`cudaMemcpy` and an array of its own",
                           " to reach the data.")};
  }

  static bool is_argument(const machine::Allocation& allocation, const machine::Launch& launch) {
    for (const uint64_t argument : launch.arguments) {
      if (lang::allocation_of(argument) == allocation.id) return true;
    }
    return false;
  }

  static Draft read_only(const MemoryFault& fault, const ArrayName& array) {
    const bool is_constant = fault.allocation->space == Space::Constant;
    return {.message = join("to ", array.quoted(), ", which is read-only"),
            .advice = is_constant ? "Kernels can only read `__constant__` memory. The host sets it "
                                    "with `cudaMemcpyToSymbol`."
                                  : "String literals and constants cannot be changed. Copy the "
                                    "data into an array first."};
  }

  std::optional<uint32_t> lost_pointer_in_;  // a launch
  std::vector<Upload> uploads_;
};

}  // namespace

std::unique_ptr<Check> make_memory_check(Findings& findings) {
  return std::make_unique<MemoryCheck>(findings);
}

}  // namespace warpwalk::analysis
