#include "notation/grammar/tokenizer.h"

#include <gtest/gtest.h>

#include <limits>
#include <sstream>

#include "text/errors.h"

namespace tictactoe {
namespace {

std::vector<Token> tokensOf(const std::string& text) {
  std::stringbuf source(text);
  Tokenizer tokenizer(source);
  std::vector<Token> tokens{tokenizer.next()};
  while (tokens.back().kind != Token::Kind::End) tokens.push_back(tokenizer.next());
  return tokens;
}

TEST(TokenizerTest, CountsTheLinesThatItSkips) {
  EXPECT_EQ(tokensOf("1 # note\n\n # more\nundo")[2].line, 4);
}

TEST(TokenizerTest, EveryKindOfLineEndCountsOnce) {
  EXPECT_EQ(tokensOf("\r\n\r\nundo")[1].line, 3);
  EXPECT_EQ(tokensOf("\r\rundo")[1].line, 3);
}

TEST(TokenizerTest, ABrokenByteDoesNotSwallowTheLineEnd) {
  EXPECT_EQ(tokensOf("# caf\xe9\nundo")[1].text, "undo");
}

TEST(TokenizerTest, ACharacterMayLieAcrossTwoChunks) {
  for (int spaces = 4090; spaces < 4100; ++spaces) {
    EXPECT_EQ(tokensOf(std::string(spaces, ' ') + "−1")[0].number, -1) << spaces;
  }
}

TEST(TokenizerTest, TypographyCountsAsPlainText) {
  const std::vector<Token> tokens = tokensOf("“\u00a0−1\u200b2");

  EXPECT_EQ(tokens[0].kind, Token::Kind::Quote);
  EXPECT_EQ(tokens[1].number, -12);
}

TEST(TokenizerTest, AHugeNumberStaysHuge) {
  EXPECT_EQ(tokensOf(std::string(200, '9'))[0].number, std::numeric_limits<int>::max());
}

TEST(TokenizerTest, WhatIsNotWhollyANumberIsAWord) {
  for (const std::string& text : std::vector<std::string>{
           "1.5", "1e3", "0x1", "-", std::string(99, '0') + "1", std::string(99, '9') + "x"}) {
    EXPECT_EQ(tokensOf(text)[0].kind, Token::Kind::Word) << text;
  }
}

TEST(TokenizerTest, ASpreadsheetErrorIsNoComment) {
  for (const char* row : {"#N/A,0", "#REF!", "#WERT!;1", "#NULL!\t1"}) {
    EXPECT_THROW(tokensOf(row), InputError) << row;
  }
  for (const char* note : {"# N/A", "#TODO! later", "#0,0", "####", "#!/bin/x"}) {
    EXPECT_EQ(tokensOf(note).size(), 1) << note;
  }
}

TEST(TokenizerTest, AZeroByteIsNoText) { EXPECT_THROW(tokensOf({'1', '\0'}), InputError); }

}  // namespace
}  // namespace tictactoe
