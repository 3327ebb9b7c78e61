#include "notation/grammar/token_stream.h"

#include <algorithm>

#include "text/text.h"

namespace tictactoe {

void TokenStream::readThrough(std::size_t place) {
  while (place >= index_.size()) index_.push_back(&tokens_.emplace_back(tokenizer_.next()));
}

void TokenStream::skip(std::size_t count) {
  peek(count - 1);
  taken_ += count;
  if (taken_ < kTokensQuoted + kDroppedAtOnce) return;
  const auto dropped = static_cast<std::ptrdiff_t>(taken_ - kTokensQuoted);
  tokens_.erase(tokens_.begin(), tokens_.begin() + dropped);
  index_.erase(index_.begin(), index_.begin() + dropped);
  taken_ = kTokensQuoted;
}

bool TokenStream::take(Token::Kind kind) {
  if (!sees(kind)) return false;
  skip();
  return true;
}

SyntaxError TokenStream::error(const std::string& advice) {
  const int line = peek().line;
  std::size_t ahead = 0;
  while (ahead < kTokensQuoted && !peek(ahead).endsLine()) ++ahead;

  std::string quoted;
  for (std::size_t i = taken_ - std::min(taken_, kTokensQuoted); i < taken_ + ahead; ++i) {
    if (tokens_[i].line != line) continue;
    if (tokens_[i].afterSpace && !quoted.empty()) quoted += ' ';
    quoted += tokens_[i].text;
  }
  return {line, inQuotes(quoted) + ": " + advice};
}

}  // namespace tictactoe
