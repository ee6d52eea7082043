#include "analysis/cost/memory_code.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "analysis/cost/arithmetic.h"
#include "analysis/cost/lines.h"

namespace warpwalk::analysis::cost {
namespace {

using machine::AccessKind;
using machine::Space;

constexpr uint32_t kWidestLoad = 16;
constexpr uint64_t kLargestInRegisters = 768;  // bytes

bool is_constant_bank(Space space) { return machine::is_read_only(space); }

// The most lanes that meet in one bank, whether or not they share a word.
float most_in_one_bank(const PendingAccess& access) {
  std::array<uint8_t, kBanks> lanes{};
  machine::for_each_lane(access.lanes,
                         [&](uint32_t lane) { ++lanes[bank_of(access.offsets[lane])]; });
  return std::ranges::max(lanes);
}

// The constant cache serves one word at a time.
float different_words(const PendingAccess& access) {
  int words = 0;
  for (const Line& line : Lines(access.offsets, access.lanes, access.width))
    words += std::popcount(line.words);
  return static_cast<float>(words);
}

// The lanes' copies of a word of local memory lie side by side, and make up a line.
Offsets interleaved(const PendingAccess& access) {
  Offsets offsets{};
  machine::for_each_lane(access.lanes, [&](uint32_t lane) {
    const auto word = access.offsets[lane] % access.allocation->size / kBankBytes;
    offsets[lane] = word * kLineBytes + lane * kBankBytes;
  });
  return offsets;
}

}  // namespace

Operation MemoryCode::request(const PendingAccess& access, Node address, uint32_t width) {
  using namespace device::performance;
  const Space space = access.allocation->space;
  const bool loads = access.kind == AccessKind::Load;
  const uint32_t words = std::max(1U, width / kBankBytes);
  Operation made{.recipe = &kPlain,
                 .words = static_cast<uint8_t>(loads ? words : 0),
                 .needed = !loads || access.is_volatile,
                 .writes = !loads,
                 .sources = {address},
                 .after = region_of(access).last_store};
  made.traits = code_[made.after].traits & (space >= Space::Shared ? ~0 : 0);
  if (is_constant_bank(space)) {
    made.kind = Operation::Kind::Constant;
    made.cycles = kCyclesPerConstantWord * (different_words(access) - 1);
    return made;
  }
  const bool local = space == Space::Local;
  Offsets offsets = local ? interleaved(access) : access.offsets;
  if (local) width = kBankBytes;
  for (uint32_t& offset : offsets) offset &= ~(width - 1);
  const SharedTraffic banks = shared_request(offsets, access.lanes, width, loads);
  made.cycles = static_cast<float>(banks.wavefronts);
  made.least_cycles = static_cast<float>(banks.ideal_wavefronts);
  made.bytes = static_cast<float>(banks.lanes * width * (local ? words : 1));
  if (space == Space::Shared) {
    made.kind = Operation::Kind::Shared;
    return made;
  }
  // L1 has the same banks, and must also look each line up.
  const Lines lines(offsets, access.lanes, width);
  code_.attach(lines, made);
  made.kind = local ? Operation::Kind::Local : Operation::Kind::Global;
  made.width = static_cast<uint8_t>(width);
  made.allocation = access.allocation->id;
  made.cycles = std::max(
      made.cycles, static_cast<float>(lines.size()) * kCyclesToLoad32Lines / machine::kWarpSize);
  if (local) made.cycles *= static_cast<float>(words);
  if (!local) made.traits |= Operation::kLoaded | (access.guessed ? Operation::kGuessed : 0);
  return made;
}

// The variable was in memory all along, so what it has been given so far was stored there.
void MemoryCode::spill(PendingAccess access, const std::vector<Symbol>& cells) {
  access.kind = AccessKind::Store;
  for (uint32_t offset = 0; offset < cells.size(); ++offset) {
    code_[cells[offset].node].needed = true;
    if (offset % kBankBytes != 0) continue;
    access.offsets.fill(offset);
    region_of(access).last_store = code_.add(request(access, 0, kBankBytes));
  }
}

Symbol* MemoryCode::cells_of(const PendingAccess& access, Symbol address) {
  const machine::Allocation& allocation = *access.allocation;
  if (allocation.space != Space::Local) return nullptr;
  Variable& variable = variables_[allocation.id];
  const auto offset = static_cast<uint64_t>(lang::offset_of(address.addend));
  variable.in_memory |= !address.is_constant() || allocation.size > kLargestInRegisters;
  if (variable.in_memory || !allocation.holds(static_cast<int64_t>(offset), access.width)) {
    spill(access, std::exchange(variable.cells, {}));
    return nullptr;
  }
  variable.cells.resize(allocation.size);
  return &variable.cells[offset];
}

MemoryCode::Region& MemoryCode::region_of(const PendingAccess& access) {
  const machine::Allocation& allocation = *access.allocation;
  const bool apart = allocation.space >= Space::Constant || restricted_.contains(allocation.id);
  return regions_[apart ? allocation.id : 0];
}

WarpCode::Key MemoryCode::key_of(const PendingAccess& access, Symbol address, uint32_t width) {
  return WarpCode::key_of(
      {address.node, address.addend, width, region_of(access).stores, barriers_});
}

Symbol MemoryCode::part_of(Node whole, uint64_t offset) {
  return {code_.add(WarpCode::key_of({whole, offset, 0}),
                    {.kind = Operation::Kind::Part, .words = 0, .sources = {whole}})};
}

Node MemoryCode::joined(Node a, Node b) {
  const auto whole = [&](Node node) {
    const Operation& part = code_[node];
    return part.kind == Operation::Kind::Part && part.sources[1] == 0 ? part.sources[0] : node;
  };
  if (a == 0 || b == 0 || whole(a) == whole(b)) return std::max(a, b);
  return code_.add({.kind = Operation::Kind::Part, .words = 0, .sources = {a, b}});
}

// ptxas lays shared memory out itself, so it knows which of its words share an aligned 8 or 16
// bytes.
std::optional<Symbol> MemoryCode::load_with_neighbours(const PendingAccess& access,
                                                       Symbol address) {
  const int alignment = address.is_constant() ? 4 : std::min<int>(4, code_[address.node].alignment);
  const uint32_t group = 1U << alignment;
  if (access.allocation->space != Space::Shared || group <= access.width || access.width < 4)
    return std::nullopt;
  const uint64_t offset = address.addend % group;
  const WarpCode::Key key = key_of(access, {address.node, address.addend - offset}, 0);
  Node node = code_.find(key);
  if (node == 0) {
    node = code_.add(key, request(access, address.node, access.width));
    code_.remember(WarpCode::key_of({node, offset, 1}), node);
  } else if (code_[node].words * 4U < group &&
             code_.find(WarpCode::key_of({node, offset, 1})) == 0) {
    const bool beside =
        code_[node].words == 1 && code_.find(WarpCode::key_of({node, offset ^ 4, 1}));
    const Operation wider = request(access, address.node, beside ? 8 : group);
    Operation& load = code_[node];
    load.words = wider.words;
    load.cycles = wider.cycles;
    load.least_cycles = wider.least_cycles;
    load.bytes = wider.bytes;
    code_.remember(WarpCode::key_of({node, offset, 1}), node);
  }
  return part_of(node, offset);
}

Symbol MemoryCode::load(const PendingAccess& access, Symbol address) {
  if (const Symbol* cells = cells_of(access, address)) return *cells;
  // Such a value is an operand of the instruction that uses it.
  if (is_constant_bank(access.allocation->space) && address.is_constant())
    return {code_.add(WarpCode::key_of({address.addend}), {.words = 0})};

  const WarpCode::Key key = key_of(access, address, access.width);
  if (!access.is_volatile) {
    if (const Node known = code_.find(key)) return {known};
    if (access.lanes == 0) return part_of(last_load_, address.addend);
    if (const auto part = load_with_neighbours(access, address)) {
      last_load_ = code_[part->node].sources[0];
      return *part;
    }
  }
  last_load_ = code_.add(request(access, address.node, access.merged_width));
  code_.remember(key, last_load_);
  return {last_load_};
}

// A struct that is loaded, changed and stored again is stored only where it changed.
bool MemoryCode::changes_nothing(const PendingAccess& access, Symbol address, Node stored) {
  Region& region = region_of(access);
  if (std::exchange(region.base, address.node) != address.node)
    region.stores_before = region.stores;
  const Operation& value = code_[stored];
  const Node source =
      value.kind == Operation::Kind::Part && value.sources[1] == 0 ? value.sources[0] : stored;
  return stored != 0 && !access.is_volatile && code_[source].kind == Operation::Kind::Global &&
         source == code_.find(WarpCode::key_of({address.node, address.addend, access.width,
                                                region.stores_before, barriers_}));
}

void MemoryCode::store(const PendingAccess& access, Symbol address, Symbol value) {
  if (Symbol* cells = cells_of(access, address)) {
    std::fill_n(cells, access.width, Symbol{});
    *cells = value;
    return;
  }
  const Node stored = in_register(code_, value);
  if (changes_nothing(access, address, stored)) return;
  Region& region = region_of(access);
  if (access.lanes == 0) {
    code_[stored].needed = true;
  } else {
    Operation made = request(access, address.node, access.merged_width);
    made.sources[1] = stored;
    region.last_store = code_.add(made);
  }
  ++region.stores;
  if (stored != 0) code_.remember(key_of(access, address, access.width), stored);
}

Symbol MemoryCode::atomic(const PendingAccess& access, Symbol address, const Atomic& atomic) {
  Region& region = region_of(access);
  Operation made = request(access, address.node, access.width);
  made.words = 1;
  made.traits |=
      Operation::kVaries | (made.kind == Operation::Kind::Global ? Operation::kTicket : 0);
  made.sources[1] = in_register(code_, atomic.operand);
  if (made.kind != Operation::Kind::Shared) {
    made.kind = Operation::Kind::Atomic;
  } else {
    // Lanes take turns at a word, unless they only count. Floats have no instruction, but a loop.
    made.kind = Operation::Kind::SharedAtomic;
    if (!atomic.counts) made.cycles = most_in_one_bank(access);
    if (atomic.of_floats) made.cycles *= device::performance::kCyclesPerSharedFloatAtomic;
  }
  ++region.stores;
  return {region.last_store = code_.add(made)};
}

void MemoryCode::copy(const PendingAccess& to, Symbol to_address, const PendingAccess* from,
                      Symbol from_address) {
  std::array<Symbol, kWidestLoad> cells{};
  const std::span piece = std::span(cells).first(to.width);
  Node whole = 0;
  if (const Symbol* held = from != nullptr ? cells_of(*from, from_address) : nullptr) {
    std::copy_n(held, piece.size(), piece.begin());
  } else if (from != nullptr) {
    whole = load(*from, from_address).node;
  }
  Symbol* target = cells_of(to, to_address);
  if (target == nullptr) {
    for (const Symbol& cell : piece) whole = joined(whole, cell.node);
    return store(to, to_address, {whole});
  }
  // Where the members begin is not known, but a piece of 8 bytes or more is seldom made of bytes.
  const uint32_t step = to.width > 4 ? 4 : 1;
  for (uint32_t offset = 0; whole != 0 && offset < to.width; offset += step)
    piece[offset] = part_of(whole, offset);
  std::ranges::copy(piece, target);
}

void MemoryCode::keep_variables() {
  for (const auto& [id, variable] : variables_) {
    for (const Symbol& cell : variable.cells) code_[cell.node].needed = true;
  }
}

}  // namespace warpwalk::analysis::cost
