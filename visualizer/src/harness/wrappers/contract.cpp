// No check is read: only where the wrapper stops counts, and what it looked at last. So it makes no
// difference how a check is written, or through how many macros and helpers.
#include "harness/wrappers/contract.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <ranges>
#include <set>

#include "lang/name_list.h"

namespace warpwalk::harness::wrappers {
namespace {

constexpr int64_t kLargestSize = 4096;
constexpr int kMostRepairs = 40;

// The sizes that a check may want: powers of two, and the numbers that host code compares with.
std::vector<int64_t> likely_values(const lang::Program& program) {
  std::vector<int64_t> values;
  for (int64_t value = 16; value <= kLargestSize; value *= 2) values.push_back(value);
  values.insert(values.end(), {4, 3, 2, 1});
  for (lang::Pc pc = 0; pc < program.code.size(); ++pc) {
    const lang::Instruction& each = program.code[pc];
    const bool compares =
        each.op == lang::Op::Compare || each.op == lang::Op::Branch || each.op == lang::Op::Rem;
    if (!compares || !lang::is_constant(each.b) || (each.flags & lang::kLibrary) != 0 ||
        program.functions[program.origins[pc].function].on_device) {
      continue;
    }
    const auto value = static_cast<int64_t>(program.constants[each.b - lang::kConstant]);
    if (value > 0 && value <= kLargestSize && std::ranges::count(values, value) == 0)
      values.push_back(value);
  }
  return values;
}

// The dimensions that were read, the latest first, and then the parameters.
std::vector<Slot> suspects(const Attempt& attempt) {
  std::vector<Slot> slots(attempt.reply.reads.rbegin(), attempt.reply.reads.rend());
  for (Slot slot = attempt.guess.first_parameter(); slot < attempt.guess.values.size(); ++slot) {
    slots.push_back(slot);
  }
  return slots;
}

std::vector<Slot> slots_with_value(const Guess& guess, int64_t value) {
  std::vector<Slot> slots;
  for (Slot slot = 0; slot < guess.values.size(); ++slot) {
    if (guess.values[slot] == value) slots.push_back(slot);
  }
  return slots;
}

// Each change is made to one tensor, and then to all that are like it.
void add_other_tensors(const Guess& guess, uint32_t t, std::vector<Guess>& out) {
  const auto add = [&](auto member, auto value) {
    Guess changed = guess;
    changed.tensors[t].*member = value;
    out.push_back(changed);
    for (uint32_t other = 0; other < guess.tensors.size(); ++other) {
      if (guess.tensors[other].*member == guess.tensors[t].*member)
        changed.tensors[other].*member = value;
    }
    out.push_back(changed);
  };
  for (uint32_t rank = 1; rank <= kMaxRank; ++rank) add(&Guess::Tensor::rank, rank);
  for (const Dtype& dtype : kDtypes) add(&Guess::Tensor::dtype, &dtype);
}

// Likewise to one slot, to that dimension of every tensor, and to all that are equal to it.
void add_other_values(const Guess& guess, Slot slot, std::vector<int64_t> values,
                      std::vector<Guess>& out) {
  const int64_t now = guess.values[slot];
  const std::vector<Slot> equal = slots_with_value(guess, now);
  std::vector<Slot> aligned = equal;
  std::erase_if(aligned, [&](Slot other) {
    return other % kMaxRank != slot % kMaxRank || other >= guess.first_parameter();
  });
  values.insert(values.end(), {now + 1, now * 3, now * now});
  if (slot >= guess.first_parameter()) values.push_back(0);
  for (const std::vector<Slot>& slots : {{slot}, aligned, equal}) {
    for (const int64_t value : values) out.push_back(guess.with(slots, value));
  }
}

std::vector<Guess> neighbours(const Attempt& attempt, const std::vector<int64_t>& values) {
  std::vector<Guess> out;
  // What it looked at last is the likeliest cause.
  std::vector<uint32_t> tensors(attempt.reply.tensors.rbegin(), attempt.reply.tensors.rend());
  // More dimensions would fill an empty grid too, but sizes are the plainer cure.
  if (attempt.reply.verdict == Reply::Verdict::BadLaunch) tensors.clear();
  const std::vector<Slot> slots = suspects(attempt);
  for (size_t i = 0; i < std::max(tensors.size(), slots.size()); ++i) {
    if (i < tensors.size()) add_other_tensors(attempt.guess, tensors[i], out);
    if (i < slots.size()) add_other_values(attempt.guess, slots[i], values, out);
  }
  return out;
}

// Stopping at the same place again may only mean that a loop over dimensions was longer, so that
// is the last resort.
std::optional<Attempt> improve(Probe& probe, const Attempt& now,
                               const std::vector<Guess>& guesses) {
  std::optional<Attempt> same_place;
  const Guess* previous = &now.guess;
  for (const Guess& guess : guesses) {
    if (guess == now.guess || guess == *std::exchange(previous, &guess)) continue;
    Attempt next{
        guess, probe.ask(guess, now.reply.launch ? Probe::Until::End : Probe::Until::FirstLaunch)};
    if (next.reply.verdict > now.reply.verdict) return next;
    if (next.reply.verdict < now.reply.verdict || !next.reply.is_past(now.reply)) continue;
    if (next.reply.site != now.reply.site) return next;
    if (!same_place && next.reply.verdict == Reply::Verdict::Declined) same_place = std::move(next);
  }
  return same_place;
}

// `x.size(-1)` suggests that there are dimensions before it.
void prefer_rows(Probe& probe, Attempt& attempt) {
  for (uint32_t t = 0; t < attempt.guess.tensors.size(); ++t) {
    if (attempt.guess.tensors[t].rank > 1 || !attempt.reply.asked.contains(Guess::slot(t, 0)))
      continue;
    Guess wider = attempt.guess;
    wider.tensors[t].rank = 2;
    wider.values[Guess::slot(t, 1)] = wider.values[Guess::slot(t, 0)];
    const Reply reply = probe.ask(wider);
    if (reply.accepted() && reply.asked.contains(Guess::slot(t, 1)) &&
        !reply.asked.contains(Guess::slot(t, 0))) {
      attempt = {wider, reply};
    }
  }
}

// A wrapper that casts `data_ptr()` checks nothing, but its kernel says what it expects.
void match_kernels(Probe& probe, Attempt& attempt) {
  const auto matched = [&](Guess guess, uint32_t t) {
    for (const Dtype& dtype : kDtypes) {
      if (lang::is_listed(attempt.reply.reaches[t].pointee, dtype.pointees))
        guess.tensors[t].dtype = &dtype;
    }
    return guess;
  };
  const auto take = [&](const Guess& guess) {
    if (guess != attempt.guess && probe.ask(guess).accepted()) attempt.guess = guess;
  };
  Guess all = attempt.guess;
  for (uint32_t t = 0; t < all.tensors.size(); ++t) all = matched(all, t);
  take(all);
  for (uint32_t t = 0; t < all.tensors.size(); ++t) take(matched(attempt.guess, t));
}

// The slots that must take this value along with the first, if the wrapper takes it at all.
std::optional<std::vector<Slot>> companions(Probe& probe, const Guess& guess, Slot first,
                                            int64_t value) {
  std::vector<Slot> slots = {first};
  Attempt now{guess.with(slots, value), {}};
  now.reply = probe.ask(now.guess);
  while (now.reply.verdict == Reply::Verdict::Declined) {
    std::vector<Guess> guesses;
    for (const Slot slot : suspects(now)) {
      if (now.guess.values[slot] == guess.values[first])
        guesses.push_back(now.guess.with({slot}, value));
    }
    std::optional<Attempt> next = improve(probe, now, guesses);
    if (!next) return std::nullopt;
    slots.push_back(std::ranges::mismatch(now.guess.values, next->guess.values).in1 -
                    now.guess.values.begin());
    now = std::move(*next);
  }
  return slots;
}

// A block of `width / 4` threads says that each takes four elements, and that none are left over.
int64_t elements_per_thread(Probe& probe, const Guess& guess, const Symbol& symbol) {
  const auto threads = [&](int64_t value) {
    const Reply reply = probe.ask(guess.with(symbol.slots, value));
    return reply.launch ? int64_t{reply.launch->block.x} : 0;
  };
  const int64_t value = 2 * guess.values[symbol.slots[0]];
  const int64_t count = threads(value);
  const bool divided = count > 0 && value % count == 0 && threads(2 * value) == 2 * count &&
                       threads(value + 1) == count && threads(value - 1) == count - 1;
  return divided ? value / count : 1;
}

// A launch that is refused at a large dimension marks a limit, as where a block has a thread for
// each channel. Any other is left for the trials to find, such as a grid that is rounded down to 0.
void find_range(Probe& probe, const Guess& guess, Symbol& symbol) {
  Size& size = symbol.size;
  const int64_t known = guess.values[symbol.slots[0]];
  const auto ask = [&](int64_t value) { return probe.ask(guess.with(symbol.slots, value)); };
  const auto takes = [&](int64_t value) { return ask(value).verdict != Reply::Verdict::Declined; };

  size.max = std::max(size.max, known);
  int64_t least = known;
  while (least % 2 == 0 && takes(least / 2)) least /= 2;
  int64_t most = known;
  const uint64_t blocks = ask(known).blocks();
  int64_t one_block = 0;  // the largest size before the grid first grows
  for (; most * 2 <= size.max; most *= 2) {
    const Reply reply = ask(most * 2);
    if (symbol.slots[0] < guess.first_parameter() ? !reply.accepted()
                                                  : reply.verdict == Reply::Verdict::Declined)
      break;
    if (one_block == 0 && reply.blocks() > blocks) one_block = most;
  }
  int64_t step = 1;
  const int64_t middle = std::max(least, std::min(most / 2, std::max<int64_t>(known, 64)));
  while (step < middle && !takes(middle + step)) step *= 2;
  if (step >= middle) {
    step = least;
    size.power_of_two |= least * 4 <= most && !takes(least * 3);
  }

  step = std::lcm(step, elements_per_thread(probe, guess, symbol));

  const Size before = size;
  size.min = std::min(std::max(size.min, least), known);
  if (most * 2 <= size.max) {
    size.max = most;
    size.capped = true;
  }
  size.multiple = std::lcm(size.multiple, step);
  size.tile = std::max({size.tile, one_block, step});
  if (size.multiple != before.multiple || size.fixed() || least > before.min)
    size.reason = msg("wrapper-accepts");
}

}  // namespace

Attempt find_accepted(Probe& probe, const Guess& guess) {
  const std::vector<int64_t> values = likely_values(*probe.compilation().program);
  Attempt now{guess, probe.ask(guess, Probe::Until::End)};
  for (int repairs = 0; !now.reply.accepted(); ++repairs) {
    std::optional<Attempt> next = improve(probe, now, neighbours(now, values));
    if (!next || repairs == kMostRepairs) return now;
    now = std::move(*next);
    if (now.reply.accepted()) now.reply = probe.ask(now.guess, Probe::Until::End);
  }
  match_kernels(probe, now);
  prefer_rows(probe, now);
  return now;
}

std::vector<Symbol> find_symbols(Probe& probe, const Attempt& accepted, const Plan& plan) {
  const Guess& guess = accepted.guess;
  std::vector<Symbol> symbols;
  std::set<Slot> placed;
  for (Slot slot = 0; slot < guess.values.size(); ++slot) {
    if (!guess.uses(slot) || placed.contains(slot)) continue;
    Symbol& symbol = symbols.emplace_back(Symbol{.slots = {slot}});
    if (slot < guess.first_parameter() && std::ranges::count(accepted.reply.reads, slot) == 0)
      continue;

    const int64_t value = guess.values[slot];
    std::optional<std::vector<Slot>> slots;
    if (accepted.reply.accepted() && value > 0) slots = companions(probe, guess, slot, value * 2);
    if (accepted.reply.accepted() && !slots && value > 1)
      slots = companions(probe, guess, slot, value / 2);
    // A slot that follows several others is no part of any one of them.
    if (slots && std::ranges::none_of(*slots, [&](Slot each) { return placed.contains(each); })) {
      symbol.slots = *slots;
    } else {
      slots.reset();
    }
    placed.insert(symbol.slots.begin(), symbol.slots.end());
    const Slot last = std::ranges::max(symbol.slots);
    if (last >= guess.first_parameter()) symbol.size = plan.sizes[last - guess.first_parameter()];
    if (symbol.size.role != Size::Role::Extent) symbol.size.value = value;
    if (!slots || symbol.size.fixed()) symbol.size.fix(value);
    if (!symbol.size.fixed()) find_range(probe, guess, symbol);
  }
  return symbols;
}

void take_parameters(const Symbol& symbol, const Plan& probed, Slot first_parameter, Plan& plan) {
  for (const Slot slot : symbol.slots) {
    if (slot < first_parameter) continue;
    const std::string& name = probed.sizes[slot - first_parameter].name;
    if (name == symbol.size.name) {
      *plan.size(name) = symbol.size;
    } else {
      plan.derive(name, symbol.size.name, msg("wrapper-equal"));
    }
  }
}

}  // namespace warpwalk::harness::wrappers
