#pragma once

#include <cstdint>
#include <streambuf>
#include <string>
#include <string_view>

namespace tictactoe {

struct Token {
  enum class Kind : std::uint8_t {
    Number,
    Word,
    Comma,
    Semicolon,
    Equals,
    Open,
    Close,
    Quote,
    LineEnd,
    End
  };

  Kind kind = Kind::End;
  bool afterSpace = false;
  int line = 1;
  int number = 0;    ///< For a `Number`. One that is too large is the largest `int`.
  std::string text;  ///< Cut short if it is very long.

  [[nodiscard]] bool endsLine() const { return kind == Kind::LineEnd || kind == Kind::End; }
  [[nodiscard]] bool isValue() const { return kind == Kind::Number || kind == Kind::Word; }
};

/// Splits a script into tokens, without spaces, comments and empty lines.
///
/// Typographic quotes, spaces and minus signs count as plain ones; invisible characters are
/// dropped.
class Tokenizer {
 public:
  /// `text` is UTF-8. Its lines may end in LF, CRLF or CR.
  explicit Tokenizer(std::streambuf& text) : text_(text) { advance(); }
  Tokenizer(const Tokenizer&) = delete;
  Tokenizer& operator=(const Tokenizer&) = delete;

  /// Throws `InputError` if the input is not text.
  Token next();

 private:
  char32_t readCharacter();
  void advance();
  bool skipSpaceAndComment();
  void skipComment();
  void readValue(Token& token);

  std::streambuf& text_;
  std::string chunk_;
  std::string_view unread_;  ///< The end of `chunk_`.
  char32_t character_ = 0;
  int line_ = 1;
};

}  // namespace tictactoe
