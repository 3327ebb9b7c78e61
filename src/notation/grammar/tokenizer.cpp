#include "notation/grammar/tokenizer.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include <array>

#include "text/errors.h"
#include "text/text.h"

namespace tictactoe {
namespace {

using Kind = Token::Kind;

constexpr char32_t kEndOfText = 0xffffffff;
constexpr char32_t kInvisible = 0xfffffffe;
constexpr char32_t kDosEndOfFile = 0x1a;

char32_t plainFormOf(char32_t character) {
  if (character == '\t' || character == '\f' || character == '\v') return ' ';
  if (character == '\r') return '\n';
  if (character == kDosEndOfFile) return kInvisible;
  if (character < 0x80 || character == kEndOfText) return character;
  if (character == U'−' || character == U'–') return '-';
  if (character == U'„' || character == U'‚') return '"';
  switch (utf8proc_category(static_cast<utf8proc_int32_t>(character))) {
    case UTF8PROC_CATEGORY_ZS:
      return ' ';
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
      return '\n';
    case UTF8PROC_CATEGORY_PI:
    case UTF8PROC_CATEGORY_PF:
      return '"';
    case UTF8PROC_CATEGORY_CF:
      return kInvisible;
    default:
      return character;
  }
}

/// The kind of token that `character` starts. A number starts as a word.
Kind kindOf(char32_t character) {
  switch (character) {
    case ',':
      return Kind::Comma;
    case ';':
      return Kind::Semicolon;
    case '=':
      return Kind::Equals;
    case '(':
    case '[':
      return Kind::Open;
    case ')':
    case ']':
      return Kind::Close;
    case '"':
    case '\'':
      return Kind::Quote;
    case '\n':
      return Kind::LineEnd;
    case kEndOfText:
      return Kind::End;
    default:
      return Kind::Word;
  }
}

/// `#N/A`, `#REF!` and their like in other languages would pass for comments, and hide a move.
bool isSpreadsheetError(std::string_view comment) {
  const std::size_t end = std::min(comment.find_first_of(",; "), comment.size());
  const std::string_view cell = comment.substr(0, end);
  const bool isCode = cell.size() > 2 && lowerCase(cell) != cell &&
                      cell.find_first_of("abcdefghijklmnopqrstuvwxyz") == std::string_view::npos;
  const bool isInRow =
      end + 1 < comment.size() && (comment[end] != ' ' || wholeNumber(comment.substr(end + 1, 1)));
  const bool isWellKnown = cell == "#N/A" || cell == "#REF!" || cell == "#VALUE!" ||
                           cell == "#DIV/0!" || cell == "#NAME?" || cell == "#NUM!";
  return isWellKnown || (isCode && isInRow && cell.find_first_of("!?/") != std::string_view::npos);
}

}  // namespace

Token Tokenizer::next() {
  Token token;
  token.afterSpace = skipSpaceAndComment();
  token.line = line_;
  token.kind = kindOf(character_);
  if (token.kind == Kind::Word) {
    readValue(token);
  } else if (token.kind == Kind::LineEnd) {
    while (character_ == '\n') {
      ++line_;
      advance();
      skipSpaceAndComment();
    }
  } else if (token.kind != Kind::End) {
    token.text += static_cast<char>(character_);
    advance();
  }
  return token;
}

char32_t Tokenizer::readCharacter() {
  constexpr std::size_t kLongestCharacter = 4;
  if (unread_.size() < kLongestCharacter) {
    std::array<char, 4096> more{};
    chunk_ = std::string(unread_).append(more.data(), text_.sgetn(more.data(), more.size()));
    unread_ = chunk_;
  }
  if (unread_.starts_with("\r\n")) unread_.remove_prefix(1);
  return unread_.empty() ? kEndOfText : takeCharacter(unread_);
}

void Tokenizer::advance() {
  character_ = kInvisible;
  while (character_ == kInvisible) character_ = plainFormOf(readCharacter());
  if (character_ == 0) {
    throw InputError(
        fmt::format("line {}: this is not text, for it holds a zero byte. Save it as UTF-8, or as "
                    "UTF-16 with a byte order mark",
                    line_));
  }
}

bool Tokenizer::skipSpaceAndComment() {
  const bool skips = character_ == ' ';
  while (character_ == ' ') advance();
  if (character_ == '#') skipComment();
  return skips;
}

void Tokenizer::skipComment() {
  constexpr std::size_t kLongestErrorCode = 16;
  std::string start;
  for (; character_ != '\n' && character_ != kEndOfText; advance()) {
    if (start.size() < kLongestErrorCode) appendUtf8(start, character_);
  }
  if (isSpreadsheetError(start)) {
    throw InputError(
        fmt::format("line {}: {} is a spreadsheet's error value. Mend that cell, or put a space "
                    "after # to make it a comment",
                    line_, inQuotes(start)));
  }
}

void Tokenizer::readValue(Token& token) {
  constexpr std::size_t kLongest = 64;
  bool droppedOnlyDigits = true;
  for (; kindOf(character_) == Kind::Word && character_ != ' ' && character_ != '#'; advance()) {
    if (token.text.size() < kLongest) {
      appendUtf8(token.text, character_);
    } else {
      droppedOnlyDigits = droppedOnlyDigits && character_ >= '0' && character_ <= '9';
    }
  }
  const std::optional<int> number = wholeNumber(token.text);
  // What is left of a number that was cut short is right only if it is huge already.
  const bool isWhole = token.text.size() < kLongest ||
                       (droppedOnlyDigits && token.text.find_first_not_of("+-0") < kLongest / 2);
  if (number && isWhole) {
    token.kind = Kind::Number;
    token.number = *number;
  }
}

}  // namespace tictactoe
