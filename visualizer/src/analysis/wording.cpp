// Numbers, plurals and the names of threads.
#include "analysis/wording.h"

#include <cctype>

namespace warpwalk::analysis {

void Piece::append_to(std::string& text) const {
  if (form_ == Form::Text) {
    text.append(text_).append(message_.str());
  } else if (form_ == Form::Signed) {
    text += std::to_string(static_cast<int64_t>(magnitude_));
  } else {
    text += std::to_string(magnitude_);
  }
}

std::string join_pieces(std::initializer_list<Piece> pieces) {
  std::string text;
  for (const Piece& piece : pieces) piece.append_to(text);
  return text;
}

void add_line(std::string& text, std::string_view line) {
  if (!text.empty() && !line.empty()) text += '\n';
  text += line;
}

std::string code(std::string_view text) {
  constexpr size_t kLongest = 60;
  std::string line;
  for (const char byte : text) {
    const bool continues_character = (byte & 0xC0) == 0x80;
    if (line.size() >= kLongest && !continues_character) return join("`", line, "...`");
    if (std::isspace(static_cast<unsigned char>(byte)) == 0) {
      line += byte;
    } else if (!line.ends_with(' ')) {
      line += ' ';
    }
  }
  return join("`", line, "`");
}

std::string counted(uint64_t count, std::string_view noun) {
  if (count == 1) return join("1 ", noun);
  return join(count, " ", noun, noun.ends_with("ch") ? "es" : "s");
}

std::string ratio(uint64_t numerator, uint64_t denominator) {
  const uint64_t tenths = (numerator * 10 + denominator / 2) / denominator;
  return tenths % 10 == 0 ? join(tenths / 10) : join(tenths / 10, ".", tenths % 10);
}

std::string capitalized(std::string text) {
  if (!text.empty()) text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
  return text;
}

std::string_view verb_of(machine::AccessKind kind) {
  if (kind == machine::AccessKind::Load) return "read";
  return kind == machine::AccessKind::Store ? "write" : "update";
}

std::string_view symbol_of(lang::Op op) {
  switch (op) {
    case lang::Op::Add:
      return " + ";
    case lang::Op::Sub:
      return " - ";
    case lang::Op::Mul:
      return " * ";
    case lang::Op::Div:
      return " / ";
    case lang::Op::Rem:
      return " % ";
    case lang::Op::Shl:
      return " << ";
    default:
      return " >> ";
  }
}

std::string position_in(machine::Dim3 shape, uint64_t linear) {
  const machine::Dim3 at = shape.at(linear);
  if (shape.z > 1) return join("(", at.x, ", ", at.y, ", ", at.z, ")");
  return shape.y > 1 ? join("(", at.x, ", ", at.y, ")") : join(at.x);
}

Message block_name(const machine::Launch& launch, uint64_t block) {
  return msg("who-block", {{"block", position_in(launch.grid, block)}});
}

Message thread_name(const machine::Launch& launch, uint32_t thread) {
  return msg("who-thread", {{"thread", position_in(launch.block, thread)}});
}

Message thread_name(const machine::Launch& launch, uint64_t block, uint32_t thread) {
  return msg("who-thread-of-block", {{"block", position_in(launch.grid, block)},
                                     {"thread", position_in(launch.block, thread)}});
}

Message thread_name(const machine::Actor& actor) {
  if (actor.warp == nullptr) return msg("who-host");
  const Participant first = participant_of(actor);
  return thread_name(*actor.warp->block->launch, first.block, first.thread);
}

std::string first_of(const machine::Actor& actor) {
  return actor.warp == nullptr ? "First: it" : join("First: ", thread_name(actor));
}

Participant participant_of(const machine::Actor& actor) {
  const machine::Block& block = *actor.warp->block;
  return {.launch = block.launch->index,
          .block = block.linear,
          .thread = actor.warp->thread(machine::first_lane(actor.lanes)),
          .site = actor.site};
}

}  // namespace warpwalk::analysis
