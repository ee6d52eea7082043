// Finding a message's pattern.
#include "text/catalogue.h"

#include <stdexcept>

#include "text/formatter.h"
#include "text/resources.h"

namespace warpwalk::text {
namespace {

const Catalogue*& chosen_catalogue() {
  static const Catalogue* chosen = &english();
  return chosen;
}

std::string& dialect_prefix() {
  static std::string prefix;
  return prefix;
}

fluent::Entry parsed(std::string_view id, std::string_view source) {
  try {
    return fluent::parse_entry(source);
  } catch (const std::invalid_argument& error) {
    throw std::invalid_argument(std::string(id) + ": " + error.what());
  }
}

}  // namespace

std::string Catalogue::format(const Message& message) const {
  return Formatter(*this).format(message);
}

Catalogue::File& Catalogue::file_at(const std::string& name) const {
  if (const auto known = files_.find(name); known != files_.end()) return known->second;
  std::string text = read_(name + ".ftl").value_or("");
  std::erase(text, '\r');
  File& file = files_[name];
  file.text = std::move(text);
  file.sources = fluent::split_entries(file.text);
  return file;
}

const fluent::Pattern* Catalogue::find_in(const std::string& name, std::string_view id,
                                          std::string_view attribute) const {
  File& file = file_at(name);
  if (const auto source = file.sources.find(id); source != file.sources.end()) {
    if (!file.entries.contains(id)) file.entries[source->first] = parsed(id, source->second);
    const fluent::Entry& entry = file.entries[id];
    // An entry with no value of its own rewords only attributes.
    const auto found = entry.find(attribute);
    if (found != entry.end() && !found->second.empty()) return &found->second;
  }
  return fallback_ == nullptr ? nullptr : fallback_->find_in(name, id, attribute);
}

const fluent::Pattern* Catalogue::find(std::string_view id, std::string_view attribute) const {
  const std::string stem(id.substr(0, id.find('-')));
  const std::string& prefix = dialect_prefix();
  const fluent::Pattern* reworded =
      prefix.empty() ? nullptr : find_in(prefix + stem, id, attribute);
  return reworded != nullptr ? reworded : find_in(stem, id, attribute);
}

const Catalogue& english() {
  static const Catalogue kEnglish([](const std::string& name) {
    return std::optional<std::string>(resource("messages/en/" + name));
  });
  return kEnglish;
}

const Catalogue& readers_catalogue() { return *chosen_catalogue(); }
void set_readers_catalogue(const Catalogue& catalogue) { chosen_catalogue() = &catalogue; }

void set_dialect(std::string_view folder) {
  dialect_prefix() = folder.empty() ? "" : std::string(folder) + '/';
}

}  // namespace warpwalk::text
