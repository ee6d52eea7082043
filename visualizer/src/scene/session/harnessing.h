// Studies a source with no `main`, and then picks the one case of one function that is to be drawn.
// The study is kept for as long as the source stays the same, so a slider costs only its own run.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "harness/study.h"
#include "scene/session/execution.h"

namespace warpwalk::scene {

class Harnessing {
 public:
  // `bare` is what `source` compiles to. The run's `--name=value` arguments choose the case, and
  // `function` the entry; where they are silent, the study does.
  void begin(lang::CompileOptions source, lang::Compilation bare, machine::RunOptions run,
             std::string function);
  void abandon() { under_way_ = false; }
  [[nodiscard]] bool under_way() const { return under_way_; }

  bool advance(uint64_t steps);  // returns whether there is more to do
  void stop();
  [[nodiscard]] Progress progress() const { return {std::nullopt, study_->progress()}; }
  // Once there is no more to do.
  std::shared_ptr<Execution> finish();

 private:
  void start_study(std::string only);

  lang::CompileOptions source_;
  lang::Compilation bare_;
  machine::RunOptions run_;
  std::string function_;
  std::shared_ptr<harness::Study> study_;
  std::string only_;      // what that was confined to
  bool stopped_ = false;  // and whether it was cut short
  bool under_way_ = false;
};

// The one of this name if there is one, and otherwise the foremost.
const harness::Entry& entry_for(const harness::Study& study, const std::string& function);

}  // namespace warpwalk::scene
