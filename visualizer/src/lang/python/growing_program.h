// A script's program, which takes on files, kernels and the sites of host calls as it runs.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <set>
#include <string>
#include <string_view>

#include "lang/bytecode.h"
#include "lang/script.h"

namespace warpwalk::lang {
class ProgramBuilder;
}

namespace warpwalk::lang::python {

// What is asked of the program makes no sense, which is the fault of the package that asks.
[[noreturn]] void malformed(std::string_view what);

class GrowingProgram {
 public:
  struct Site {
    Span span = {};
    std::string called = {};  // as the learner knows it: "cuda.to_device"
    std::string native = {};
    uint32_t kernel = kNone;  // that it launches, in place of calling a native
    size_t arguments = 0;

    auto operator<=>(const Site&) const = default;
  };

  explicit GrowingProgram(const Program& start);
  GrowingProgram(const GrowingProgram&) = delete;
  GrowingProgram& operator=(const GrowingProgram&) = delete;
  ~GrowingProgram();

  [[nodiscard]] std::shared_ptr<const Program> program() const { return program_; }
  [[nodiscard]] Script& script() const { return *script_; }

  FileId add_source(const std::string& name, std::string_view text, bool library, bool harness);
  void add_references(const nlohmann::json& uses, const nlohmann::json& definitions);
  [[nodiscard]] Span span_from(const nlohmann::json& written) const;
  // These two throw a Rejection at a limit. A Site that has come before keeps its place.
  uint32_t add_kernel(const nlohmann::json& module);
  Pc add_site(const Site& site);
  [[nodiscard]] bool is_cooperative(uint32_t kernel) const { return cooperative_.contains(kernel); }

 private:
  void make_room(size_t functions, Span span) const;

  std::shared_ptr<Script> script_ = std::make_shared<Script>();
  std::shared_ptr<Program> program_;
  std::unique_ptr<ProgramBuilder> builder_;
  std::map<Site, Pc> sites_;
  std::set<uint32_t> cooperative_;
};

}  // namespace warpwalk::lang::python
