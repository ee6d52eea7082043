#include "lang/edit_distance.h"

#include <algorithm>
#include <cctype>
#include <vector>

namespace warpwalk::lang {

size_t edit_distance(std::string_view from, std::string_view to) {
  const auto lower = [](char c) { return std::tolower(static_cast<unsigned char>(c)); };
  std::vector<size_t> older(to.size() + 1);
  std::vector<size_t> above(to.size() + 1);
  std::vector<size_t> row(to.size() + 1);
  for (size_t j = 0; j < row.size(); ++j) row[j] = 2 * j;
  for (size_t i = 1; i <= from.size(); ++i) {
    older.swap(above);
    above.swap(row);
    row[0] = 2 * i;
    for (size_t j = 1; j <= to.size(); ++j) {
      size_t change = lower(from[i - 1]) == lower(to[j - 1]) ? 1 : 2;
      if (from[i - 1] == to[j - 1]) change = 0;
      row[j] = std::min({above[j] + 2, row[j - 1] + 2, above[j - 1] + change});
      const bool swapped = i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1];
      if (swapped) row[j] = std::min(row[j], older[j - 2] + 2);
    }
  }
  return row.back();
}

}  // namespace warpwalk::lang
