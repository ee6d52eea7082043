// Typesets formulas in a monospace font, where alignment is a matter of counting characters.
#include "scene/parts/formula_card.h"

#include <cmath>

#include "analysis/wording.h"
#include "scene/parts/focus.h"
#include "scene/parts/panel.h"
#include "scene/parts/thread_panels.h"

namespace warpwalk::scene {
namespace {

using analysis::Equation;
using analysis::Term;
using analysis::Terms;

constexpr size_t kMostFormulaLines = 10;
constexpr size_t kLongestPadded = 6;
constexpr float kFormulaLine = 17;
constexpr float kFormulaHeader = 28;

Font font_of(Term::Kind kind, const Font& plain) {
  switch (kind) {
    case Term::Kind::ThreadIdx:
      return plain.in(Role::ThreadIdx).bold();
    case Term::Kind::BlockIdx:
      return plain.in(Role::BlockIdx).bold();
    case Term::Kind::BlockDim:
      return plain.in(Role::BlockDim).bold();
    case Term::Kind::GridDim:
      return plain.in(Role::GridDim).bold();
    case Term::Kind::Text:
    case Term::Kind::Variable:
      break;
  }
  return plain;
}

size_t length_of(const Terms& terms) { return mono_length(analysis::plain_text(terms)); }

size_t length_of(std::span<const Run> runs) {
  size_t length = 0;
  for (const Run& run : runs) length += mono_length(run.text);
  return length;
}

bool mentions(const Equation& equation, const std::string& name) {
  return std::ranges::find(equation.symbols, name, &Term::text) != equation.symbols.end();
}

bool uses_built_ins(const Equation& equation) {
  return std::ranges::any_of(equation.symbols, [](const Term& term) {
    return term.kind != Term::Kind::Text && term.kind != Term::Kind::Variable;
  });
}

// Short names are padded to one length, so that their signs line up.
size_t longest_name(const analysis::Formula& formula) {
  size_t length = 0;
  for (const Equation& equation : formula) {
    if (const size_t name = mono_length(equation.name); name <= kLongestPadded)
      length = std::max(length, name);
  }
  return length;
}

// Collects lines, and breaks one that would be too long.
class Typesetter {
 public:
  Typesetter(Font font, size_t columns, size_t indent)
      : font_(font), columns_(columns), indent_(indent) {}

  // A further line, whose sign will stand below the first.
  void start() {
    lines_.emplace_back();
    pad_to(indent_ - 3);
  }
  [[nodiscard]] size_t used() const { return length_of(lines_.back()); }
  [[nodiscard]] bool has_room(size_t length) const { return used() + length <= columns_; }
  void pad_to(size_t column) {
    if (column > used()) lines_.back().push_back({std::string(column - used(), ' '), font_});
  }
  void add(std::string text, const Font& font) {
    if (!has_room(mono_length(text)) && used() > indent_) {
      start();
      pad_to(indent_);
    }
    lines_.back().push_back({std::move(text), font});
  }
  void add(const Terms& terms) {
    for (const Term& term : terms) add(term.text, font_of(term.kind, font_));
  }
  // A variable that is updated gets an arrow, since `i = i + 1 = 3` reads as a false equation.
  void add_name(const std::string& name, bool updated) {
    indent_ = std::max(indent_, mono_length(name) + 3);
    pad_to(indent_ - 3 - mono_length(name));
    add(name, font_.bold());
    named_ = true;
    add(updated ? " ← " : " = ", font_.in(Role::Muted));
  }
  // An arrow where there is no name: `i < n = true` would read as a test of something else.
  void add_sign() { add(named_ ? " = " : " → ", font_.in(Role::Muted)); }
  void add_value(const std::string& value, bool is_false) {
    if (!has_room(value.size() + 3)) start();
    add_sign();
    add(value, font_.in(is_false ? Role::Error : Role::Ink).bold());
  }
  // Each number is centred below the symbol that it stands for.
  void add_below(const Terms& numbers, const Terms& symbols) {
    size_t column = used();
    for (size_t i = 0; i < numbers.size(); ++i) {
      const size_t width = mono_length(symbols[i].text);
      pad_to(column + (width - std::min(width, numbers[i].text.size())) / 2);
      add(numbers[i].text, font_of(numbers[i].kind, font_));
      column += width;
    }
  }

  std::vector<std::vector<Run>> finish() { return std::move(lines_); }

 private:
  Font font_;
  size_t columns_;
  size_t indent_;
  bool named_ = false;
  std::vector<std::vector<Run>> lines_{1};
};

}  // namespace

FormulaCard::FormulaCard(std::span<const analysis::Formula> samples, float width) : width_(width) {
  const float room = width - 2 * kCardPadding;
  size_t one_line = 1;
  size_t symbols = 1;
  ptrdiff_t with_built_ins = 0;
  for (const analysis::Formula& formula : samples) {
    for (const Equation& equation : formula) {
      const size_t start = (equation.name.empty()
                                ? 0
                                : std::max(longest_name(formula), mono_length(equation.name)) + 3) +
                           length_of(equation.symbols);
      symbols = std::max(symbols, start + 2);
      if (!uses_built_ins(equation)) continue;
      one_line =
          std::max(one_line, start + length_of(equation.numbers) + equation.value.size() + 6);
    }
    with_built_ins = std::max(with_built_ins, std::ranges::count_if(formula, uses_built_ins));
  }
  const auto size_for = [&](size_t characters) {
    return std::floor(2 * room / static_cast<float>(characters) / kMonoAdvance) / 2;
  };
  stacked_ = with_built_ins <= 1 || size_for(one_line) < 12;
  font_.size =
      std::clamp(size_for(stacked_ ? symbols : std::max(symbols, one_line)), 11.0F, kCode.size);
  columns_ = static_cast<size_t>(room / text_width("0", font_));
  lines_ = 1;
  for (const analysis::Formula& formula : samples)
    lines_ = std::max(lines_, typeset(formula, formula.size()).size());
  lines_ = std::min(lines_, width < kNarrowWidth ? 2 * kMostFormulaLines : kMostFormulaLines);
}

Box FormulaCard::bounds() const {
  return {corner_.x, corner_.y, width_,
          kFormulaHeader + static_cast<float>(lines_) * kFormulaLine + 7};
}

std::vector<FormulaCard::Line> FormulaCard::typeset(const analysis::Formula& formula,
                                                    size_t reached) const {
  const size_t head = longest_name(formula) + 3;
  std::vector<Line> lines;
  for (const Equation& equation : formula) {
    const bool ahead = static_cast<size_t>(&equation - formula.data()) >= reached;
    Typesetter out(font_.faded(ahead ? 0.62F : 1), columns_, head);
    if (!equation.name.empty()) out.add_name(equation.name, mentions(equation, equation.name));
    out.add(equation.symbols);
    const size_t numbers = length_of(equation.numbers);
    const size_t value = equation.value.size() + 3;
    const bool below = stacked_ && uses_built_ins(equation);
    if (numbers > 0) {
      if (below || !out.has_room(3 + numbers + value)) out.start();
      out.add_sign();
      const bool aligns = below && !equation.name.empty() &&
                          equation.numbers.size() == equation.symbols.size() &&
                          out.has_room(length_of(equation.symbols) -
                                       mono_length(equation.symbols.back().text) / 2 + 1 + value);
      if (aligns) {
        out.add_below(equation.numbers, equation.symbols);
      } else {
        out.add(equation.numbers);
      }
    }
    if (equation.value != analysis::plain_text(equation.symbols))
      out.add_value(equation.value, equation.is_false);
    for (Line& line : out.finish()) lines.push_back(std::move(line));
  }
  return lines;
}

void FormulaCard::draw(Canvas& canvas, const analysis::Trace& trace, analysis::ThreadId thread,
                       const analysis::Formula& formula, const Message& otherwise,
                       size_t reached) const {
  const Box card = bounds();
  const Box inside{card.x + kCardPadding, card.y + kFormulaHeader, card.w - 2 * kCardPadding,
                   card.h - kFormulaHeader};
  canvas.card(card);
  const Runs title = styled(
      msg("picture-formula-title",
          {{"thread", analysis::position_in(trace.launch.block, thread.thread)},
           {"block", analysis::position_in(trace.launch.grid, thread.block)}}),
      kHeading, {{"thread", kHeading.in(Role::ThreadIdx)}, {"block", kHeading.in(Role::BlockIdx)}});
  canvas.runs({inside.x, card.y + 16}, title, inside.w);
  if (formula.empty()) {
    const bool recorded = trace.warp_of(thread) != nullptr;
    canvas.paragraph(inside, (recorded ? otherwise : msg("picture-formula-unrecorded")).str(),
                     kNote);
  }

  // If it is too long, the earliest equations go: the last one is what was asked about.
  analysis::Formula shown = formula;
  std::vector<Line> lines = typeset(shown, reached);
  for (; lines.size() > lines_ && shown.size() > 1; lines = typeset(shown, reached)) {
    shown.erase(shown.begin());
    if (reached > 0) --reached;
  }
  lines.resize(std::min(lines.size(), lines_));
  float y = inside.y + kFormulaLine / 2;
  for (const Line& line : lines) {
    canvas.runs({inside.x, y}, line, inside.w);
    y += kFormulaLine;
  }
}

void extend(analysis::Formula& formula, const analysis::Formula& more) {
  for (const Equation& equation : more) {
    const std::string text = analysis::plain_text(equation);
    const auto same = [&](const Equation& other) { return analysis::plain_text(other) == text; };
    if (std::ranges::any_of(formula, same)) continue;
    // A variable goes up to its place in the source, but not past one that it needs or replaces.
    const auto stays_above = [&](const Equation& other) {
      const bool needed = !other.name.empty() && mentions(equation, other.name);
      return equation.name.empty() || needed || other.name == equation.name ||
             other.span.begin <= equation.span.begin;
    };
    formula.insert(std::find_if(formula.rbegin(), formula.rend(), stays_above).base(), equation);
  }
}

size_t equations_reached(const analysis::Timeline& timeline, analysis::ThreadId thread,
                         uint32_t step, const analysis::Formula& formula) {
  const analysis::Trace& trace = timeline.trace();
  const analysis::WarpTrace* warp = trace.warp_of(thread);
  if (warp == nullptr || step == timeline.duration()) return formula.size();
  const auto reached = [&](const Equation& equation) {
    const auto first = std::ranges::find_if(warp->statements, [&](analysis::StatementId id) {
      const lang::Span span = trace.statements[id].span;
      return span.file == equation.span.file && span.begin < equation.span.end &&
             equation.span.begin < span.end;
    });
    return first == warp->statements.end() ? step > 0 : timeline.moment_of(*first) < step;
  };
  return formula.rend() - std::find_if(formula.rbegin(), formula.rend(), reached);
}

analysis::Formula guard_formula(const analysis::Trace& trace, analysis::ThreadId thread) {
  if (trace.warp_of(thread) == nullptr) return {};
  const analysis::StatementId guard = analysis::guard_of(trace, thread);
  return guard == lang::kNone ? analysis::Formula()
                              : analysis::test_formula(trace, guard, thread.lane());
}

std::optional<analysis::ThreadId> an_idle_thread(const analysis::Trace& trace) {
  if (trace.overview->idle_threads == 0) return std::nullopt;
  for (const analysis::BlockTrace& block : trace.blocks) {
    for (uint32_t thread = 0; thread < trace.launch.block.volume(); ++thread) {
      if (trace.overview->idle({block.linear, thread}))
        return analysis::ThreadId{block.linear, thread};
    }
  }
  return std::nullopt;
}

}  // namespace warpwalk::scene
