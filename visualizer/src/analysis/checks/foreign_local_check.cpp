// A thread that follows a pointer to another thread's local variable. As on a GPU, the address is
// the same in every lane, so only the way that the pointer travelled can show this.
#include <algorithm>
#include <array>
#include <map>

#include "analysis/checks/checks.h"

namespace warpwalk::analysis {
namespace {

bool holds_pointer(const lang::Program& program, lang::TypeId id) {
  if (id == lang::kNone) return false;
  const lang::Type& type = program.types[id];
  if (type.kind == lang::Type::Kind::Array) return holds_pointer(program, type.element);
  return type.kind == lang::Type::Kind::Pointer ||
         std::ranges::any_of(type.fields, [&](const lang::Type::Field& field) {
           return holds_pointer(program, field.type);
         });
}

bool publishes_pointers(const lang::Program& program, const lang::Function& function) {
  for (lang::Pc pc = function.begin; function.on_device && pc < function.end; ++pc) {
    const lang::Op op = program.code[pc].op;
    const lang::Origin& origin = program.origins[pc];
    if ((op == lang::Op::Store || op == lang::Op::Copy) &&
        origin.write.root.kind != lang::Root::Kind::Local && holds_pointer(program, origin.type)) {
      return true;
    }
  }
  return false;
}

class ForeignLocalCheck final : public Check {
 public:
  using Check::Check;

  void on_start(const machine::Machine& machine) override {
    Check::on_start(machine);
    needed_ = std::ranges::any_of(program().functions, [&](const lang::Function& function) {
      return publishes_pointers(program(), function);
    });
  }

  [[nodiscard]] unsigned interests(const machine::Block& /*block*/) const override {
    return needed_ ? kAccesses | kLocalAccesses : 0;
  }

  void on_launch_begin(const machine::Launch& /*launch*/) override {
    published_.clear();
    borrowed_.clear();
  }

  void on_access(const machine::Access& access) override {
    if (access.allocation->space == machine::Space::Local) {
      if (!borrowed_.empty() && root_of(access).kind != lang::Root::Kind::Local) follow(access);
    } else if (access.stored != nullptr || !published_.empty()) {
      machine::for_each_lane(access.actor.lanes, [&](uint32_t lane) {
        for (uint32_t word = 0; word < access.width / sizeof(lang::Address); ++word) {
          move_pointer(access, lane, word);
        }
      });
    }
  }

 private:
  using Key = std::array<uint64_t, 3>;
  struct EscapedPointer {
    Participant owner;
    uint32_t variable = 0;  // its allocation
  };

  void move_pointer(const machine::Access& access, uint32_t lane, uint32_t word) {
    const Participant thread = participant_of({access.actor.warp, 1U << lane, access.actor.site});
    const bool shared = access.allocation->space == machine::Space::Shared;
    const Key place{access.allocation->id, shared ? thread.block : 0,
                    access.offsets[lane] + (word * sizeof(lang::Address))};
    if (access.stored != nullptr) {
      const machine::Allocation* target =
          machine().memory().find(access.stored[word].get<lang::Address>(lane));
      if (target != nullptr && target->space == machine::Space::Local) {
        published_[place] = {thread, target->id};
      } else {
        published_.erase(place);
      }
    } else if (const auto found = published_.find(place); found != published_.end()) {
      const auto& [owner, variable] = found->second;
      const Key borrower{variable, thread.block, thread.thread};
      if (owner.block != thread.block || owner.thread != thread.thread) {
        borrowed_[borrower] = owner;
      } else {
        borrowed_.erase(borrower);
      }
    }
  }

  void follow(const machine::Access& access) {
    machine::for_each_lane(access.actor.lanes, [&](uint32_t lane) {
      const machine::Actor actor{access.actor.warp, 1U << lane, access.actor.site};
      const auto found = borrowed_.find(
          {access.allocation->id, actor.warp->block->linear, actor.warp->thread(lane)});
      if (found == borrowed_.end()) return;
      findings().raise({.kind = FindingKind::WrongMemorySpace, .span = span_of(actor.site)}, actor,
                       [&] { return describe(access, actor, found->second); });
    });
  }

  [[nodiscard]] Description describe(const machine::Access& access, const machine::Actor& actor,
                                     const Participant& owner) const {
    return {.message = msg("aliasing-foreign-local",
                           {{"thread_count", kCountedLater},
                            {"access", key_of(access.kind)},
                            {"variable", text::excerpt(access.allocation->name)},
                            {"first", first_thread(actor)},
                            {"owner", thread_name(*launch_of(actor), owner.block, owner.thread)},
                            {"line", line_of(span_of(owner.site), actor.site)}}),
            .related = {{span_of(owner.site), msg("aliasing-pointer-stored-here")}}};
  }

  bool needed_ = false;
  std::map<Key, EscapedPointer> published_;  // by allocation, block and offset
  std::map<Key, Participant> borrowed_;      // owners, by variable and borrowing thread
};

}  // namespace

std::unique_ptr<Check> make_foreign_local_check(Findings& findings) {
  return std::make_unique<ForeignLocalCheck>(findings);
}

}  // namespace warpwalk::analysis
