"""Drives the real program in tmux."""

import shlex
import subprocess
import sys

from program import PROGRAM, ProgramTest

UTF_8 = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"


class TerminalTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.tmux("new-session", "-d", "-x", "80", "-y", "24", "-c", str(self.folder),
                  "env", "PS1=ready>", "HISTFILE=/dev/null", f"LC_ALL={UTF_8}", "NO_COLOR=",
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
        def has_ended():
            state = subprocess.run(["ps", "-o", "stat=", "-p", str(process)], capture_output=True).stdout
            return state.strip()[:1] in (b"", b"Z")
        self.wait_until(has_ended, self.screen)

    def expect_a_restored_terminal(self):
        modes = ("display", "-p", "#{alternate_on}#{cursor_flag}#{mouse_any_flag}")
        self.wait_until(lambda: self.tmux(*modes) == "010\n", self.screen)
        self.press("clear; echo modes $(stty -a | grep -cE ' (icanon|echo) ')", "Enter",
                   expect="modes 1")
