#include "cli/python_package.h"

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <sstream>
#include <string>

#include "cli/files.h"
#include "text/resources.h"

namespace warpwalk::cli {

PythonPackage::PythonPackage() {
  if (const char* given = std::getenv("WARPWALK_PACKAGE")) {
    folder_ = given;
    return;
  }
  std::string name = std::filesystem::temp_directory_path() / "warpwalk-XXXXXX";
  if (mkdtemp(name.data()) == nullptr)
    throw UsageError(msg("interpreter-no-folder", {{"reason", std::strerror(errno)}}));
  folder_ = name;
  temporary_ = true;
  std::istringstream listing(std::string(text::resource("python/listing").value_or("")));
  for (std::string module; std::getline(listing, module);) {
    const std::filesystem::path copy =
        folder_ / std::filesystem::path(module).lexically_relative("python");
    std::filesystem::create_directories(copy.parent_path());
    write_file(copy, text::resource(module).value_or(""));
  }
}

PythonPackage::~PythonPackage() {
  std::error_code ignored;
  if (temporary_) std::filesystem::remove_all(folder_, ignored);
}

}  // namespace warpwalk::cli
