// Small pieces of English that messages are made from.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>

#include "analysis/finding.h"
#include "machine/events.h"

namespace warpwalk::analysis {

// A piece of a message: text, or an integer.
class Piece {
 public:
  // NOLINTBEGIN(google-explicit-constructor): join() converts its arguments
  Piece(const char* text) : text_(text) {}
  Piece(std::string_view text) : text_(text) {}
  Piece(const std::string& text) : text_(text) {}
  Piece(const Message& message) : message_(message) {}
  template <class Integer>
    requires std::is_integral_v<Integer>
  Piece(Integer number)
      : magnitude_(static_cast<uint64_t>(number)),
        form_(std::is_signed_v<Integer> ? Form::Signed : Form::Unsigned) {}
  // NOLINTEND(google-explicit-constructor)

  void append_to(std::string& text) const;

 private:
  enum class Form : uint8_t { Text, Signed, Unsigned };

  Message message_;
  std::string_view text_;
  uint64_t magnitude_ = 0;
  Form form_ = Form::Text;
};

std::string join_pieces(std::initializer_list<Piece> pieces);

template <class... Pieces>
std::string join(const Pieces&... pieces) {
  return join_pieces({Piece(pieces)...});
}

void add_line(std::string& text, std::string_view line);  // an empty line adds nothing

std::string code(std::string_view text);  // in backticks, on one line, and cut if it is long
std::string counted(uint64_t count, std::string_view noun);   // "1 launch", "2 launches"
std::string ratio(uint64_t numerator, uint64_t denominator);  // "4", "4.5"
std::string capitalized(std::string text);
std::string_view verb_of(machine::AccessKind kind);  // "read", "write", "update"
std::string_view symbol_of(lang::Op op);             // " + "

// "26" in a shape of one dimension, "(2, 3)" in one of two.
std::string position_in(machine::Dim3 shape, uint64_t linear);
Message block_name(const machine::Launch& launch, uint64_t block);    // "block 1"
Message thread_name(const machine::Launch& launch, uint32_t thread);  // "thread 26"
// "block 1, thread 26"
Message thread_name(const machine::Launch& launch, uint64_t block, uint32_t thread);
// Its first lane, or "the host".
Message thread_name(const machine::Actor& actor);
// "First: block 1, thread 26", or for the host "First: it".
std::string first_of(const machine::Actor& actor);
Participant participant_of(const machine::Actor& actor);

}  // namespace warpwalk::analysis
