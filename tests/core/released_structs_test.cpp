// Programs take these structs apart, so none of them may ever gain, lose or reorder a member. If
// one does, this file stops compiling or a test fails. docs/building.md lists those that may grow.

#include <gmock/gmock.h>

#include "tictactoe/bots/solver.h"
#include "tictactoe/bots/tree_count.h"
#include "tictactoe/core/lines.h"
#include "tictactoe/core/run.h"
#include "tictactoe/core/turn_list.h"
#include "tictactoe/variants/variant.h"

namespace tictactoe {
namespace {

using testing::FieldsAre;
using testing::IsEmpty;

TEST(ReleasedStructsTest, TheValuesOfTheCoreComeApartAsEver) {
  EXPECT_THAT((Cell{.index = 4}), FieldsAre(4));
  EXPECT_THAT((Coord{.row = 1, .col = 2, .layer = 3}), FieldsAre(1, 2, 3));
  EXPECT_THAT((Shape{.rows = 1, .cols = 2, .layers = 3}), FieldsAre(1, 2, 3));
  EXPECT_THAT((Move{.cell = {4}, .mark = Mark::O}), FieldsAre(Cell{4}, Mark::O));
  EXPECT_THAT(Outcome::wonBy(Seat::Third), FieldsAre(Outcome::Kind::Won, Seat::Third));
  EXPECT_THAT((tictactoe::Run{.first = {4}, .length = 2}), FieldsAre(Cell{4}, 2));
  EXPECT_THAT((Lines::Range{.begin = 1, .end = 2}), FieldsAre(1, 2));
  EXPECT_THAT((TurnSpan{.seat = Seat::Third, .begin = 1, .end = 2}), FieldsAre(Seat::Third, 1, 2));
  EXPECT_THAT((Position::Change{.cell = {4}, .before = Mark::O}), FieldsAre(Cell{4}, Mark::O));
  EXPECT_THAT((Memo{.words = {1, 2}}), FieldsAre(testing::ElementsAre(1, 2)));
  EXPECT_THAT((State{.board = Board(1), .toMove = Seat::Third, .ply = 2}),
              FieldsAre(Board(1), Seat::Third, 2, Memo{}));
  EXPECT_THAT((SearchHints{.mirrorRows = true, .lineRace = true}),
              FieldsAre(false, true, false, false, true));
}

TEST(ReleasedStructsTest, TheSettingsComeApartAsEver) {
  EXPECT_THAT((Settings{.rows = 1, .cols = 2, .winLength = 3, .seats = 4, .boards = 5}),
              FieldsAre(1, 2, 3, 4, 5));
  EXPECT_THAT((BoardSize{.rows = 1, .cols = 2}), FieldsAre(1, 2));
}

TEST(ReleasedStructsTest, TheResultsOfASearchComeApartAsEver) {
  const Verdict win{.value = Verdict::Value::Win, .plies = 3};
  const Move centre{Cell{4}, Mark::X};

  EXPECT_THAT(win, FieldsAre(Verdict::Value::Win, 3));
  EXPECT_THAT((MoveVerdict{.move = centre, .verdict = win}), FieldsAre(centre, win));
  EXPECT_THAT((Solution{.verdict = win, .move = centre, .moves = {}, .nodes = 7}),
              FieldsAre(win, centre, IsEmpty(), 7, Solution::Limit::None));
  EXPECT_THAT((TreeCount{.sequences = {}, .games = 1, .wins = {}, .draws = 2, .positions = 3}),
              FieldsAre(IsEmpty(), 1, IsEmpty(), 2, 3));
}

}  // namespace
}  // namespace tictactoe
