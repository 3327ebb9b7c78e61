#pragma once

#include <string>
#include <vector>

namespace tictactoe {

/// The lines of what a program printed, without the spaces at their ends.
std::vector<std::string> outputLines(const std::string& output);

/// The right output beside the program's, as plain text that fits a screen. Of a large board it
/// shows the statuses, and the cells around the first difference.
std::string comparisonOf(const std::string& expectedOutput, const std::string& actualOutput);

}  // namespace tictactoe
