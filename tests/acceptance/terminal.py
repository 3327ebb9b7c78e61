"""Drives the real program in tmux."""

import os
import shlex
import subprocess
import sys

from program import PROGRAM, ProgramTest

UTF_8 = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"


def neutral_environment():
    """Without the user's tmux session, locale, shell and terminal settings."""
    names = ("TMUX", "LANG", "LC_", "TERM", "COLORTERM", "COLUMNS", "LINES", "ESCDELAY", "NCURSES_",
             "NO_COLOR", "PROMPT_COMMAND", "INPUTRC", "BASH_", "ENV", "SHELL", "CDPATH", "XDG_")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(names)}
    return {**kept, "LC_ALL": UTF_8, "SHELL": "/bin/sh", "INPUTRC": "/dev/null"}


class TerminalTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.tmux("new-session", "-d", "-x", "80", "-y", "24", "-c", str(self.folder),
                  "env", "PS1=ready>", "HISTFILE=/dev/null",
                  f"XDG_STATE_HOME={self.folder}", f"HOME={self.folder}", "bash", "--norc")
        self.addCleanup(self.tmux, "kill-server", check=False)

    def tmux(self, *args, check=True):
        # The socket's path is relative, because a long one does not fit in a socket address.
        command = ["tmux", "-u", "-f", "/dev/null", "-S", "tmux", *args]
        return subprocess.run(command, check=check, capture_output=True, encoding="utf-8",
                              cwd=self.folder, env=neutral_environment()).stdout

    def screen(self, *flags):
        """Lines that the terminal has wrapped are joined, so that the length of a path splits no word."""
        return self.tmux("capture-pane", "-p", "-J", *flags)

    def press(self, *keys, expect):
        if keys:
            self.tmux("send-keys", *keys)
        self.wait_until(lambda: expect in self.screen(), self.screen)

    def start(self, *args, program=PROGRAM, variables="", expect="to move"):
        """Returns the program's process id."""
        # In a file, so that no word of a path is on the screen, to be taken for the program's own.
        (self.folder / "start").write_text(f"echo $$ >id; exec {shlex.join([program, *args])}", "utf-8")
        self.press(f"clear; {variables} sh start", "Enter", expect=expect)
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
