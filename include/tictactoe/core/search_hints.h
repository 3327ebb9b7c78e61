#pragma once

namespace tictactoe {

/// Optional facts about the rules that make bots and the solver faster. The rules suite checks
/// them.
struct SearchHints {
  /// Reflecting the board this way, with the memo left as it is, gives an equivalent game. A
  /// reflection that the geometry or the set-up marks do not share is ignored.
  bool mirrorColumns = false;
  bool mirrorRows = false;
  bool transpose = false;

  /// Each seat has one mark, and does well to line it up. This is only advice, and where a
  /// line wins, the bots find that out for themselves.
  bool linesAreGood = false;

  /// Seats take turns in order, and a move only adds the seat's own mark. The first line wins, a
  /// full board draws, and nothing else ends the game. A playable cell stays playable, for every
  /// seat, until it is filled.
  bool lineRace = false;

  [[nodiscard]] SearchHints symmetriesOnly() const {
    return {mirrorColumns, mirrorRows, transpose};
  }
};

}  // namespace tictactoe
