#pragma once

#include <map>
#include <string>

#include "tictactoe/view/game_labels.h"

namespace tictactoe {

/// What stands for each name in braces in a variant's texts.
using Placeholders = std::map<std::string, std::string>;

Placeholders placeholdersFor(const Settings& settings);
Placeholders placeholdersFor(const Geometry& geometry, const GameLabels& labels);

/// Braces around any other word stay. So do braces in what is filled in, such as a player's name.
std::string filled(const std::string& text, const Placeholders& placeholders);

/// Fills in the settings and the options. A text with no braces costs next to nothing.
std::string filled(const std::string& text, const Geometry& geometry, const GameLabels& labels);

}  // namespace tictactoe
