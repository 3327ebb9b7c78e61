#include "judge/move_cost.h"

#include <algorithm>
#include <map>

namespace tictactoe {
namespace {

constexpr double kTimesTheCells = 49;
constexpr double kLeastLinearRatio = 1.9;

/// Ratios of the large board's cost to the small one's would be 1, 7 and 49. Reading a command
/// pulls them down, and the caches push them up. The gaps between these bands are unclear.
Growth growthOf(double ratio) {
  if (ratio < 1.6) return Growth::Constant;
  if (ratio >= kLeastLinearRatio && ratio < 15) return Growth::Linear;
  return ratio >= 22 ? Growth::Quadratic : Growth::Unclear;
}

/// Even sums cost a little more on the large board, with its larger numbers and its cache misses.
/// The time to read a command is the yardstick for the language, so other work cannot hide a walk.
double mostThatSumsAdd(double ownOnSmall, double reading) {
  constexpr double kQuickestWalk = 80e-9;
  return std::max(kQuickestWalk, std::clamp(0.6 * ownOnSmall, 0.4 * reading, 2.5 * reading));
}

class Experiment {
 public:
  Experiment(const Stopwatch& timeOf, Pattern pattern) : timeOf_(timeOf), pattern_(pattern) {}

  /// Plays on each board until the moves alone have taken `enough` seconds, or no more will fit.
  MoveCost compareSides(double enough) {
    constexpr int kFirstMoves = 50;
    constexpr double kSecondsAtWorst = 2;
    const Trial probe = longEnough({kSmallSide, kFirstMoves, pattern_}, enough);
    const double safeMoves = kSecondsAtWorst / (kTimesTheCells * costOf(probe));
    const Trial large = longEnough({kLargeSide, withinLimits(safeMoves), pattern_}, enough);
    // No fewer moves on the small board, or a cost that grows with the game would look like O(N).
    small_ = {kSmallSide, std::max(probe.moves, large.moves), pattern_};

    MoveCost cost{.onSmallBoard = costOf(small_), .onLargeBoard = costOf(large)};
    cost.growth = growthOf(cost.onLargeBoard / cost.onSmallBoard);
    return cost;
  }

  /// How many times as much a move costs in long games as in short ones, on the small board.
  double compareLengths(Pattern pattern) {
    const int moves = std::max(small_.moves, kLongGame);
    return costOf({kSmallSide, moves, pattern, kLongGame}) /
           costOf({kSmallSide, moves, pattern, kShortGame});
  }

  /// Compares the boards by what a move costs once the reading of its command is taken out.
  MoveCost lookForAWalk(Pattern pattern) {
    const Trial small{kSmallSide, small_.moves, pattern};
    const Trial large{kLargeSide, small_.moves, pattern};
    const double ownOnSmall = std::max(0.0, costOf(small) - costOf(offBoard(small)));
    const double ownOnLarge = costOf(large) - costOf(offBoard(large));
    MoveCost cost{.onSmallBoard = costOf(small), .onLargeBoard = costOf(large)};
    if (ownOnLarge - ownOnSmall < mostThatSumsAdd(ownOnSmall, costOf(offBoard(large)))) {
      cost.growth = Growth::Constant;
    } else if (ownOnLarge >= kLeastLinearRatio * ownOnSmall) {
      cost.growth = Growth::Linear;  // A walk down a column misses the caches, so there is no most.
    }
    return cost;
  }

  /// From now on each trial is run once more. Other work can only add time, so the least counts.
  void repeat() { ++runsOfEach_; }
  [[nodiscard]] int runsOfEach() const { return runsOfEach_; }

 private:
  struct Timing {
    int runs = 0;
    double least = 0;
  };

  static Trial offBoard(Trial trial) {
    trial.isOffBoard = true;
    return trial;
  }

  static int withinLimits(double moves) {
    // Near the limit it is quicker to go there at once.
    return moves > kMostTimedMoves / 4.0 ? kMostTimedMoves : std::max(1, static_cast<int>(moves));
  }

  Trial longEnough(Trial trial, double enough) {
    while (trial.moves < kMostTimedMoves && secondsInMoves(trial) < enough) {
      const double factor = std::clamp(1.5 * enough / secondsInMoves(trial), 2.0, 50.0);
      trial.moves = withinLimits(trial.moves * factor);
    }
    return trial;
  }

  double costOf(const Trial& trial) { return secondsInMoves(trial) / trial.moves; }

  double secondsInMoves(const Trial& trial) {
    constexpr double kTick = 0.001;
    return std::max(kTick, secondsOf(trial) - secondsOf({.side = trial.side, .moves = 0}));
  }

  double secondsOf(const Trial& trial) {
    Timing& timing = timings_[trial];
    for (; timing.runs < runsOfEach_; ++timing.runs) {
      const double seconds = timeOf_(trial);
      timing.least = timing.runs == 0 ? seconds : std::min(timing.least, seconds);
    }
    return timing.least;
  }

  const Stopwatch& timeOf_;
  Pattern pattern_;
  Trial small_;
  int runsOfEach_ = 1;
  std::map<Trial, Timing> timings_;
};

/// Noise must not fail a right answer, so the finding has to hold through three runs of each trial.
void addEffectOfLength(MoveCost& cost, Experiment& experiment, Pattern pattern) {
  constexpr double kClearlyMore = 1.5;
  constexpr double kAboutTheSame = 1.2;
  const auto grows = [&](Pattern marks) {
    return experiment.compareLengths(marks) >= kClearlyMore;
  };

  if (!grows(pattern)) return;
  experiment.repeat();
  if (!grows(pattern)) return;
  cost.growsWithTheGame = grows(Pattern::ShortRuns);
  if (experiment.compareLengths(Pattern::ShortRuns) >= kAboutTheSame) return;
  experiment.repeat();
  cost.scansLongRuns = grows(pattern);
  if (cost.scansLongRuns) cost.growth = Growth::Quadratic;
}

/// The differences are small here, so each trial is run three times.
MoveCost withAnyHiddenWalk(MoveCost cost, Experiment& experiment) {
  while (experiment.runsOfEach() < 3) experiment.repeat();
  for (const Pattern pattern : {Pattern::Columns, Pattern::Diagonals, Pattern::Rows}) {
    const MoveCost found = experiment.lookForAWalk(pattern);
    if (found.growth != Growth::Constant) return found;
  }
  cost.growth = Growth::Constant;
  return cost;
}

}  // namespace

double MoveCost::allowanceFor(const TestCase& testCase) const {
  constexpr double kMargin = 5;
  const auto moves = static_cast<double>(testCase.commands.size());
  const double side = std::max(testCase.settings.rows, testCase.settings.cols);
  const double bySide = std::max(onSmallBoard, onLargeBoard * side / kLargeSide);
  const double byLength = growsWithTheGame ? std::max(1.0, moves / kLongGame) : 1;
  return kMargin * moves * bySide * byLength;
}

MoveCost measureMoveCost(JudgeLevel level, const Stopwatch& timeOf) {
  const Pattern pattern = level == JudgeLevel::Square ? Pattern::Rows : Pattern::ShortRuns;
  Experiment experiment(timeOf, pattern);

  // Whatever is unclear or bad news is measured again, with more care.
  MoveCost cost = experiment.compareSides(/*enough=*/0.15);
  if (cost.growth == Growth::Quadratic || cost.growth == Growth::Unclear) {
    experiment.repeat();
    cost = experiment.compareSides(/*enough=*/0.7);
  }
  if (cost.growth != Growth::Quadratic) addEffectOfLength(cost, experiment, pattern);
  const bool mayHideAWalk =
      cost.growth != Growth::Quadratic && cost.onLargeBoard < kLeastLinearRatio * cost.onSmallBoard;
  return mayHideAWalk && !cost.growsWithTheGame ? withAnyHiddenWalk(cost, experiment) : cost;
}

}  // namespace tictactoe
