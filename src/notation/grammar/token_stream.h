#pragma once

#include <deque>
#include <string>
#include <vector>

#include "notation/grammar/tokenizer.h"
#include "notation/syntax_error.h"

namespace tictactoe {

/// Tokens with look-ahead. It holds a bounded number, however long the line is.
class TokenStream {
 public:
  explicit TokenStream(Tokenizer& tokenizer) : tokenizer_(tokenizer) {}

  /// The reference is good until the token has been skipped.
  const Token& peek(std::size_t ahead = 0) {
    if (taken_ + ahead >= index_.size()) readThrough(taken_ + ahead);
    return *index_[taken_ + ahead];
  }

  bool sees(Token::Kind kind, std::size_t ahead = 0) { return peek(ahead).kind == kind; }

  void skip(std::size_t count = 1);

  /// Skips the next token if it is of this kind.
  bool take(Token::Kind kind);

  /// An error that quotes the line around the next token.
  SyntaxError error(const std::string& advice);

 private:
  static constexpr std::size_t kTokensQuoted = 16;
  static constexpr std::size_t kDroppedAtOnce = 256;

  void readThrough(std::size_t place);

  Tokenizer& tokenizer_;
  std::deque<Token> tokens_;         ///< A deque, because it never moves a token.
  std::vector<const Token*> index_;  ///< The same ones. A vector is much quicker to index.
  std::size_t taken_ = 0;
};

}  // namespace tictactoe
