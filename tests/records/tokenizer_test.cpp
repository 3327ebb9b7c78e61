#include "records/tokenizer.h"

#include <gtest/gtest.h>

#include <limits>
#include <sstream>

#include "support/errors.h"

namespace tictactoe {
namespace {

std::vector<Token> tokensOf(const std::string& text) {
  std::stringbuf source(text);
  TextDecoder decoder(source, 1000);
  Tokenizer tokenizer(decoder);
  std::vector<Token> tokens{tokenizer.next()};
  while (tokens.back().kind != Token::Kind::End) tokens.push_back(tokenizer.next());
  return tokens;
}

TEST(TokenizerTest, CountsTheLinesThatItSkips) {
  EXPECT_EQ(tokensOf("1 # note\n\n # more\nundo")[2].line, 4);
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
