#pragma once

#include <map>
#include <string>

#include "tictactoe/variants/variant.h"

namespace tictactoe {

/// What stands for each name in braces in a variant's texts.
using Placeholders = std::map<std::string, std::string>;

Placeholders placeholdersFor(const Settings& settings, const OptionValues& options);

/// Braces around any other word stay. So do braces in what is filled in, such as a player's name.
std::string filled(const std::string& text, const Placeholders& placeholders);

}  // namespace tictactoe
