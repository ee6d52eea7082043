// Every word of every view comes from a catalogue, whatever is selected, and text in a wide script
// is measured, broken and styled as well as English is.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cctype>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "figure.h"
#include "scene/canvas.h"
#include "text/catalogue.h"
#include "text/fluent.h"
#include "text/resources.h"
#include "unit/scene/kernels.h"

namespace warpwalk::scene {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

// The reader's language, while it lives.
class Language {
 public:
  explicit Language(text::Catalogue::Reader read) : catalogue_(std::move(read)) {
    text::set_readers_catalogue(catalogue_);
  }
  Language(const Language&) = delete;
  Language& operator=(const Language&) = delete;
  ~Language() { text::set_readers_catalogue(text::english()); }

 private:
  text::Catalogue catalogue_;
};

bool is_letter(char c) { return std::isalpha(static_cast<unsigned char>(c)) != 0; }

// A pattern refers to the text of its file, which is changed in place.
void mask_letters(const text::fluent::Pattern& pattern, std::string& file) {
  for (const text::fluent::Element& element : pattern) {
    for (const text::fluent::Variant& variant : element.variants)
      mask_letters(variant.pattern, file);
    if (element.kind != text::fluent::Element::Kind::Text) continue;
    for (const char& c : element.text) {
      if (is_letter(c)) file[&c - file.data()] = '~';
    }
  }
}

std::optional<std::string> masked_english(const std::string& name) {
  std::string file(text::resource("messages/en/" + name).value_or(""));
  for (const auto& [id, source] : text::fluent::split_entries(file)) {
    for (const auto& [attribute, pattern] : text::fluent::parse_entry(source))
      mask_letters(pattern, file);
  }
  return file;
}

// Of two letters or more. One that an ellipsis cuts short is left out.
void add_words(std::string_view text, std::set<std::string>& words) {
  for (size_t start = 0, end = 0; start < text.size(); start = ++end) {
    while (end < text.size() && is_letter(text[end])) ++end;
    if (end - start > 1 && !text.substr(end).starts_with("…"))
      words.emplace(text.substr(start, end - start));
  }
}

// The first and last threads, and cells at both ends of every array and just outside it.
std::vector<Selection> selections_in(const analysis::Trace* trace) {
  std::vector<Selection> selections = {{}};
  if (trace == nullptr) return selections;
  const uint64_t block = trace->launch.grid.volume() - 1;
  const auto thread = static_cast<uint32_t>(trace->launch.block.volume() - 1);
  selections.push_back({0, 0, std::nullopt});
  selections.push_back({block, thread, std::nullopt});
  for (uint32_t array = 0; array < trace->arrays.size(); ++array) {
    const auto elements = static_cast<int64_t>(trace->arrays[array].elements);
    for (const int64_t index : {int64_t{0}, elements - 1, elements})
      selections.push_back({0, std::nullopt, Cell{array, index}});
  }
  return selections;
}

void add_words_of_picture(Session& session, std::set<std::string>& words) {
  session.finish_work();
  const View& view = session.view();
  const uint32_t steps = view.steps();
  const auto add = [&](uint32_t step, const Selection& selection) {
    const Frame frame = view.frame(step, selection);
    add_words(frame.description, words);
    for (const std::string& text : frame.texts) add_words(text, words);
  };
  for (uint32_t step = 0; step < steps; step += 1 + steps / 12) add(step, {});
  for (const Selection& selection : selections_in(session.trace())) {
    add(view.opening_step() / 2, selection);
    add(steps, selection);
  }
}

// In every view of a program, with each choice from its menus in turn.
std::set<std::string> words_shown(const std::string& program) {
  std::set<std::string> words;
  Session session;
  testing::load_figure(session, program, R"({"views": "all", "controls": "all"})");
  for (const ViewKind* kind : session.offered_views()) {
    session.set("view", std::string(kind->name));
    add_words_of_picture(session, words);
    for (const Control& control : session.view().controls()) {
      add_words(control.label.str(), words);
      for (const Control::Choice& choice : control.choices) {
        if (control.name == "gpu") continue;  // whose choices are proper names
        add_words(choice.label.str(), words);
        if (choice.value == control.value) continue;
        session.set(control.name, choice.value);
        add_words_of_picture(session, words);
        session.set(control.name, control.value);
        session.finish_work();
      }
    }
  }
  return words;
}

struct Sample {
  std::string name;
  std::string program;
};

void PrintTo(const Sample& sample, std::ostream* out) { *out << sample.name; }

const std::vector<Sample> kTranslatedSamples = {
    {"Guarded", testing::program_with(testing::kAddKernel, "k<<<2, 4>>>(in(6), in(6), out(6), 6)")},
    {"Tiled", testing::program_with(testing::kPlainTiledProduct,
                                    "k<<<1, dim3(4, 4)>>>(in(9), in(9), out(9), 3)")},
    {"Reduced", testing::program_with(testing::kTreeSum, "k<<<2, 8>>>(in(16), out(2))")},
    {"Racy", testing::program_with("__global__ void k(float* x) { x[0] += x[threadIdx.x]; }",
                                   "k<<<2, 3>>>(in(2))")},
    {"Shuffled",
     testing::program_with("__global__ void k(float* x, float* y) {\n"
                           "  atomicAdd(y, __shfl_down_sync(~0U, x[threadIdx.x], 16));\n}",
                           "k<<<1, 32>>>(in(32), in(1))")},
};

class Translated : public ::testing::TestWithParam<Sample> {};

TEST_P(Translated, OnlyTheProgramsOwnWordsAreLeft) {
  const Language masked(masked_english);
  std::set<std::string> known = {"true", "false", "schedule", "SXM"};
  add_words(GetParam().program, known);
  std::set<std::string> left = words_shown(GetParam().program);
  EXPECT_THAT(left, ::testing::Contains("threadIdx"));
  std::erase_if(left, [&](const std::string& word) { return known.contains(word); });
  EXPECT_THAT(left, IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Views, Translated, ::testing::ValuesIn(kTranslatedSamples),
                         [](const auto& info) { return info.param.name; });

TEST(WideText, TakesAnEmInAnyFont) {
  EXPECT_FLOAT_EQ(text_width("线程", kNote), 2 * kNote.size);
  EXPECT_FLOAT_EQ(text_width("线程", kCode.bold()), 2 * kCode.size);
  EXPECT_EQ(mono_length("线程"), 4U);
  EXPECT_EQ(mono_length("×32"), 3U);
}

TEST(WideText, BreaksBetweenCharactersButNotBeforePunctuation) {
  EXPECT_THAT(wrapped("每个线程都写。", kNote, 3 * kNote.size),
              ElementsAre("每个线", "程都", "写。"));
}

TEST(WideText, AParagraphThatIsCutGainsNoSpace) {
  Canvas canvas(100, 100);
  canvas.paragraph({0, 0, 3.9F * kNote.size, 2 * kLineHeight}, "每个线程都写。每个线程", kNote);
  EXPECT_THAT(canvas.finish().texts, ElementsAre("每个线", "程都写…"));
}

TEST(StyledText, FollowsTheOrderOfItsLanguage) {
  const Language reversed(
      [](const std::string&) { return "picture-formula-title = 块{ $block }的线程{ $thread }\n"; });
  const Runs runs =
      styled(msg("picture-formula-title", {{"thread", "3"}, {"block", "1"}}), kNote,
             {{"thread", kNote.in(Role::ThreadIdx)}, {"block", kNote.in(Role::BlockIdx)}});
  std::vector<std::pair<std::string, Role>> shown;
  for (const scene::Run& run : runs) shown.emplace_back(run.text, run.font.role);
  EXPECT_THAT(shown,
              ElementsAre(std::pair("块", Role::Muted), std::pair("1", Role::BlockIdx),
                          std::pair("的线程", Role::Muted), std::pair("3", Role::ThreadIdx)));
}

}  // namespace
}  // namespace warpwalk::scene
