#include "transport/site.h"

#include <fstream>
#include <iterator>

#include "transport/token_cookie.h"

namespace tictactoe::online {
namespace {

bool isLocalOrNumeric(const std::string& host) {
  const std::string name = host.substr(0, host.find(':'));
  return name == "localhost" || name.starts_with('[') ||
         name.find_first_not_of("0123456789.") == std::string::npos;
}

bool comesFromOurPage(const HttpRequest& request) {
  return request.origin == "http://" + request.host || request.origin == "https://" + request.host;
}

}  // namespace

void Site::add(const std::filesystem::path& name, std::string body) {
  const std::map<std::string, std::string> types{{".html", "text/html"},
                                                 {".css", "text/css"},
                                                 {".js", "text/javascript"},
                                                 {".json", "application/json"},
                                                 {".svg", "image/svg+xml"}};
  if (const auto type = types.find(name.extension().string()); type != types.end()) {
    files_["/" + name.string()] = {.body = std::move(body), .type = type->second};
  }
}

void Site::addFolder(const std::filesystem::path& folder) {
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    std::ifstream file(entry.path(), std::ios::binary);
    if (entry.is_regular_file()) add(entry.path().filename(), {std::istreambuf_iterator(file), {}});
  }
}

HttpResponse Site::answer(const HttpRequest& request) const {
  if (request.method != "GET" && request.method != "HEAD") return {405, "Only GET and HEAD work."};
  if (isLoopback_ && !isLocalOrNumeric(request.host)) return {403, "Open this site as localhost."};
  const std::string path = request.target.substr(0, request.target.find('?'));
  if (path == "/ws") {
    if (!request.wantsWebSocket) return {400, "This address is for a WebSocket."};
    if (request.origin.empty() || comesFromOurPage(request)) return {HttpResponse::kOpenWebSocket};
    return {403, "The pages of other sites may not connect."};
  }
  if (path == "/token") {
    const std::string token = tokenFor(request);
    return {.body = token, .cookie = cookieWith(token, request.isSecure)};
  }
  const auto file = files_.find(path == "/" ? "/index.html" : path);
  if (file == files_.end()) return {404, "There is no such page."};
  HttpResponse response = file->second;
  if (path == "/") response.cookie = cookieWith(tokenFor(request), request.isSecure);
  return response;
}

std::string Site::tokenFor(const HttpRequest& request) const {
  if (isCookieToken(request.ownToken)) return request.ownToken;
  const std::string known = tokenInCookies(request.cookies);
  return known.empty() ? makeToken_() : known;
}

}  // namespace tictactoe::online
