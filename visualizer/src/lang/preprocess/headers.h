// Finds the file that an #include names: the learner's own, or the prelude's.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "lang/preprocessor.h"
#include "lang/source.h"

namespace warpwalk::lang::preprocessing {

struct HeaderName {
  std::string path;
  bool in_quotes = false;
  Span span;
};

class Headers {
 public:
  Headers(Sources& sources, const PreprocessorOptions& options)
      : sources_(&sources), options_(&options) {}

  std::optional<FileId> find(const HeaderName& header);
  std::optional<FileId> find_in_prelude(std::string_view name);

 private:
  std::optional<FileId> find_at(const std::string& directory, const std::string& path);
  std::optional<FileId> find_own(const HeaderName& header, const std::string& path);
  [[nodiscard]] std::optional<FileId> loaded(std::string_view name, bool library) const;

  Sources* sources_;
  const PreprocessorOptions* options_;
};

// One header of the prelude stands for all of these.
constexpr std::string_view kPyTorchHeaders =
    "torch/* ATen/* c10/* THC/* pybind11/pybind11.h pybind11/stl.h ";

// Whether it speaks of PyTorch's tensors, and defines none of its own. A source that is written for
// `load_inline` does so without any #include, since PyTorch adds those.
bool is_inline_extension(const std::vector<Token>& tokens);

// Real headers include one another, and programs come to rely on it. Ours include less, to be read
// faster. This gives those that `tokens` need, and that a real build would have had by way of the
// `included` ones.
std::vector<std::string_view> implied_headers(const std::vector<Token>& tokens,
                                              const Sources& sources,
                                              const std::set<std::string>& included);

}  // namespace warpwalk::lang::preprocessing
