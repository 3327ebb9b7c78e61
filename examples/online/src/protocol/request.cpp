#include "protocol/request.h"

namespace tictactoe::online {

Request::Request(std::string_view message)
    : fields_(nlohmann::json::parse(message, nullptr, /*allow_exceptions=*/false)) {
  if (!fields_.is_object()) throw std::invalid_argument("a message must be a JSON object");
}

int Request::number(const std::string& key, int most) const {
  const auto field = fields_.find(key);
  if (field != fields_.end() && field->is_number_unsigned() && field->get<double>() <= most) {
    return *field;
  }
  throw std::invalid_argument(key + " must be a whole number from 0 to " + std::to_string(most));
}

std::string Request::text(const std::string& key, int leastBytes, int mostBytes) const {
  if (const auto field = fields_.find(key); field != fields_.end() && field->is_string()) {
    std::string value = *field;
    if (std::ssize(value) >= leastBytes && std::ssize(value) <= mostBytes) return value;
  }
  throw std::invalid_argument(key + " must be text of " + std::to_string(leastBytes) + " to " +
                              std::to_string(mostBytes) + " bytes");
}

GameSetup Request::setup(const Catalogue& catalogue) const {
  const Variant& variant = catalogue.find(text("variant"));
  Choices choices;
  if (has("rows") || has("cols")) choices.size = {number("rows"), number("cols")};
  if (has("winLength")) choices.winLength = number("winLength");
  return {.variant = variant.name,
          .settings = settingsFor(variant, choices),
          .opponent = opponentNamed(text("opponent")),
          .hostSeat = seatAt(number("hostSeat", 1))};
}

}  // namespace tictactoe::online
