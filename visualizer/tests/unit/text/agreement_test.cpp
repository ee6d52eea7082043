// The page words messages with Fluent's own library, and a translator's tools do too. So the C++
// formatter must make the same of every catalogue.
#include <gtest/gtest.h>

#include <cstdio>
#include <memory>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <utility>

#include "text/catalogue.h"

namespace warpwalk::text {
namespace {

using nlohmann::json;

json worded_by_library() {
  const std::unique_ptr<FILE, int (*)(FILE*)> output(
      popen("node \"" WARPWALK_ROOT "/visualizer/tests/unit/text/worded_by_library.ts\"", "r"),
      pclose);
  return json::parse(output.get());
}

// It refers to the names in the sample.
Message message_of(const json& sample) {
  Message::Node node{.id = sample["id"],
                     .attribute = sample["attribute"].get_ref<const std::string&>()};
  for (const auto& [name, value] : sample["values"].get_ref<const json::object_t&>()) {
    node.arguments.push_back(
        {name, value.is_number() ? Value(value.get<int64_t>()) : Value(value.get<std::string>())});
  }
  return Message::of(std::move(node));
}

TEST(Agreement, EveryVariantOfEveryMessageReadsAsTheLibraryHasIt) {
  const json languages = worded_by_library();
  ASSERT_FALSE(languages.empty());
  for (const json& language : languages) {
    SCOPED_TRACE(language["language"]);
    const json& files = language["files"];
    const Catalogue catalogue(
        [&](const std::string& name) {
          return files.contains(name) ? std::optional(files[name].get<std::string>())
                                      : std::nullopt;
        },
        &english());
    EXPECT_FALSE(language["samples"].empty());
    for (const json& sample : language["samples"])
      EXPECT_EQ(message_of(sample).str(catalogue), sample["text"].get<std::string>()) << sample;
  }
}

}  // namespace
}  // namespace warpwalk::text
