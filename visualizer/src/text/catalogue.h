// The wording of messages in one language. A message's id begins with the name of its file:
// `leak-one` is in messages/en/leak.ftl. A file is read when one of its messages is first shown.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "text/fluent.h"
#include "text/message.h"

namespace warpwalk::text {

class Catalogue {
 public:
  // Gives the text of a file such as "leak.ftl", or nothing if the language has no such file.
  using Reader = std::function<std::optional<std::string>(const std::string& name)>;

  // What a translation lacks is taken from its `fallback`.
  explicit Catalogue(Reader read, const Catalogue* fallback = nullptr)
      : read_(std::move(read)), fallback_(fallback) {}
  // A copy's patterns would refer to the original's text.
  Catalogue(const Catalogue&) = delete;
  Catalogue& operator=(const Catalogue&) = delete;
  ~Catalogue() = default;

  // A message that no catalogue has is shown as its id.
  [[nodiscard]] std::string format(const Message& message) const;
  [[nodiscard]] const fluent::Pattern* find(std::string_view id, std::string_view attribute) const;

 private:
  struct File {
    std::string text;
    std::map<std::string_view, std::string_view> sources;
    std::map<std::string_view, fluent::Entry> entries;  // those that have been asked for
  };

  [[nodiscard]] File& file_of(std::string_view id) const;

  Reader read_;
  const Catalogue* fallback_;
  mutable std::map<std::string, File, std::less<>> files_;
};

const Catalogue& english();

// English, until an edge of the program chooses another. The catalogue must outlive its use.
const Catalogue& readers_catalogue();
void set_readers_catalogue(const Catalogue& catalogue);

}  // namespace warpwalk::text
