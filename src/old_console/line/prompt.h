#pragma once

#include <deque>
#include <limits>
#include <optional>
#include <ostream>
#include <string>
#include <variant>

#include "notation/command.h"
#include "platform/text_input.h"

namespace tictactoe::inline old {

/// A word that only line mode knows, such as `save`, and the rest of its line.
struct Instruction {
  std::string word;
  std::string argument{};
  friend bool operator==(const Instruction&, const Instruction&) = default;
};

using Request = std::variant<Command, Instruction>;

/// The dialogue with the people at the keyboard.
class Prompt {
 public:
  virtual ~Prompt() = default;

  /// The next request, which stays there until `pop`. It asks until it gets a line that it can
  /// read. The end of input is `quit`.
  virtual Request peek() = 0;
  virtual void pop() = 0;

  virtual void say(const std::string& text) = 0;

  /// Also drops the rest of the line, whose commands were meant for another position.
  virtual void refuse(const std::string& why) = 0;

  /// A line that is neither yes nor no counts as no, and is then the next request.
  virtual bool confirm(const std::string& question) = 0;
};

class StreamPrompt final : public Prompt {
 public:
  /// `dialect` is read afresh for each line, since the game may change.
  StreamPrompt(std::streambuf& in, std::ostream& out, std::function<Dialect()> dialect)
      : text_(textIn(in, std::numeric_limits<std::uint64_t>::max())),
        out_(out),
        dialect_(std::move(dialect)) {}

  Request peek() override;
  void pop() override { waiting_.pop_front(); }
  void say(const std::string& text) override { out_ << text << '\n'; }
  void refuse(const std::string& why) override;
  bool confirm(const std::string& question) override;

 private:
  std::optional<std::string> ask(const std::string& question);
  void parse(const std::string& line);

  std::unique_ptr<std::streambuf> text_;
  bool afterReturn_ = false;
  std::ostream& out_;
  std::function<Dialect()> dialect_;
  std::deque<Request> waiting_;
};

}  // namespace tictactoe::inline old
