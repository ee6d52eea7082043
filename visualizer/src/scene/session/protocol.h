// A session behind JSON requests and replies, which is all that the browser sees of the visualizer.
// scene/schema/calls.h describes every call.
#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "analysis/grader/grader.h"
#include "scene/schema/calls.h"
#include "scene/session/session.h"

namespace warpwalk::scene {

class Protocol {
 public:
  // Never throws: what goes wrong is a schema::Failure.
  std::string request(const std::string& text);
  // Gives the next request a file of data, which JSON would be slow to carry. `load` and
  // `build_plan` take such files.
  void attach(const std::string& name, std::string bytes) { attached_[name] = std::move(bytes); }
  // Those that `file` asked for, until the next request.
  [[nodiscard]] std::string_view bytes() const { return bytes_; }
  // Those of the last frame, as numbers.
  [[nodiscard]] std::span<const float> shapes() const { return shapes_; }
  [[nodiscard]] std::string_view pixels() const { return pixels_; }
  // For the host to show while a script runs, in the middle of a request.
  [[nodiscard]] std::string progress() const;
  std::string take_output();

 private:
  nlohmann::json dispatch(const nlohmann::json& given);
  // split_module.ts knows this name, so that a part of the module can take a whole request with it.
  template <class Request>
  void serve(const nlohmann::json& given, nlohmann::json& reply);
  void stand_at(const schema::At& at);

  // An action only asks the session for something. Its answer is the work that follows.
  schema::Work work(const schema::Action& action);
  void act(const schema::LoadRequest& request);
  void act(const schema::AdvanceRequest& /*request*/) {}
  void act(const schema::StopRequest& request);
  void act(const schema::SetRequest& request);
  void act(const schema::PickRequest& request);
  void act(const schema::KeyRequest& request);
  void act(const schema::SteerRequest& request);
  void act(const schema::SelectRequest& request);
  void act(const schema::FindingRequest& request);
  void act(const schema::LineRequest& request);
  void act(const schema::SeekRequest& request);
  void act(const schema::SchedulesRequest& /*request*/) { session_->try_schedules(); }
  void act(const schema::RunRequest& /*request*/) { session_->check(); }
  void act(const schema::PinRequest& request) { session_->pin(request.pinned); }
  void act(const schema::EnlargeRequest& /*request*/) { session_->enlarge(); }

  schema::Result answer(const schema::ResultRequest& request);
  schema::Document answer(const schema::ReportRequest& request);
  schema::Frame answer(const schema::FrameRequest& request);
  schema::Bookmark answer(const schema::OptionsRequest& request);
  schema::Still answer(const schema::SvgRequest& request);
  schema::Nothing answer(const schema::FileRequest& request);
  static schema::Problems answer(const schema::CheckRequest& request);
  static schema::KnownNames answer(const schema::CompleteRequest& request);
  static schema::KnownNames answer(const schema::DescribeRequest& request);
  schema::BuildPlan answer(const schema::BuildPlanRequest& request);
  static schema::SourceFile answer(const schema::CorrectRequest& request);
  schema::Nothing answer(const schema::GradeRequest& request);
  schema::Grading answer(const schema::GradingRequest& request);

  std::unique_ptr<Session> session_ = std::make_unique<Session>();
  bool lenient_ = false;
  size_t errors_told_ = 0;  // of the session's option_errors()
  std::optional<analysis::Grader> grader_;
  // One module serves many sessions, so each request names its own.
  std::string_view session_dialect_;
  std::string_view grader_dialect_;
  std::vector<float> shapes_;
  std::string pixels_;
  std::map<std::string, std::string> attached_;
  std::string_view bytes_;
};

}  // namespace warpwalk::scene
