"""What differs on Windows. Under Wine, tmux stands in for a console window."""

import json
import subprocess
import unittest

from program import EMULATOR, PROGRAM, ProgramTest
from terminal import TerminalTest


class WindowsTest(ProgramTest):
    def test_judge_needs_wsl_only_to_run_a_program(self):
        self.assertIn("WSL", self.call("judge", "--", "python", "mine.py", status=2).stderr)
        self.assertIn("level basic", self.call("judge", "--describe").stdout)

    def test_the_home_folder_may_have_any_name(self):
        (self.folder / "Zoë").mkdir()
        # Wine sets the variable itself at its start, so its own shell must change it.
        subprocess.run([*EMULATOR, "cmd", "/c", "set", "USERPROFILE=Zoë&&", PROGRAM.replace("/", "\\"),
                        "run", "--save", "~/game.json"], input=b"1,1", cwd=self.folder, check=True,
                       stdout=subprocess.DEVNULL)
        self.assertTrue((self.folder / "Zoë/game.json").exists())


@unittest.skipUnless(EMULATOR, "needs tmux")
class ConsoleTest(TerminalTest):
    def play(self, *args, expect="to move"):
        return self.start(PROGRAM, *args, program=EMULATOR[0], expect=expect)

    def test_a_game_is_typed_saved_and_won_in_line_mode(self):
        self.play("--names", "Zoë,Bob")
        self.assertIn("needs WSL", self.screen())
        self.press("0,0 1,0 0,1 1,1", "Enter", expect="Move 4")
        self.press("save Zoë.json", "Enter", expect="Saved to Zoë.json")
        self.press("0,2", "Enter", expect="Winner: X (Zoë)")
        self.assertEqual(len(json.loads((self.folder / "Zoë.json").read_text())["moves"]), 4)

    def test_ctrl_c_saves_the_game_and_it_resumes(self):
        process = self.play("--plain", "--size", "5", "--save", "game.json")
        self.assertNotIn("WSL", self.screen())
        self.press("4,4", "Enter", expect="O to move")
        self.press("C-c", expect="Saved 1 move")
        self.wait_for_exit(process)
        self.play("--resume", expect="O to move")
