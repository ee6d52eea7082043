// `--save-files`: the way out for what a simulated program wrote.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace warpwalk::cli {

// Writes each file into the folder, if there is one, and nowhere else. Throws
// UsageError.
void save_files(const std::map<std::string, std::string_view>& files, const std::string& folder);

}  // namespace warpwalk::cli
