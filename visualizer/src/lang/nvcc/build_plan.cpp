// Reads a program, has its needs worked out, and turns them into one command.
#include "lang/nvcc/build_plan.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "lang/nvcc/device_options.h"
#include "lang/nvcc/includes.h"
#include "lang/nvcc/mentions.h"
#include "lang/nvcc/names.h"
#include "lang/nvcc/planner.h"
#include "lang/nvcc/standard.h"
#include "lang/parse/parse.h"
#include "lang/preprocess/paths.h"

namespace warpwalk::lang::nvcc {
namespace {

constexpr std::string_view kAddedFolder = "warpwalk";

void note_error(Planner& planner, const Diagnostic& rejection) {
  if (rejection.kind != Diagnostic::Kind::Error) return;
  planner.add_obstacle(rejection.span, rejection.message, rejection.advice);
}

void preprocess_files(Planner& planner) {
  const CompileOptions& program = planner.program;
  const PreprocessorOptions settings{.read_file = program.read,
                                     .include_directories = program.include_directories,
                                     .defines = program.defines,
                                     .inclusions = &planner.inclusions};
  for (const std::string& name : program.files) {
    const FileId file = planner.sources.add(name, program.read(name).value_or(""));
    std::vector<Token>& tokens = planner.tokens.emplace_back();
    try {
      tokens = preprocess(planner.sources, file, settings, planner.remarks);
    } catch (const Rejection& rejection) {
      note_error(planner, rejection.diagnostic);
    }
  }
}

// A source file that another one includes is compiled as part of that one.
bool is_included(const Planner& planner, const std::string& name) {
  return std::ranges::any_of(planner.inclusions, [&](const Inclusion& inclusion) {
    return inclusion.file && planner.sources.file(*inclusion.file).name == name;
  });
}

void parse_sources(Planner& planner) {
  // An error may then be nothing but a name from that header.
  const bool lacks_header = std::ranges::any_of(
      planner.inclusions, [](const Inclusion& inclusion) { return !inclusion.file; });
  for (size_t index = 0; index < planner.tokens.size(); ++index) {
    const std::string& name = planner.program.files[index];
    if (is_included(planner, name)) continue;
    planner.plan.sources.push_back(name);
    const std::vector<Token>& tokens = planner.tokens[index];
    if (tokens.empty()) continue;
    try {
      cxx::parse(tokens, planner.sources, planner.units.emplace_back(), planner.remarks);
    } catch (const Rejection& rejection) {
      if (!lacks_header) note_error(planner, rejection.diagnostic);
    }
  }
  planner.plan.relocatable = planner.plan.sources.size() > 1;
}

// nvcc hands each -D to a shell, which would expand the learner's text. A header keeps it whole.
std::string macro_header(const std::vector<std::string>& defines) {
  std::string text;
  for (const std::string& define : defines) {
    const size_t equals = define.find('=');
    const std::string value = equals == std::string::npos ? "1" : define.substr(equals + 1);
    text += "#define " + define.substr(0, equals) + " " + value + "\n";
  }
  return text;
}

// The learner's macros come after the standard headers, but for <cassert>, which reads NDEBUG.
void include_beforehand(Planner& planner) {
  const bool asserts = planner.missing_headers.erase("cassert") != 0;
  std::string headers;
  for (const std::string& header : planner.missing_headers) headers += "," + header;
  if (!planner.program.defines.empty()) {
    planner.add_header("warpwalk_macros.h", macro_header(planner.program.defines));
    headers += ",warpwalk_macros.h";
  }
  if (asserts) headers += ",cassert";
  if (!headers.empty()) planner.plan.options.insert("--pre-include=" + headers.substr(1));
}

// The folder lies deep enough that a header named with `../` stays inside the added folder.
void place_added_headers(Planner& planner) {
  BuildPlan& plan = planner.plan;
  if (plan.added_files.empty()) return;
  std::string folder(kAddedFolder);
  for (int level = 0; level < planner.include_depth; ++level) folder += "/include";
  planner.add_header("README.txt", msg("nvcc-readme").str() + "\n");
  for (AddedFile& file : plan.added_files) {
    file.name = preprocessing::normalized_path(folder + "/" + file.name);
  }
  plan.include_directories.push_back(folder);
}

// The linker cannot write `timing` where there is a folder of that name, so it writes into it.
std::string executable_for(const Planner& planner, const std::string& name) {
  std::string path = name;
  const auto is_folder = [&] {
    for (FileId id = 0; id < planner.sources.size(); ++id) {
      const SourceFile& file = planner.sources.file(id);
      if (!file.library && file.name.starts_with(path + "/")) return true;
    }
    return path == kAddedFolder && !planner.plan.added_files.empty();
  };
  while (is_folder()) path += "/" + name;
  return path;
}

}  // namespace

std::vector<std::string> BuildPlan::command() const {
  const std::string gpu =
      architecture > kOldestArchitecture ? "sm_" + std::to_string(architecture) : "native";
  std::vector<std::string> words{"nvcc", "-std=c++" + std::to_string(standard), "-O2",
                                 "-arch=" + gpu};
  const auto is_cuda = [](const std::string& name) { return name.ends_with(".cu"); };
  if (!std::ranges::all_of(sources, is_cuda)) words.emplace_back("-x=cu");
  if (relocatable) words.emplace_back("-rdc=true");
  for (const std::string& option : options) words.push_back(option);
  for (const std::string& directory : include_directories) words.push_back("-I" + directory);
  for (const std::string& source : sources) words.push_back(source);
  words.emplace_back("-o");
  words.push_back(executable);
  for (const std::string& library : libraries) words.push_back("-l" + library);
  return words;
}

BuildPlan plan_build(const CompileOptions& program, const std::string& name) {
  Planner planner{.program = program, .plan = {.include_directories = program.include_directories}};
  preprocess_files(planner);
  parse_sources(planner);
  follow_includes(planner);
  const Mentions mentions = find_mentions(planner);
  choose_standard(planner, mentions);
  const Names standard_functions = follow_names(planner, mentions);
  follow_device_code(planner, mentions, standard_functions);
  for (const Diagnostic& remark : planner.remarks) {
    if (remark.kind == Diagnostic::Kind::Unsupported) continue;  // only the simulator lacks it
    if (remark.topic == FindingKind::RemovedCall || remark.topic == FindingKind::CompileWarning) {
      planner.add_obstacle(remark.span, remark.message, remark.advice);
    }
  }
  include_beforehand(planner);
  place_added_headers(planner);
  planner.plan.executable = executable_for(planner, name);
  return std::move(planner.plan);
}

nlohmann::json as_json(const BuildPlan& plan) {
  nlohmann::json result;
  result["version"] = 1;
  result["command"] = plan.command();
  result["executable"] = plan.executable;
  result["sources"] = plan.sources;
  result["standard"] = plan.standard;
  result["architecture"] = plan.architecture;
  result["relocatable"] = plan.relocatable;
  result["options"] = plan.options;
  result["include_directories"] = plan.include_directories;
  result["libraries"] = plan.libraries;
  result["added_files"] = result["obstacles"] = nlohmann::json::array();
  for (const AddedFile& file : plan.added_files) {
    nlohmann::json& entry = result["added_files"].emplace_back();
    entry["name"] = file.name;
    entry["text"] = file.text;
  }
  for (const Obstacle& obstacle : plan.obstacles) {
    nlohmann::json& entry = result["obstacles"].emplace_back();
    entry["file"] = obstacle.file;
    entry["line"] = obstacle.line;
    entry["message"] = obstacle.message.str();
    entry["advice"] = obstacle.advice.str();
  }
  return result;
}

}  // namespace warpwalk::lang::nvcc
