#pragma once

#include <string>

#include "notation/command.h"
#include "tictactoe/core/game.h"
#include "tictactoe/view/game_labels.h"

// Sentences about a game. Names in them are already safe to print.

namespace tictactoe {

/// `5x5, 4 in a row`, followed by the variant's name.
std::string ruleInForce(const Game& game, const GameLabels& labels);

/// `X to move`, `Winner: X` or `Draw`, followed by the player's name if there is one.
std::string statusLine(const Game& game, const GameLabels& labels);

/// How a finished game ended, as a sentence: `Ann wins!`
std::string resultLine(const Game& game, const GameLabels& labels);

/// `X`, or `X (Ann)`.
std::string playerLabel(const Game& game, const GameLabels& labels, Seat seat);

std::string whyRefused(const Position& position, const GameLabels& labels, Move move,
                       MoveResult reason);

/// Why an undo, a redo or a jump has nowhere to go.
std::string whyNoSuchMove(Command::Kind kind, const MoveHistory& history);

/// What a new move would drop; empty if nothing.
std::string laterMovesWarning(const MoveHistory& history);

inline constexpr const char* kGameIsOver =
    "The game is over. Undo, jump back, or start a new game.";
inline constexpr const char* kBotsTurn = "It is the bot's turn.";

}  // namespace tictactoe
