#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace tictactoe::online {

struct HttpRequest {
  std::string method = "GET";
  std::string target = "/";
  std::string host = "localhost";
  std::string origin{};  ///< The page that asked. Only browsers send it.
  bool wantsWebSocket = false;
};

struct HttpResponse {
  static constexpr unsigned kOpenWebSocket = 101;

  unsigned status = 200;
  std::string body{};
  std::string type = "text/plain";
};

/// Decides the answer to each HTTP request. All files are in memory, so no request reaches the
/// disk.
class Site {
 public:
  /// A site on the loopback address answers only to `localhost` and to numeric addresses. That
  /// stops another site from pointing its own name at this machine (DNS rebinding).
  explicit Site(bool isLoopback) : isLoopback_(isLoopback) {}

  void add(const std::filesystem::path& name, std::string body);
  void addFolder(const std::filesystem::path& folder);

  [[nodiscard]] HttpResponse answer(const HttpRequest& request) const;

 private:
  bool isLoopback_;
  std::map<std::string, HttpResponse> files_;
};

}  // namespace tictactoe::online
