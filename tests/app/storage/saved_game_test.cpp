#include "storage/saved_game.h"

#include <gmock/gmock.h>

#include "helpers/odd_variants.h"
#include "helpers/random_game.h"
#include "helpers/scratch_folder.h"

namespace tictactoe {
namespace {

using testing::HasSubstr;

std::string textOf(const PreparedGame& prepared) {
  return writeSavedGame(prepared.setup, prepared.game);
}

PreparedGame opened(const std::string& text) {
  std::stringbuf bytes(text);
  return readSavedGame(bytes, standardFactory());
}

std::string refusalOf(const std::string& text) {
  try {
    opened(text);
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

std::string savedWith(const std::string& from, const std::string& to) {
  std::string text = textOf(gameOf("classic", "0,0 1,1"));
  return text.replace(text.find(from), from.size(), to);
}

std::string settingsIn(const std::string& text) {
  const std::size_t start = text.find(R"("settings")");
  return text.substr(start, text.find('}', start) - start);
}

TEST(SavedGameTest, EveryVariantSurvivesARoundTripWithItsUndoneMoves) {
  for (const Variant& variant : standardFactory().catalogue().variants()) {
    for (unsigned seed = 0; seed < 5; ++seed) {
      PreparedGame prepared = randomGameOf(variant.name, seed);
      prepared.setup.players = {{"human", "Zoë \"]\x1b\n"}, {"hard", ""}};
      ASSERT_EQ(prepared.game.jumpTo(prepared.game.history().size() - static_cast<int>(seed % 3)),
                MoveResult::Accepted);
      const PreparedGame again = opened(textOf(prepared));

      EXPECT_EQ(again.game.position().state(), prepared.game.position().state()) << variant.name;
      EXPECT_THAT(again.game.history().moves(),
                  testing::ElementsAreArray(prepared.game.history().moves()));
      EXPECT_EQ(again.setup.players, prepared.setup.players);
    }
  }
}

// These files are a promise to players. Never change them: add a migration instead.
TEST(SavedGameTest, FormatOneStillOpensWhole) {
  int files = 0;
  for (const auto& entry : std::filesystem::directory_iterator(TESTS_DIR "/app/storage/format_1")) {
    if (entry.path().extension() != ".json") continue;
    ++files;
    PreparedGame prepared = opened(contentsOf(entry.path()));
    EXPECT_EQ(prepared.setup.variant.name, entry.path().stem());
    EXPECT_EQ(prepared.setup.players.front().name, "Zoë");
    EXPECT_EQ(prepared.game.redo(), MoveResult::Accepted);
    EXPECT_EQ(plainReport(prepared.game, notationFor(prepared)),
              contentsOf(std::filesystem::path(entry.path()).replace_extension(".txt")));
  }
  EXPECT_EQ(files, 18);
}

// This file is a promise too.
TEST(SavedGameTest, FormatTwoStillOpensWhole) {
  const std::string text = contentsOf(TESTS_DIR "/app/storage/format_2/vanishing.json");

  const PreparedGame prepared = opened(text);

  EXPECT_EQ(plainReport(prepared.game, notationFor(prepared)), "XXO\nOOX\nXO.\nIn Progress\n");
  EXPECT_EQ(textOf(prepared), text);
}

TEST(SavedGameTest, ItAlwaysHasFormatTwoAndItsOptions) {
  EXPECT_THAT(textOf(gameOf("vanishing")), HasSubstr(R"("keep": 3)"));
  EXPECT_THAT(textOf(gameOf("classic")),
              testing::AllOf(HasSubstr(R"("format": 2)"), HasSubstr(R"("options": {})")));
}

// A file of format 1 has no options, so these defaults are a promise as well.
TEST(SavedGameTest, FormatOneIsPlayedWithTheOptionsOfItsTime) {
  const std::filesystem::path folder = TESTS_DIR "/app/storage/format_1";

  EXPECT_EQ(opened(contentsOf(folder / "vanishing.json")).setup.settings.option("keep"), 3);
  EXPECT_EQ(opened(contentsOf(folder / "pente.json")).setup.settings.option("pairs"), 5);
}

TEST(SavedGameTest, OptionsThatCannotBeHonouredAreRefused) {
  const auto vanishingWith = [](const std::string& format) {
    const std::string from = R"("format": 1)";
    std::string text = contentsOf(TESTS_DIR "/app/storage/format_1/vanishing.json");
    return refusalOf(text.replace(text.find(from), from.size(), R"("format": )" + format));
  };

  EXPECT_THAT(vanishingWith(R"(2, "options": {})"), HasSubstr("lack the value of keep"));
  EXPECT_THAT(vanishingWith(R"(1, "options": {"keep": 4})"), HasSubstr("set keep to 4"));
  EXPECT_THAT(vanishingWith(R"(1, "options": {"kep": 4})"), HasSubstr("unknown option"));
  EXPECT_EQ(vanishingWith(R"(1, "options": {"keep": 3})"), "no error");
}

TEST(SavedGameTest, ADefaultWinLengthThatReleaseOneCutShortStillOpens) {
  Catalogue catalogue;
  catalogue.add({.name = "strip",
                 .summary = "",
                 .defaults = {.rows = 2, .cols = 7, .winLength = 4},
                 .makeRules = standardRules});
  std::stringbuf file(
      R"({"format": 1, "variant": "strip", "cursor": 3, "moves": ["0,0", "1,3", "0,1"],
      "settings": {"rows": 2, "cols": 7, "win": 2, "boards": 1},
      "players": [{"kind": "human", "name": ""}, {"kind": "human", "name": ""}]})");
  const GameFactory factory(catalogue, {"human"},
                            [] { return std::make_unique<LineScanStrategy>(); });

  EXPECT_EQ(statusOf(readSavedGame(file, factory)), "Winner: X");
}

// Releases 1.0 and 1.1 wrote these files. Never change them either.
TEST(SavedGameTest, SettingsThatNoPlayerCouldChooseStillOpenAsTheyWereSaved) {
  const Catalogue catalogue = oddVariants();
  const GameFactory factory(catalogue, {"human"},
                            [] { return std::make_unique<LineScanStrategy>(); });
  const std::filesystem::path folder = TESTS_DIR "/app/storage/odd_settings";

  for (const char* release : {"1.0", "1.1"}) {
    for (const Variant& variant : catalogue.variants()) {
      const std::string text = contentsOf(folder / release / (variant.name + ".json"));
      std::stringbuf file(text);

      const PreparedGame loaded = readSavedGame(file, factory);

      EXPECT_EQ(loaded.game.board().markCount(), 3) << release << ' ' << variant.name;
      std::stringbuf savedAgain(textOf(loaded));
      EXPECT_EQ(readSavedGame(savedAgain, factory).setup.settings, loaded.setup.settings);
      EXPECT_THAT(savedAgain.str(), HasSubstr(settingsIn(text)));
    }
  }
}

TEST(SavedGameTest, OpensAfterAWindowsEditorSavedItAsUtf16) {
  std::string text = "\xff\xfe";
  for (const char letter : textOf(gameOf("classic", kXWins))) {
    if (letter == '\n') text += {'\r', '\0'};
    text += {letter, '\0'};
  }
  EXPECT_EQ(statusOf(opened(text)), "Winner: X");
}

TEST(SavedGameTest, AFileCutAnywhereIsRefused) {
  const std::string text = textOf(gameOf("classic", kXWins));
  for (std::size_t length = 1; length < text.size() - 1; ++length) {
    EXPECT_THAT(refusalOf(text.substr(0, length)), HasSubstr("cut short"));
  }
}

TEST(SavedGameTest, EachFaultIsNamed) {
  const std::vector<std::array<std::string, 3>> faults{
      {R"("format": 2)", R"("format": 3)", "newer"},
      {R"("options")", R"("option")", "\"options\" is missing"},
      {R"("options": {})", R"("options": {"keep": 4})", "classic has no options"},
      {R"("options": {})", R"("options": {"keep": 4.5})", "whole number"},
      {R"("options": {})", R"("options": {"keep": 4294967300})", "whole number"},
      {R"("format": 2)", R"("format": "1")", "\"format\" must be a whole number"},
      {R"("format": 2)", R"("format": 1e999)", "too large"},
      {R"("format": 2)", R"("format": 1, "format": 1)", "twice"},
      {R"("format": 2)", R"("format" 1)", "line 2"},
      {R"("format": 2)", R"("x": [[[[[[[[]]]]]]]])", "8 deep"},
      {"classic", "clasic", "did you mean 'classic'"},
      {"classic", "connect4", "some other program"},
      {"classic", "ultimate", "settings"},
      {"classic", std::string(200'000, 'x'), "too long"},
      {R"("rows": 3)", R"("rows": 4294967299)", "1000"},
      {R"("rows": 3)", R"("rows": 3.5)", "\"rows\" must be"},
      {"human", "robot", "'robot' is no kind of player"},
      {R"("cursor": 2)", R"("cursor": 3)", "past the 2 moves"},
      {R"("cursor")", R"("curser")", "\"cursor\" is missing"},
      {R"("1,1")", R"("0,0")", "move 2, '0,0', is illegal: occupied"},
      {R"("1,1")", R"("undo")", "move 2, 'undo', is not a move"},
      {R"("1,1")", R"(["1,1"])", "text in quotes"},
  };
  for (const auto& [from, to, cause] : faults) {
    EXPECT_THAT(refusalOf(savedWith(from, to)), HasSubstr(cause));
  }
}

}  // namespace
}  // namespace tictactoe
