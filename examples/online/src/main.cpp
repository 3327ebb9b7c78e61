// The composition root: the one place that names the concrete classes.

#include <CLI/CLI.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <spdlog/sinks/stdout_sinks.h>

#include <csignal>
#include <iostream>

#include "bots/bot_pool.h"
#include "protocol/conversation.h"
#include "protocol/offered_variants.h"
#include "storage/sqlite_room_store.h"
#include "transport/open_files.h"
#include "transport/server.h"

namespace tictactoe::online {
namespace {

using boost::asio::ip::tcp;
using namespace std::chrono_literals;

struct Options {
  std::string host = "127.0.0.1";
  int port = 8080;
  std::string database = "tictactoe-online.db";
  std::optional<int> keepDays;
};

Limits limitsOfThisProcess(spdlog::logger& log) {
  // Past a limit on a file's size, a write must fail, where the signal would end the server.
  std::ignore = std::signal(SIGXFSZ, SIG_IGN);

  Limits limits;
  const int wanted = limits.connections;
  limits.connections = makeRoomForConnections(wanted);
  if (limits.connections < wanted) {
    log.warn("The limit on open files allows only {} connections", limits.connections);
  }
  return limits;
}

boost::asio::awaitable<void> tidyEveryHour(SqliteRoomStore& store, Lobby& lobby,
                                           std::optional<std::chrono::days> keepFor,
                                           spdlog::logger& log) {
  boost::asio::steady_timer timer(co_await boost::asio::this_coro::executor);
  for (;;) {
    try {
      store.deleteOldRooms(keepFor, lobby.openRooms());
    } catch (const std::exception& error) {
      log.error("Cannot delete old rooms: {}", error.what());
    }
    timer.expires_after(1h);
    co_await timer.async_wait(boost::asio::use_awaitable);
  }
}

void serve(const Options& options, spdlog::logger& log) {
  const Limits limits = limitsOfThisProcess(log);

  // Open connections end with the loop, after everything below. Their ends use none of it.
  boost::asio::io_context loop(1);
  const tcp::endpoint wanted =
      *tcp::resolver(loop).resolve(options.host, std::to_string(options.port)).begin();
  tcp::acceptor acceptor(loop, wanted);
  const tcp::endpoint address = acceptor.local_endpoint();

  const Catalogue catalogue = offeredVariants(Catalogue::standard());
  SqliteRoomStore store(options.database, catalogue);
  Outbox outbox(loop.get_executor(), [&] { return store.sync(); }, /*rest=*/8ms);
  BotPool bots(loop, log, /*turnTime=*/500ms);
  Lobby lobby(catalogue, store, bots);

  Site site(address.address().is_loopback(), [] { return randomText(32); });
  site.addFolder(PAGE_FOLDER);
  site.add("variants.json", describeVariants(catalogue));
  const auto startConversation = [&](Channel& channel, const std::string& cookie) {
    return std::make_unique<Conversation>(channel, Token{cookie},
                                          Services{lobby, store, catalogue, log});
  };
  Server server(std::move(acceptor), std::move(site), startConversation, outbox, limits, log);
  server.start();
  const std::optional<std::chrono::days> keepFor(options.keepDays);
  boost::asio::co_spawn(loop, tidyEveryHour(store, lobby, keepFor, log), boost::asio::detached);

  boost::asio::signal_set signals(loop, SIGINT, SIGTERM);
  signals.async_wait([&](auto, int) { loop.stop(); });
  std::cout << "http://" << address << "/\n" << std::flush;
  loop.run();
}

}  // namespace
}  // namespace tictactoe::online

int main(int argc, char** argv) {
  tictactoe::online::Options options;
  CLI::App app("Tic-Tac-Toe in the browser. It prints its address, and Ctrl-C stops it.");
  app.option_defaults()->always_capture_default();
  app.add_option("--port", options.port, "0 picks a free one")->check(CLI::Range(0, 65'535));
  app.add_option("--host", options.host, "0.0.0.0 lets other devices connect");
  app.add_option("--database", options.database, "The file that keeps the games");
  app.add_option("--keep-days", options.keepDays,
                 "Deletes rooms that nobody has played for so long")
      ->check(CLI::Range(1, 36'500));
  CLI11_PARSE(app, argc, argv);

  spdlog::logger log("online", std::make_shared<spdlog::sinks::stderr_sink_st>());
  try {
    tictactoe::online::serve(options, log);
    return 0;
  } catch (const tictactoe::online::SyncFailure& error) {
    log.error("Stopped, because {} could not be written to the disk: {}", options.database,
              error.what());
  } catch (const boost::system::system_error& error) {
    log.error("Cannot listen on {}, port {}: {}", options.host, options.port,
              error.code().message());
  } catch (const std::filesystem::filesystem_error& error) {
    log.error("Cannot read {}: {}", error.path1().string(), error.code().message());
  } catch (const std::exception& error) {
    log.error("Cannot start with the database {}: {}", options.database, error.what());
  }
  return 1;
}
