#pragma once

// A browser keeps its token in a cookie. Safari deletes what scripts have stored after a week
// without a visit, but not a cookie that the server has set.

#include <string>
#include <string_view>

namespace tictactoe::online {

/// 32 to 60 letters and digits, so that it is safe in a header.
[[nodiscard]] bool isCookieToken(std::string_view text);

/// Reads a `Cookie` header. Empty if it has no token of ours.
[[nodiscard]] std::string tokenInCookies(std::string_view cookies);

/// The value of a `Set-Cookie` header. It lasts 400 days, which is the most that browsers allow.
[[nodiscard]] std::string cookieWith(const std::string& token, bool isSecure);

}  // namespace tictactoe::online
