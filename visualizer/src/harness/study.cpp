// Each entry is surveyed and tried alone. Those that come out clean are then tried beside their
// references, and last on the learner's files.
#include "harness/study.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "harness/bench.h"
#include "harness/file_inputs.h"
#include "harness/formula.h"
#include "harness/launch.h"
#include "harness/names.h"
#include "harness/pairing.h"
#include "harness/survey.h"
#include "harness/trials.h"
#include "harness/wrappers/blame.h"
#include "harness/wrappers/wrappers.h"

namespace warpwalk::harness {
namespace {

using State = Entry::State;

constexpr size_t kTurns = 3;  // alone, beside its reference, and on files
// After this much, the remaining entries wait until they are asked for.
constexpr uint64_t kStepsOfAStudy = 2'000'000'000;

bool is_entry(const lang::Inventory& inventory, const lang::Definition& definition) {
  return definition.kernel || is_wrapper(inventory, definition);
}

Case held_by(const machine::RunOptions& options) {
  Case held{.schedule = options.schedule};
  for (const std::string& argument : options.arguments) {
    const size_t equals = argument.find('=');
    if (!argument.starts_with("--") || equals == std::string::npos) continue;
    if (const auto value = number_in(argument.substr(equals + 1)))
      held.values[argument.substr(2, equals - 2)] = *value;
  }
  return held;
}

analysis::Finding finding_of(const Question& question) {
  analysis::Finding finding =
      analysis::finding_at(question.span, lang::FindingKind::MissingHint, question.message);
  if (!question.line.empty())
    finding.advice = text::lines({finding.advice, msg("hint-add-line", {{"line", question.line}})});
  return finding;
}

// A template may be valid, and fail only with the arguments that we chose.
analysis::Report rejection_of(const Instance& instance, Plan& plan) {
  analysis::Report report = analysis::report_of(instance.compilation);
  analysis::Finding& error = report.findings.back();
  if (instance.guessed.empty() || error.kind != lang::FindingKind::CompileError) return report;
  const auto is_class = [](const std::string& name) {
    return has_word(name, "op f fn func* pred* compar* activation epilogue policy traits config ");
  };
  const auto unknown = std::ranges::find_if(instance.guessed, is_class);
  const std::string& name = unknown != instance.guessed.end() ? *unknown : instance.guessed.front();
  const std::string line = comment_of({.name = name, .value = "..."});
  if (unknown == instance.guessed.end()) {
    error.advice = text::lines({error.advice, msg("hint-template-guessed",
                                                  {{"instance", instance.name}, {"line", line}})});
  } else {
    report.findings.pop_back();
    plan.questions.push_back({.span = instance.definition->span,
                              .message = msg("hint-no-argument", {{"name", name}}),
                              .line = line,
                              .name = name});
  }
  return report;
}

// Much published code is meant only for sizes that its tiles divide, and does not say so.
std::optional<Message> note_on_whole_tiles(const Plan& plan, const Trials::Verdict& verdict) {
  const auto awkward = std::ranges::find_if(plan.sizes, [&](const Size& size) {
    return size.role == Size::Role::Extent && size.value % size.tile != 0;
  });
  if (!verdict.failed || !verdict.right_when_dividing || awkward == plan.sizes.end())
    return std::nullopt;
  const Hint rule{.kind = Hint::Kind::Rule,
                  .name = awkward->name,
                  .value = spelling_of(Size{.multiple = awkward->tile})};
  return msg("harness-right-when-dividing", {{"function", plan.call.function},
                                             {"values", describe_values(plan, verdict.dividing)},
                                             {"line", comment_of(rule)}});
}

// The one run of a plan that reads files.
class FileCase final : public Experiment {
 public:
  explicit FileCase(Job job) : job_(std::move(job)) {}

  std::optional<Job> next() override { return std::exchange(job_, {}); }
  void take(Observation observation) override { seen = std::move(observation); }

  Observation seen;

 private:
  std::optional<Job> job_;
};

void add_note(Entry& entry, const Message& note) {
  entry.plan.notes.push_back(note);
  entry.report.findings.push_back(
      analysis::finding_at(entry.definition->span, lang::FindingKind::Assumption, note));
}

Message files_read_by(const Plan& plan) {
  text::Messages inputs;
  for (const Array& array : plan.arrays) {
    if (array.file)
      inputs.push_back(msg("datafile-input", {{"name", array.name}, {"file", array.bound}}));
  }
  return text::all_of(std::move(inputs));
}

}  // namespace

bool needs_harness(const lang::Compilation& compilation) {
  const lang::Inventory* inventory = compilation.inventory.get();
  // What is unsupported in one kernel need not keep the others from running.
  return inventory != nullptr &&
         (compilation.lacks_only_main ||
          compilation.diagnostics.back().kind == lang::Diagnostic::Kind::Unsupported) &&
         std::ranges::any_of(inventory->definitions, [&](const lang::Definition& each) {
           return is_entry(*inventory, each);
         });
}

struct Study::Parts {
  Parts(lang::CompileOptions options, const lang::Compilation& bare, StudyOptions wanted);

  [[nodiscard]] bool is_wanted(const Entry& entry) const;
  [[nodiscard]] bool is_left_by(const Entry& kernel, const Entry& wrapper) const;
  [[nodiscard]] bool stands_in_for(const Entry& kernel, const Entry& wrapper) const;
  [[nodiscard]] std::vector<Message> notes_on_wrappers(const Entry& kernel) const;
  bool begin_next();
  void begin_survey(Entry& entry);
  void begin_comparison(Entry& entry);
  void begin_file_case(Entry& entry);
  void end_file_case(Entry& entry);
  void end_survey(Entry& entry);
  void end_trials(Entry& entry);
  void refuse(Entry& entry, analysis::Report report) const;

  Subject subject;
  std::string only;
  bool runs_on_files;
  Case held;
  Files files;
  Bench bench;
  std::vector<Entry> entries;
  std::vector<Plan> surveyed;  // each entry's plan, before its trials gave it defaults
  std::vector<uint64_t> usual_steps;

  size_t begun = 0;  // counts through the entries, once for each of their turns
  std::optional<Survey> survey;
  std::optional<Trials> trials;
  std::optional<Pairing> pairing;
  std::optional<FileCase> file_case;
  bool stopped = false;

  [[nodiscard]] bool busy() const { return survey || trials || file_case; }
  [[nodiscard]] size_t current() const { return (begun - 1) % entries.size(); }
};

Study::Parts::Parts(lang::CompileOptions options, const lang::Compilation& bare,
                    StudyOptions wanted)
    : subject{.options = std::move(options), .inventory = bare.inventory},
      only(std::move(wanted.only)),
      runs_on_files(wanted.runs_on_files),
      held(held_by(wanted.run)),
      files(std::exchange(wanted.run.files, {})),
      bench(subject, std::move(wanted.run)) {
  const lang::Inventory& inventory = *subject.inventory;
  for (const lang::Annotation& annotation : inventory.annotations) {
    if (std::optional<Hint> hint = parse_hint(annotation))
      subject.hints.push_back(std::move(*hint));
  }
  // Wrappers come first, since they say how the kernels are really launched.
  for (const bool kernels : {false, true}) {
    for (const lang::Definition& each : inventory.definitions) {
      if (each.kernel == kernels && is_entry(inventory, each))
        entries.push_back({.definition = &each, .report = {.program = bare.program}});
    }
  }
  const auto is_entry_name = [&](const std::string& name) {
    return std::ranges::any_of(entries,
                               [&](const Entry& each) { return each.definition->name == name; });
  };
  for (const Hint& hint : subject.hints) {
    if (hint.kind == Hint::Kind::Run && !is_entry_name(only)) only = hint.value;
  }
  if (!is_entry_name(only)) only.clear();
  surveyed.resize(entries.size());
  usual_steps.resize(entries.size());
}

bool Study::Parts::is_wanted(const Entry& entry) const {
  const lang::Definition& definition = *entry.definition;
  const auto number = static_cast<uint32_t>(&definition - subject.inventory->definitions.data());
  if (only.empty()) {
    return std::ranges::none_of(entries, [&](const Entry& other) {
      return other.state > State::Refused &&
             std::ranges::count(other.definition->reaches, number) != 0;
    });
  }
  return definition.name == only;
}

// A wrapper that cannot run leaves its kernels to be tried alone.
bool Study::Parts::is_left_by(const Entry& kernel, const Entry& wrapper) const {
  const auto number = kernel.definition - subject.inventory->definitions.data();
  return !wrapper.definition->kernel && wrapper.state == State::Refused &&
         std::ranges::count(wrapper.definition->reaches, number) != 0;
}

// That is enough if only its arguments were not found. But a learner who has written hints for it
// wants to hear what is still missing.
bool Study::Parts::stands_in_for(const Entry& kernel, const Entry& wrapper) const {
  return is_left_by(kernel, wrapper) && !wrapper.plan.questions.empty() &&
         subject.inventory->annotations.empty();
}

std::vector<Message> Study::Parts::notes_on_wrappers(const Entry& kernel) const {
  std::vector<Message> notes;
  for (const Entry& wrapper : entries) {
    if (!is_left_by(kernel, wrapper)) continue;
    const std::vector<analysis::Finding>& findings = wrapper.report.findings;
    const auto why =
        std::ranges::find(findings, lang::Severity::Error, &analysis::Finding::severity);
    if (why != findings.end())
      notes.push_back(wrappers::tried_alone(*kernel.definition, *wrapper.definition, why->message));
  }
  return notes;
}

void Study::Parts::refuse(Entry& entry, analysis::Report report) const {
  entry.state = State::Refused;
  entry.report = std::move(report);
  std::vector<analysis::Finding>& findings = entry.report.findings;
  const lang::Sources& sources = entry.report.program->sources;
  // The learner has not seen the host program, so its errors are put down to what went into it.
  if (entry.report.outcome == analysis::Outcome::Rejected && !findings.empty() &&
      findings.back().kind == lang::FindingKind::CompileError &&
      sources.file(findings.back().span.file).harness) {
    Question question{
        .span = entry.definition->span,
        .message = msg("hint-does-not-compile",
                       {{"function", entry.definition->name}, {"error", findings.back().message}})};
    const std::string blamed = sources.quote(findings.back().span).verbatim().str();
    for (const Hint& hint : subject.hints) {
      if (hint.value.find(blamed) != std::string::npos || (subject.hints.size() == 1))
        question.span = hint.span;
    }
    findings.pop_back();
    entry.plan.questions.push_back(std::move(question));
  }
  for (const Question& question : entry.plan.questions) {
    findings.insert(findings.begin() + (&question - entry.plan.questions.data()),
                    finding_of(question));
    entry.report.outcome = analysis::Outcome::Rejected;
  }
}

void Study::Parts::begin_survey(Entry& entry) {
  const Instance instance = instantiate(subject, *entry.definition);
  if (!instance.compilation.accepted) {
    entry.plan.scalars = instance.arguments;
    return refuse(entry, rejection_of(instance, entry.plan));
  }
  std::vector<Plan> drafts =
      entry.definition->kernel ? draft_kernel(subject, instance) : draft_wrapper(subject, instance);
  const std::vector<Message> notes = notes_on_wrappers(entry);
  for (Plan& draft : drafts) {
    note_strides(instance.usage, draft);
    apply_hints(*subject.inventory, *entry.definition, draft);
    draft.notes.insert(draft.notes.end(), notes.begin(), notes.end());
  }
  entry.plan = drafts.front();
  if (!entry.plan.questions.empty())
    return refuse(entry, analysis::report_of(instance.compilation));
  survey.emplace(std::move(drafts));
}

void Study::Parts::end_survey(Entry& entry) {
  entry.plan = surveyed[current()] = survey->plan();
  usual_steps[current()] = survey->steps();
  if (const analysis::Report* failure = survey->failure()) {
    refuse(entry, *failure);
  } else {
    trials.emplace(entry.plan, held, survey->steps());
  }
  survey.reset();
}

void Study::Parts::begin_comparison(Entry& entry) {
  pairing = pair_up(subject, *entry.definition, surveyed[current()], entries);
  if (pairing && !pairing->plan.questions.empty()) {
    entry.plan = std::exchange(pairing, {})->plan;
    refuse(entry, {.program = entry.report.program});
  }
  if (pairing) trials.emplace(pairing->plan, held, 4 * usual_steps[current()]);
}

void Study::Parts::end_trials(Entry& entry) {
  Trials::Verdict verdict = trials->verdict();
  trials.reset();
  if (const std::optional<Pairing> paired = std::exchange(pairing, {})) {
    const bool rejected = verdict.seen.report.outcome == analysis::Outcome::Rejected;
    if (paired->plan.reference &&
        (rejected || (paired->tentative && !verdict.right_when_dividing))) {
      const std::string& other = paired->plan.reference->call.function;
      const Hint insist{.kind = Hint::Kind::Compare, .value = other.substr(0, other.find('<'))};
      const Message note = rejected
                               ? msg("compare-impossible",
                                     {{"function", entry.definition->name}, {"reference", other}})
                               : msg("compare-other-job", {{"function", entry.definition->name},
                                                           {"reference", other},
                                                           {"line", comment_of(insist)}});
      return add_note(entry, note);
    }
    entry.plan = paired->plan;
  }
  for (Size& size : entry.plan.sizes) size.value = size.value_in(verdict.shown.values);
  if (verdict.seen.report.outcome == analysis::Outcome::Rejected)
    return refuse(entry, verdict.seen.report);
  entry.state = verdict.failed ? State::Failed : State::Clean;
  entry.compilation = bench.compile(entry.plan);
  entry.shown = verdict.shown;
  entry.report = std::move(verdict.seen.report);
  entry.output = std::move(verdict.seen.output);
  entry.others = std::move(verdict.others);
  entry.cases = verdict.cases;
  if (const std::optional<Message> note = note_on_whole_tiles(entry.plan, verdict))
    add_note(entry, *note);
  const std::string reference = entry.plan.reference ? entry.plan.reference->call.function : "";
  const Message values = describe_values(entry.plan, entry.shown.values);
  entry.summary =
      verdict.failed
          ? msg("harness-failed", {{"function", entry.plan.call.function},
                                   {"cases", entry.cases},
                                   {"values", values.empty() ? msg("harness-no-sizes") : values},
                                   {"schedule", entry.shown.schedule}})
          : msg("harness-clean", {{"function", entry.plan.call.function},
                                  {"cases", entry.cases},
                                  {"compared", !reference.empty()},
                                  {"reference", reference}});
}

// A mistake is easier to see at small sizes, so an entry that has failed stays as it is.
void Study::Parts::begin_file_case(Entry& entry) {
  Plan plan = entry.plan;
  const bool given = give_files(files, plan);
  if (!plan.questions.empty()) {
    entry.plan.questions = plan.questions;
    return refuse(entry, {.program = entry.report.program});
  }
  for (size_t i = entry.plan.notes.size(); i < plan.notes.size(); ++i)
    add_note(entry, plan.notes[i]);
  if (!given) return;
  if (entry.state == State::Failed)
    return add_note(entry, msg("datafile-waits", {{"inputs", files_read_by(plan)}}));
  entry.plan = std::move(plan);
  entry.compilation = bench.compile(entry.plan);
  if (!entry.compilation.accepted) return refuse(entry, analysis::report_of(entry.compilation));
  entry.shown = {entry.plan.defaults(), held.schedule};
  entry.summary = text::sentences(
      {entry.summary, msg("datafile-runs", {{"inputs", files_read_by(entry.plan)}})});
  if (runs_on_files)
    file_case.emplace(Job{.plan = entry.plan, .wanted = entry.shown, .files = &files});
}

void Study::Parts::end_file_case(Entry& entry) {
  Observation seen = std::move(file_case->seen);
  file_case.reset();
  if (seen.report.exit_status() != analysis::kExitClean) {
    entry.state = State::Failed;
    entry.summary = msg("datafile-failed", {{"function", entry.plan.call.function},
                                            {"inputs", files_read_by(entry.plan)}});
  }
  entry.report = std::move(seen.report);
  entry.output = std::move(seen.output);
  entry.files = std::move(seen.files);
}

// Returns false once every entry has had all its turns.
bool Study::Parts::begin_next() {
  if (begun == kTurns * entries.size()) return false;
  ++begun;
  Entry& entry = entries[current()];
  const auto serves_the_only = [&](const Entry& wanted) {
    return wanted.definition->name == only && wanted.definition->kernel &&
           entry.definition->kernel && have_same_parameters(*wanted.definition, *entry.definition);
  };
  if (begun <= entries.size()) {
    const bool wanted = is_wanted(entry) || std::ranges::any_of(entries, serves_the_only);
    entry.put_off = wanted && only.empty() && bench.steps() > kStepsOfAStudy;
    if (wanted && !entry.put_off) begin_survey(entry);
  } else if (begun > 2 * entries.size()) {
    if (entry.state > State::Refused && (only.empty() || is_wanted(entry))) begin_file_case(entry);
  } else if (entry.state == State::Clean && (only.empty() || is_wanted(entry))) {
    begin_comparison(entry);
  }
  return true;
}

Study::Study(lang::CompileOptions options, const lang::Compilation& bare, StudyOptions wanted)
    : parts_(std::make_unique<Parts>(std::move(options), bare, std::move(wanted))) {}

Study::~Study() = default;

bool Study::advance(uint64_t steps) {
  Parts& parts = *parts_;
  do {
    if (parts.stopped) return false;
    if (!parts.busy()) {
      if (!parts.begin_next()) break;
      continue;
    }
    Entry& entry = parts.entries[parts.current()];
    if (parts.survey) {
      if (!parts.bench.advance(*parts.survey, *entry.definition, steps)) parts.end_survey(entry);
    } else if (parts.file_case) {
      if (!parts.bench.advance(*parts.file_case, *entry.definition, steps))
        parts.end_file_case(entry);
    } else if (!parts.bench.advance(*parts.trials, *entry.definition, steps)) {
      parts.end_trials(entry);
    }
  } while (steps == UINT64_MAX);
  if (parts.busy() || parts.begun < kTurns * parts.entries.size()) return true;
  stop();
  return false;
}

void Study::stop() {
  parts_->stopped = true;
  for (Entry& entry : parts_->entries) {
    const auto ran_instead = [&](const Entry& kernel) {
      return kernel.state > State::Refused && parts_->stands_in_for(kernel, entry);
    };
    if (std::ranges::any_of(parts_->entries, ran_instead)) entry.state = State::Waiting;
    // It was looked at only as a reference.
    if (!parts_->only.empty() && entry.definition->name != parts_->only)
      entry.state = State::Waiting;
  }
}

Message Study::progress() const {
  const Entry& entry = parts_->entries[parts_->begun == 0 ? 0 : parts_->current()];
  return msg("harness-progress", {{"function", entry.definition->name},
                                  {"trying", parts_->trials || parts_->file_case}});
}

const Subject& Study::subject() const { return parts_->subject; }

const std::vector<Entry>& Study::entries() const { return parts_->entries; }

const Entry& Study::foremost() const {
  return *std::ranges::max_element(parts_->entries, {}, &Entry::state);
}

}  // namespace warpwalk::harness
