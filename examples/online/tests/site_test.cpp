#include "transport/site.h"

#include <gmock/gmock.h>

namespace tictactoe::online {
namespace {

using testing::HasSubstr;

struct SiteTest : testing::Test {
  const std::string fresh = std::string(32, 'f');
  const std::string old = std::string(32, 'o');
  Site site{/*isLoopback=*/true, [this] { return fresh; }};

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

TEST_F(SiteTest, ThePageComesWithATokenInACookie) {
  site.add("index.html", "page");

  EXPECT_THAT(site.answer({}).cookie,
              AllOf(HasSubstr(fresh), HasSubstr("HttpOnly"), Not(HasSubstr("Secure"))));
  EXPECT_THAT(site.answer({.isSecure = true}).cookie, HasSubstr("Secure"));
}

TEST_F(SiteTest, EachVisitRenewsTheCookie) {
  site.add("index.html", "page");

  EXPECT_THAT(site.answer({.cookies = "a=b; tictactoe_token=" + old}).cookie, HasSubstr(old));
  EXPECT_THAT(site.answer({.cookies = "my_tictactoe_token=" + old}).cookie, HasSubstr(fresh));
}

TEST_F(SiteTest, ATokenThatThePageHasStoredBecomesTheCookie) {
  const std::string cookies = "tictactoe_token=" + fresh;

  EXPECT_THAT(site.answer({.target = "/token", .cookies = cookies, .ownToken = old}).cookie,
              HasSubstr(old));
  EXPECT_THAT(site.answer({.target = "/token", .ownToken = old + "; Path=/x"}).cookie,
              HasSubstr(fresh));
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
  Site open(/*isLoopback=*/false, [this] { return fresh; });
  open.add("index.html", "page");

  EXPECT_EQ(open.answer({.host = "games.test"}).status, 200);
}

}  // namespace
}  // namespace tictactoe::online
