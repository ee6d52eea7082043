// The paths of a program's files, which need not be on any disk.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace warpwalk::lang::preprocessing {

// With its closing slash, or empty.
inline std::string directory_of(const std::string& path) {
  return path.substr(0, path.rfind('/') + 1);
}

inline std::string base_name_of(const std::string& path) {
  return path.substr(path.rfind('/') + 1);
}

// Resolves `.` and `..`, so that one file has one name and #pragma once can know it again.
inline std::string normalized_path(std::string_view path) {
  std::vector<std::string_view> parts;
  std::string result = path.starts_with('/') ? "/" : "";
  while (!path.empty()) {
    const std::string_view part = path.substr(0, path.find('/'));
    path.remove_prefix(std::min(part.size() + 1, path.size()));
    if (part == ".." && !parts.empty() && parts.back() != "..") {
      parts.pop_back();
    } else if (!part.empty() && part != ".") {
      parts.push_back(part);
    }
  }
  for (const std::string_view part : parts) result.append(part).push_back('/');
  if (!parts.empty()) result.pop_back();
  return result;
}

}  // namespace warpwalk::lang::preprocessing
