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

Catalogue::File& Catalogue::file_of(std::string_view id) const {
  const std::string_view stem = id.substr(0, id.find('-'));
  if (const auto known = files_.find(stem); known != files_.end()) return known->second;
  std::string text = read_(std::string(stem) + ".ftl").value_or("");
  std::erase(text, '\r');
  File& file = files_[std::string(stem)];
  file.text = std::move(text);
  file.sources = fluent::split_entries(file.text);
  return file;
}

const fluent::Pattern* Catalogue::find(std::string_view id, std::string_view attribute) const {
  File& file = file_of(id);
  if (const auto source = file.sources.find(id); source != file.sources.end()) {
    if (!file.entries.contains(id)) file.entries[source->first] = parsed(id, source->second);
    const fluent::Entry& entry = file.entries[id];
    if (const auto found = entry.find(attribute); found != entry.end()) return &found->second;
  }
  return fallback_ == nullptr ? nullptr : fallback_->find(id, attribute);
}

const Catalogue& english() {
  static const Catalogue kEnglish([](const std::string& name) {
    return std::optional<std::string>(resource("messages/en/" + name));
  });
  return kEnglish;
}

const Catalogue& readers_catalogue() { return *chosen_catalogue(); }
void set_readers_catalogue(const Catalogue& catalogue) { chosen_catalogue() = &catalogue; }

}  // namespace warpwalk::text
