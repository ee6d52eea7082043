// Splits the starter and the learner's file alike, by their markers or else by their outlines.
#include "lang/submission.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "lang/outline.h"
#include "lang/source_text.h"

namespace warpwalk::lang {
namespace {

constexpr std::string_view kAnswerPart = "answer";

// All that tells the two languages apart here.
struct AnswerSyntax {
  std::string_view comment;
  std::vector<Item> (*outline)(std::string_view text);
};

bool is_script(const Starter& starter) { return starter.path.ends_with(".py"); }

AnswerSyntax syntax_of(const Starter& starter) {
  return is_script(starter) ? AnswerSyntax{"#", outline_script} : AnswerSyntax{"//", outline};
}

std::string as_compiled(std::string_view bytes) {
  Sources sources;
  return std::string(text_of(sources.file(sources.add("", bytes))));
}

void blank(std::string& text, size_t begin, size_t end) {
  for (size_t at = begin; at < end; ++at) {
    if (text[at] != '\n') text[at] = ' ';
  }
}

bool lies_in(const Item& item, const Part& part) {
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
Part unmarked_part(const std::vector<Item>& starter, const std::vector<Item>& solution,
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
  Harness harness;
  std::vector<Item> items;  // the harness's
  std::set<std::string> entry_points;
};

SplitStarter split(const Starter& starter) {
  const std::string text = as_compiled(starter.text);
  const AnswerSyntax syntax = syntax_of(starter);
  const std::vector<Item> items = syntax.outline(text);
  const std::vector<Item> solution = syntax.outline(as_compiled(starter.solution));
  Part part = find_part(text, kAnswerPart, syntax.comment);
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

// Python reads the two texts as one file, with a line end between them, and knows it by its name.
void adapt_to_script(Harness& harness, const std::string& seal) {
  harness.name += ":check";
  harness.after.erase(0, harness.before.size() + 1);
  harness.after += "\nprint(" + seal + ")\n";
}

}  // namespace

Submission submit(const Starter& starter, std::string_view file, CompileOptions program) {
  SplitStarter original = split(starter);
  Submission submission{.entry_points = std::move(original.entry_points)};
  Sources sources;
  const FileId id = sources.add("", file);
  const std::string text(text_of(sources.file(id)));
  const AnswerSyntax syntax = syntax_of(starter);
  const Part part = find_part(text, kAnswerPart, syntax.comment);
  std::string answer = text;
  blank(answer, 0, part.begin);
  blank(answer, part.end, answer.size());

  const auto leave_out = [&](const Item& item) {
    blank(answer, item.begin, item.end);
    if (std::ranges::any_of(original.items, [&](const Item& own) { return is_copy(item, own); }))
      return;
    submission.ignored.push_back(sources.line_number({id, item.begin, item.end}));
  };
  // Each side has an outline of its own, so that a stray brace on one cannot reach the other.
  const std::vector<Item> inside = syntax.outline(answer);
  std::string around = text;
  blank(around, part.begin, part.end);
  for (Item item : syntax.outline(around)) {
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

  if (is_script(starter)) {
    submission.seal = std::to_string(std::hash<std::string>()(answer));
    adapt_to_script(original.harness, submission.seal);
  }
  program.harness = std::move(original.harness);
  program.read = [name = program.files.front(), answer = std::move(answer),
                  read = std::move(program.read)](const std::string& path) {
    return path == name ? answer : read(path);
  };
  submission.program = std::move(program);
  return submission;
}

}  // namespace warpwalk::lang
