#include "variants/two_seat_rules.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

class AnyTwoSeatGame : public TwoSeatRules {
 public:
  using TwoSeatRules::TwoSeatRules;
  MOCK_METHOD(std::span<const Mark>, marksOf, (Seat), (const, override));
  MOCK_METHOD(bool, allows, (const State&, Move), (const, override));
  MOCK_METHOD(Outcome, play, (Turn&, Move), (const, override));
};

TEST(TwoSeatRulesTest, SeatsAlternate) {
  const AnyTwoSeatGame rules(Geometry::grid(3, 3, 3));

  EXPECT_EQ(rules.nextSeat({Board(9), Seat::First}), Seat::Second);
  EXPECT_EQ(rules.nextSeat({Board(9), Seat::Second}), Seat::First);
}

}  // namespace
}  // namespace tictactoe
