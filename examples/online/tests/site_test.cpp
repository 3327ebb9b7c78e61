#include "transport/site.h"

#include <gtest/gtest.h>

namespace tictactoe::online {
namespace {

struct SiteTest : testing::Test {
  Site site{/*isLoopback=*/true};

  [[nodiscard]] unsigned statusForSocketFrom(const std::string& origin) const {
    return site
        .answer({.target = "/ws", .host = "localhost:80", .origin = origin, .wantsWebSocket = true})
        .status;
  }
};

TEST_F(SiteTest, TheRootIsTheIndexWhateverTheQuery) {
  site.add("index.html", "page");

  const HttpResponse response = site.answer({.target = "/?from=chat"});

  EXPECT_EQ(response.body, "page");
  EXPECT_EQ(response.type, "text/html");
}

TEST_F(SiteTest, OnlyAddedFilesOfAKnownTypeAreServed) {
  site.add("games.db", "tokens");

  EXPECT_EQ(site.answer({.target = "/games.db"}).status, 404);
  EXPECT_EQ(site.answer({.target = "/../CMakeLists.txt"}).status, 404);
}

TEST_F(SiteTest, APostIsRefused) { EXPECT_EQ(site.answer({.method = "POST"}).status, 405); }

TEST_F(SiteTest, OurOwnPageAndProgramsMayOpenAWebSocket) {
  for (const char* origin : {"http://localhost:80", "https://localhost:80", ""}) {
    EXPECT_EQ(statusForSocketFrom(origin), HttpResponse::kOpenWebSocket) << origin;
  }
}

TEST_F(SiteTest, OtherPagesMayNot) {
  for (const char* origin : {"http://other.test", "http://localhost:8080", "null"}) {
    EXPECT_EQ(statusForSocketFrom(origin), 403) << origin;
  }
}

TEST_F(SiteTest, OnLoopbackItAnswersToNoNameButLocalhost) {
  site.add("index.html", "page");

  for (const char* host : {"localhost:80", "127.0.0.1:80", "[::1]:80"}) {
    EXPECT_EQ(site.answer({.host = host}).status, 200) << host;
  }
  for (const char* host : {"other.test", "localhost.other.test", "127.0.0.1.other.test:80"}) {
    EXPECT_EQ(site.answer({.host = host}).status, 403) << host;
  }
}

TEST_F(SiteTest, ElsewhereItAnswersToAnyName) {
  Site open(/*isLoopback=*/false);
  open.add("index.html", "page");

  EXPECT_EQ(open.answer({.host = "games.test"}).status, 200);
}

}  // namespace
}  // namespace tictactoe::online
