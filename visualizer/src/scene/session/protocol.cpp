// Carries out requests, in slices short enough for a worker to stay responsive.
#include "scene/session/protocol.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <chrono>
#include <concepts>
#include <exception>
#include <iterator>
#include <map>
#include <new>
#include <utility>

#include "lang/language.h"
#include "lang/nvcc/build_plan.h"
#include "scene/schema/json.h"
#include "scene/session/assistance.h"
#include "scene/session/harness_form.h"
#include "scene/session/replies.h"
#include "scene/svg.h"
#include "text/catalogue.h"

namespace warpwalk::scene {
namespace {

using nlohmann::json;
using SourceFiles = std::vector<schema::SourceFile>;

// Calls `advance` until it has no more to do or the time is up; returns whether there is more.
template <class Advance>
bool for_a_while(std::optional<double> milliseconds, Advance advance) {
  using Clock = std::chrono::steady_clock;
  constexpr uint64_t kSteps = 100'000;
  const std::chrono::duration<double, std::milli> allowed(milliseconds.value_or(12));
  for (const Clock::time_point start = Clock::now(); advance(kSteps);) {
    if (Clock::now() - start >= allowed) return true;
  }
  return false;
}

std::map<std::string, std::string> by_name(const SourceFiles& files) {
  std::map<std::string, std::string> texts;
  for (const auto& [name, text] : files) texts[name] = text;
  return texts;
}

bool is_source(std::string name) {
  std::ranges::transform(name, name.begin(), [](unsigned char c) { return std::tolower(c); });
  return std::ranges::any_of(std::array{".cu", ".c", ".cc", ".cpp", ".cxx"},
                             [&](const char* ending) { return name.ends_with(ending); });
}

lang::CompileOptions program_of(const SourceFiles& files) {
  lang::CompileOptions program{.read = analysis::reader_of(by_name(files))};
  for (const schema::SourceFile& file : files) {
    if (is_source(file.name)) program.files.push_back(file.name);
  }
  // Beside C++, a script is only a file that the program may open.
  const auto script = std::ranges::find_if(files, lang::is_script, &schema::SourceFile::name);
  if (program.files.empty() && script != files.end()) program.files = {script->name};
  if (program.files.empty() && !files.empty()) throw BadRequest(msg("option-no-source"));
  return program;
}

// As nvcc will be asked to, this leaves out a source file that another includes.
std::vector<std::string> translation_units(lang::CompileOptions program,
                                           const std::vector<std::string>& defines) {
  if (program.files.size() == 1) return program.files;
  program.defines = defines;
  const std::vector<std::string> planned = lang::nvcc::plan_build(program, "program").sources;
  return planned.empty() ? program.files : planned;
}

lang::CompileOptions units_of(const SourceFiles& files, const std::vector<std::string>& defines) {
  lang::CompileOptions program = program_of(files);
  if (!files.empty()) program.files = translation_units(program, defines);
  program.defines = defines;
  return program;
}

std::string_view dialect_of(const lang::CompileOptions& program) {
  return program.files.empty() ? "" : lang::dialect_of(program.files.front());
}

json failure(const Message& message) { return schema::write(schema::Failure{message}); }

}  // namespace

std::string Protocol::request(const std::string& text) {
  json reply;
  bytes_ = {};
  text::set_dialect(session_dialect_);
  try {
    reply = dispatch(json::parse(text));
  } catch (const text::Error& error) {
    reply = failure(error.message());
  } catch (const json::exception& error) {
    reply = failure(msg("option-malformed-request", {{"cause", error.what()}}));
  } catch (const std::bad_alloc&) {
    session_.reset();  // first, to make room for the next
    session_ = std::make_unique<Session>();
    reply = failure(msg("session-out-of-memory"));
  } catch (const std::exception& error) {
    reply = failure(text::verbatim(error.what()));
  }
  attached_.clear();
  text::set_dialect("");
  return reply.dump(-1, ' ', false, json::error_handler_t::replace);
}

std::string Protocol::progress() const {
  const Progress progress = session_->busy() ? session_->progress() : Progress{};
  return schema::write(progress).dump(-1, ' ', false, json::error_handler_t::replace);
}

std::string Protocol::take_output() {
  Execution* execution = session_->execution();
  return schema::write(execution != nullptr ? execution->take_output() : std::vector<Printed>())
      .dump(-1, ' ', false, json::error_handler_t::replace);
}

template <class Request>
void Protocol::serve(const json& given, json& reply) {
  Request request{};
  schema::read_fields(given, request);
  if constexpr (std::derived_from<Request, schema::At>) {
    // A load moves the picture itself, once the old one no longer has to be laid out again.
    if (!std::same_as<Request, schema::LoadRequest>) stand_at(request);
  }
  if constexpr (std::derived_from<Request, schema::Action>) {
    act(request);
    reply = schema::write<typename Request::Reply>(work(request));
  } else {
    reply = schema::write<typename Request::Reply>(answer(request));
  }
}

json Protocol::dispatch(const json& given) {
  const auto op = given.at("op").get<std::string>();
  json reply;
  schema::visit_calls([&]<class Request>(std::string_view name, const Request& /*kind*/) {
    if (name == op) serve<Request>(given, reply);
  });
  if (reply.is_null()) throw BadRequest(msg("option-no-request", {{"name", op}}));
  return reply;
}

void Protocol::stand_at(const schema::At& at) {
  if (at.width) session_->stand_at(at.time.value_or(0), *at.width);
}

schema::Work Protocol::work(const schema::Action& action) {
  schema::Work reply;
  if (for_a_while(action.milliseconds, [&](uint64_t steps) { return session_->work(steps); })) {
    reply.progress = session_->progress();
  } else {
    reply.state = state_reply(*session_);
    reply.state->schedules = session_->take_schedules();
    reply.state->enlarged = session_->take_enlarged();
    const std::vector<Message>& errors = session_->option_errors();
    if (const size_t told = std::exchange(errors_told_, errors.size()); told < errors.size()) {
      if (!lenient_) throw BadRequest(errors[told]);
      reply.state->option_errors = errors;
    }
  }
  if (Execution* execution = session_->execution()) reply.output = execution->take_output();
  return reply;
}

void Protocol::act(const schema::LoadRequest& request) {
  Load load{.compile = program_of(request.files),
            .keep = request.keep.value_or(false),
            .written = request.options.value_or(schema::FigureOptions{}),
            .positions = request.values.value_or(json())};
  session_dialect_ = dialect_of(load.compile);
  text::set_dialect(session_dialect_);
  load.options = resolve_options(load.written, load.positions);
  if (!load.compile.files.empty()) {
    load.compile.files = translation_units(load.compile, load.options.defines);
    const std::string& name = load.compile.files.front();
    load.run.arguments = {name.substr(0, name.rfind('.'))};
  }
  load.run.files = by_name(request.files);
  load.run.files.merge(attached_);
  load.height = request.height.value_or(load.height);
  session_->load(std::move(load));
  lenient_ = request.lenient.value_or(false);
  errors_told_ = 0;
  stand_at(request);
}

void Protocol::act(const schema::StopRequest& /*request*/) { session_->stop(); }

void Protocol::act(const schema::SetRequest& request) {
  session_->set(request.name, request.value);
}

void Protocol::act(const schema::PickRequest& request) { session_->pick({request.x, request.y}); }

void Protocol::act(const schema::KeyRequest& request) { session_->move(request.key); }

void Protocol::act(const schema::SteerRequest& request) {
  session_->steer({request.factor, request.about, request.shift});
}

void Protocol::act(const schema::SelectRequest& request) {
  session_->select(named_selection(request.selection));
}

void Protocol::act(const schema::FindingRequest& request) { session_->show_finding(request.index); }

void Protocol::act(const schema::LineRequest& request) {
  session_->go_to_line(request.file, request.line);
}

void Protocol::act(const schema::SeekRequest& request) {
  using analysis::Direction;
  std::vector<analysis::Breakpoint> breakpoints;
  if (request.breakpoints) {
    for (const auto& [file, line, condition] : *request.breakpoints)
      breakpoints.push_back({file.value_or(""), line, condition.value_or("")});
  }
  session_->seek(request.unit, request.direction < 0 ? Direction::Back : Direction::Forward,
                 breakpoints);
}

schema::Result Protocol::answer(const schema::ResultRequest& /*request*/) {
  return result_reply(*session_);
}

schema::Document Protocol::answer(const schema::ReportRequest& /*request*/) {
  if (session_->execution() == nullptr) throw BadRequest(msg("session-no-program"));
  return to_json(session_->execution()->report(), text::english());
}

schema::Frame Protocol::answer(const schema::FrameRequest& request) {
  const Picture& picture = session_->picture();
  const View& view = picture.view();
  std::optional<Selection> hovered;
  bool pointing = false;
  if (request.hover) {
    hovered = view.hit(*request.hover, picture.time, picture.selection);
    pointing = hovered || view.step_at(*request.hover, picture.time, picture.selection);
  }
  const Frame drawn = picture.frame(hovered);
  shapes_.clear();
  for (const Shape& shape : drawn.shapes)
    std::ranges::copy(schema::floats_of(shape), std::back_inserter(shapes_));
  pixels_.clear();
  for (const Image& image : drawn.images)
    pixels_.append(reinterpret_cast<const char*>(image.pixels.data()),
                   image.pixels.size() * sizeof(Pixel));
  schema::Frame reply = frame_reply(picture, drawn);
  reply.pointing = pointing;
  if (request.variables.value_or(false)) reply.variables = variables_reply(picture);
  return reply;
}

schema::Bookmark Protocol::answer(const schema::OptionsRequest& /*request*/) {
  if (session_->busy()) throw BadRequest(msg("option-picture-not-ready"));
  return {written_options(session_->bookmark())};
}

schema::Still Protocol::answer(const schema::SvgRequest& /*request*/) {
  return {to_svg(session_->frame())};
}

schema::Nothing Protocol::answer(const schema::FileRequest& request) {
  const Execution* execution = session_->execution();
  if (execution == nullptr) throw BadRequest(msg("session-no-program"));
  bytes_ = execution->written_files()[request.name];
  return {};
}

schema::Problems Protocol::answer(const schema::CheckRequest& request) {
  return assistance::check(units_of(request.files, request.defines));
}

schema::KnownNames Protocol::answer(const schema::CompleteRequest& request) {
  return assistance::complete(units_of(request.files, request.defines), request);
}

schema::KnownNames Protocol::answer(const schema::DescribeRequest& request) {
  return assistance::describe(units_of(request.files, request.defines), request);
}

schema::BuildPlan Protocol::answer(const schema::BuildPlanRequest& request) {
  lang::CompileOptions program = program_of(request.files);
  program.defines = request.defines;
  std::optional<schema::SourceFile> harnessed;
  const lang::CompileOptions units = units_of(request.files, request.defines);
  attached_.merge(by_name(request.files));
  if (std::optional<std::string> whole =
          with_host_program(units, request.function.value_or(""), std::move(attached_))) {
    harnessed = {units.files.front(), std::move(*whole)};
    replace_file(program, harnessed->name, harnessed->text);
  }
  schema::BuildPlan plan = build_plan_reply(lang::nvcc::plan_build(program, "program"));
  plan.harnessed = std::move(harnessed);
  return plan;
}

schema::SourceFile Protocol::answer(const schema::CorrectRequest& request) {
  if (request.files.empty()) throw BadRequest(msg("option-no-source"));
  const lang::CompileOptions program = units_of(request.files, request.defines);
  return {program.files.front(), corrected(program, request)};
}

schema::Nothing Protocol::answer(const schema::GradeRequest& request) {
  if (request.files.empty()) throw BadRequest(msg("option-no-source"));
  const schema::SourceFile& starter = request.files.front();
  grader_dialect_ = lang::dialect_of(starter.name);
  text::set_dialect(grader_dialect_);
  grader_.emplace(analysis::parse_exercise(request.exercise),
                  lang::submit({.path = starter.name, .text = starter.text}, request.answer,
                               program_of(request.files)));
  return {};
}

schema::Grading Protocol::answer(const schema::GradingRequest& request) {
  if (!grader_) throw BadRequest(msg("option-not-grading"));
  text::set_dialect(grader_dialect_);
  if (!for_a_while(request.milliseconds, [&](uint64_t steps) { return grader_->advance(steps); }))
    return {.grade = grade_reply(*grader_)};
  const size_t done = grader_->results().size();
  const size_t cases = grader_->exercise().cases.size();
  return {.progress = Progress{static_cast<double>(done) / static_cast<double>(cases),
                               msg("session-grading", {{"case", done + 1}, {"cases", cases}})}};
}

}  // namespace warpwalk::scene
