// A note on memory that is still allocated when a program ends well.
#include <map>
#include <vector>

#include "analysis/checks/checks.h"

namespace warpwalk::analysis {
namespace {

using machine::Maker;

class LeakCheck final : public Check {
 public:
  using Check::Check;

  void on_allocate(const machine::Allocation& allocation, lang::Pc site) override {
    // A container's memory is the container's business, and `exit` does not run its destructor.
    const bool by_container =
        allocation.maker < Maker::CudaMalloc && program().code[site].op != lang::Op::CallNative;
    // What a texture reference is bound with needs no freeing.
    const bool by_binding = allocation.space == machine::Space::Literal &&
                            program().called_at(site).starts_with("cudaBind");
    if (allocation.id >= sites_.size()) sites_.resize(allocation.id + 1, lang::kNone);
    sites_[allocation.id] = by_container || by_binding ? lang::kNone : site;
  }
  void on_free(const machine::Allocation& allocation, lang::Pc /*site*/) override {
    if (allocation.id < sites_.size()) sites_[allocation.id] = lang::kNone;
  }

  void conclude(const Report& report) override {
    if (report.outcome != Outcome::Finished || report.program_status != 0) return;
    if (program().script != nullptr) return;  // its memory is collected
    if (findings().any_problem()) return;     // there are better things to mend first
    std::map<lang::Pc, Leak> leaks;
    for (const machine::Allocation& allocation : machine().memory().allocations()) {
      if (!allocation.live || allocation.id >= sites_.size()) continue;
      if (sites_[allocation.id] == lang::kNone) continue;
      Leak& leak = leaks[sites_[allocation.id]];
      if (leak.first == nullptr || allocation.serial < leak.first->serial) leak.first = &allocation;
      ++leak.count;
      leak.bytes += allocation.size;
    }
    for (const auto& [site, leak] : leaks) {
      findings().raise({.kind = FindingKind::Leak, .span = span_of(site)},
                       {.message = describe(leak, program().called_at(site))});
    }
  }

 private:
  struct Leak {
    const machine::Allocation* first = nullptr;
    uint64_t count = 0;
    uint64_t bytes = 0;
  };

  static std::string_view release_of(Maker maker, std::string_view call) {
    if (call.ends_with("TextureObject")) return "cudaDestroyTextureObject";
    if (call.ends_with("SurfaceObject")) return "cudaDestroySurfaceObject";
    if (call.starts_with("cudaMalloc") && call.ends_with("Array")) return "cudaFreeArray";
    switch (maker) {
      case Maker::CudaMalloc:
        return "cudaFree";
      case Maker::CudaMallocHost:
        return "cudaFreeHost";
      case Maker::New:
        return "delete";
      case Maker::NewArray:
        return "delete[]";
      default:
        return "free";
    }
  }

  static Message describe(const Leak& leak, std::string_view call) {
    const std::string_view release = release_of(leak.first->maker, call);
    if (leak.count > 1) {
      return msg("note-leaks",
                 {{"count", leak.count}, {"bytes", leak.bytes}, {"release", release}});
    }
    if (leak.first->name.empty())
      return msg("note-leak-unnamed", {{"bytes", leak.bytes}, {"release", release}});
    return msg(
        "note-leak",
        {{"name", text::excerpt(leak.first->name)}, {"bytes", leak.bytes}, {"release", release}});
  }

  std::vector<lang::Pc> sites_;  // by Allocation::id: where each that could leak was made
};

}  // namespace

std::unique_ptr<Check> make_leak_check(Findings& findings) {
  return std::make_unique<LeakCheck>(findings);
}

}  // namespace warpwalk::analysis
