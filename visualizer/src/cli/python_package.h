// Where Python finds the `warpwalk` package: in the folder that WARPWALK_PACKAGE names, as the
// wheel does, or else in a temporary copy of the one that the command carries.
#pragma once

#include <filesystem>

namespace warpwalk::cli {

class PythonPackage {
 public:
  PythonPackage();
  PythonPackage(const PythonPackage&) = delete;
  PythonPackage& operator=(const PythonPackage&) = delete;
  ~PythonPackage();

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

 private:
  std::filesystem::path folder_;
  bool temporary_ = false;
};

}  // namespace warpwalk::cli
