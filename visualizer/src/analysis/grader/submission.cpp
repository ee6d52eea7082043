// Splits the starter and the learner's file alike, by their markers or else by their outlines.
#include "analysis/grader/submission.h"

#include <algorithm>
#include <utility>

#include "analysis/wording.h"
#include "lang/outline.h"

namespace warpwalk::analysis {
namespace {

using lang::Item;

constexpr std::string_view kAnswerPart = "answer";

std::string as_compiled(std::string_view bytes) {
  lang::Sources sources;
  return sources.file(sources.add("", bytes)).text;
}

void blank(std::string& text, size_t begin, size_t end) {
  for (size_t at = begin; at < end; ++at) {
    if (text[at] != '\n') text[at] = ' ';
  }
}

bool lies_in(const Item& item, const lang::Part& part) {
  return item.begin >= part.begin && item.begin < part.end;
}

// A copy in another folder reaches the same header by another path.
bool is_copy(const Item& item, const Item& of) {
  const bool includes = item.kind == Item::Kind::Include && of.kind == Item::Kind::Include;
  return includes ? item.name == of.name : item.spelling == of.spelling;
}

// Whether the item is the learner's version of the other, and not an overload beside a kernel.
bool stands_for(const Item& item, const Item& original) {
  const bool kernel = item.kind == Item::Kind::Kernel;
  return !item.name.empty() && item.name == original.name &&
         (item.kind == Item::Kind::Macro || kernel == (original.kind == Item::Kind::Kernel));
}

// Downloads drop the markers. The harness is then what opens and closes the solution as well.
lang::Part unmarked_part(const std::vector<Item>& starter, const std::vector<Item>& solution,
                         size_t size) {
  const auto in_harness = [&](const Item& item) {
    return item.kind == Item::Kind::Include || item.kind == Item::Kind::SystemInclude ||
           item.name == "main" ||
           std::ranges::any_of(solution, [&](const Item& other) { return is_copy(item, other); });
  };
  size_t last = starter.size();
  while (last > 0 && in_harness(starter[last - 1])) --last;
  // An empty answer stands before the harness's last piece.
  if (last == 0 && !starter.empty()) last = starter.size() - 1;
  size_t first = 0;
  while (first < last && in_harness(starter[first])) ++first;
  return {.begin = first > 0 ? starter[first - 1].end : 0,
          .end = last < starter.size() ? starter[last].begin : size};
}

struct SplitStarter {
  lang::Harness harness;
  std::vector<Item> items;  // the harness's
  std::set<std::string> entry_points;
};

SplitStarter split(const Starter& starter) {
  const std::string text = as_compiled(starter.text);
  const std::vector<Item> items = lang::outline(text);
  const std::vector<Item> solution = lang::outline(as_compiled(starter.solution));
  lang::Part part = lang::find_part(text, kAnswerPart);
  if (!part.marked) part = unmarked_part(items, solution, text.size());

  SplitStarter result{.harness = {starter.path, text.substr(0, part.begin), text}};
  blank(result.harness.after, 0, part.end);
  for (const Item& item : solution) result.entry_points.insert(item.name);
  for (const Item& item : items) {
    result.entry_points.insert(item.name);
    if (!lies_in(item, part)) result.items.push_back(item);
  }
  for (const Item& item : result.items) result.entry_points.erase(item.name);
  return result;
}

}  // namespace

Submission submit(const Starter& starter, std::string_view file, lang::CompileOptions program) {
  SplitStarter original = split(starter);
  Submission submission{.entry_points = std::move(original.entry_points)};
  lang::Sources sources;
  const lang::FileId id = sources.add("", file);
  const std::string& text = sources.file(id).text;
  const lang::Part part = lang::find_part(text, kAnswerPart);
  std::string answer = text;
  blank(answer, 0, part.begin);
  blank(answer, part.end, answer.size());

  const auto leave_out = [&](const Item& item) {
    blank(answer, item.begin, item.end);
    if (std::ranges::any_of(original.items, [&](const Item& own) { return is_copy(item, own); }))
      return;
    submission.ignored.push_back(sources.position({id, item.begin, item.end}).line);
  };
  // Each side has an outline of its own, so that a stray brace on one cannot reach the other.
  const std::vector<Item> inside = lang::outline(answer);
  std::string around = text;
  blank(around, part.begin, part.end);
  for (Item item : lang::outline(around)) {
    if (item.begin < part.begin) item.end = std::min<size_t>(item.end, part.begin);
    if (item.kind == Item::Kind::SystemInclude) {  // which belongs at the top of a file
      std::copy(text.begin() + item.begin, text.begin() + item.end, answer.begin() + item.begin);
    } else {
      leave_out(item);
    }
  }
  for (const Item& item : inside) {
    if (item.unclosed) submission.unclosed = {.begin = item.begin, .end = item.begin + 1};
    const auto replaces = [&](const Item& own) { return stands_for(item, own); };
    const bool has_main = item.name == "main" && !submission.entry_points.contains("main");
    if (has_main || std::ranges::any_of(original.items, replaces)) leave_out(item);
  }
  std::ranges::sort(submission.ignored);

  program.harness = std::move(original.harness);
  program.read = [name = program.files.front(), answer = std::move(answer),
                  read = std::move(program.read)](const std::string& path) {
    return path == name ? answer : read(path);
  };
  submission.program = std::move(program);
  return submission;
}

std::string ignored_notice(const Submission& submission) {
  constexpr size_t kLinesListed = 8;
  const std::vector<uint32_t>& lines = submission.ignored;
  if (lines.empty()) return "";
  std::string list;
  for (size_t at = 0; at < std::min(lines.size(), kLinesListed); ++at) {
    list += join(at == 0 ? "" : ", ", lines[at]);
  }
  if (lines.size() > kLinesListed) list += ", ...";
  return join(
      "Only the answer is graded, with the exercise's own `main` and set-up around it. ",
      lines.size() == 1 ? "Your code that starts on line " : "Your code that starts on lines ",
      list, " was left out.");
}

bool is_in_answer(lang::Span span, const lang::Sources& sources) {
  const lang::SourceFile& file = sources.file(span.file);
  return !file.library && !file.harness && !span.empty();
}

}  // namespace warpwalk::analysis
