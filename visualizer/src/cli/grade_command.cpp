// `warpwalk grade`.
#include <filesystem>

#include "analysis/grader/grader.h"
#include "cli/commands.h"
#include "cli/files.h"
#include "cli/terminal.h"

namespace warpwalk::cli {
namespace {

analysis::Exercise read_exercise(const std::filesystem::path& folder) {
  const std::string path = (folder / "exercise.json").string();
  try {
    return analysis::parse_exercise_text(read_text(path));
  } catch (const std::invalid_argument& error) {
    throw UsageError(msg("command-bad-exercise", {{"file", path}, {"problem", error.what()}}));
  }
}

analysis::Submission read_submission(const std::filesystem::path& folder,
                                     lang::CompileOptions program) {
  const bool python = !program.files.empty() && program.files.front().ends_with(".py");
  const std::string suffix = python ? ".py" : ".cu";
  const std::string path = (folder / ("starter" + suffix)).string();
  if (python && !std::filesystem::exists(path)) {
    throw UsageError(msg("grader-not-in-python", {{"folder", folder.string()}}));
  }
  const analysis::Starter starter{
      path, read_text(path), try_read_text((folder / ("solution" + suffix)).string()).value_or("")};
  if (program.files.empty()) program.files = {path};
  program.include_directories.push_back(folder.string());
  const std::string file = read_text(program.files.front());
  return lang::submit(starter, file, std::move(program));
}

std::string text_of(const analysis::CaseResult& result, bool with_output) {
  std::string text;
  if (with_output)
    text = msg("command-answer-printed", {{"case", result.label}}).str() + "\n" + result.output;
  text += msg(result.message.empty() ? "command-case" : "command-case-and-reason",
              {{"passed", result.passed}, {"case", result.label}, {"reason", result.message}})
              .str() +
          "\n";
  if (const std::string advice = result.advice.str(); !advice.empty()) text += "  " + advice + "\n";
  if (result.finding) text += analysis::to_text(*result.finding, result.program->sources);
  return text;
}

}  // namespace

int grade(const std::string& exercise, const ProgramArguments& answer) {
  analysis::Exercise grading = read_exercise(exercise);
  analysis::Grader grader(std::move(grading), read_submission(exercise, answer.compile_options()));
  const Message notice = analysis::ignored_notice(grader.submission());
  if (!notice.empty()) print(stdout, notice.str() + "\n");
  grader.advance();
  for (const analysis::CaseResult& result : grader.results()) {
    print(stdout, text_of(result, &result == grader.printing()));
  }
  if (!grader.passed()) return analysis::kExitFailed;
  print(stdout, msg("command-solved").str() + "\n");
  return analysis::kExitClean;
}

}  // namespace warpwalk::cli
