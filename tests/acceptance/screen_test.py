"""The full screen, in a real terminal."""

import os
import shlex
import signal

from program import FAULTY_VARIANT, PROGRAM
from terminal import TerminalTest

X_WINS = ["Enter", "Up", "Enter", "Down", "Left", "Enter", "Up", "Enter", "Down", "l", "l", "Space"]


class ScreenTest(TerminalTest):
    def test_a_win_by_arrow_keys_then_a_jump_and_a_new_branch(self):
        self.start()
        self.press(*X_WINS, expect="Winner: X")
        self.assertEqual(self.screen().count("*X*"), 3)
        self.press("Tab", "Up", "Up", "Up", "Enter", expect="will drop 3 later moves")
        self.press("Down", "Enter", expect="3. X 2,2")
        self.assertNotIn("4. ", self.screen())

    def test_a_click_places_a_mark(self):
        self.start()
        lines = self.screen().splitlines()
        row = next(y for y, line in enumerate(lines) if " 0 │" in line)
        column = lines[row].index("1")
        self.press("-l", f"\x1b[<0;{column + 1};{row + 1}M\x1b[<0;{column + 1};{row + 1}m",
                   expect="1. X 0,0")
        older_form = chr(33 + column + 8) + chr(33 + row)
        self.press("-l", f"\x1b[M {older_form}\x1b[M#{older_form}", expect="2. O 0,1")

    def test_shrinking_clamps_the_win_length(self):
        self.start()
        self.press("+", "+", ">", ">", expect="5x5, 5 in a row")
        self.press("-", expect="4x4, 4 in a row")

    def test_a_terminal_that_was_too_small_recovers(self):
        self.start()
        self.tmux("resize-window", "-x", "30", "-y", "6")
        self.press(expect="too small")
        self.tmux("resize-window", "-x", "100", "-y", "30")
        self.press(expect="X to move")
        self.press("Enter", expect="O to move")

    def test_an_option_is_set_in_the_variant_dialog(self):
        self.start("--variant", "vanishing", expect="keep=3")
        self.press("v", "Right", "Enter", expect="keep=4")
        self.press("?", expect="keep only 4")

    def test_ascii_without_utf8_and_no_colour_on_request(self):
        self.start("--moves", "0,0", variables="LC_ALL=C NO_COLOR=1")
        self.press(expect="+-------+")
        self.assertNotRegex(self.screen("-e"), r"\[3[1-6]m")

    def test_a_dumb_or_unknown_terminal_gets_line_mode(self):
        for name in ("dumb", "no-such-terminal"):
            process = self.start(variables=f"TERM={name}", expect="Type a move")
            self.press("quit", "Enter", expect="")
            self.wait_for_exit(process)
            self.press("clear; echo clear$((1))", "Enter", expect="clear1")

    def test_the_terminal_is_restored_however_the_program_ends(self):
        for ending in ("q", "C-c", signal.SIGTERM):
            process = self.start("--variant", "ultimate", "--players", "hard,hard", "--think", "900")
            if isinstance(ending, str):
                self.press(ending, expect="")
            else:
                os.kill(process, ending)
            self.wait_for_exit(process)
            self.expect_a_restored_terminal()

    def test_the_terminal_is_restored_after_an_exception_on_any_thread(self):
        for players, keys in (("human,human", ["Enter", "Up", "Enter"]), ("human,hard", ["Enter"])):
            process = self.start("--players", players, "--think", "900", program=FAULTY_VARIANT)
            self.press(*keys, expect="error: the rules broke down")
            self.wait_for_exit(process)
            self.expect_a_restored_terminal()

    def test_ctrl_z_and_fg(self):
        self.start()
        self.press("C-z", expect="Stopped")
        self.expect_a_restored_terminal()
        self.press("fg", "Enter", expect="X to move")
        self.press("Up", "Enter", expect="1. X 0,1")

    def test_ctrl_z_and_fg_under_a_parent_that_stops_first(self):
        (self.folder / "parent").write_text(f"{shlex.quote(PROGRAM)}; echo ended")
        self.press("sh parent", "Enter", expect="X to move")
        for _ in range(5):
            self.press("C-z", expect="")
            self.wait_until(lambda: self.tmux("display", "-p", "#{alternate_on}") == "0\n", self.screen)
            self.press("echo at$((1))", "Enter", expect="at1")
            self.press("clear; fg", "Enter", expect="X to move")
        self.press("Up", "Enter", expect="1. X 0,1")

    def test_ctrl_s_saves(self):
        self.start()
        self.press("Enter", "C-s", expect="Save as")
        self.press("Enter", expect="Saved to tictactoe.json")

    def test_the_keypad_works_whatever_the_terminal_calls_its_keys(self):
        for name in ("xterm-256color", "vt100"):
            process = self.start(variables=f"TERM={name}")
            for number, letter in enumerate("qrstu", start=1):
                self.press(f"\x1bO{letter}", expect=f"{number}. ")
            self.press("\x1bOk", expect=" 4x4")
            self.press("\x1bOm", expect=" 3x3")
            self.press("q", expect="")
            self.wait_for_exit(process)

    def test_a_closed_terminal_ends_the_program(self):
        process = self.start()
        self.tmux("kill-server")
        self.wait_for_exit(process)

    def test_undo_cancels_a_thinking_bot(self):
        self.start("--variant", "ultimate", "--players", "human,hard", "--think", "900")
        self.press("Enter", expect="thinking")
        self.press("u", expect="X to move")

    def test_a_killed_game_resumes_even_after_another_start(self):
        process = self.start()
        self.press("Enter", "Up", "Enter", expect="2. O 0,1")
        os.kill(process, signal.SIGKILL)
        self.wait_for_exit(process)
        self.press("stty sane; clear; echo clear$((1))", "C-j", expect="clear1")
        process = self.start()
        self.press("q", expect="")
        self.wait_for_exit(process)
        self.start("--resume", expect="2. O 0,1")

    def test_save_and_open(self):
        self.start()
        self.press("Enter", "s", "quiet.json", "Enter", expect="Saved to quiet.json")
        self.press("n", "o", "absent", "Enter", expect="Cannot open absent")
        self.press(*["BSpace"] * 6, "~/quiet.json", "Enter", expect="1. X 1,1")

    def test_pasted_text_alt_keys_and_unknown_sequences_are_no_commands(self):
        self.start("--moves", "0,0")
        self.tmux("set-buffer", "nonsense\nq")
        self.tmux("paste-buffer", "-p")
        self.press(expect="Pasted text is ignored")
        self.press("M-q", "M-n", "M-Up", "C-F5", "KPEnter", expect="2. O 1,1")

    def test_a_digit_plays_and_one_key_brings_the_computer(self):
        self.start()
        self.press("c", "5", expect="2. O")
        self.assertIn("1. X 1,1", self.screen())

    def test_a_rematch_swaps_sides_and_the_score_follows(self):
        self.start("--names", "Ann,Bob")
        self.press(*"14253", expect="Ann wins!")
        self.press("x", expect="X to move (Bob)")
        self.assertRegex(self.screen(), r"O \(Ann\) +1")

    def test_names_keep_their_vowel_signs(self):
        self.start("--names", "राहुल,விஜய்", expect="O (விஜய்)")
        self.assertIn("X to move (राहुल)", self.screen())
