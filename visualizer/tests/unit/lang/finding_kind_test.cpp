// The table of finding kinds against the page that describes them.
#include "lang/finding_kind.h"

#include <gmock/gmock.h>

#include <cctype>
#include <fstream>
#include <map>
#include <string>
#include <vector>

namespace warpwalk::lang {
namespace {

// What the reference says of one kind, under a heading of its own or in a row of a table.
struct Documented {
  std::string anchor;
  std::string chapter;
  std::string text;

  // A kind is an error unless the page says otherwise.
  [[nodiscard]] Severity severity() const {
    if (chapter == "Notes" || text.find("| A note:") != std::string::npos) return Severity::Note;
    const bool warns = text.find("This is a warning") != std::string::npos ||
                       text.find("This one is a warning") != std::string::npos;
    return warns ? Severity::Warning : Severity::Error;
  }
};

std::string anchor_of(std::string heading) {
  for (char& letter : heading)
    letter = letter == ' ' ? '-' : static_cast<char>(std::tolower(letter));
  return heading;
}

std::map<std::string, Documented> documented_kinds() {
  std::map<std::string, Documented> kinds;
  std::ifstream page(WARPWALK_ROOT "/docs/reference/findings.md");
  std::string chapter;
  std::string heading;
  for (std::string line; std::getline(page, line);) {
    if (line.starts_with("## ")) {
      chapter = line.substr(3);
      heading.clear();
    } else if (line.starts_with("### ")) {
      heading = line.substr(4);
      if (heading == anchor_of(heading)) kinds[heading] = {heading, chapter, ""};
    } else if (kinds.contains(heading)) {
      kinds[heading].text += line + " ";
    } else if (!heading.empty() && line.starts_with("| `")) {
      kinds[line.substr(3, line.find('`', 3) - 3)] = {anchor_of(heading), chapter, line};
    }
  }
  return kinds;
}

TEST(FindingKinds, TheReferenceListsEachOnceAndNoOther) {
  std::vector<std::string> names;
  for (const FindingKindInfo& kind : finding_kinds()) names.emplace_back(kind.name);
  std::vector<std::string> listed;
  for (const auto& [name, entry] : documented_kinds()) listed.push_back(name);
  EXPECT_THAT(listed, ::testing::UnorderedElementsAreArray(names));
}

TEST(FindingKinds, TheReferenceGivesEachItsAnchorAndItsSeverity) {
  std::map<std::string, Documented> documented = documented_kinds();
  for (const FindingKindInfo& kind : finding_kinds()) {
    const Documented& entry = documented[std::string(kind.name)];
    EXPECT_EQ(entry.anchor, kind.anchor) << kind.name;
    EXPECT_EQ(entry.severity(), kind.severity) << kind.name;
  }
}

}  // namespace
}  // namespace warpwalk::lang
