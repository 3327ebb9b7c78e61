"""Drives the real program in tmux."""

import shlex
import subprocess
from pathlib import Path

from program import PROGRAM, ProgramTest


class TerminalTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.tmux("new-session", "-d", "-x", "80", "-y", "24", "-c", str(self.folder),
                  "env", "PS1=ready>", "HISTFILE=/dev/null", "LC_ALL=C.UTF-8", "NO_COLOR=",
                  f"XDG_STATE_HOME={self.folder}", f"HOME={self.folder}", "bash", "--norc")
        self.addCleanup(self.tmux, "kill-server", check=False)

    def tmux(self, *args, check=True):
        command = ["tmux", "-u", "-f", "/dev/null", "-S", str(self.folder / "tmux"), *args]
        return subprocess.run(command, check=check, capture_output=True, encoding="utf-8").stdout

    def screen(self, *flags):
        return self.tmux("capture-pane", "-p", *flags)

    def press(self, *keys, expect):
        if keys:
            self.tmux("send-keys", *keys)
        self.wait_until(lambda: expect in self.screen(), self.screen)

    def start(self, *args, program=PROGRAM, variables="", expect="to move"):
        """Returns the program's process id."""
        command = shlex.join(["sh", "-c", 'echo $$ >id; exec "$@"', "-", program, *args])
        self.press(f"clear; {variables} {command}", "Enter", expect=expect)
        return int((self.folder / "id").read_text())

    def wait_for_exit(self, process):
        status = Path(f"/proc/{process}/stat")

        def has_ended():
            try:
                return status.read_text().split()[2] == "Z"
            except OSError:
                return True
        self.wait_until(has_ended, self.screen)

    def expect_a_restored_terminal(self):
        modes = ("display", "-p", "#{alternate_on}#{cursor_flag}#{mouse_any_flag}")
        self.wait_until(lambda: self.tmux(*modes) == "010\n", self.screen)
        self.press("clear; echo modes $(stty -a | grep -cE ' (icanon|echo) ')", "Enter",
                   expect="modes 1")
