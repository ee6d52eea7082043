// Results start at zero, indices stay within what they index, and the rest are small numbers.
#include "harness/contents.h"

#include <algorithm>
#include <utility>

#include "harness/formula.h"
#include "harness/names.h"
#include "harness/sizes.h"

namespace warpwalk::harness {
namespace {

class ContentsPlanner {
 public:
  ContentsPlanner(const Instance& instance, const Usage& usage, Plan& plan)
      : instance_(instance), usage_(usage), plan_(plan) {}

  void run() {
    for (const Indexing& each : usage_.indexings) {
      Array* array = array_at(each.array);
      if (array == nullptr) continue;
      array->read |= each.reads;
      array->written |= each.writes;
      array->unsure |= usage_.depends(each.offset, kData);
      if (each.atomic) set(*array, Contents::Zeros, msg("guess-accumulator"));
    }
    for (Array& array : plan_.arrays) {
      if (array.contents_reason.empty()) choose_numbers(array);
    }
    for (const Test& test : usage_.tests) {
      find_offsets(test);
      find_row_lengths(test);
      find_constant_length(test);
      find_guard(test);
    }
    for (const Indexing& each : usage_.indexings) find_indices(each);
    for (Array* array : chains_) set_formula(*array, "i / 2", msg("guess-parents"));
  }

 private:
  static void set(Array& array, Contents contents, Message reason) {
    array.contents = contents;
    array.contents_reason = std::move(reason);
  }

  static void set_formula(Array& array, Formula element, Message reason) {
    array.bound = std::move(element);
    set(array, Contents::Custom, std::move(reason));
  }

  static bool holds_integers(const Array& array) {
    return !array.parts.empty() && std::ranges::none_of(array.parts, [](const Array::Part& part) {
      return part.narrow || lang::is_float(part.scalar);
    });
  }

  [[nodiscard]] Array* array_at(AtomId id) const {
    const Atom& atom = usage_.atoms[id];
    if (atom.kind == Atom::Kind::Input) return plan_.array(usage_.inputs[atom.index].name);
    if (atom.kind != Atom::Kind::Global) return nullptr;
    Array* array = plan_.array(instance_.program().globals[atom.index].name);
    return array != nullptr && array->symbol ? array : nullptr;
  }

  // The array of whole numbers that a value was loaded from, or null.
  [[nodiscard]] Array* source_of(AtomId id) const {
    const Atom& atom = usage_.atoms[id];
    Array* array = atom.kind == Atom::Kind::Data ? array_at(atom.index) : nullptr;
    return array != nullptr && holds_integers(*array) ? array : nullptr;
  }

  void choose_numbers(Array& array) const {
    const std::string& name = array.name;
    const Message by_name = msg("guess-by-name");
    const bool integers = holds_integers(array);
    if (array.is_generator() && !array.parts.empty())
      return set_formula(array, "(i + 1) * 2654435761u % 4294944443u", msg("guess-seeded"));
    if (array.parts.empty() || (array.written && !array.read))
      return set(array, Contents::Zeros, msg("guess-output"));
    if (array.written && has_word(name, "out* result* sum* count* total* hist* bins acc* dst "))
      return set(array, Contents::Zeros, msg("guess-accumulator"));
    if (array.type == "bool" || (integers && has_word(name, "flag* valid keep visited pred* ")))
      return set(array, Contents::Flags, by_name);
    if (array.type == "char" && plan_.extent_count() == 0 && (usage_.indices & kThreads) == 0)
      return set_formula(array, "i % 12 < 11 ? 'a' + i % 12 : 0", msg("guess-string"));
    if (array.type == "char") return set(array, Contents::Letters, msg("guess-text"));
    if (has_word(name, "sorted ") || has_word(instance_.name, "merge* *search bound "))
      return set(array, Contents::Ascending, by_name);
    const bool overflows = usage_.calls("exp* __exp* pow* __pow* log* __log* a*sf a*nf ") ||
                           (array.parts[0].narrow && (usage_.indices & kRounds) != 0);
    if (!integers && overflows) return set(array, Contents::Fractions, msg("guess-small-numbers"));
    set(array, Contents::Digits, msg("guess-input"));
  }

  // A size by its name, or else a new one.
  Formula size_called(std::string_view words, const std::string& otherwise, int64_t value) {
    for (const Size& size : plan_.sizes) {
      if (has_word(size.name, words)) return size.name;
    }
    const std::string name = usage_.free_name(otherwise);
    if (!plan_.has(name)) {
      plan_.sizes.push_back({.name = name,
                             .role = Size::Role::Small,
                             .value = value,
                             .reason = msg("guess-no-parameter")});
    }
    return name;
  }

  // `for (j = starts[row]; j < starts[row + 1]; j++)`
  void find_offsets(const Test& test) {
    Array* from = nullptr;
    Array* until = nullptr;
    for (const Term& term : test.varying.terms()) {
      if (term.atoms.size() == 1 && source_of(term.atoms[0]) != nullptr)
        (term.factor > 0 ? from : until) = source_of(term.atoms[0]);
    }
    if (until == nullptr || !usage_.depends(test.varying, kRounds)) return;
    if (from == nullptr && !has_word(until->name, "*ptr *ptrs offset* start* ")) return;
    if (from != nullptr && from != until) return;
    until->bound = size_called("nnz* *edges nonzero* entries ", "entries", 200);
    set(*until, Contents::Offsets, msg("guess-offsets"));
  }

  // `for (j = 0; j < lengths[row]; j++) x[row * longest + j]`
  void find_row_lengths(const Test& test) {
    const auto counter = usage_.part(test.varying, kRounds).atom();
    const auto limit = (Polynomial() - usage_.part(test.varying, kData)).atom();
    Array* lengths = counter && limit ? source_of(*limit) : nullptr;
    if (lengths == nullptr || lengths->contents == Contents::Offsets) return;
    for (const Indexing& each : usage_.indexings) {
      const Polynomial step = each.offset.coefficient(*counter);
      Array* array = array_at(each.array);
      if (array == nullptr || step.empty()) continue;
      const Input* longest = usage_.next_stride(each.offset, usage_.stride_of(step.terms()[0]));
      array->unsure |= longest == nullptr;
      if (longest == nullptr) continue;
      set_formula(*lengths, longest->name + " - i % " + longest->name, msg("guess-row-lengths"));
    }
  }

  // With a size that is built in, `i <= 1000` would otherwise be taken at its word.
  void find_constant_length(const Test& test) {
    const int64_t size = test.bound.constant().value_or(0);
    if (!test.inclusive || size < 16 || size > INT32_MAX / 2 || size % 2 != 0 ||
        !usage_.depends(test.varying, kBlocks))
      return;
    for (const Indexing& each : usage_.indexings) {
      Array* array = array_at(each.array);
      if (array == nullptr || array->symbol) continue;
      const Polynomial row = test.varying * Polynomial::number(size * each.element);
      if (each.offset == test.varying * Polynomial::number(each.element)) {
        array->length = std::to_string(size);
      } else if (each.offset.where([&](const Term& term) { return term.factor > each.element; }) ==
                 row) {
        array->length = std::to_string(size * size);
      } else {
        continue;
      }
      array->length_reason = msg("guess-guarded-length");
    }
  }

  // `if (i < n) x[i] = 0`
  void find_guard(const Test& test) {
    const Input* bound = usage_.input(test.bound);
    if (bound == nullptr || !usage_.depends(test.varying, kThreads)) return;
    for (const Indexing& each : usage_.indexings) {
      Array* array = array_at(each.array);
      if (array != nullptr && each.offset == test.varying * Polynomial::number(each.element))
        array->guard = bound->name;
    }
  }

  [[nodiscard]] bool is_indexed_directly(AtomId array) const {
    return std::ranges::any_of(usage_.indexings, [&](const Indexing& each) {
      return each.array == array && usage_.depends(each.offset, kThreads | kBlocks) &&
             !usage_.depends(each.offset, kData);
    });
  }

  // As `count` is in `out[(*count)++] = x`.
  static bool is_cursor(const Array& array) {
    return array.written && array.contents == Contents::Zeros;
  }

  // How many values an index from `source` may have, where nothing in the code says.
  Formula open_bound(const Indexing& indexing, const Array& source, bool counts) {
    constexpr std::string_view kWords = "*bins *buckets *classes vocab* v *embeddings *labels ";
    const Size* first = nullptr;
    for (const Test& test : usage_.tests) {
      if (first == nullptr && usage_.depends(test.varying, kThreads | kBlocks))
        first = size_in(usage_, test.bound, plan_);
    }
    if (first == nullptr && plan_.extent_count() > 0) first = plan_.extents()[0];
    // The length of a table's rows says nothing of their number.
    const auto is_row_length = [&](const Input& input) {
      return usage_.involves(usage_.part(indexing.offset, kData), input.atom) &&
             plan_.size(input.name) == first;
    };
    if (std::ranges::any_of(usage_.inputs, is_row_length)) first = nullptr;
    if (first != nullptr && is_indexed_directly(indexing.array)) return first->name;
    for (const Input& input : usage_.inputs) {
      if (plan_.size(input.name) != nullptr && plan_.size(input.name) != first &&
          (has_word(input.name, kWords) || !input.used) && !has_word(input.name, "nnz* *edges "))
        return input.name;
    }
    if (indexing.capacity != 0) return std::to_string(indexing.capacity / indexing.element);
    if (source.element_size == 1 && source.type != "bool") return "256";
    if (counts) return size_called(kWords, "bins", 16);
    return first != nullptr ? first->name : size_called(kWords, "choices", 64);
  }

  void find_indices(const Indexing& indexing) {
    Array* target = array_at(indexing.array);
    for (const Term& term : indexing.offset.terms()) {
      for (const AtomId atom : term.atoms) {
        const Atom& made = usage_.atoms[atom];
        const Polynomial row = indexing.offset.coefficient(atom);
        if (made.kind == Atom::Kind::Remainder && usage_.depends(made.a, kData))
          give_length(indexing, row, usage_.formula_of(made.b));
        Array* source = source_of(atom);
        if (source == nullptr || source->contents == Contents::Letters || is_cursor(*source))
          continue;
        if (source->contents < Contents::Indices) choose_indices(indexing, term, atom, *source);
        if (source == target) {
          chains_.push_back(source);
          continue;
        }
        if (usage_.next_stride(indexing.offset, usage_.stride_of(term)) == nullptr)
          give_length(indexing, row, source->bound);
      }
    }
  }

  void choose_indices(const Indexing& indexing, const Term& term, AtomId index, Array& source) {
    const Array* target = array_at(indexing.array);
    const bool counts = std::ranges::any_of(usage_.indexings,
                                            [&](const Indexing& each) {
                                              return each.array == indexing.array && each.writes;
                                            }) &&
                        (target == nullptr || target->read);
    source.bound.clear();
    for (const Test& test : usage_.tests) {
      if (test.varying == Polynomial::of(index) && test.bound.constant().value_or(2) > 1)
        source.bound = usage_.formula_of(test.bound).value_or("");
    }
    const Input* columns = usage_.next_stride(indexing.offset, usage_.stride_of(term));
    if (source.bound.empty() && columns != nullptr) source.bound = columns->name;
    if (source.bound.empty()) source.bound = open_bound(indexing, source, counts);
    const bool scatters = indexing.writes && !counts;
    set(source, scatters ? Contents::Permutation : Contents::Indices, msg("guess-indices"));
  }

  // The array has a row of this many bytes for each value of the index.
  void give_length(const Indexing& indexing, const Polynomial& row,
                   const std::optional<Formula>& rows) {
    Array* target = array_at(indexing.array);
    if (target == nullptr || !target->length.empty() || !rows || row.terms().size() != 1) return;
    Term elements = row.terms()[0];
    if (elements.factor <= 0 || elements.factor % indexing.element != 0) return;
    elements.factor /= indexing.element;
    const auto width = usage_.formula_of(Polynomial(elements));
    // With rows of one element, anything more in the index picks one array of several.
    const bool alone =
        usage_.part(indexing.offset, kVarying) == usage_.part(indexing.offset, kData);
    if (!width || (*width == "1" && !alone && !follows_offsets(indexing))) return;
    target->length = times(*rows, *width);
    target->length_reason = msg("guess-indexed");
    if (target->written && target->read && !is_indexed_directly(indexing.array))
      set(*target, Contents::Zeros, msg("guess-accumulator"));
  }

  [[nodiscard]] bool follows_offsets(const Indexing& indexing) const {
    return std::ranges::any_of(indexing.offset.terms(), [&](const Term& term) {
      const Array* source = term.atoms.size() == 1 ? source_of(term.atoms[0]) : nullptr;
      return source != nullptr && source->contents == Contents::Offsets;
    });
  }

  const Instance& instance_;
  const Usage& usage_;
  Plan& plan_;
  std::vector<Array*> chains_;  // those that index themselves
};

}  // namespace

void plan_contents(const Instance& instance, const Usage& usage, Plan& plan) {
  ContentsPlanner(instance, usage, plan).run();
}

}  // namespace warpwalk::harness
