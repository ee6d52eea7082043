// From a load to a picture: the run, the recordings and the view.
// session_opening.cpp applies the options, session_actions.cpp has what the reader does, and
// session_stepping.cpp the debugger's moves.
#include "scene/session/session.h"

#include <algorithm>
#include <utility>

#include "scene/parts/focus.h"
#include "scene/parts/panel.h"
#include "scene/session/naming.h"
#include "scene/views.h"

namespace warpwalk::scene {
namespace {

std::string why_nothing_ran(const Execution* execution) {
  if (execution == nullptr) return "There is no program to draw.";
  if (execution->report().outcome == analysis::Outcome::Rejected) {
    return "The program did not compile, so there is nothing to draw yet.";
  }
  if (execution->report().launches.empty())
    return "No kernel ran, so there are no threads to draw.";
  return "The program was stopped before this launch could be recorded.";
}

bool reshapable(const analysis::Array& array) {
  using Basis = analysis::ArrayShape::Basis;
  return array.elements > 1 && array.shape.basis != Basis::Declared &&
         array.shape.basis != Basis::Pitch;
}

// The selected cell's array, or else the first that the kernel writes.
std::string array_in_hand(const analysis::Trace& trace, const Selection& selection) {
  if (selection.cell) return trace.arrays[selection.cell->array].name;
  const auto output = std::ranges::find_if(trace.arrays, &analysis::Array::writes);
  return output != trace.arrays.end() ? output->name : "";
}

}  // namespace

void Session::load(Load load) {
  const FigureOptions& options = load.options;
  std::shared_ptr<Execution> execution;
  if (!load.compile.files.empty()) {
    std::ranges::copy(options.defines, std::back_inserter(load.compile.defines));
    std::ranges::copy(options.arguments, std::back_inserter(load.run.arguments));
    if (!options.input.empty()) load.run.input = [text = options.input] { return text; };
    if (options.schedule != 0) load.run.schedule = options.schedule;
    execution = std::make_shared<Execution>(lang::compile(load.compile), load.run);
  }
  execution_ = std::move(execution);
  options_ = std::move(load.options);
  height_ = load.height;
  if (!load.keep) chosen_ = {};
  scout_.reset();
  searches_.clear();
  anchor_ = Anchor::Run;
  misfits_.clear();
  remark_.clear();
  opened_ = selection_resolved_ = false;
  stale_ = true;
  launch_ = compared_ = std::nullopt;
  finding_.reset();
  selection_ = {};
  arrive_ = [this] { return opening_time(); };
}

bool Session::work(uint64_t steps) {
  while (busy()) {
    if (execution_ != nullptr && execution_->run(steps)) return true;
    if (!std::exchange(opened_, true)) open();
    if (scout(steps) || record(steps)) return true;
    if (!selection_resolved_) {
      resolve_selection();
      if (record(steps)) return true;
    }
    compose();
    time_ = std::exchange(arrive_, nullptr)();
    selected_at_ = selected_at_.value_or(time_);
  }
  return false;
}

void Session::finish_work() {
  while (busy()) work(UINT64_MAX);
}

void Session::stop() {
  if (scout_ != nullptr) {
    scout_->stop();
  } else if (execution_ != nullptr) {
    execution_->stop();
  }
}

Progress Session::progress() const {
  return scout_ != nullptr ? progress_of("Searching", *program(), scout_->progress())
                           : execution_->progress();
}

const analysis::Finding* Session::finding() const {
  return finding_ ? &execution_->report().findings[*finding_] : nullptr;
}

const ViewKind& Session::drawn_kind() const {
  if (kind_->name != "finding") return *kind_;
  return finding_ ? view_for(*finding()) : view_named("index");
}

Execution::Wanted Session::wanted() const {
  Execution::Wanted wanted{.launch = *launch_};
  if (drawn_kind().name == "tiling") wanted.compared = compared_;
  if (drawn_kind().name == "finding") {
    wanted.race = finding();
    for (const analysis::Participant& one : finding()->threads) wanted.blocks.push_back(one.block);
    return wanted;
  }
  const analysis::Trace* recorded = execution_->trace().get();
  if (selection_.block) {
    wanted.blocks = {*selection_.block};
  } else if (selection_.cell && recorded != nullptr) {
    const analysis::CellUse use =
        recorded->overview->use({selection_.cell->array, selection_.cell->index});
    const uint32_t owner = use.first_writer != lang::kNone ? use.first_writer : use.first_reader;
    if (owner != lang::kNone) wanted.blocks = {recorded->overview->thread(owner).block};
  }
  return wanted;
}

bool Session::record(uint64_t steps) {
  return launch_ && drawn_kind().needs == ViewKind::Needs::Launch &&
         execution_->record(wanted(), steps);
}

void Session::compose() {
  const bool traced = launch_ && drawn_kind().needs == ViewKind::Needs::Launch;
  const bool paired = traced && (wanted().compared || wanted().race != nullptr);
  const std::shared_ptr<const analysis::Trace> trace = traced ? execution_->trace() : nullptr;
  if (std::exchange(stale_, false) || trace != picture_.trace) {
    if (busy()) selected_at_.reset();
    picture_.view.reset();
    picture_ = {
        .execution = execution_, .trace = trace, .second = paired ? execution_->second() : nullptr};
    picture_.view = make_view(drawn_kind());
  }
  picture_.selection = selection_;
}

std::unique_ptr<View> Session::make_view(const ViewKind& kind) const {
  ViewOptions options{width_, settings_};
  if (width_ >= kNarrowWidth) options.height = height_;
  if (finding_ && kind_->name == "finding") {
    const auto& [name, value] = info_of(finding()->kind).setting;
    if (!name.empty()) options.settings.emplace(name, value);
  }
  const Execution* run = picture_.execution.get();
  const bool ran = run != nullptr && run->report().outcome != analysis::Outcome::Rejected;
  if ((kind.needs == ViewKind::Needs::Run && !ran) ||
      (kind.needs == ViewKind::Needs::Launch && trace() == nullptr)) {
    return make_message_view(why_nothing_ran(run), options);
  }
  return kind.make({program(), ran ? &run->host() : nullptr, trace(), picture_.second.get(),
                    finding(), launch_ ? &run->report().launches[*launch_] : nullptr},
                   options);
}

const View& Session::view() const {
  if (picture_.view == nullptr) throw BadRequest("There is no picture yet.");
  return *picture_.view;
}

Frame Session::frame(const std::optional<Selection>& hovered) const {
  Selection shown = hovered.value_or(picture_.selection);
  shown.marked_only = !hovered && shown.cell && selected_at_ != time_;
  Frame drawn = view().frame(time_, shown);
  const std::optional<Verdict>& verdict = picture_.verdict;
  if (verdict && verdict->time == time_ && verdict->selection == shown) {
    drawn.description = verdict->sentence;
    drawn.lines = {verdict->line};
  }
  return drawn;
}

const lang::Program* Session::program() const {
  return picture_.execution != nullptr ? picture_.execution->report().program.get() : nullptr;
}

analysis::ThreadId Session::thread() const {
  if (trace() == nullptr) return {};
  return focus_on(*trace(), picture_.selection, typical_thread(*trace())).thread;
}

std::string Session::notice() const {
  return !remark_.empty() || trace() == nullptr ? remark_ : trace()->cut_short.str();
}

bool Session::can_show(const analysis::Finding& finding) const {
  const analysis::Report& report = execution_->report();
  if (finding.launch) return *finding.launch < report.launches.size();
  return !finding.span.empty() && !execution_->host().events().empty();
}

std::vector<const ViewKind*> Session::offered_views() const {
  const auto applies = [&](const ViewKind& kind) {
    if (kind.needs == ViewKind::Needs::Nothing) return true;
    if (execution_ == nullptr || (kind.needs == ViewKind::Needs::Launch && !launch_)) return false;
    const analysis::Report& report = execution_->report();
    if (kind.name == "tiling") return stages_data(report, *launch_);
    return kind.name != "finding" || std::ranges::any_of(report.findings, [&](const auto& finding) {
             return can_show(finding);
           });
  };
  std::vector<const ViewKind*> offered;
  offered.reserve(view_kinds().size());
  for (const std::string& name : options_.views.names) offered.push_back(&view_named(name));
  for (const ViewKind& kind : view_kinds()) {
    const bool opening = kind.name == options_.view || &kind == kind_;
    if (std::ranges::count(offered, &kind) == 0 &&
        (opening || (options_.views.all && applies(kind)))) {
      offered.push_back(&kind);
    }
  }
  return offered;
}

std::vector<Control> Session::all_controls() const {
  std::vector<Control> controls;
  if (launch_ && drawn_kind().needs == ViewKind::Needs::Launch && kind_->name != "finding" &&
      execution_->report().launches.size() > 1) {
    controls.push_back(launch_control(execution_->report(), *launch_));
  }
  std::ranges::copy(view().controls(), std::back_inserter(controls));
  if (trace() == nullptr || (drawn_kind().name != "index" && drawn_kind().name != "tiling"))
    return controls;
  for (const analysis::Array& array : trace()->arrays) {
    if (reshapable(array)) controls.push_back(shape_control(array));
  }
  return controls;
}

std::vector<Control> Session::offered_controls() const {
  // Of the arrays' shapes, "all" offers only one, which keeps controls few.
  const std::string selected =
      trace() != nullptr ? std::string(kShapePrefix) + array_in_hand(*trace(), selection()) : "";
  std::vector<Control> controls = all_controls();
  std::erase_if(controls, [&](const Control& control) {
    if (control.name.starts_with(kShapePrefix) && options_.controls.all)
      return control.name != selected;
    // Stepping by warp changes the order, so the reader needs a way back.
    const bool undoes = control.name == "order" && chosen_.settings.contains("order");
    return control.hidden || !(undoes || options_.controls.allows(control.name));
  });
  return controls;
}

FigureOptions Session::bookmark() const {
  FigureOptions marked{.view = std::string(kind_->name),
                       .time = std::to_string(static_cast<uint32_t>(time_)),
                       .settings = settings_};
  if (launch_) marked.launch = name_of_launch(execution_->report(), *launch_);
  if (finding_ && kind_->name == "finding") {
    marked.finding = name_of(finding()->kind);
    marked.finding_number = number_of_finding(execution_->report(), *finding_);
  }
  if (compared_) marked.compare = name_of_launch(execution_->report(), *compared_);
  if (trace() != nullptr) marked.select = name_of_selection(*trace(), selection());
  return marked;
}

}  // namespace warpwalk::scene
