#include "platform/posix/curses_terminal.h"

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <langinfo.h>
#include <sys/ioctl.h>
#include <termios.h>

#include <array>
#include <clocale>
#include <cstdio>
#include <cstdlib>
#include <optional>

#include "platform/environment.h"
#include "platform/escape_sequence.h"
#include "platform/interrupted.h"
#include "platform/posix/readiness.h"

namespace tictactoe {
namespace {

/// While it is on, the terminal marks where pasted text begins and ends.
void setBracketedPaste(bool on) {
  std::fputs(on ? "\x1b[?2004h" : "\x1b[?2004l", stdout);
  std::fflush(stdout);
}

/// Otherwise Ctrl-S would stop all output, while the keys went on working.
void turnOffFlowControl() {
  termios modes{};
  if (tcgetattr(STDIN_FILENO, &modes) != 0) return;
  modes.c_iflag &= ~static_cast<tcflag_t>(IXON);
  tcsetattr(STDIN_FILENO, TCSANOW, &modes);
  def_prog_mode();
}

void setBlocked(int signal, bool isBlocked) {
  sigset_t set{};
  sigemptyset(&set);
  sigaddset(&set, signal);
  pthread_sigmask(isBlocked ? SIG_BLOCK : SIG_UNBLOCK, &set, nullptr);
}

void giveTerminalBack() {
  if (isendwin()) return;
  if (tigetstr("cup") != nullptr) setBracketedPaste(false);
  endwin();
}

/// A terminal that has gone away is always ready, but has nothing to read.
bool hasHungUp() {
  int waiting = 0;
  return isReadable(STDIN_FILENO) && (ioctl(STDIN_FILENO, FIONREAD, &waiting) != 0 || waiting == 0);
}

struct CloseScreen {
  void operator()(SCREEN* screen) const {
    giveTerminalBack();
    delscreen(screen);
  }
};

std::optional<Input> inputForKey(wint_t code) {
  constexpr std::array<std::pair<wint_t, Key>, 10> kKeys{{{KEY_UP, key::kUp},
                                                          {KEY_DOWN, key::kDown},
                                                          {KEY_LEFT, key::kLeft},
                                                          {KEY_RIGHT, key::kRight},
                                                          {KEY_PPAGE, key::kPageUp},
                                                          {KEY_NPAGE, key::kPageDown},
                                                          {KEY_HOME, key::kHome},
                                                          {KEY_END, key::kEnd},
                                                          {KEY_ENTER, key::kEnter},
                                                          {KEY_BACKSPACE, key::kBackspace}}};
  for (const auto& [known, meaning] : kKeys) {
    if (known == code) return Input::press(meaning);
  }
  if (code == KEY_RESIZE) return Input{Input::Kind::Resize};
  // A quick click arrives as one key with two events, the release first.
  for (MEVENT mouse{}; code == KEY_MOUSE && getmouse(&mouse) == OK;) {
    if ((mouse.bstate & BUTTON1_PRESSED) != 0) {
      return Input::click({mouse.x, mouse.y});
    }
  }
  // Each terminal's description has other names for the keypad's keys, so their bytes decide.
  const std::unique_ptr<char, decltype(&std::free)> bytes(keybound(static_cast<int>(code), 0),
                                                          std::free);
  const std::string_view sequence = bytes ? bytes.get() : "";
  return sequence.starts_with("\x1bO") ? inputForSequence(sequence.substr(1)) : std::nullopt;
}

Input inputForCharacter(wint_t character) {
  constexpr wint_t kDelete = 0x7f;
  if (character == '\r') return Input::press(key::kEnter);
  return Input::press(character == kDelete ? key::kBackspace : character);
}

class CursesTerminal final : public Terminal {
 public:
  CursesTerminal(const SignalQueue& interruptions, bool colour)
      : interruptions_(interruptions), screen_(newterm(nullptr, stdout, stdin)) {
    neverBlock(bell_.reading);
    neverBlock(bell_.writing);
    if (!isUsable()) return;
    cbreak();
    noecho();
    keypad(stdscr, true);
    nodelay(stdscr, true);
    if (variable("ESCDELAY").empty()) set_escdelay(25);
    turnOffFlowControl();
    setBracketedPaste(true);
    curs_set(0);
    mouseinterval(0);
    mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED, nullptr);
    colour_ = colour && has_colors() && start_color() == OK && use_default_colors() == OK;
    // `Colour` is in the order of the terminal's own palette.
    for (short pair = COLOR_RED; colour_ && pair <= COLOR_CYAN; ++pair) init_pair(pair, pair, -1);
  }

  [[nodiscard]] bool isUsable() const { return screen_ && tigetstr("cup") != nullptr; }

  [[nodiscard]] Canvas newCanvas() const override {
    return {{getmaxx(stdscr), getmaxy(stdscr)}, std::string_view(nl_langinfo(CODESET)) == "UTF-8"};
  }

  void show(const Canvas& canvas) override {
    if (isendwin()) setBracketedPaste(true);
    werase(stdscr);
    for (int y = 0; y < canvas.extent().height; ++y) {
      for (int x = 0; x < canvas.extent().width; ++x) {
        const auto& [glyph, style] = canvas.at({x, y});
        if (glyph.empty() || (glyph == " " && !style.reverse)) continue;
        const attr_t attributes =
            (style.bold ? A_BOLD : 0) | (style.dim ? A_DIM : 0) | (style.reverse ? A_REVERSE : 0);
        wattr_set(stdscr, attributes, static_cast<short>(colour_ ? style.colour : Colour::Plain),
                  nullptr);
        mvwaddstr(stdscr, y, x, glyph.c_str());
      }
    }
    wrefresh(stdscr);
  }

  Input waitForInput() override {
    while (true) {
      if (const std::optional<int> signal = interruptions_.take()) throw Interrupted(*signal);
      if (const std::optional<int> signal = signals_.take()) return handle(*signal);
      if (const std::optional<Input> input = takeKey()) return *input;

      waitUntilReadable({STDIN_FILENO, interruptions_.descriptor(), signals_.descriptor(),
                         bell_.reading.number()});
      if (hasHungUp()) throw Interrupted(SIGHUP);
      std::array<char, 256> rings{};
      if (::read(bell_.reading.number(), rings.data(), rings.size()) > 0) return {};
    }
  }

  void wake() override { std::ignore = ::write(bell_.writing.number(), "!", 1); }
  void close() override { giveTerminalBack(); }

 private:
  std::optional<Input> takeKey() {
    wint_t code = 0;
    for (int kind = wget_wch(stdscr, &code); kind != ERR; kind = wget_wch(stdscr, &code)) {
      std::optional<Input> input =
          kind == KEY_CODE_YES ? inputForKey(code) : inputForCharacter(code);
      if (input && input->key == key::kEscape) input = takeRestOfEscape();
      if (input && !pasted_) return input;
      if (input && pasted_ && key::isText(input->key)) *pasted_ += input->key;
    }
    return std::nullopt;
  }

  std::optional<Input> takeRestOfEscape() {
    // ncurses has already waited for the first character, so only the later ones are waited for.
    const std::string sequence = readSequence([]() -> std::optional<Key> {
      wint_t code = 0;
      const int kind = wget_wch(stdscr, &code);
      wtimeout(stdscr, get_escdelay());
      return kind == ERR ? std::nullopt : std::optional<Key>(code);
    });
    nodelay(stdscr, true);
    if (sequence == kPasteBegins) pasted_.emplace();
    if (sequence != kPasteEnds || !pasted_) return inputForSequence(sequence);
    Input paste{.kind = Input::Kind::Paste, .text = *pasted_};
    pasted_.reset();
    return paste;
  }

  static Input handle(int signal) {
    if (signal == SIGTSTP) suspend();
    if (winsize size{};
        ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0) {
      resize_term(size.ws_row, size.ws_col);
    }
    clearok(curscr, true);
    return {Input::Kind::Resize};
  }

  /// Stops as Ctrl-Z would have, and returns after `fg`. The next drawing takes the terminal again.
  static void suspend() {
    // If our parent has stopped first, the shell has the terminal already. Touching it would stop
    // us too soon, and `fg` would then run into the stop below. ncurses guards itself in this way.
    setBlocked(SIGTTOU, true);
    giveTerminalBack();
    setBlocked(SIGTTOU, false);
    std::signal(SIGTSTP, SIG_DFL);
    std::raise(SIGTSTP);
    setBlocked(SIGTSTP, false);
    setBlocked(SIGTSTP, true);
  }

  const SignalQueue& interruptions_;
  SignalQueue signals_{SIGWINCH, SIGTSTP};
  Pipe bell_;
  std::unique_ptr<SCREEN, CloseScreen> screen_;
  bool colour_ = false;
  std::optional<std::u32string> pasted_;  ///< During a paste.
};

}  // namespace

std::unique_ptr<Terminal> openCursesTerminal(const SignalQueue& interruptions) {
  if (!isInteractive() || variable("TERM").empty() || variable("TERM") == "dumb") return nullptr;
  std::setlocale(LC_CTYPE, "");
  std::signal(SIGWINCH, [](int) {});  // macOS drops this signal unless it has a handler.
  auto terminal =
      std::make_unique<CursesTerminal>(interruptions, /*colour=*/variable("NO_COLOR").empty());
  if (!terminal->isUsable()) return nullptr;
  return terminal;
}

}  // namespace tictactoe
