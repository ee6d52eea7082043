// Reading requests, and carrying them out in slices short enough for a worker to stay responsive.
#include "scene/session/protocol.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <chrono>
#include <map>
#include <new>
#include <nlohmann/json.hpp>

#include "lang/nvcc/build_plan.h"
#include "scene/session/replies.h"
#include "scene/svg.h"
#include "scene/words.h"

namespace warpwalk::scene {
namespace {

using nlohmann::json;
using Files = std::map<std::string, std::string>;

// Calls `advance` until it has no more to do or the request's time is up; returns which.
template <class Advance>
bool for_a_while(const json& request, Advance advance) {
  using Clock = std::chrono::steady_clock;
  constexpr uint64_t kSteps = 100'000;
  const std::chrono::duration<double, std::milli> allowed(request.value("milliseconds", 12.0));
  for (const Clock::time_point start = Clock::now(); advance(kSteps);) {
    if (Clock::now() - start >= allowed) return true;
  }
  return false;
}

template <size_t Count>
size_t one_of(const json& request, const char* name,
              const std::array<std::string_view, Count>& known) {
  const auto value = request.at(name).get<std::string>();
  const auto found = std::ranges::find(known, value);
  if (found == known.end()) throw BadRequest(code(name) + " cannot be " + code(value) + ".");
  return found - known.begin();
}

Files files_of(const json& request) {
  Files files;
  for (const json& file : request.at("files")) files[file.at("name")] = file.at("text");
  return files;
}

bool is_source(std::string name) {
  std::ranges::transform(name, name.begin(), [](unsigned char c) { return std::tolower(c); });
  return std::ranges::any_of(std::array{".cu", ".c", ".cc", ".cpp", ".cxx"},
                             [&](const char* ending) { return name.ends_with(ending); });
}

lang::CompileOptions program_of(const json& request) {
  lang::CompileOptions program{.read = analysis::reader_of(files_of(request))};
  for (const json& file : request.at("files")) {
    const auto name = file.at("name").get<std::string>();
    if (is_source(name)) program.files.push_back(name);
  }
  if (program.files.empty() && !request["files"].empty()) {
    throw BadRequest(
        "None of the files is a program. Its name must end in .cu, .c, .cc, .cpp or .cxx.");
  }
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

}  // namespace

std::string Protocol::request(const std::string& text) {
  json reply;
  try {
    reply = dispatch(json::parse(text));
  } catch (const json::exception& error) {
    reply["error"] = std::string("The request is malformed: ") + error.what();
  } catch (const std::bad_alloc&) {
    session_ = {};
    reply["error"] = "The browser has run out of memory. Try a smaller size.";
  } catch (const std::exception& error) {
    reply["error"] = error.what();
  }
  return reply.dump(-1, ' ', false, json::error_handler_t::replace);
}

json Protocol::dispatch(const json& request) {
  const auto op = request.at("op").get<std::string>();
  if (op == "grade") {
    const json& starter = request.at("files").at(0);
    grader_.emplace(analysis::parse_exercise(request.at("exercise")),
                    lang::submit({.path = starter.at("name"), .text = starter.at("text")},
                                 request.at("answer").get<std::string>(), program_of(request)));
    return json::object();
  }
  if (op == "grading") return grade(request);
  if (op == "result") return result_reply(session_);
  if (op == "build_plan") {
    lang::CompileOptions program = program_of(request);
    program.defines = request.at("defines").get<std::vector<std::string>>();
    return as_json(lang::nvcc::plan_build(program, "program"));
  }
  if (op == "load") load(request);
  if (request.contains("width")) session_.stand_at(request.value("time", 0.0), request["width"]);
  if (op == "frame") return frame(request);
  if (op == "svg") return {{"svg", to_svg(session_.frame())}};
  if (op == "options") {
    if (session_.busy()) throw BadRequest("The picture is not ready yet.");
    return {{"options", options_reply(session_.bookmark())}};
  }
  if (op != "load" && op != "advance") act(op, request);
  return work(request);
}

void Protocol::act(const std::string& op, const json& request) {
  static constexpr std::array<std::string_view, 6> kKeys = {"left", "right", "up",
                                                            "down", "in",    "out"};
  if (op == "stop") {
    session_.stop();
  } else if (op == "set") {
    session_.set(request.at("name"), request.at("value"));
  } else if (op == "pick") {
    session_.pick({request.at("x"), request.at("y")});
  } else if (op == "key") {
    session_.move(static_cast<Move>(one_of(request, "key", kKeys)));
  } else if (op == "select") {
    session_.select(parse_selection(request));
  } else if (op == "finding") {
    session_.show_finding(request.at("index"));
  } else if (op == "line") {
    session_.go_to_line(request.at("file"), request.at("line"));
  } else if (op == "seek") {
    session_.seek(
        static_cast<StepUnit>(one_of(request, "unit", kStepUnitNames)),
        request.at("direction") < 0 ? analysis::Direction::Back : analysis::Direction::Forward,
        parse_breakpoints(request.value("breakpoints", json())));
  } else {
    throw BadRequest("There is no request " + code(op) + ".");
  }
}

void Protocol::load(const json& request) {
  Load load{.compile = program_of(request),
            .options = parse_figure_options(request.value("options", json()),
                                            request.value("values", json())),
            .keep = request.value("keep", false)};
  if (!load.compile.files.empty()) {
    load.compile.files = translation_units(load.compile, load.options.defines);
    const std::string& name = load.compile.files.front();
    load.run.arguments = {name.substr(0, name.rfind('.'))};
  }
  load.run.files = files_of(request);
  load.height = request.value("height", load.height);
  session_.load(std::move(load));
  lenient_ = request.value("lenient", false);
  misfits_told_ = 0;
}

json Protocol::work(const json& request) {
  json reply = json::object();
  if (for_a_while(request, [&](uint64_t steps) { return session_.work(steps); })) {
    reply["progress"] = progress_reply(session_.progress());
  } else {
    reply["state"] = state_reply(session_);
    const std::vector<std::string>& misfits = session_.misfits();
    if (const size_t told = std::exchange(misfits_told_, misfits.size()); told < misfits.size()) {
      if (!lenient_) throw BadRequest(misfits[told]);
      reply["state"]["misfits"] = misfits;
    }
  }
  if (session_.execution() == nullptr) return reply;
  for (const Printed& piece : session_.execution()->take_output()) {
    const char* channel = piece.channel == machine::Channel::Out ? "out" : "error";
    reply["output"].push_back({{"channel", channel}, {"text", piece.text}});
  }
  return reply;
}

json Protocol::frame(const json& request) {
  const View& view = session_.view();
  std::optional<Selection> hovered;
  bool pointing = false;
  if (request.contains("hover")) {
    const Point point{request["hover"].at(0), request["hover"].at(1)};
    hovered = view.hit(point, session_.time(), session_.selection());
    pointing = hovered || view.step_at(point, session_.time(), session_.selection());
  }
  const Frame drawn = session_.frame(hovered);
  shapes_.clear();
  for (const Shape& shape : drawn.shapes) {
    const auto number = [](auto value) { return static_cast<float>(value); };
    shapes_.insert(shapes_.end(), {number(shape.kind), number(shape.role), number(shape.flags),
                                   shape.box.x, shape.box.y, shape.box.w, shape.box.h, shape.size,
                                   shape.curve, shape.opacity, number(shape.text)});
  }
  json reply = frame_reply(session_, drawn);
  reply["pointing"] = pointing;
  if (request.value("variables", false) &&
      (view.timeline() != nullptr || session_.host_stop() != nullptr))
    reply["variables"] = variables_reply(session_);
  return reply;
}

json Protocol::grade(const json& request) {
  if (!grader_) throw BadRequest("Nothing is being graded.");
  if (!for_a_while(request, [&](uint64_t steps) { return grader_->advance(steps); })) {
    return {{"grade", grade_reply(*grader_)}};
  }
  const size_t done = grader_->results().size();
  const size_t cases = grader_->exercise().cases.size();
  return {{"progress", progress_reply({static_cast<double>(done) / static_cast<double>(cases),
                                       "Case " + grouped(done + 1) + " of " + grouped(cases)})}};
}

}  // namespace warpwalk::scene
