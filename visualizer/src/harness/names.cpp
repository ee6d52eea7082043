// Splits a name at underscores, capitals and digits.
#include "harness/names.h"

#include <algorithm>
#include <cctype>

#include "lang/name_list.h"

namespace warpwalk::harness {

std::vector<std::string> words_of(std::string_view name) {
  const auto at = [&](size_t i) {
    return i < name.size() ? static_cast<unsigned char>(name[i]) : 0;
  };
  const auto upper = [&](size_t i) { return std::isupper(at(i)) != 0; };
  const auto lower = [&](size_t i) { return std::islower(at(i)) != 0; };
  const auto digit = [&](size_t i) { return std::isdigit(at(i)) != 0; };
  std::vector<std::string> words;
  for (size_t i = 0; i < name.size(); ++i) {
    if (std::isalnum(at(i)) == 0) continue;
    if (i == 0 || std::isalnum(at(i - 1)) == 0 || digit(i) != digit(i - 1) ||
        (upper(i) && (lower(i - 1) || lower(i + 1))))
      words.emplace_back();
    words.back() += static_cast<char>(std::tolower(at(i)));
  }
  return words;
}

bool has_word(std::string_view name, std::string_view list) {
  const auto listed = [&](const std::string& word) { return lang::is_listed(word, list); };
  return std::ranges::any_of(words_of(name), listed) || listed(without_words(name, ""));
}

std::string without_words(std::string_view name, std::string_view list) {
  std::string rest;
  for (const std::string& word : words_of(name)) {
    if (!lang::is_listed(word, list)) rest += word;
  }
  return rest;
}

}  // namespace warpwalk::harness
