// Reading hints, writing them into the source, and obeying them.
#include "harness/hints.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <set>
#include <utility>

#include "device/gpus.h"
#include "harness/formula.h"
#include "lang/name_list.h"

namespace warpwalk::harness {
namespace {

using HintKind = Hint::Kind;

// What stands around a hint's value, after its name if it has one.
struct HintForm {
  std::string_view before;
  std::string_view after;
  bool named = true;
};

// By kind.
constexpr std::array<HintForm, 6> kHintForms = {{
    {"=", ""},
    {"has", "elements"},
    {"holds", ""},
    {"is", ""},
    {"compare with", "", false},
    {"run", "", false},
}};

constexpr std::string_view kFileWord = "file ";

// By Contents, but for File. Those that end with a space go on with the bound.
constexpr std::array<std::string_view, 13> kContentsWords = {
    "digits",         "signed digits", "fractions", "zeros",          "ones",
    "flags",          "letters",       "ascending", "indices below ", "permutation below ",
    "offsets until ", "poison",        ""};

std::string_view without_blanks(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

bool take_words(std::string_view& text, std::string_view words) {
  if (!text.starts_with(words)) return false;
  if (is_name(words.substr(words.size() - 1)) && text.size() > words.size() &&
      is_name(text.substr(words.size() - 1, 2)))
    return false;
  text = without_blanks(text.substr(words.size()));
  return true;
}

// The name in `file "photo.ppm"`, or nothing. The quotes may be left out, or be an editor's.
std::string_view file_named_in(std::string_view value) {
  if (!value.starts_with(kFileWord)) return {};
  value = without_blanks(value.substr(kFileWord.size()));
  for (const std::string_view quote : {"\"", "'", "“", "”"}) {
    if (value.starts_with(quote)) value.remove_prefix(quote.size());
    if (value.ends_with(quote)) value.remove_suffix(quote.size());
  }
  return value.find('"') == std::string_view::npos ? value : std::string_view();
}

bool is_meant_for(const Hint& hint, const lang::Definition& function) {
  return hint.function.empty() || hint.function == function.name;
}

class HintedPlan {
 public:
  HintedPlan(const lang::Definition& function, Plan& plan) : function_(function), plan_(plan) {}

  // These return whether the plan has something of that name, to which it can be done.
  bool obey(const Hint& hint) {
    // The host program's name for it may have had to differ.
    const std::string name = plan_.has(hint.name + "_") ? hint.name + "_" : hint.name;
    if (hint.kind == HintKind::Value) return set_value(name, hint.value);
    if (hint.kind == HintKind::Rule) return set_rule(plan_.size(name), hint.value);
    Array* array = plan_.array(name);
    if (array == nullptr) return false;
    if (hint.kind == HintKind::Contents) {
      set_contents(*array, hint.value, hint.span);
    } else if (!array->symbol) {
      array->length = hint.value;
      array->unsure = false;
      array->length_stated = true;
      array->length_reason = stated_;
    }
    return true;
  }

 private:
  bool set_value(const std::string& name, const std::string& value) {
    const bool asked = std::erase_if(plan_.questions, [&](const Question& question) {
                         return question.name == name;
                       }) != 0;
    if (plan_.call.launch && (name == "block" || name == "grid")) {
      Launch& launch = *plan_.call.launch;
      std::vector<Formula>& axes = name == "block" ? launch.block : launch.grid;
      const std::vector<std::string> parts = split_at_commas(value);
      for (size_t i = 0; i < std::max(parts.size(), axes.size()); ++i) {
        const std::string part = i < parts.size() ? parts[i] : "1";
        if (i == axes.size()) axes.push_back(part);
        set_number(axes[i], part);
      }
      return parts.size() <= 3;
    }
    if (set_number(name, value)) return true;
    // A tensor's description went into the draft.
    if (const Array* array = plan_.array(name)) return !array->dtype.empty();
    const auto& parameters = function_.parameters;
    const auto found = std::ranges::find(parameters, name, &lang::Definition::Parameter::name);
    if (!asked || found == parameters.end()) return false;
    plan_.call.arguments[found - parameters.begin()] = value;
    return true;
  }

  bool set_number(const std::string& name, const std::string& value) {
    if (Scalar* scalar = plan_.scalar(name)) {
      scalar->value = value;
      scalar->reason = stated_;
      return true;
    }
    Size* size = plan_.size(name);
    if (size == nullptr) return false;
    const int64_t number = number_in(value).value_or(0);
    if (number == 0 || number > INT32_MAX) {
      plan_.derive(name, value, stated_);
      return true;
    }
    size->reason = stated_;
    size->stated = true;
    size->value = number;
    size->max = std::max(size->max, number);
    size->min = std::min(size->min, number);
    if (size->role != Size::Role::Extent) size->fix(number);
    return true;
  }

  bool set_rule(Size* size, std::string_view rule) {
    if (size == nullptr) return false;
    const int64_t multiple = number_in(rule.substr(rule.rfind(' ') + 1)).value_or(0);
    if (rule.find("multiple") != std::string::npos && multiple > 0 && multiple <= 1 << 20) {
      size->multiple = multiple;
      size->tile = std::lcm(size->tile, multiple);
      size->max = std::max(size->max, 4 * multiple);
    } else if (rule.find("power") != std::string::npos) {
      size->power_of_two = true;
    } else if (rule.starts_with("any")) {
      size->multiple = 1;
      size->power_of_two = false;
    } else {
      return false;
    }
    if (size->value != 0) size->value = size->allowed(size->value);
    size->reason = stated_;
    plan_.notes.clear();
    return true;
  }

  void set_contents(Array& array, std::string_view value, lang::Span span) const {
    array.contents_reason = stated_;
    array.wanted_file = file_named_in(value);
    array.wanted_at = span;
    if (!array.wanted_file.empty()) return;
    if (value == "zeroes") value = "zeros";
    const auto words = std::ranges::find_if(kContentsWords, [&](std::string_view each) {
      return each.empty() || (each.ends_with(' ') ? value.starts_with(each) : value == each);
    });
    array.contents = static_cast<Contents>(words - kContentsWords.begin());
    array.bound = value.substr(words->size());
    array.stated = true;
  }

  const lang::Definition& function_;
  Plan& plan_;
  Message stated_ = msg("guess-stated");
};

// Only what is written out as a number can be judged here.
bool is_bad_count(const std::string& value, int64_t least) {
  const bool numeral = value.find_first_not_of("0123456789.- ") == std::string::npos &&
                       value.find('-', 1) == std::string::npos &&
                       value.find_first_of("0123456789") != std::string::npos;
  const int64_t number = number_in(without_blanks(value)).value_or(-1);
  return numeral && (number < least || number > INT32_MAX);
}

bool leads_to(const Plan& plan, const Formula& formula, const std::string& name,
              std::set<const Scalar*>& seen) {
  return mentions(formula, name) || std::ranges::any_of(plan.scalars, [&](const Scalar& each) {
           return mentions(formula, each.name) && seen.insert(&each).second &&
                  leads_to(plan, each.value, name, seen);
         });
}

// What is wrong with a hint's value, if anything.
Message fault_in(const Hint& hint, const Plan& plan) {
  const Size* size = hint.kind == HintKind::Value ? plan.size(hint.name) : nullptr;
  const bool shape = hint.kind == HintKind::Value && plan.call.launch &&
                     (hint.name == "block" || hint.name == "grid");
  if (size != nullptr || shape || (hint.kind == HintKind::Length && plan.has(hint.name))) {
    const int64_t least = size != nullptr && !shape && size->role == Size::Role::Small ? 0 : 1;
    for (const std::string& part : split_at_commas(hint.value)) {
      if (is_bad_count(part, least))
        return msg("hint-not-a-count", {{"name", hint.name}, {"value", part}});
    }
  }
  if (shape && hint.name == "block") {
    double threads = 1;
    for (const std::string& part : split_at_commas(hint.value))
      threads *= static_cast<double>(number_in(without_blanks(part)).value_or(1));
    if (threads > device::kThreadsPerBlock)
      return msg("hint-block-too-large", {{"limit", device::kThreadsPerBlock}});
  }
  std::set<const Scalar*> seen;
  const bool circular = hint.kind == HintKind::Value && plan.array(hint.name) == nullptr &&
                        plan.has(hint.name) && leads_to(plan, hint.value, hint.name, seen);
  return circular ? msg("hint-circular", {{"name", hint.name}}) : Message();
}

// A hint for all the functions need only suit one of them.
bool may_suit_another(const lang::Inventory& inventory, const lang::Definition& function,
                      const Hint& hint) {
  return hint.function.empty() &&
         std::ranges::any_of(inventory.definitions, [&](const lang::Definition& other) {
           const auto is_it = [&](const auto& parameter) { return parameter.name == hint.name; };
           return &other != &function &&
                  (std::ranges::any_of(other.parameters, is_it) ||
                   std::ranges::any_of(other.template_parameters, is_it) ||
                   (other.kernel && lang::is_listed(hint.name, "block* grid* shared_bytes ")));
         });
}

}  // namespace

std::optional<Hint> parse_hint(const lang::Annotation& annotation) {
  std::string_view text = annotation.text;
  text = text.substr(0, text.find("//"));
  Hint hint{.span = annotation.span};
  if (take_words(text, "(")) {
    const size_t close = text.find(')');
    if (close == std::string_view::npos) return std::nullopt;
    hint.function = without_blanks(text.substr(0, close));
    text = without_blanks(text.substr(close + 1));
  }
  if (!take_words(text, ":") && !take_words(text, "：")) return std::nullopt;
  if (text.ends_with(';') || text.ends_with('.')) text.remove_suffix(1);
  if (text.find_first_of(";#\\\n") != std::string_view::npos) return std::nullopt;

  for (const HintForm& form : kHintForms) {
    const std::string_view name = text.substr(0, form.named ? text.find_first_of(" \t=") : 0);
    std::string_view rest = without_blanks(text.substr(name.size()));
    if ((form.named && !is_name(name)) || !take_words(rest, form.before)) continue;
    for (const std::string_view ending :
         {form.after, form.after.substr(0, form.after.size() - 1)}) {
      if (rest.ends_with(ending))
        rest = without_blanks(rest.substr(0, rest.size() - ending.size()));
    }
    // No expression ends with two words, so the last is a misspelling of the form's own.
    const size_t gap = rest.rfind(' ');
    const bool misspelt = !form.after.empty() && gap != std::string_view::npos &&
                          is_name(rest.substr(gap + 1)) &&
                          is_name("_" + std::string(1, rest[gap - 1]));
    if (rest.empty() || misspelt) return std::nullopt;
    hint.kind = static_cast<HintKind>(&form - kHintForms.data());
    if (rest.find('"') != std::string_view::npos &&
        (hint.kind != HintKind::Contents || file_named_in(rest).empty()))
      return std::nullopt;
    hint.name = name;
    hint.value = rest;
    return hint;
  }
  return std::nullopt;
}

std::string comment_of(const Hint& hint) {
  const HintForm& form = kHintForms[static_cast<size_t>(hint.kind)];
  std::vector<std::string> words = {
      "// harness" + (hint.function.empty() ? "" : "(" + hint.function + ")") + ":", hint.name,
      std::string(form.before), hint.value, std::string(form.after)};
  std::erase(words, "");
  std::string comment = joined(words, " ");
  // Whatever was typed, it stays one comment.
  std::ranges::replace_if(comment, [](char c) { return c == '\n' || c == '\r' || c == '\\'; }, ' ');
  return comment;
}

std::string spelling_of(Contents contents, const Formula& bound) {
  if (contents == Contents::File) return std::string(kFileWord) + '"' + bound + '"';
  const std::string_view words = kContentsWords[static_cast<size_t>(contents)];
  return std::string(words) + (words.empty() || words.ends_with(' ') ? bound : "");
}

std::string spelling_of(const Size& size) {
  if (size.power_of_two) return "a power of two";
  if (size.multiple == 1) return "any size";
  return "a multiple of " + std::to_string(size.multiple);
}

std::string with_hint(const lang::Inventory& inventory, const lang::Definition& function,
                      const Hint& hint) {
  std::string text = inventory.text;
  const std::string comment = hint.value.empty() ? "" : comment_of(hint);
  for (auto each = inventory.annotations.rbegin(); each != inventory.annotations.rend(); ++each) {
    const std::optional<Hint> old = parse_hint(*each);
    if (!old || old->kind != hint.kind || old->name != hint.name ||
        (hint.kind != HintKind::Run && !is_meant_for(*old, function)))
      continue;
    const lang::Span span = old->span;
    const bool whole_line = comment.empty() && (span.begin == 0 || text[span.begin - 1] == '\n');
    return text.replace(span.begin, span.end - span.begin + (whole_line ? 1 : 0), comment);
  }
  return comment.empty() ? text : text.insert(function.above.begin, comment + "\n");
}

const Hint* find_hint(const std::vector<Hint>& hints, const lang::Definition& function,
                      Hint::Kind kind, std::string_view name) {
  const Hint* last = nullptr;
  for (const Hint& hint : hints) {
    if (hint.kind == kind && hint.name == name && is_meant_for(hint, function)) last = &hint;
  }
  return last;
}

void apply_hints(const lang::Inventory& inventory, const lang::Definition& function, Plan& plan) {
  const auto ask = [&](lang::Span span, Message message) {
    plan.questions.push_back({.span = span, .message = std::move(message)});
  };
  const auto is_defined = [&](const std::string& name) {
    return std::ranges::count(inventory.definitions, name, &lang::Definition::name) != 0;
  };
  const auto is_runnable = [&](const std::string& name) {
    return std::ranges::any_of(inventory.definitions, [&](const lang::Definition& each) {
      return each.name == name &&
             (each.kernel || each.launches || !each.template_parameters.empty());
    });
  };
  for (const lang::Annotation& annotation : inventory.annotations) {
    const std::optional<Hint> hint = parse_hint(annotation);
    if (!hint) {
      ask(annotation.span, msg("hint-malformed"));
    } else if (!hint->function.empty() && !is_defined(hint->function)) {
      ask(hint->span, msg("hint-no-function", {{"name", hint->function}}));
    } else if (hint->name.empty()) {
      const bool run = hint->kind == HintKind::Run;
      if (!is_defined(hint->value) && (run || hint->value != "nothing")) {
        ask(hint->span, msg("hint-no-function", {{"name", hint->value}}));
      } else if (run && !is_runnable(hint->value)) {
        ask(hint->span, msg("hint-not-runnable", {{"name", hint->value}}));
      }
    } else if (!is_meant_for(*hint, function)) {
      continue;
    } else if (Message fault = fault_in(*hint, plan); !fault.empty()) {
      ask(hint->span, std::move(fault));
    } else if (!HintedPlan(function, plan).obey(*hint) &&
               !may_suit_another(inventory, function, *hint)) {
      const bool known = plan.has(hint->name);
      ask(hint->span,
          known ? msg("hint-unsuitable", {{"name", hint->name}})
                : msg("hint-no-name", {{"name", hint->name}, {"function", function.name}}));
    }
  }
}

}  // namespace warpwalk::harness
