#include "transport/token_cookie.h"

#include <algorithm>
#include <cctype>

namespace tictactoe::online {
namespace {

constexpr const char* kName = "tictactoe_token";

}  // namespace

bool isCookieToken(std::string_view text) {
  const auto isLetterOrDigit = [](unsigned char letter) { return std::isalnum(letter) != 0; };
  return text.size() >= 32 && text.size() <= 60 && std::ranges::all_of(text, isLetterOrDigit);
}

std::string tokenInCookies(std::string_view cookies) {
  const std::string all = "; " + std::string(cookies) + ";";
  const std::string prefix = std::string("; ") + kName + "=";
  const std::size_t found = all.find(prefix);
  if (found == std::string::npos) return "";
  const std::size_t start = found + prefix.size();
  const std::string token = all.substr(start, all.find(';', start) - start);
  return isCookieToken(token) ? token : "";
}

std::string cookieWith(const std::string& token, bool isSecure) {
  return kName + ("=" + token) + "; Max-Age=34560000; Path=/; HttpOnly; SameSite=Lax" +
         (isSecure ? "; Secure" : "");
}

}  // namespace tictactoe::online
