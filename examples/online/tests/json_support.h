#pragma once

#include <boost/json.hpp>

namespace boost::json {

/// For GoogleTest, which would print bytes.
// NOLINTNEXTLINE(readability-identifier-naming)
inline void PrintTo(const object& printed, std::ostream* out) { *out << printed; }

}  // namespace boost::json

namespace tictactoe::online {

inline boost::json::value operator""_json(const char* text, std::size_t size) {
  return boost::json::parse({text, size});
}

inline std::string textIn(const boost::json::value& value) { return {value.as_string().c_str()}; }

}  // namespace tictactoe::online
