// The wording of messages in one language. A message's id begins with the name of its file:
// `leak-one` is in messages/en/leak.ftl. A file is read when one of its messages is first shown.
// A dialect rewords some messages for one programming language: messages/en/python/leak.ftl.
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
  // Gives the text of a file such as "leak.ftl" or "python/leak.ftl", or nothing if there is none.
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

  [[nodiscard]] File& file_at(const std::string& name) const;
  [[nodiscard]] const fluent::Pattern* find_in(const std::string& name, std::string_view id,
                                               std::string_view attribute) const;

  Reader read_;
  const Catalogue* fallback_;
  mutable std::map<std::string, File, std::less<>> files_;
};

const Catalogue& english();

// English, until an edge of the program chooses another. The catalogue must outlive its use.
const Catalogue& readers_catalogue();
void set_readers_catalogue(const Catalogue& catalogue);

// None, until an edge of the program names one. It holds for every catalogue, and goes before a
// translation that lacks it: advice in English is of more use than advice about C++.
void set_dialect(std::string_view folder);

}  // namespace warpwalk::text
