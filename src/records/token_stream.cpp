#include "records/token_stream.h"

#include "support/text.h"

namespace tictactoe {

void TokenStream::skip(std::size_t count) {
  peek(count - 1);
  for (taken_ += count; taken_ > kTokensQuoted; --taken_) tokens_.pop_front();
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
  for (std::size_t i = 0; i < taken_ + ahead; ++i) {
    if (tokens_[i].line != line) continue;
    if (tokens_[i].afterSpace && !quoted.empty()) quoted += ' ';
    quoted += tokens_[i].text;
  }
  return {line, inQuotes(quoted) + ": " + advice};
}

}  // namespace tictactoe
