// Each guess of a plan is a field, whose value is spelt as in the comment that would correct it.
#include "scene/session/harness_form.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "harness/writer.h"
#include "scene/schema/bad_request.h"
#include "scene/session/harnessing.h"

namespace warpwalk::scene {
namespace {

using HintKind = harness::Hint::Kind;

// In the order of HintKind.
constexpr std::array<std::string_view, 5> kHintKinds = {"value", "length", "contents", "rule",
                                                        "compare"};

// Every small size, where a picture is legible, and then those around each power of two.
std::vector<int64_t> slider_stops(const harness::Size& size, int64_t present) {
  constexpr int64_t kEverySize = 40;
  std::set<int64_t> stops{present, size.value};
  for (int64_t wanted = 1; wanted <= kEverySize; ++wanted) stops.insert(size.allowed(wanted));
  for (int64_t power = 64; power / 2 < size.max && power < INT32_MAX; power *= 2) {
    for (const int64_t wanted : {power / 4 * 3, power - 1, power, power + 1})
      stops.insert(size.allowed(wanted));
  }
  return {stops.begin(), stops.end()};
}

// "float32[rows, cols]"
std::string tensor_spelling(const harness::Array& array) {
  std::string shape;
  for (const harness::Formula& size : array.shape) shape += (shape.empty() ? "" : ", ") + size;
  return array.dtype + '[' + (shape.empty() ? array.length : shape) + ']';
}

std::optional<harness::Hint> hint_in(const std::string& comment) {
  constexpr std::string_view kOpening = "// harness";
  if (!comment.starts_with(kOpening)) return std::nullopt;
  return harness::parse_hint({.text = comment.substr(kOpening.size())});
}

schema::HostProgram host_program_of(const harness::Subject& subject, const harness::Entry& entry) {
  schema::HostProgram host{{.text = harness::host_program(subject, entry.plan)},
                           subject.options.files.front()};
  const lang::Sources& sources = entry.compilation.program->sources;
  for (lang::FileId file = 0; file < sources.size(); ++file) {
    if (sources.file(file).harness && !sources.file(file).library)
      host.name = sources.file(file).name;
  }
  host.main_line += std::ranges::count(host.text.substr(0, host.text.rfind("int main(")), '\n');
  return host;
}

class Form {
 public:
  Form(const harness::Study& study, const harness::Entry& entry)
      : subject_(study.subject()), entry_(entry) {}

  std::vector<schema::Guess> guesses() && {
    const harness::Plan& plan = entry_.plan;
    for (const harness::Size& size : plan.sizes) add_size(size);
    for (const harness::Scalar& scalar : plan.scalars)
      add(HintKind::Value, scalar.name, scalar.value, scalar.reason);
    for (const harness::Array& array : plan.arrays) add_array(array);
    add_reference();
    for (const harness::Hint& hint : subject_.hints) {
      if (hint.kind == HintKind::Run ||
          (!hint.function.empty() && hint.function != entry_.definition->name))
        continue;
      schema::Guess* guess = find(hint.kind, hint.name);
      if (guess == nullptr) continue;
      guess->value = hint.value;
      guess->stated = true;
    }
    for (const harness::Question& question : plan.questions) ask(question);
    return std::move(guesses_);
  }

 private:
  schema::Guess* find(HintKind kind, const std::string& name) {
    const auto found = std::ranges::find_if(guesses_, [&](const schema::Guess& guess) {
      return guess.kind == kHintKinds[static_cast<size_t>(kind)] && guess.name == name;
    });
    return found != guesses_.end() ? &*found : nullptr;
  }

  schema::Guess& add(HintKind kind, const std::string& name, const std::string& value,
                     const Message& reason) {
    const std::string_view key = kHintKinds[static_cast<size_t>(kind)];
    return guesses_.emplace_back(schema::Guess{{std::string(key), name, value},
                                               msg("assume-label", {{"kind", key}, {"name", name}}),
                                               reason,
                                               {}});
  }

  void add_size(const harness::Size& size) {
    if (size.fixed() || size.role == harness::Size::Role::Block) {
      add(HintKind::Value, size.name, std::to_string(size.value), size.reason);
      return;
    }
    schema::Guess& guess = add(HintKind::Rule, size.name, spelling_of(size), size.reason);
    for (const harness::Size& ruled :
         {harness::Size{}, harness::Size{.multiple = size.multiple > 1 ? size.multiple : size.tile},
          harness::Size{.power_of_two = true}})
      guess.suggestions.push_back(spelling_of(ruled));
  }

  void add_array(const harness::Array& array) {
    if (!array.dtype.empty()) {
      add(HintKind::Value, array.name, tensor_spelling(array), array.length_reason);
    } else if (!array.symbol) {
      add(HintKind::Length, array.name, array.length, array.length_reason);
    }
    schema::Guess& guess = add(HintKind::Contents, array.name,
                               spelling_of(array.contents, array.bound), array.contents_reason);
    const std::vector<harness::Size>& sizes = entry_.plan.sizes;
    const harness::Formula bound = sizes.empty() ? "10" : sizes.front().name;
    for (auto number = 0; number < static_cast<int>(harness::Contents::Custom); ++number)
      guess.suggestions.push_back(spelling_of(static_cast<harness::Contents>(number), bound));
  }

  void add_reference() {
    const std::optional<harness::Reference>& reference = entry_.plan.reference;
    std::vector<std::string> others = {"nothing"};
    for (const lang::Definition& other : subject_.inventory->definitions) {
      if (other.name != entry_.definition->name) others.push_back(other.name);
    }
    if (others.size() == 1) return;
    schema::Guess& guess =
        add(HintKind::Compare, "", reference ? reference->call.function : others[0],
            reference ? reference->reason : Message());
    guess.suggestions = std::move(others);
  }

  void ask(const harness::Question& question) {
    const std::optional<harness::Hint> hint = hint_in(question.line);
    if (!hint || hint->kind == HintKind::Run) return;
    schema::Guess* guess = find(hint->kind, hint->name);
    if (guess == nullptr) guess = &add(hint->kind, hint->name, {}, {});
    if (!guess->stated) guess->value.clear();
    guess->reason = text::sentences(
        {msg("assume-question", {{"question", question.message}}), question.message.advice()});
    guess->needed = true;
  }

  const harness::Subject& subject_;
  const harness::Entry& entry_;
  std::vector<schema::Guess> guesses_;
};

}  // namespace

schema::Harness harness_reply(const Execution& execution) {
  const Harnessed& harnessed = *execution.harnessed();
  const harness::Study& study = *harnessed.study;
  const harness::Entry& entry = *harnessed.entry;
  const bool runs = harnessed.runs();
  schema::Harness reply{
      .function = entry.definition->name,
      .summary = runs ? text::sentences({msg("assume-written"), entry.summary})
                      : msg("assume-not-written", {{"name", entry.definition->name}}),
      .failed = entry.state == harness::Entry::State::Failed,
      .guesses = Form(study, entry).guesses()};
  for (const harness::Entry& each : study.entries()) {
    const std::string& name = each.definition->name;
    const bool failed = each.state == harness::Entry::State::Failed;
    reply.functions.push_back({name, msg("assume-function", {{"name", name}, {"failed", failed}})});
  }
  if (!runs) return reply;
  if (const harness::Entry& worst = study.foremost();
      worst.state == harness::Entry::State::Failed && !reply.failed)
    reply.summary = text::sentences(
        {reply.summary, msg("assume-other-fails", {{"name", worst.definition->name}})});
  reply.arguments = harness::arguments_of(harnessed.values);
  reply.schedule = execution.options().schedule;
  for (const harness::Size& size : entry.plan.sizes) {
    if (size.fixed()) continue;
    const int64_t value = harnessed.values.at(size.name);
    reply.sizes.push_back({size.name, value, slider_stops(size, value)});
    reply.moved |= value != size.value;
  }
  reply.host = host_program_of(study.subject(), entry);
  return reply;
}

void replace_file(lang::CompileOptions& source, const std::string& name, std::string text) {
  source.read = [name, text = std::move(text), read = source.read](const std::string& path) {
    return path == name ? text : read(path);
  };
}

// A comment moves all that follows it, so the source is read anew for each.
std::string corrected(lang::CompileOptions source, const schema::CorrectRequest& request) {
  const std::string first = source.files.front();
  for (const auto& [kind, name, value] : request.corrections) {
    const std::shared_ptr<const lang::Inventory> inventory = lang::compile(source).inventory;
    if (inventory == nullptr) throw BadRequest(msg("assume-gone"));
    const auto function =
        std::ranges::find(inventory->definitions, request.function, &lang::Definition::name);
    const auto known = std::ranges::find(kHintKinds, kind);
    if (function == inventory->definitions.end() || known == kHintKinds.end())
      throw BadRequest(msg("assume-gone"));
    const auto is_function = [](const lang::Definition& each) {
      return each.kernel || each.launches;
    };
    const bool alone = std::ranges::count_if(inventory->definitions, is_function) <= 1;
    const harness::Hint hint{.kind = static_cast<HintKind>(known - kHintKinds.begin()),
                             .function = alone ? "" : request.function,
                             .name = name,
                             .value = value};
    // The form could never take away a comment that cannot be read.
    if (!value.empty() && !hint_in(comment_of(hint)))
      throw BadRequest(msg("assume-unreadable", {{"value", text::verbatim(value)}}));
    replace_file(source, first, with_hint(*inventory, *function, hint));
  }
  return source.read(first).value_or("");
}

std::optional<std::string> with_host_program(const lang::CompileOptions& source,
                                             const std::string& function, harness::Files files) {
  const lang::Compilation bare = lang::compile(source);
  if (bare.inventory == nullptr || !harness::needs_harness(bare)) return std::nullopt;
  const bool known =
      std::ranges::count(bare.inventory->definitions, function, &lang::Definition::name) > 0;
  harness::Study study(source, bare,
                       {.run = {.files = std::move(files)}, .only = known ? function : ""});
  study.advance();
  const harness::Entry& entry = entry_for(study, function);
  if (!entry.compilation.accepted) return std::nullopt;
  return harness::whole_program(study.subject(), entry.plan);
}

}  // namespace warpwalk::scene
