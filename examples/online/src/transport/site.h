#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>

namespace tictactoe::online {

struct HttpRequest {
  std::string method = "GET";
  std::string target = "/";
  std::string host = "localhost";
  std::string origin{};  ///< The page that asked. Only browsers send it.
  bool wantsWebSocket = false;
  std::string cookies{};
  std::string
      ownToken{};         ///< The one that the page has stored. No other site can send this header.
  bool isSecure = false;  ///< A proxy has received it over TLS.
};

struct HttpResponse {
  static constexpr unsigned kOpenWebSocket = 101;

  unsigned status = 200;
  std::string body{};
  std::string type = "text/plain";
  std::string cookie{};  ///< To be set, if it is not empty.
};

/// Decides the answer to each HTTP request. All files are in memory, so no request reaches the
/// disk.
class Site {
 public:
  /// A site on the loopback address answers only to `localhost` and to numeric addresses. That
  /// stops another site from pointing its own name at this machine (DNS rebinding).
  Site(bool isLoopback, std::function<std::string()> makeToken)
      : isLoopback_(isLoopback), makeToken_(std::move(makeToken)) {}

  void add(const std::filesystem::path& name, std::string body);
  void addFolder(const std::filesystem::path& folder);

  [[nodiscard]] HttpResponse answer(const HttpRequest& request) const;

 private:
  [[nodiscard]] std::string tokenFor(const HttpRequest& request) const;

  bool isLoopback_;
  std::function<std::string()> makeToken_;
  std::map<std::string, HttpResponse> files_;
};

}  // namespace tictactoe::online
