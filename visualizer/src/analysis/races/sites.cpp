// Describes an instruction, the first time that it touches memory.
#include "analysis/races/sites.h"

#include <string_view>

#include "analysis/library_calls.h"
#include "machine/warp/builtins.h"

namespace warpwalk::analysis {

SiteId Sites::add(const lang::Program& program, lang::Pc pc, machine::AccessKind kind,
                  bool is_volatile, lang::Pc instruction) {
  if (sites_.size() == size_t{1} << kSiteBits) return static_cast<SiteId>(sites_.size() - 1);
  const lang::Span span = program.origins[pc].span;
  const std::string_view callee = program.builtin_at(pc);
  AccessSite& site = sites_.emplace_back(
      AccessSite{.pc = pc,
                 .line = uint64_t{span.file} << 32 | program.sources.position(span).line,
                 .kind = kind,
                 .is_volatile = is_volatile});
  if (kind == machine::AccessKind::Load) {
    if (is_volatile) site.use = use_of_load(program, pc);
    site.guesses = is_a_guess(program, pc);
    site.read_only = reads_through_cache(program, pc);
  } else if (kind == machine::AccessKind::Atomic) {
    site.observes = program.code[pc].dst != lang::kNone;
    site.swaps = machine::has_trait(callee, machine::WarpBuiltin::kSwaps);
    if (site.observes && !site.swaps) site.use = use_of_load(program, pc);
    site.block_scoped = callee.ends_with("_block");
    if (synchronizes(program, pc)) {
      site.block_scoped =
          program.functions[program.origins[instruction].function].name.ends_with("_block");
    }
    any_block_scoped_ |= site.block_scoped;
  }
  return static_cast<SiteId>(sites_.size() - 1);
}

bool is_one_update(const lang::Program& program, const AccessSite& a, const AccessSite& b) {
  return a.kind != b.kind && a.line == b.line &&
         program.same_expression(program.origins[a.pc].span, program.origins[b.pc].span);
}

}  // namespace warpwalk::analysis
