// How the code uses a number comes first, and its name settles what that leaves open.
#include "harness/sizes.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "harness/formula.h"
#include "harness/names.h"

namespace warpwalk::harness {
namespace {

constexpr int64_t kLargestTile = 4096;
constexpr std::string_view kSizeWords =
    "n nx ny nz num* count *size *len length *width *height depth *rows *cols columns dim* total "
    "batch* elem* bins classes end ";
constexpr std::string_view kSizeLetters = "m k b t c d h w v ";
constexpr std::string_view kWindowWords = "kernel filter mask window ksize taps pool kh kw ";

struct SmallSize {
  std::string_view words;
  int64_t value = 0;
};

constexpr std::array<SmallSize, 5> kSmallSizes = {{
    {kWindowWords, 3},
    {"iter* niter* *steps rounds repeat* reps times ", 3},
    {"radius halo heads nh groups stride step shift *scale ", 2},
    {"pad* dilation ", 1},
    {"per chunk coarse* ", 4},
}};

bool is_counter(const Usage& usage, AtomId atom) {
  return usage.atoms[atom].kind == Atom::Kind::Counter;
}

// The loops that go on while they are below this input.
std::vector<AtomId> counters_below(const Usage& usage, AtomId input) {
  std::vector<AtomId> found;
  for (const Test& test : usage.tests) {
    if (usage.part(test.bound, kInputs) != Polynomial::of(input)) continue;
    const auto counter = usage.part(test.varying, kRounds).atom();
    if (counter && is_counter(usage, *counter) &&
        usage.part(usage.atoms[*counter].b, kVarying) + Polynomial::of(*counter) == test.varying)
      found.push_back(*counter);
  }
  return found;
}

bool guards_threads(const Usage& usage, AtomId input) {
  return std::ranges::any_of(usage.tests, [&](const Test& test) {
    return usage.depends(test.varying, kThreads | kBlocks) && usage.involves(test.bound, input) &&
           usage.part(test.bound, kInputs).terms().size() == 1;
  });
}

bool is_in_an_index(const Usage& usage, AtomId atom) {
  return std::ranges::any_of(
      usage.indexings, [&](const Indexing& each) { return usage.involves(each.offset, atom); });
}

// As `k` is in `for (j = 0; j < k; j++) sum += x[i + j]`.
bool is_window(const Usage& usage, AtomId input) {
  if (guards_threads(usage, input)) return false;
  for (const AtomId counter : counters_below(usage, input)) {
    if (usage.atoms[counter].a.constant() != 1) continue;
    for (const Indexing& each : usage.indexings) {
      const Polynomial step = each.offset.coefficient(counter);
      for (int axis = 0; axis < 3 && !step.empty(); ++axis) {
        if (each.offset.coefficient(thread_index(axis)) == step) return true;
      }
    }
  }
  return false;
}

// As `k` is in `i < n - k + 1`, which leaves nothing unless it is the smaller.
bool is_taken_from_a_size(const Usage& usage, AtomId input) {
  const auto takes = [&](const Polynomial& extent) {
    const auto is_size = [](const Term& term) { return !term.atoms.empty() && term.factor > 0; };
    return extent.coefficient(input).constant().value_or(0) < 0 &&
           std::ranges::any_of(usage.part(extent, kInputs).terms(), is_size);
  };
  return std::ranges::any_of(usage.tests, takes, &Test::bound) ||
         std::ranges::any_of(usage.divisors(), takes);
}

// As `k` is in `x[k * n + j]`: it moves the indices, and no thread or loop is multiplied by it.
bool is_position(const Usage& usage, AtomId input) {
  return std::ranges::none_of(usage.indexings,
                              [&](const Indexing& each) {
                                return usage.involves(usage.part(each.offset, kVarying), input);
                              }) &&
         std::ranges::none_of(usage.atoms,
                              [&](const Atom& atom) { return usage.involves(atom.a, input); });
}

bool looks_back_by(const Usage& usage, AtomId input) {
  return std::ranges::any_of(usage.indexings, [&](const Indexing& each) {
    return each.offset.coefficient(input).constant().value_or(0) < 0;
  });
}

int64_t widest_vector(const Usage& usage) {
  int64_t widest = 1;
  for (const Indexing& each : usage.indexings) {
    if (usage.atoms[each.array].kind == Atom::Kind::Input)
      widest = std::max(widest, each.alignment / each.element);
  }
  return widest;
}

// Always longer than the row, so that the two cannot be mistaken for each other.
Formula padded(const Formula& row, const Formula& unit) {
  return "(" + bracketed(row) + " / " + unit + " + 1) * " + unit;
}

// For a row's pitch: the bytes that the rest of an index can cover, over those of one unit of it.
// Empty if the input is no pitch, and nothing if it is one that cannot be worked out.
std::optional<Formula> pitch_of(const Usage& usage, const Input& input) {
  const bool named = has_word(input.name, "ld* *pitch *stride stride* ");
  const auto bounds = [&](const Test& test) { return usage.involves(test.bound, input.atom); };
  if (named ? guards_threads(usage, input.atom) : std::ranges::any_of(usage.tests, bounds))
    return "";
  bool multiplies_rows = named && usage.has_routine();
  for (const Indexing& each : usage.indexings) {
    const Polynomial rows = each.offset.coefficient(input.atom);
    const Polynomial rest = usage.part(each.offset - rows * Polynomial::of(input.atom), kVarying);
    if (!usage.depends(rows, kVarying) || rest.empty() ||
        (!named && usage.depends(rows, kInputs) && rows.terms().size() == 1))
      continue;
    int64_t unit = 0;
    for (const Term& term : rows.terms()) unit = std::gcd(unit, term.factor);
    for (const Test& test : usage.tests) {
      const auto width = usage.formula_of(usage.part(test.bound, kInputs));
      if (!width || *width == "0" || test.varying * Polynomial::number(each.element) != rest)
        continue;
      if (unit < each.element) return padded(times(std::to_string(each.element), *width), "128");
      return padded(*width, "8");
    }
    multiplies_rows = named;
  }
  // A lone `stride` is more often a window's.
  if (multiplies_rows && without_words(input.name, "x y h w ") != "stride") return std::nullopt;
  return "";
}

// Such an array has a whole pitch for each row, though no index reaches the end of the last.
void measure_pitched_arrays(const Usage& usage, Plan& plan) {
  for (const Input& pitch : usage.inputs) {
    if (plan.scalar(pitch.name) == nullptr || pitch_of(usage, pitch) == "") continue;
    for (const Indexing& each : usage.indexings) {
      const Input* pointer = usage.input(Polynomial::of(each.array));
      Array* array = pointer != nullptr ? plan.array(pointer->name) : nullptr;
      if (array == nullptr) continue;
      const Polynomial row = each.offset.coefficient(pitch.atom);
      for (const Test& test : usage.tests) {
        const bool in_bytes = row == test.varying;
        const auto rows = usage.formula_of(usage.part(test.bound, kInputs));
        if (!rows || *rows == "0" ||
            (!in_bytes && row != test.varying * Polynomial::number(each.element)))
          continue;
        array->length = times(*rows, pitch.name);
        if (in_bytes && each.element > 1) array->length += " / " + std::to_string(each.element);
        array->length_reason = msg("guess-pitched-length");
      }
    }
  }
}

// A matrix's letter and side, as "a0" for `numARows` and "b1" for `wB`; or empty.
std::string matrix_side(const std::string& name) {
  const bool rows = has_word(name, "rows row height h ");
  if (!rows && !has_word(name, "cols col columns width w ")) return "";
  return without_words(name, "num n rows row height h cols col columns width w ") +
         (rows ? "0" : "1");
}

// C = A B, where each of the three comes with sizes of its own.
void relate_matrices(Plan& plan) {
  constexpr std::array<std::array<std::string_view, 2>, 3> kEqualSides = {
      {{"b0", "a1"}, {"c0", "a0"}, {"c1", "b1"}}};
  const auto named = [&](std::string_view side) {
    const auto found = std::ranges::find_if(
        plan.sizes, [&](const Size& size) { return matrix_side(size.name) == side; });
    return found == plan.sizes.end() ? "" : found->name;
  };
  for (const auto& [follower, leader] : kEqualSides) {
    if (!named(follower).empty() && !named(leader).empty())
      plan.derive(named(follower), named(leader), msg("guess-product-side"));
  }
}

// `out_width` follows from `in_width` and the window.
void relate_window(Plan& plan) {
  constexpr std::string_view kSides = "out output input src dst in ";
  // Of several, the one for the same side, or else the first.
  const auto small = [&](std::string_view words, const std::string& side) {
    std::string found;
    for (const Size& size : plan.sizes) {
      if (size.role != Size::Role::Small || !has_word(size.name, words)) continue;
      if (found.empty() || without_words(size.name, words) == side) found = size.name;
    }
    return found;
  };
  for (const Size& out : std::vector(plan.sizes)) {
    const std::string side = without_words(out.name, kSides);
    const std::string window = small(std::string(kWindowWords) + "k ", side);
    if (!has_word(out.name, "out output dst ") || has_word(side, "*channels c features ") ||
        window.empty())
      continue;
    const auto in = std::ranges::find_if(plan.sizes, [&](const Size& size) {
      return size.name != out.name && without_words(size.name, kSides) == side;
    });
    if (in == plan.sizes.end()) continue;
    const std::string padding = small("pad* ", side);
    std::string stride = small("stride ", side);
    if (stride.empty() && has_word(window, "pool ")) stride = window;
    const Formula last = in->name + (padding.empty() ? "" : " + 2 * " + padding) + " - " + window;
    plan.derive(out.name, (stride.empty() ? last : "(" + last + ") / " + stride) + " + 1",
                msg("guess-window-output"));
  }
}

// The size that alone guards the grid, in a kernel that splits its index into coordinates.
const Input* flat_total(const Usage& usage) {
  const bool splits = std::ranges::any_of(usage.atoms, [&](const Atom& atom) {
    return atom.kind == Atom::Kind::Quotient && usage.depends(atom.a, kBlocks) &&
           usage.sources_of(atom.b) == kInputs;
  });
  const auto guard = std::ranges::find_if(usage.tests, [&](const Test& test) {
    return usage.depends(test.varying, kBlocks) && usage.depends(test.bound, kInputs);
  });
  if (!splits || usage.grid_axes() > 1 || guard == usage.tests.end() ||
      guard->varying.coefficient(block_index(0)).empty())
    return nullptr;
  const Atom& part = usage.atoms[guard->bound.atom().value_or(0)];
  return usage.input(part.kind == Atom::Kind::Quotient && part.b.constant() ? part.a
                                                                            : guard->bound);
}

// In `if (i < n) row = i / cols`, `n` counts whole rows.
void relate_flat_total(const Usage& usage, Plan& plan) {
  const Input* total = flat_total(usage);
  if (total == nullptr || plan.size(total->name) == nullptr) return;
  const std::vector<Polynomial> divisors = usage.divisors();
  const auto divides = [&](const Input& input) {
    return std::ranges::any_of(
        divisors, [&](const Polynomial& each) { return usage.involves(each, input.atom); });
  };
  if (divides(*total) ||
      std::ranges::any_of(divisors, [](const Polynomial& each) { return each.terms().size() > 1; }))
    return;
  std::vector<std::string> sides;
  std::vector<std::string> others;
  for (const Input& input : usage.inputs) {
    const Size* size = plan.size(input.name);
    if (divides(input)) {
      sides.push_back(input.name);
    } else if (&input != total && size != nullptr && size->role == Size::Role::Extent) {
      others.push_back(input.name);
    }
  }
  if (others.size() != 1) {
    others = {usage.free_name("parts")};
    plan.sizes.push_back({.name = others[0], .reason = msg("guess-no-parameter")});
  }
  plan.derive(total->name, others[0] + " * " + joined(sides, " * "), msg("guess-total"));
}

void relate_total(Plan& plan) {
  std::vector<std::string> sides;
  std::string total;
  for (const Size* size : plan.extents())
    (has_word(size->name, "total* numel ") ? total : sides.emplace_back()) = size->name;
  if (!total.empty() && sides.size() >= 2)
    plan.derive(total, joined(sides, " * "), msg("guess-total"));
}

void take_tile(Size* size, std::optional<int64_t> tile) {
  if (size != nullptr && tile > 1 && tile <= kLargestTile &&
      std::lcm(size->tile, *tile) <= kLargestTile)
    size->tile = std::lcm(size->tile, *tile);
}

// What a size is divided by, or stepped through by, should divide it in the runs that are watched.
void find_tiles(const Usage& usage, Plan& plan) {
  const size_t count = plan.extent_count();
  for (Size* size : plan.extents()) {
    size->tile = count == 1 ? 32 : (count <= 3 ? 16 : 4);
    if (count == 1 && usage.block_axes() + usage.grid_axes() >= 5) size->tile = 8;  // a cube's side
    if (count > 2 && has_word(size->name, "batch* ")) size->tile = 2;
  }
  for (const Atom& atom : usage.atoms) {
    if (atom.kind != Atom::Kind::Quotient || usage.depends(atom.a, kVarying)) continue;
    Size* dividend = size_in(usage, atom.a, plan);
    take_tile(dividend, atom.b.constant());
    // As in `i % (length / 2)`.
    const auto is_it = [&](const Polynomial& each) {
      return each.atom() && &usage.atoms[*each.atom()] == &atom;
    };
    if (dividend != nullptr && atom.b.constant() > 1 && atom.b.constant() <= 32 &&
        std::ranges::any_of(usage.divisors(), is_it))
      dividend->multiple = std::lcm(dividend->multiple, atom.b.terms()[0].factor);
    // As in `channels / heads`.
    Size* parts = usage.input(atom.b) != nullptr ? size_in(usage, atom.b, plan) : nullptr;
    if (parts == nullptr || dividend == nullptr || usage.input(atom.a) == nullptr) continue;
    parts->role = Size::Role::Small;
    parts->value = 2;
    parts->max = 4;
    parts->power_of_two = true;
    parts->reason = msg("guess-divisor", {{"dividend", dividend->name}});
    dividend->multiple = std::lcm(dividend->multiple, parts->max);
  }
  for (const Input& input : usage.inputs) {
    for (const AtomId counter : counters_below(usage, input.atom))
      take_tile(plan.size(input.name), usage.atoms[counter].a.constant());
  }
}

// A loop over a size must stay within an array of fixed length.
void limit_to_capacity(const Usage& usage, Plan& plan) {
  for (const Input& input : usage.inputs) {
    Size* size = plan.size(input.name);
    if (size == nullptr) continue;
    for (const AtomId counter : counters_below(usage, input.atom)) {
      for (const Indexing& each : usage.indexings) {
        const int64_t step = each.offset.coefficient(counter).constant().value_or(0);
        if (each.capacity == 0 || step <= 0 || each.capacity / step > size->max) continue;
        size->max = std::max<int64_t>(each.capacity / step, 1);
        size->value = std::min(size->value, size->max);
        size->reason = msg("guess-capacity", {{"most", size->max}});
      }
    }
  }
}

void limit_to_vectors(const Usage& usage, Plan& plan) {
  const int64_t width = widest_vector(usage);
  if (width == 1) return;
  // Code that also takes an array one element at a time deals with what is left over.
  const bool has_tail = std::ranges::any_of(usage.indexings, [&](const Indexing& narrow) {
    return narrow.alignment <= narrow.element && usage.depends(narrow.offset, kVarying) &&
           std::ranges::any_of(usage.indexings, [&](const Indexing& wide) {
             return wide.array == narrow.array && wide.alignment > wide.element &&
                    usage.atoms[wide.array].kind == Atom::Kind::Input;
           });
  });
  if (has_tail && plan.extent_count() == 1) return;
  // A thread may take several vectors in a row.
  int64_t multiple = width;
  for (const Test& test : usage.tests) {
    const int64_t each = test.varying.coefficient(thread_index(0)).constant().value_or(0);
    if (each > multiple && each <= 32 && each % width == 0) multiple = each;
  }
  for (Size* size : plan.extents()) {
    size->multiple = std::lcm(size->multiple, multiple);
    take_tile(size, multiple);
    size->reason = msg("guess-vectors", {{"multiple", size->multiple}});
  }
}

// Trees and sorting networks.
void limit_to_powers(const Usage& usage, Plan& plan) {
  const auto limit = [](Size* size) {
    if (size == nullptr || size->role != Size::Role::Extent) return;
    size->power_of_two = true;
    size->reason = msg("guess-halved");
  };
  for (const Atom& atom : usage.atoms) {
    if (atom.kind != Atom::Kind::Doubler || !usage.has_barrier()) continue;
    const Atom& first = usage.atoms[atom.b.atom().value_or(0)];
    const Polynomial& whole = first.kind == Atom::Kind::Quotient ? first.a : atom.b;
    if (usage.input(whole) != nullptr) limit(size_in(usage, whole, plan));
  }
  if (usage.pairs_threads) std::ranges::for_each(plan.extents(), limit);
}

// The 2 of `i < n - 2`.
int64_t border_of(const Test& test) {
  return -test.bound.where([](const Term& term) { return term.atoms.empty(); })
              .constant()
              .value_or(0);
}

// The extents that the code works out, which the lengths of its arrays may be made of.
void find_factors(const Usage& usage, Plan& plan) {
  const auto add = [&](const std::optional<Formula>& factor) {
    if (factor && !is_name(*factor) && std::ranges::count(plan.factors, *factor) == 0)
      plan.factors.push_back(*factor);
  };
  for (const Test& test : usage.tests) {
    const Polynomial extent = usage.part(test.bound, kInputs);
    const auto bound = usage.formula_of(extent);
    if (extent.empty() || !bound) continue;
    const int64_t border = border_of(test);
    add(border < 0 ? usage.formula_of(extent - Polynomial::number(border)) : bound);
    // As in `scales[i / group]`.
    for (const Atom& atom : usage.atoms) {
      const Input* group = atom.kind == Atom::Kind::Quotient && atom.a == test.varying
                               ? usage.input(atom.b)
                               : nullptr;
      if (group != nullptr) add(divided_up(*bound, group->name));
    }
  }
  for (const Polynomial& divisor : usage.divisors()) {
    if (divisor.terms().size() > 1) add(usage.formula_of(divisor));
  }
}

// Each extent must leave room for the windows and the borders.
void find_least(const Usage& usage, Plan& plan) {
  int64_t least = 1;
  for (const Size& size : plan.sizes) {
    if (size.role == Size::Role::Small && has_word(size.name, "radius halo "))
      least = std::max(least, 2 * size.value + 1);
    const auto input = std::ranges::find(usage.inputs, size.name, &Input::name);
    if (size.role == Size::Role::Small && input != usage.inputs.end() &&
        is_taken_from_a_size(usage, input->atom))
      least = std::max(least, size.value + 1);
  }
  for (const Test& test : usage.tests) {
    const int64_t border = border_of(test);
    if (!usage.depends(test.varying, kRounds) && usage.depends(test.bound, kInputs) && border < 32)
      least = std::max(least, border + 1);
  }
  for (Size* size : plan.extents()) {
    size->min = std::min(least, size->max);
    if (size->fixed()) size->value = size->min;
  }
}

}  // namespace

Size* size_in(const Usage& usage, const Polynomial& value, Plan& plan) {
  const Input* input = usage.input(usage.part(value, kInputs));
  return input != nullptr ? plan.size(input->name) : nullptr;
}

void plan_integer(const Usage& usage, const Input& input, const std::string& type, Plan& plan) {
  const std::string& name = input.name;
  const auto add_small = [&](int64_t value, Message reason) {
    plan.sizes.push_back({.name = name,
                          .type = type,
                          .role = Size::Role::Small,
                          .value = value,
                          .max = 16,
                          .reason = std::move(reason)});
  };
  if (has_word(name, "*offset ") && looks_back_by(usage, input.atom))
    return add_small(2, msg("guess-position"));
  if (has_word(name, "*offset start begin first base lo low left ")) {
    plan.scalars.push_back({name, type, "0", msg("guess-by-name")});
    return;
  }
  if (const std::optional<Formula> pitch = pitch_of(usage, input); pitch != "") {
    plan.scalars.push_back({name, type, pitch.value_or(""), msg("guess-pitch")});
    return;
  }
  const bool bounds = std::ranges::any_of(usage.tests, [&](const Test& test) {
    return usage.involves(test.bound, input.atom) &&
           test.varying != usage.part(test.varying, kData);
  });
  const bool indexes = is_in_an_index(usage, input.atom);
  const bool guards = guards_threads(usage, input.atom);
  const auto small = std::ranges::find_if(
      kSmallSizes, [&](const SmallSize& each) { return has_word(name, each.words); });
  // A loop over a window may be shared out among threads, but a guard of the whole grid is none.
  const bool guards_grid = std::ranges::any_of(usage.tests, [&](const Test& test) {
    return usage.depends(test.varying, kBlocks) && test.bound == Polynomial::of(input.atom);
  });
  if (small != kSmallSizes.end() && (!guards_grid || has_word(name, kBorderWords)))
    return add_small(small->value, msg("guess-by-name"));
  if (has_word(name, "*channels ") && widest_vector(usage) == 1)
    return add_small(3, msg("guess-by-name"));
  if (is_window(usage, input.atom) || (!guards_grid && is_taken_from_a_size(usage, input.atom)))
    return add_small(3, msg("guess-window"));
  const bool unseen = !input.used || usage.has_routine();
  const bool named = has_word(name, kSizeWords) || (unseen && has_word(name, kSizeLetters));
  if (indexes && !bounds && !named && is_position(usage, input.atom))
    return add_small(1, msg("guess-position"));

  const std::vector<AtomId> loops = counters_below(usage, input.atom);
  if (!loops.empty() && !indexes && !guards && !usage.has_routine() &&
      std::ranges::none_of(loops, [&](AtomId loop) { return is_in_an_index(usage, loop); }))
    return add_small(3, msg("guess-rounds"));
  const bool pairs =
      usage.pairs_threads && !guards && !indexes && name.size() == 1 && name != "n" && name != "N";
  if (!bounds && !indexes && (pairs || !named)) {
    plan.scalars.push_back({name, type, "2", msg("guess-not-size")});
    return;
  }
  const text::Id reason = bounds    ? text::Id("guess-bound")
                          : indexes ? text::Id("guess-in-index")
                                    : text::Id("guess-by-name");
  plan.sizes.push_back({.name = name, .type = type, .reason = msg(reason)});
}

void relate_sizes(const Usage& usage, Plan& plan) {
  measure_pitched_arrays(usage, plan);
  relate_matrices(plan);
  relate_window(plan);
  relate_total(plan);
  relate_flat_total(usage, plan);
  find_tiles(usage, plan);
  for (Size* size : plan.extents())
    size->max = std::max<int64_t>(plan.extent_count() == 1 ? 4096 : 512, 4 * size->tile);
  limit_to_capacity(usage, plan);
  limit_to_vectors(usage, plan);
  limit_to_powers(usage, plan);
  find_least(usage, plan);
  find_factors(usage, plan);
}

}  // namespace warpwalk::harness
