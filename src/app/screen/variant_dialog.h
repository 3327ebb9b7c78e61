#pragma once

#include <algorithm>
#include <span>

#include "screen/dialog.h"
#include "screen/keys.h"
#include "session/session_control.h"
#include "text/text.h"

namespace tictactoe {

/// A menu of the variants, which opens on the one in play.
class VariantDialog final : public Dialog {
 public:
  VariantDialog(SessionControl& session, std::span<const Variant> variants)
      : session_(session), variants_(variants) {
    const auto inPlay =
        std::ranges::find(variants, session.view().setup.variant.name, &Variant::name);
    selected_ = static_cast<int>(inPlay - variants.begin());
  }

  std::optional<Closed> handle(Key typed) override {
    const Key pressed = asCommand(typed);
    selected_ = movedSelection(selected_, static_cast<int>(variants_.size()), pressed);
    if (pressed == key::kEnter) session_.send(SetVariant{variants_[selected_]});
    if (pressed == key::kEnter || pressed == key::kEscape || pressed == 'v') return Closed{};
    return std::nullopt;
  }

  [[nodiscard]] DialogView view(Extent room) const override {
    DialogView view{"Variant", {}, selected_, wrapped(variants_[selected_].summary, room.width)};
    for (const Variant& variant : variants_) view.lines.push_back(variant.name);
    view.footer.resize(
        std::max<std::size_t>(view.footer.size(), 2));  // So that the box keeps its size.
    return view;
  }

 private:
  SessionControl& session_;
  std::span<const Variant> variants_;
  int selected_ = 0;
};

}  // namespace tictactoe
