#include "notation/script.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

Command at(int row, int col, char mark = '.') { return {.coord = {row, col}, .mark = Mark{mark}}; }
Command column(int col) { return {Command::Kind::Drop, {.col = col}}; }

std::string errorIn(const std::string& script, const Dialect& dialect = {}) {
  try {
    parseScript(script, dialect);
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

struct Form {
  const char* name;
  const char* script;
};

class ScriptFormTest : public testing::TestWithParam<Form> {};

TEST_P(ScriptFormTest, GivesTheSameThreeCommands) {
  EXPECT_THAT(parseScript(GetParam().script, {}),
              ElementsAre(at(1, 2), Command{Command::Kind::Reset}, at(0, 1)));
}

INSTANTIATE_TEST_SUITE_P(
    , ScriptFormTest,
    testing::Values(
        Form{"Spaces", "1,2 reset 0,1"}, Form{"Semicolons", "1,2;RESET;0,1"},
        Form{"LinesWithSpacesOrTabs", "1 2\nreset\n0\t1"},
        Form{"LinesWithSemicolonsOrCommas", "1;2\nreset;\n0, 1"},
        Form{"BracketsAndQuotes", "(1, 2) 'Reset' [0, 1]"},
        Form{"PythonListWithCurlyQuotes", "[(1,2), “RESET”, (0,1),]"},
        Form{"IndentedJson", "[\n [\n 1,\n 2\n ],\n \"reset\",\n [0,1]\n]"},
        Form{"JsonStrings", R"(["1,2", "reset", "0, 1"])"},
        Form{"LinesInBrackets", "[\n1 2\nreset\n0 1\n]"},
        Form{"QuotedCsvWithEmptyCells", "\"1\",\"2\"\n\"reset\",\"\"\n,\n\"0\",\"1\",,"},
        Form{"TitlesAboveAHeader",
             "Ann's (first) game\n2026-12-25\n1,1 drill\n\nRow;Column\n1;2\nreset\n0;1"},
        Form{"EmptyFirstColumnAndRepeatedHeader", ",row,col\n,1,2\n,reset,\n,row,col\n,0,1"},
        Form{"ColumnFirstUnderATitle", "Moves by row and col\nColumn;Row\n2;1\nreset\n1;0"},
        Form{"ColumnFirstInPowerShell", "col row\r--- ---\r  2   1\rreset\r  1   0"},
        Form{
            "Remarks",
            "row,col,Remarks\n1,2,Ann's (best) #1\nreset,,\n,,a pause\n0,1,\"so, \"\"so\"\"\nso\""},
        Form{"RemarksFirstWithTabs",
             "Note\tcol\trow\r\nidea #1\t2\t1\r\n# a comment\r\n\t\treset\r\n\t1\t0"},
        Form{"AnIndexCalledHash", "#\trow\tcol\n1\t1\t2\nreset\n3\t0\t1"},
        Form{"AHeaderBehindACommentSign", "# col,row\n2,1\nreset\n1,0"},
        Form{"AHeaderOfWordsBehindACommentSign", "# col row\n2 1\nreset\n1 0"},
        Form{"ASentenceAboutRowsAndColumns", "# a col, then a row\n1,2 reset 0,1"},
        Form{"ANamedIndex", "Move,Row,Col\n1,1,2\nreset\n3,0,1 # a comment"},
        Form{"QuotedNumbers", "[['1', '2'], 'reset', ('0', '1')]"},
        Form{"PowerShellTable", "\r\nrow col\r\n--- ---\r\n  1   2\r\nreset\r\n  0   1\r\n"}),
    [](const auto& test) { return test.param.name; });

TEST(ScriptTest, EveryFormOfJump) {
  for (const char* script :
       {"jump 2", "JUMP,2", "['jump 2']", "'jump' 2", R"("jump","2")", "col,row\njump,2"}) {
    EXPECT_THAT(parseScript(script, {}),
                ElementsAre(Command{.kind = Command::Kind::Jump, .ply = 2}))
        << script;
  }
}

TEST(ScriptTest, EveryFormOfAMark) {
  for (const char* script : {"1,2=O", "1,2=o", "(1, 2) = O", "1 2=O", "['1,2=O']",
                             "row,col,mark\n1,2,O", "Mark,col,row\nO,2,1"}) {
    EXPECT_THAT(parseScript(script, {.needsMark = true}), ElementsAre(at(1, 2, 'O'))) << script;
  }
}

TEST(ScriptTest, TheLayerComesFirst) {
  EXPECT_THAT(parseScript("0 1 2", {.hasLayers = true}), ElementsAre(Command{.coord = {1, 2, 0}}));
}

TEST(ScriptTest, ByColumnBareNumbersAreColumns) {
  for (const char* script : {"5 3 4", "5;3\n4", "5\t3\n4", "[5,3,4]", "[5, 3, 4]",
                             "[\n5,\n3,\n4\n]", R"(["5","3","4"])"}) {
    EXPECT_THAT(parseScript(script, {.byColumn = true}),
                ElementsAre(column(5), column(3), column(4)))
        << script;
  }
  for (const char* script : {"5,3", "5, 3", "(5, 3)", "[[5, 3]]", "[['5', '3']]", "row;col\n5;3"}) {
    EXPECT_THAT(parseScript(script, {.byColumn = true}), ElementsAre(at(5, 3))) << script;
  }
}

TEST(ScriptTest, WhatIsUnclearIsAnErrorOnItsLine) {
  for (const std::string line :
       {"1,",    ",1",       "1",    "1,,2",  "0 0 1 1", "0,0,1,1", "0,0, 1,1",
        "1,2,3", "1.5,1",    "b2",   "(1,2",  "1,2)",    "(1,2]",   "'reset",
        "jump",  "jump 1,1", "1,2=", "1,2=Q", "1,2=XO",  "row,col", "[[[[[[[[[1,2]]]]]]]]]",
        "=X"}) {
    EXPECT_THAT(errorIn("0,0\n" + line + "\n"), HasSubstr("line 2")) << line;
  }
  for (const char* script : {"[5, 3]", "5,3,4", "3,", ",3", "[5,3, 5,4]", "row,col\n3"}) {
    EXPECT_THAT(errorIn(script, {.byColumn = true}), HasSubstr("line ")) << script;
  }
}

TEST(ScriptTest, DecimalCommasAreNotTakenForTwoMoves) {
  EXPECT_THAT(errorIn("row;col\n1,0;2,0"), HasSubstr("line 2"));
}

TEST(ScriptTest, AnIndexColumnIsNeverReadAsPartOfAMove) {
  for (const char* script :
       {",row,col\n0,1,1", ",row,col\n0,1,", "row col\n0 1 1", "row,col\n,1,1"}) {
    EXPECT_THAT(errorIn(script), AllOf(HasSubstr("line 2"), HasSubstr("index"))) << script;
  }
  EXPECT_THAT(errorIn(",row,col\n0,1,1", {.hasLayers = true}), HasSubstr("no layer"));
}

TEST(ScriptTest, ATitleWithoutAHeaderIsQuotedWithAdvice) {
  EXPECT_THAT(errorIn("Friday game\n0,0"),
              AllOf(HasSubstr("line 1"), HasSubstr("'Friday game'"), HasSubstr("#")));
}

TEST(ScriptTest, ARowThatDoesNotFitItsNamedColumnsIsNeverGuessed) {
  for (const char* script :
       {"col,row\n1 2", "col;row\n1,0;2,0", "col,row\n\"1,2\",", ",col,row\n0,1,1", "col,row\n1,",
        "row,col,Remarks\n0,1,1,good", "Move,row,col\n1,1", "row,col,Remarks\n0,1,\"open",
        "col,row\n#N/A,2", "Title\nrow,col,row", "Move,row,col\n#2,1,1", "Move,row,col\nundo,,"}) {
    EXPECT_THAT(errorIn(script), HasSubstr("line 2")) << script;
  }
}

TEST(ScriptTest, LinesKeepTheirNumbersAfterARemarkOfSeveral) {
  EXPECT_THAT(errorIn("row,col,Remarks\n0,0,\"one\ntwo\"\nx,1,"), HasSubstr("line 4"));
}

TEST(ScriptTest, NearMissesGetAdviceOfTheirOwn) {
  EXPECT_THAT(errorIn("{\n  \"format\": 1"), HasSubstr("--load"));
  EXPECT_THAT(errorIn("undo 2"), HasSubstr("jump K"));
  EXPECT_THAT(errorIn("row col remarks\n0 0 good"), HasSubstr("commas, semicolons or tabs"));
}

TEST(ScriptTest, AMissingMarkIsNamed) {
  EXPECT_THAT(errorIn("1,1", {.needsMark = true}), HasSubstr("mark"));
}

TEST(ScriptTest, QuotedTextCannotReachTheTerminal) {
  EXPECT_THAT(errorIn("\x1bx{}%n"), HasSubstr("'?x{}%n'"));
}

TEST(ScriptTest, BracketsNestEightDeep) {
  EXPECT_THAT(parseScript("[[[[[[[[1,2]]]]]]]]", {}), ElementsAre(at(1, 2)));
}

TEST(ScriptTest, ByColumnANumberAfterUndoIsAColumnOnlyAmongOtherCommands) {
  const Dialect gravity{.byColumn = true, .cols = 7};

  EXPECT_THAT(errorIn("3\nREDO 2 # twice", gravity), HasSubstr("jump K"));
  EXPECT_THAT(parseScript("3 undo 2", gravity), testing::SizeIs(3));
}

TEST(ScriptTest, ColumnsWithoutSpacesAreAnError) {
  for (const char* script :
       {"4453", "4477315", "999", "99999999999999", "03", "3 445", "[3, 445, 2]", "'4453'"}) {
    EXPECT_THAT(errorIn(script, {.byColumn = true, .cols = 7}), HasSubstr("spaces between"))
        << script;
  }
  EXPECT_THAT(parseScript("10 99", {.byColumn = true, .cols = 7}),
              ElementsAre(column(10), column(99)));
  EXPECT_THAT(parseScript("123", {.byColumn = true, .cols = 200}), ElementsAre(column(123)));
}

TEST(ScriptTest, TheOriginShiftsCellsAndColumnsButNotJumps) {
  EXPECT_THAT(parseScript("1,3 2 jump 1", {.byColumn = true, .origin = 1}),
              ElementsAre(at(0, 2), column(1), Command{.kind = Command::Kind::Jump, .ply = 1}));
}

TEST(ScriptTest, AChessSquareOrACellNumberIsShownHowToWriteACell) {
  for (const char* script : {"b2", "5"}) {
    EXPECT_THAT(errorIn(script), HasSubstr("row,column")) << script;
  }
}

}  // namespace
}  // namespace tictactoe
