"""No game is lost: each of these was a way to lose one."""

import json
import os
import signal
import stat
import subprocess

from program import PROGRAM
from terminal import TerminalTest


class LossesTest(TerminalTest):
    def autosaves(self):
        return sorted((self.folder / "tictactoe").glob("autosave-*.json"), key=os.path.getmtime)

    def saved_moves(self):
        return sorted(json.loads(file.read_text())["moves"] for file in self.autosaves())

    def quit(self, process):
        self.press("q", expect="")
        self.wait_for_exit(process)

    def test_a_replaced_game_stays_saved_and_comes_back(self):
        self.start("--variant", "gomoku", "--players", "easy,human", "--moves", "0,0 1,1 2,2")
        for key in "n+>":
            self.press(key, key, key, expect="Press b to bring back")
            self.press(expect="O to move")
            self.assertEqual(self.saved_moves(), [["0,0", "1,1", "2,2"]])
            self.press("b", expect="3. X 2,2")

    def test_open_lists_recent_games(self):
        self.start()
        self.press("1", "2", "n", "5", "+", "o", expect="classic 3x3, human v human, 2 moves")
        self.press("Down", "Down", "Enter", expect="2. O 0,1")
        self.assertEqual(self.saved_moves(), [["0,0", "0,1"], ["1,1"]])

    def test_opening_one_file_again_and_again_makes_no_copies(self):
        subprocess.run([PROGRAM, "run", "--save", self.folder / "one.json"], input=b"0,0", check=True,
                       stdout=subprocess.DEVNULL)
        self.start("--plain", "--moves", "2,2")
        self.press(*["load one.json", "Enter"] * 25, "1,1", "Enter", "score", "Enter", expect="Score")
        self.assertEqual(self.saved_moves(), [["0,0", "1,1"], ["2,2"]])

    def test_twenty_one_move_games_do_not_push_out_a_real_one(self):
        moves = ["7,7", "7,8", "8,8"]
        self.quit(self.start("--variant", "gomoku", "--names", "Ann,Bob", "--moves", " ".join(moves)))
        self.start(expect="(classic)")
        for side in [*range(4, 20), *range(18, 10, -1)]:
            key = "+" if self.screen().startswith(f" {side - 1}x") else "-"
            self.press("Enter", key, expect=f" {side}x{side},")
        self.assertIn(moves, self.saved_moves())

    def test_leaving_after_autosave_has_failed_gives_a_chance_to_save(self):
        (self.folder / "tictactoe").write_text("a file where the folder should be")
        process = self.start()
        self.press("Enter", expect="autosave failed")
        self.press("Up", "q", expect="Save this game first")
        self.press("s", "kept.json", "Enter", expect="Saved to kept.json")
        self.quit(process)
        self.assertEqual(json.loads((self.folder / "kept.json").read_text())["moves"], ["1,1"])

        self.start("--plain", "--moves", "0,0", expect="autosave failed")
        self.press("quit", "Enter", expect="ask again")
        self.press("quit", "Enter", expect="ready>")

    def test_a_game_that_autosave_failed_to_write_is_not_left_at_the_first_key(self):
        (self.folder / "tictactoe").write_text("a file where the folder should be")
        self.start("--save", "game.json")
        self.press("Enter", expect="AUTOSAVE FAILED")
        self.press("n", expect="Save this game first")
        self.assertIn("1. X 1,1", self.screen())
        self.press("n", expect="Press b to bring back")

    def test_a_file_that_is_opened_and_left_brings_no_warning(self):
        (self.folder / "tictactoe").write_text("a file where the folder should be")
        subprocess.run([PROGRAM, "run", "--save", self.folder / "one.json"], input=b"0,0", check=True,
                       stdout=subprocess.DEVNULL)
        self.quit(self.start("--load", "one.json"))
        self.assertNotIn("failed", self.screen())

    def test_save_replaces_only_a_saved_game(self):
        moves = self.folder / "moves.txt"
        moves.write_text("1,1\n")
        for command in ("run", "play"):
            result = self.call(command, "--save", str(moves), status=2)
            self.assertIn("replaces only a saved game", result.stderr)
            self.assertEqual(moves.read_text(), "1,1\n")
        moves.write_text("")
        for _ in range(2):
            self.call("run", "--save", str(moves))

    def test_the_score_starts_again_against_the_computer(self):
        self.start("--names", "Ann,Bob")
        self.press(*"14253", expect="Ann wins!")
        self.assertRegex(self.screen(), r"X \(Ann\) +1")
        self.press("c", expect="O (hard bot")
        self.assertRegex(self.screen(), r"X \(Ann\) +0")

    def test_two_running_copies_never_share_a_file(self):
        self.start("--size", "5")
        self.press("Enter", expect="1. X 2,2")
        self.tmux("new-window", "-c", str(self.folder), "env", f"XDG_STATE_HOME={self.folder}", PROGRAM,
                  "--resume")
        self.wait_until(lambda: self.tmux("display", "-p", "#I") == "1\n" and "1. X" in self.screen())
        self.press("Up", "Enter", "Up", "Enter", expect="3. X 0,2")
        self.press("q", expect="")
        self.wait_until(lambda: self.tmux("display", "-p", "#I") == "0\n")
        self.press("Down", "Enter", expect="2. O 3,2")
        self.assertEqual(self.saved_moves(), [["2,2", "1,2", "0,2"], ["2,2", "3,2"]])

    def test_save_is_written_after_a_signal_in_both_front_ends(self):
        for mode in ([], ["--plain"]):
            for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
                with self.subTest(mode=mode, signal=number):
                    process = self.start(*mode, "--variant", "ultimate", "--players", "hard",
                                         "--think", "900", "--moves", "4,4", "--save", "game.json")
                    os.kill(process, number)
                    self.wait_for_exit(process)
                    self.assertEqual(json.loads((self.folder / "game.json").read_text())["moves"], ["4,4"])
                    (self.folder / "game.json").unlink()
                    self.press("clear; echo clear$((1))", "Enter", expect="clear1")

    def test_leaving_says_how_to_resume_and_a_damaged_autosave_is_passed_over(self):
        self.quit(self.start("--moves", "0,0"))
        self.press(expect="--resume")
        (self.folder / "tictactoe/autosave-damaged.json").write_text("{")
        self.start("--resume", expect="1. X 0,0")
        self.assertIn("Resumed an older game", self.screen())

    def test_the_state_folder_is_private(self):
        self.quit(self.start("--moves", "0,0", variables='XDG_STATE_HOME="$PWD/new/state"'))
        for folder in ("new", "new/state", "new/state/tictactoe"):
            self.assertEqual(stat.S_IMODE((self.folder / folder).stat().st_mode), 0o700)

    def test_saving_to_an_open_descriptor_appends(self):
        log = self.folder / "log"
        for name in ("/dev/stdout", "/dev/fd/1"):
            log.write_text("earlier\n")
            with open(log, "a") as file:
                subprocess.run([PROGRAM, "run", "--save", name], input=b"1,1", stdout=file, check=True)
            self.assertRegex(log.read_text(), r'(?s)^earlier\n\{.*"1,1".*In Progress\n$')
