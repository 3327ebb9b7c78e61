#pragma once

#include <boost/json/value.hpp>
#include <tictactoe/variants/catalogue.h>

#include "rooms/room_record.h"

namespace tictactoe::online {

/// One message from a client. Nothing in it is trusted: each function checks what it reads, and
/// throws `std::invalid_argument` with a message that names the fault.
class Request {
 public:
  explicit Request(std::string_view message);

  [[nodiscard]] bool has(const std::string& key) const { return fields_.as_object().contains(key); }
  [[nodiscard]] int number(const std::string& key, int least = 0, int most = 1'000'000'000) const;
  [[nodiscard]] std::string text(const std::string& key, int leastBytes = 0,
                                 int mostBytes = 60) const;

  /// False if it is left out.
  [[nodiscard]] bool flag(const std::string& key) const;

  [[nodiscard]] Move move() const { return {Cell{number("cell")}, Mark{text("mark", 1, 1)[0]}}; }
  [[nodiscard]] Opponent opponent() const;
  [[nodiscard]] Seat hostSeat() const { return seatAt(number("hostSeat", 0, 1)); }
  [[nodiscard]] Settings settings(const Variant& variant) const;
  [[nodiscard]] GameSetup setup(const Catalogue& catalogue) const;

 private:
  [[nodiscard]] const boost::json::value& field(const std::string& key) const;

  boost::json::value fields_;
};

}  // namespace tictactoe::online
