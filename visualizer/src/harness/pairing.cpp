// `add` and `multiply` may share their parameters, so the names or a hint must say more.
#include "harness/pairing.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "harness/formula.h"
#include "harness/names.h"
#include "lang/name_list.h"

namespace warpwalk::harness {
namespace {

constexpr std::string_view kReferenceWords =
    "cpu host ref reference gold golden expected serial sequential seq naive baseline simple "
    "basic ";
// Words that tell versions of one job apart.
constexpr std::string_view kVersionWords =
    "gpu cuda device dev kernel on v version tiled tile tiling shared smem gmem global mem memory "
    "fast faster opt optimi* better improved coalesc* uncoalesced unroll* vectori* vec warp "
    "shuffle "
    "shfl atomic privat* coarse* padded stride grid strided parallel interleaved blocked my new "
    "old "
    "no bank conflict* free online fused ";

// What is left of a name without those words and a version's number.
std::string job_of(const std::string& name) {
  std::vector<std::string> words = words_of(name.substr(name.rfind(':') + 1));
  const auto is_version = [](const std::string& word) {
    return lang::is_listed(word, kReferenceWords) || lang::is_listed(word, kVersionWords);
  };
  if (words.size() > 1 && number_in(words.back()) && is_version(words[words.size() - 2]))
    words.pop_back();
  std::erase_if(words, is_version);
  return joined(words, "");
}

bool name_one_job(const std::string& a, const std::string& b) {
  std::string first = job_of(a);
  std::string second = job_of(b);
  // `reduce1` and `reduce2`, but not `relu` and `relu6`, nor `l1` and `l2`.
  const auto is_numbered = [](const std::string& job) {
    return job.size() > 4 && number_in(job.substr(job.size() - 1));
  };
  if (is_numbered(first) && is_numbered(second)) {
    first.pop_back();
    second.pop_back();
  }
  // `naive` and `tiled` are versions too, but `kernel1` and `kernel2` may be anything.
  const auto is_blank = [](const std::string& name) {
    return without_words(name, "kernel my 0* 1* 2* 3* 4* 5* 6* 7* 8* 9* ").empty();
  };
  return first == second && !is_blank(a) && !is_blank(b);
}

std::string bare_type(const std::string& type) {
  std::string bare = substituted(type, [](const std::string& word) {
    if (lang::is_listed(word, "const volatile unsigned ")) return std::string();
    return word == "long" ? "int" : word;
  });
  std::erase(bare, ' ');
  return bare;
}

// For each parameter of a plain function, the place of the kernel's that it stands for: the same
// place, or else the one of the same name. It may return what one more of the kernel's points to.
struct Correspondence {
  std::vector<size_t> places;
  std::optional<size_t> returned;
};

std::optional<Correspondence> correspondence(const lang::Definition& function,
                                             const lang::Definition& other) {
  const auto& ours = function.parameters;
  Correspondence found;
  if (have_same_parameters(function, other)) {
    for (size_t place = 0; place < ours.size(); ++place) found.places.push_back(place);
    return found;
  }
  if (other.kernel || other.parameters.empty()) return std::nullopt;
  const auto plain = [](const std::string& name) { return without_words(name, "d h dev host "); };
  for (const auto& theirs : other.parameters) {
    const auto same = std::ranges::find_if(ours, [&](const auto& each) {
      return bare_type(each.type) == bare_type(theirs.type) &&
             plain(each.name) == plain(theirs.name);
    });
    if (same == ours.end()) return std::nullopt;
    found.places.push_back(same - ours.begin());
  }
  for (size_t place = 0; place < ours.size(); ++place) {
    if (std::ranges::count(found.places, place) == 1) continue;
    if (found.returned || bare_type(ours[place].type) != bare_type(other.result) + "*")
      return std::nullopt;
    found.returned = place;
  }
  return found;
}

class Pairer {
 public:
  Pairer(const Subject& subject, const lang::Definition& function, Plan plan)
      : subject_(subject), function_(function), plan_(std::move(plan)) {}

  Plan& plan() { return plan_; }

  bool add_host_function(const lang::Definition& other) {
    const Instance instance = instantiate(subject_, other);
    if (!instance.compilation.accepted || !plan_.setup.empty()) return false;
    const Correspondence match = correspondence(function_, other).value_or(Correspondence{});
    reference_.call = {.function = instance.name, .on_host = true};
    for (const size_t place : match.places)
      reference_.call.arguments.push_back(plan_.call.arguments[place]);
    if (match.returned) {
      Array* total = plan_.array(plan_.call.arguments[*match.returned]);
      if (total == nullptr || total->length != "1") return false;
      take_output(*total, total->read);
      reference_.returned = total->name;
    }
    const Usage& usage = instance.usage;
    for (const Input& input : usage.inputs) {
      Array* array = plan_.array(reference_.call.arguments[input.parameter]);
      if (array == nullptr) continue;
      bool read = false;
      bool written = false;
      for (const Indexing& each : usage.indexings) {
        read |= each.array == input.atom && each.reads;
        written |= each.array == input.atom && each.writes;
      }
      // A result for each block is a step on the way to the reference's.
      if (written && depends_on_launch(plan_, array->length)) return false;
      if (written) take_output(*array, read);
      // A kernel that stops short must not cut the reference short.
      if (array->length.find_first_of("/-") != std::string::npos &&
          !depends_on_launch(plan_, array->length) && plan_.extent_count() == 1 &&
          mentions(array->length, plan_.extents()[0]->name) &&
          array->length.find('*') == std::string::npos &&
          array->length.find('+') == std::string::npos)
        array->length = plan_.extents()[0]->name;
    }
    // It may write them through a library call.
    for (Array& array : plan_.arrays) {
      if (outputs_.empty() && array.written && !depends_on_launch(plan_, array.length))
        take_output(array, true);
    }
    return finish(other, usage);
  }

  bool add_kernel(const Entry& other) {
    const Plan& theirs = other.plan;
    if (!plan_.setup.empty() || !theirs.setup.empty() || !theirs.call.launch) return false;
    for (size_t i = 0; i < theirs.call.arguments.size(); ++i)
      names_[theirs.call.arguments[i]] = plan_.call.arguments[i];
    for (const Size& size : theirs.sizes) {
      Size* ours = names_.contains(size.name) ? plan_.size(names_[size.name]) : nullptr;
      if (ours == nullptr) continue;
      ours->multiple = std::lcm(ours->multiple, size.multiple);
      ours->tile = std::lcm(ours->tile, size.tile);
      ours->power_of_two |= size.power_of_two;
      ours->min = std::max(ours->min, size.min);
      ours->max = std::min(ours->max, size.max);
      ours->capped |= size.capped;
      if (ours->min > ours->max || ours->multiple > ours->max) return false;
      if (ours->fixed()) ours->value = ours->min;
    }
    reference_.call = {.function = theirs.call.function,
                       .arguments = plan_.call.arguments,
                       .launch = theirs.call.launch};
    Launch& launch = *reference_.call.launch;
    for (Formula& axis : launch.grid) axis = translated(theirs, axis);
    for (Formula& axis : launch.block) axis = translated(theirs, axis);
    launch.shared = translated(theirs, launch.shared);

    for (const Array& array : theirs.arrays) {
      Array* ours = plan_.array(array.symbol ? array.name : names_[array.name]);
      if (ours == nullptr || !match_lengths(*ours, theirs, array)) return false;
      if (array.written) take_output(*ours, array.read);
    }
    return finish(*other.definition, instantiate(subject_, *other.definition).usage);
  }

 private:
  static bool depends_on_launch(const Plan& plan, const Formula& formula) {
    const auto is_in = [&](const Formula& axis) { return mentions(formula, axis); };
    return plan.call.launch && (std::ranges::any_of(plan.call.launch->grid, is_in) ||
                                std::ranges::any_of(plan.call.launch->block, is_in));
  }

  // In terms of our own plan's parameters, and of numbers for the rest.
  Formula translated(const Plan& theirs, const Formula& formula, int depth = 0) {
    return substituted(formula, [&](const std::string& name) {
      if (names_.contains(name)) return names_[name];
      if (const Size* size = theirs.size(name)) return std::to_string(size->value);
      const Scalar* scalar = depth < 4 ? theirs.scalar(name) : nullptr;
      if (scalar == nullptr) return name;
      const Formula value = translated(theirs, scalar->value, depth + 1);
      return name == formula ? value : bracketed(value);
    });
  }

  // Lengths that follow from the launches mean the same only if the launches are the same.
  bool match_lengths(Array& ours, const Plan& theirs, const Array& array) {
    const Formula length = translated(theirs, array.length);
    if (ours.margin != array.margin) return false;
    if (!depends_on_launch(plan_, ours.length) && !depends_on_launch(theirs, array.length)) {
      if (length != ours.length)
        ours.length =
            "(" + length + " > " + ours.length + " ? " + length + " : " + ours.length + ")";
      return true;
    }
    Values values;
    for (Size& size : plan_.sizes) {
      if (size.role == Size::Role::Extent) values[size.name] = size.allowed(7 * size.tile + 1);
      if (size.role != Size::Role::Extent && depends_on_launch(plan_, size.name))
        size.fix(size.value);
    }
    return evaluate(length, plan_, values) == evaluate(ours.length, plan_, values);
  }

  void take_output(Array& array, bool read) {
    if (!array.is_plain() || (array.parts[0].narrow && array.element_size == array.parts.size())) {
      array.written = true;
      return;
    }
    const bool pure = !read || !array.read;
    if (pure && !array.stated) {
      array.contents = read || array.read ? Contents::Zeros : Contents::Poison;
      array.contents_reason = msg(read || array.read ? "guess-accumulator" : "guess-poison");
    }
    array.written = true;
    outputs_.push_back(&array);
  }

  bool finish(const lang::Definition& other, const Usage& theirs) {
    // Beside a true output, an input that is written is only a place to work in.
    const auto is_result = [](const Array* array) {
      return array->contents == Contents::Zeros || array->contents == Contents::Poison;
    };
    const bool has_result = std::ranges::any_of(outputs_, is_result);
    for (const Array* array : outputs_) {
      if (!has_result || is_result(array)) reference_.arrays.push_back(array->name);
    }
    if (reference_.arrays.empty()) return false;
    // Negative numbers show up a maximum that starts at 0, where they can do no harm.
    const Usage& ours = instantiate(subject_, function_).usage;
    constexpr std::string_view kPartial =
        "sqrt* rsqrt* __fsqrt* __frsqrt* log* __log* pow* __pow* __fdiv* __frcp* ";
    if (!ours.divides_data && !theirs.divides_data && !ours.calls(kPartial) &&
        !theirs.calls(kPartial)) {
      for (Array& array : plan_.arrays) {
        if (array.contents == Contents::Digits && !array.stated &&
            lang::is_float(array.parts[0].scalar))
          array.contents = Contents::Signed;
      }
    }
    reference_.span = other.span;
    plan_.reference = reference_;
    return true;
  }

  const Subject& subject_;
  const lang::Definition& function_;
  Plan plan_;
  Reference reference_;
  std::map<std::string, Formula> names_;  // ours, by the other kernel's
  std::vector<Array*> outputs_;
};

}  // namespace

bool have_same_parameters(const lang::Definition& a, const lang::Definition& b) {
  const auto type = [](const lang::Definition::Parameter& each) { return bare_type(each.type); };
  return !a.parameters.empty() && std::ranges::equal(a.parameters, b.parameters, {}, type, type);
}

std::optional<Pairing> pair_up(const Subject& subject, const lang::Definition& function,
                               const Plan& plan, const std::vector<Entry>& entries) {
  const Hint* hint = find_hint(subject.hints, function, Hint::Kind::Compare);
  const auto entry_of = [&](const lang::Definition& other) {
    const auto found = std::ranges::find(entries, &other, &Entry::definition);
    return found != entries.end() ? &*found : nullptr;
  };
  // Of two kernels, the earlier is the reference, unless only the later is called one.
  const auto standing = [](const lang::Definition& each) {
    return std::pair(!each.kernel ? 0 : (has_word(each.name, kReferenceWords) ? 1 : 2),
                     each.span.begin);
  };
  std::vector<const lang::Definition*> others;
  size_t rivals = 0;
  const lang::Definition* unmatched =
      nullptr;  // by its name a reference, but not by its parameters
  for (const lang::Definition& other : subject.inventory->definitions) {
    if (&other == &function || other.launches) continue;
    if (!correspondence(function, other)) {
      if (!other.kernel && has_word(other.name, kReferenceWords) &&
          name_one_job(function.name, other.name))
        unmatched = &other;
      continue;
    }
    rivals += entry_of(other) != nullptr && entry_of(other)->state != Entry::State::Waiting ? 1 : 0;
    const bool usable = !other.kernel || (entry_of(other) != nullptr &&
                                          entry_of(other)->state == Entry::State::Clean);
    if (usable && (hint != nullptr ? other.name == hint->value
                                   : !other.kernel || standing(other) < standing(function)))
      others.push_back(&other);
  }
  std::ranges::stable_sort(others, {},
                           [&](const lang::Definition* each) { return standing(*each); });
  auto chosen = std::ranges::find_if(others, [&](const lang::Definition* other) {
    // The only plain function beside the only kernel has no other reason to be there.
    return hint != nullptr || name_one_job(function.name, other->name) ||
           (!other->kernel && rivals == 0 &&
            (others.size() == 1 || has_word(other->name, kReferenceWords)));
  });
  const bool tentative = chosen == others.end();
  const auto not_compared = [&](const std::string& name) {
    const Message why =
        msg("compare-impossible", {{"function", function.name}, {"reference", name}});
    Pairing unpaired{plan};
    // A comment for every kernel need not suit each of them.
    if (hint != nullptr && (!hint->function.empty() || entries.size() == 1)) {
      unpaired.plan.questions.push_back({.span = hint->span, .message = why});
    } else {
      unpaired.plan.notes.push_back(why);
    }
    return unpaired;
  };
  if (tentative && hint != nullptr && hint->value != "nothing" && hint->value != function.name)
    return not_compared(hint->value);
  if (tentative && hint == nullptr && unmatched != nullptr) return not_compared(unmatched->name);
  if (tentative && (others.size() != 1 || rivals > 1)) return std::nullopt;
  const lang::Definition& other = tentative ? *others[0] : **chosen;

  Pairer pairer(subject, function, plan);
  if (other.kernel ? pairer.add_kernel(*entry_of(other)) : pairer.add_host_function(other)) {
    pairer.plan().reference->reason =
        msg(hint != nullptr ? "guess-stated" : "guess-same-parameters");
    return Pairing{std::move(pairer.plan()), tentative};
  }
  if (tentative) return std::nullopt;
  return not_compared(other.name);
}

}  // namespace warpwalk::harness
