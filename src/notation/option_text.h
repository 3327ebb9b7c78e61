#pragma once

#include <string>
#include <vector>

#include "tictactoe/variants/variant.h"

namespace tictactoe {

/// Reads settings such as `keep=4`. Throws `InputError`, which lists the variant's options, if one
/// has another form. Whether its name and value fit is for `withOptions` to say.
OptionValues optionsIn(const std::vector<std::string>& settings, const Variant& variant);

}  // namespace tictactoe
