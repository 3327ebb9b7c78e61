#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "tictactoe/variants/variant.h"

namespace tictactoe {

/// The variants that a program offers, by name. The first is the default.
class Catalogue {
 public:
  /// The variants that come with the library.
  [[nodiscard]] static Catalogue standard();

  /// It takes the place of any entry of the same name. Throws `std::invalid_argument` if the
  /// variant has no name, no rules or a faulty option.
  void add(Variant variant);

  /// Ignores letter case. If there is no such variant it throws `std::invalid_argument`, which
  /// suggests a near name or else lists them all. The reference is good until the next `add`.
  [[nodiscard]] const Variant& find(std::string_view name) const;

  [[nodiscard]] std::span<const Variant> variants() const { return variants_; }

 private:
  std::vector<Variant> variants_;
};

}  // namespace tictactoe
