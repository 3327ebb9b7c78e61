// A real socket on loopback at one end of the transport, and a mock handler at the other.

#include "transport/server.h"

#include <boost/asio/io_context.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core.hpp>
#include <gmock/gmock.h>

#include <future>

#include "transport/web_socket.h"

namespace tictactoe::online {
namespace {

using asio::ip::tcp;
using testing::_;
using testing::HasSubstr;
using testing::StartsWith;
using Client = beast::websocket::stream<tcp::socket, /*deflateSupported=*/false>;

struct MockApplication {
  MOCK_METHOD(void, onMessage, (Channel&, std::string));
  MOCK_METHOD(void, onEnd, ());
  MOCK_METHOD(bool, hasJoined, ());
};

class ForwardingHandler final : public MessageHandler {
 public:
  ForwardingHandler(MockApplication& application, Channel& channel)
      : application_(application), channel_(channel) {}
  void onMessage(std::string_view text) override {
    application_.onMessage(channel_, std::string(text));
  }
  void onClose() override { application_.onEnd(); }
  [[nodiscard]] bool hasJoined() const override { return application_.hasJoined(); }

 private:
  MockApplication& application_;
  Channel& channel_;
};

struct ServerTest : testing::Test {
  std::promise<void> ended;
  testing::NiceMock<MockApplication> application;
  spdlog::logger log{"silent"};
  asio::io_context loop;
  asio::io_context clientLoop;
  Outbox outbox{loop.get_executor(), [] { return false; }, {}};
  tcp::endpoint address;
  std::optional<Server> server;
  std::future<void> running;

  void SetUp() override {
    ON_CALL(application, hasJoined).WillByDefault(testing::Return(true));
    ON_CALL(application, onMessage).WillByDefault([](Channel& channel, const std::string& text) {
      channel.send("echo " + text);
    });
  }

  void TearDown() override { loop.stop(); }

  void start(Limits limits = {}) {
    tcp::acceptor acceptor(loop, {asio::ip::address_v4::loopback(), 0});
    address = acceptor.local_endpoint();
    Site site(/*isLoopback=*/true, [] { return std::string(32, 't'); });
    site.add("index.html", "the page");
    const auto makeHandler = [this](Channel& channel, const std::string& /*token*/) {
      return std::make_unique<ForwardingHandler>(application, channel);
    };
    server.emplace(std::move(acceptor), site, makeHandler, outbox, limits, log);
    server->start();
    running = std::async(std::launch::async, [this] { loop.run(); });
  }

  Client connect() {
    Client client(clientLoop);
    client.next_layer().connect(address);
    client.handshake("localhost", "/ws");
    return client;
  }

  std::string answerTo(const std::string& request) {
    tcp::socket socket(clientLoop);
    socket.connect(address);
    asio::write(socket, asio::buffer(request));
    std::string answer;
    beast::error_code endOfFile;
    asio::read(socket, asio::dynamic_buffer(answer), endOfFile);
    return answer;
  }

  void expectOneEnd() {
    EXPECT_CALL(application, onEnd).WillOnce([this] { ended.set_value(); });
  }

  static void write(Client& client, const std::string& text) { client.write(asio::buffer(text)); }

  /// Empty once the connection has ended.
  static std::string read(Client& client) {
    beast::flat_buffer buffer;
    beast::error_code closed;
    client.read(buffer, closed);
    return beast::buffers_to_string(buffer.data());
  }
};

TEST_F(ServerTest, APageComesWithAPolicyAgainstOtherSources) {
  start();

  EXPECT_THAT(answerTo("GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"),
              AllOf(StartsWith("HTTP/1.1 200"), HasSubstr("default-src 'self'"),
                    testing::EndsWith("the page")));
}

TEST_F(ServerTest, WhatIsNotHttpIsABadRequest) {
  start();

  EXPECT_THAT(answerTo("hello\r\n\r\n"), StartsWith("HTTP/1.1 400"));
}

TEST_F(ServerTest, AnotherMethodIsToldWhichAreAllowed) {
  start();

  EXPECT_THAT(answerTo("DELETE / HTTP/1.1\r\nHost: localhost\r\n\r\n"),
              AllOf(StartsWith("HTTP/1.1 405"), HasSubstr("Allow: GET, HEAD")));
}

TEST_F(ServerTest, AWebSocketFromAnotherSiteIsForbidden) {
  start();

  EXPECT_THAT(answerTo("GET /ws HTTP/1.1\r\nHost: localhost\r\nOrigin: http://other.test\r\n"
                       "Connection: Upgrade\r\nUpgrade: websocket\r\n\r\n"),
              StartsWith("HTTP/1.1 403"));
}

TEST_F(ServerTest, MessagesPassBothWaysInOrder) {
  start();
  Client client = connect();

  write(client, "one");
  write(client, "two");

  EXPECT_EQ(read(client), "echo one");
  EXPECT_EQ(read(client), "echo two");
}

TEST_F(ServerTest, AMessageOverTheLimitClosesTheConnection) {
  EXPECT_CALL(application, onMessage(_, "four"));
  start({.messageBytes = 4});
  Client client = connect();

  write(client, "four");
  ASSERT_EQ(read(client), "echo four");
  write(client, "five!");

  EXPECT_EQ(read(client), "");
  EXPECT_EQ(client.reason().code, beast::websocket::close_code::too_big);
}

TEST_F(ServerTest, AFloodClosesTheConnectionAndSaysWhy) {
  start({.messagesPerSecond = 1});
  Client client = connect();

  do {
    write(client, "again");
  } while (!read(client).empty());

  EXPECT_EQ(client.reason().reason, "Too many messages in one second.");
}

TEST_F(ServerTest, AFullQueueIsSentAndThenTheConnectionCloses) {
  EXPECT_CALL(application, onMessage).WillOnce([](Channel& channel, const std::string&) {
    for (const char* text : {"first", "again", "extra"}) channel.send(text);
  });
  start({.queuedBytes = 10});
  Client client = connect();

  write(client, "go");

  EXPECT_EQ(read(client), "first");
  EXPECT_EQ(read(client), "again");
  EXPECT_EQ(read(client), "");
  EXPECT_EQ(client.reason().reason, "Too many unread messages.");
}

TEST_F(ServerTest, AClientThatNeverReadsIsCutOff) {
  constexpr std::size_t kMoreThanASocketHolds = 8 << 20;
  EXPECT_CALL(application, onMessage).WillOnce([&](Channel& channel, const std::string&) {
    channel.send(std::string(kMoreThanASocketHolds, 'x'));
    channel.send("one too many");
  });
  expectOneEnd();
  start({.queuedBytes = kMoreThanASocketHolds, .silence = std::chrono::hours(1)});
  Client client = connect();

  write(client, "go");

  ended.get_future().wait();
}

TEST_F(ServerTest, AClientThatAnswersNoPingIsCutOff) {
  expectOneEnd();
  start({.silence = std::chrono::seconds(2)});

  const Client client = connect();

  ended.get_future().wait();
}

TEST_F(ServerTest, AClientThatNeverJoinsIsClosed) {
  EXPECT_CALL(application, hasJoined).WillOnce(testing::Return(false));
  start({.timeToJoin = std::chrono::milliseconds(1)});

  Client client = connect();

  EXPECT_EQ(read(client), "");
  EXPECT_EQ(client.reason().reason, "No join came.");
}

TEST_F(ServerTest, AQuietClientThatAnswersPingsStays) {
  start({.silence = std::chrono::seconds(2), .timeToJoin = std::chrono::milliseconds(1)});
  Client client = connect();
  int pings = 0;
  beast::flat_buffer buffer;
  client.control_callback([&](auto /*kind*/, auto /*payload*/) { ++pings; });

  client.async_read(buffer, [](auto...) {});  // A client answers pings while it reads.
  while (pings < 3 && !clientLoop.stopped()) clientLoop.run_one();

  EXPECT_TRUE(client.is_open());
  EXPECT_EQ(pings, 3);
}

TEST_F(ServerTest, AConnectionOverTheLimitIsRefusedUntilAnotherEnds) {
  const std::string request = "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n";
  expectOneEnd();
  start({.connections = 1});
  Client first = connect();

  EXPECT_THAT(answerTo(request), StartsWith("HTTP/1.1 503"));
  first.next_layer().close();
  ended.get_future().wait();

  EXPECT_THAT(answerTo(request), StartsWith("HTTP/1.1 200"));
}

TEST_F(ServerTest, AHandlerThatThrowsEndsOnlyItsOwnConnection) {
  EXPECT_CALL(application, onMessage(_, "bad")).WillOnce(testing::Throw(std::runtime_error("bug")));
  EXPECT_CALL(application, onMessage(_, "good"));
  start();
  Client unlucky = connect();
  Client other = connect();

  write(unlucky, "bad");
  ASSERT_EQ(read(unlucky), "");
  write(other, "good");

  EXPECT_EQ(read(other), "echo good");
}

}  // namespace
}  // namespace tictactoe::online
