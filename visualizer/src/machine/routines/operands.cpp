// Gives a routine's operand every check that a kernel's accesses get.
#include <array>
#include <string>

#include "machine/commands/processor.h"
#include "machine/library/library.h"
#include "machine/routines/matrix.h"
#include "machine/routines/routines.h"

namespace warpwalk::machine::routines {
namespace {

// As in the prelude. To move a value is not yet to use it.
enum class Use : uint8_t { Read, Move, Write, Update };
enum class Side : uint8_t { Device, Host, Either };

// By Number.
constexpr std::array<std::string_view, 7> kTypeNames{"__half", "__nv_bfloat16", "float", "float",
                                                     "double", "int8_t",        "int"};

std::string_view type_name_of(const Layout& layout) {
  if (layout.complex) return layout.number == Number::Double ? "cuDoubleComplex" : "cuComplex";
  return kTypeNames.at(static_cast<size_t>(layout.number));
}

// Visits its elements as runs of bytes, in the order of memory, and as few as there can be.
template <class Visit>
void for_each_run(Layout layout, Visit visit) {
  if (layout.row_step < 0) {
    layout.data += layout.offset_of(layout.rows - 1, 0);
    layout.row_step = -layout.row_step;
  }
  int64_t begin = 0;
  int64_t end = 0;
  for (int64_t column = 0; column < layout.columns; ++column) {
    const Layout::Rows rows = layout.rows_of(column);
    const int64_t together = layout.row_step <= layout.bytes ? rows.end - rows.begin : 1;
    for (int64_t row = rows.begin; row < rows.end; row += together) {
      const int64_t offset = lang::offset_of(layout.data) + layout.offset_of(row, column);
      if (offset > end) {
        if (end > begin) visit(begin, end - begin);
        begin = offset;
      }
      end = offset + layout.offset_of(together - 1, 0) + layout.bytes;
    }
  }
  if (end > begin) visit(begin, end - begin);
}

// The arguments are (matrix, use, side, form, name, stride). The form is a key of the catalogue.
// The result is whether the routine may go on to use it.
class OperandCheck {
 public:
  explicit OperandCheck(NativeCall& call)
      : call_(call),
        world_(call.world()),
        layout_(call.load<Layout>(call.get<Address>(0)).value_or(Layout{})),
        extent_(layout_.extent()),
        use_(call.get<Use>(1)),
        kind_(use_ >= Use::Write ? AccessKind::Store : AccessKind::Load),
        allocation_(world_.memory.find(extent_.first)),
        routine_(world_.commands->routine()) {}

  bool run() {
    if (extent_.bytes == 0) return true;
    const Side side = call_.get<Side>(2);
    const bool on_device = side == Side::Either
                               ? allocation_ != nullptr && !host_can_touch(allocation_->space)
                               : side == Side::Device;
    if (const auto fault =
            find_fault(allocation_, extent_.first, extent_.bytes, kind_, on_device)) {
      refuse(*fault, on_device);
      return false;
    }
    world_.memory.touch(*allocation_, lang::offset_of(extent_.first), extent_.bytes);
    for_each_run(layout_, [&](uint64_t offset, uint64_t bytes) { visit(offset, bytes); });
    return true;
  }

 private:
  [[nodiscard]] OperandRole role(const Message& advice) const {
    return {call_.called_name(), type_name_of(layout_), layout_.bytes, advice};
  }

  void refuse(MemoryFault::Kind fault, bool on_device) {
    const std::string form = library::string_argument(call_, 3);
    const std::string name = library::string_argument(call_, 4);
    Message advice;
    if (fault == MemoryFault::Kind::OutOfBounds) {
      advice = msg("routine-shape", {{"form", form},
                                     {"name", name},
                                     {"rows", layout_.rows},
                                     {"columns", layout_.columns},
                                     {"stride", call_.get<int64_t>(5)},
                                     {"span", extent_.bytes / layout_.bytes}});
    } else if (fault == MemoryFault::Kind::WrongSpace) {
      advice = msg(on_device ? "routine-needs-device" : "routine-needs-host",
                   {{"form", form}, {"name", name}});
    }
    if (layout_.member > 0 && fault == MemoryFault::Kind::OutOfBounds)
      advice = text::lines({advice, msg("routine-in-batch", {{"member", layout_.member}})});
    const OperandRole described = role(advice);
    world_.announce(&Observer::on_memory_fault, MemoryFault{fault,
                                                            call_.actor(),
                                                            kind_,
                                                            extent_.first,
                                                            extent_.bytes,
                                                            allocation_,
                                                            call_.called_name(),
                                                            {},
                                                            &described});
    // What it leaves unwritten is no second mistake.
    if (fault == MemoryFault::Kind::OutOfBounds && kind_ == AccessKind::Store)
      world_.memory.touch(*allocation_).set_state(0, allocation_->size, ByteState::Written);
    if (fault == MemoryFault::Kind::OutOfBounds || fault == MemoryFault::Kind::Freed) return;
    if (!on_device || routine_ == nullptr)
      throw Ending{.kind = Ending::Kind::Crashed, .site = call_.actor().site};
    if (failed(world_.runtime.pending_error)) return;
    world_.runtime.pending_error = Status::IllegalAddress;
    world_.runtime.faulted_work = routine_->work->id;
  }

  void visit(uint64_t offset, uint64_t bytes) {
    Contents& contents = allocation_->contents;
    call_.spend(1);
    if ((use_ == Use::Read || use_ == Use::Update) && !contents.written(offset, bytes))
      report_unwritten(offset);
    const Work* work = routine_ != nullptr ? routine_->work : nullptr;
    if (device_can_touch(allocation_->space)) {
      world_.announce(&Observer::on_range_access,
                      RangeAccess{call_.actor().site, work, kind_, allocation_, offset, bytes});
    }
    if (routine_ != nullptr) routine_->bytes_moved += bytes;
    if (kind_ == AccessKind::Load) return;
    contents.set_state(offset, bytes, ByteState::Written);
    world_.commands->note_write(*allocation_, offset, bytes, world_.now());
    if (routine_ == nullptr || !device_can_touch(allocation_->space)) return;
    if (std::exchange(routine_->output, allocation_) != allocation_) routine_->output_bytes = 0;
    routine_->output_bytes += bytes;
  }

  void report_unwritten(uint64_t offset) {
    if (std::exchange(reported_, true)) return;
    while (allocation_->contents.written(offset, 1)) ++offset;
    const OperandRole described =
        role(msg("routine-input",
                 {{"name", library::string_argument(call_, 4)}, {"updated", use_ == Use::Update}}));
    world_.announce(&Observer::on_tainted_use,
                    TaintedUse{.actor = call_.actor(),
                               .taint = {call_.actor().site, allocation_->address() + offset},
                               .role = &described});
  }

  NativeCall& call_;
  World& world_;
  Layout layout_;
  Layout::Extent extent_;
  Use use_;
  AccessKind kind_;
  Allocation* allocation_;
  RoutineUnderWay* routine_;  // null if the call itself makes the access
  bool reported_ = false;
};

}  // namespace

void use_operand(NativeCall& call) { call.give(OperandCheck(call).run()); }

}  // namespace warpwalk::machine::routines
