"""The answers in Python and Java play exactly as the C++ one does. scripts/test-languages builds them."""

import os
import random
import signal
import subprocess
import sys
import unittest

from interview_test import STEPS
from program import ROOT

CPP = [STEPS[2]]
OTHERS = {"python": [sys.executable, "-B", ROOT / "examples/interview/python/main.py"],
          "java": ["java", "-cp", ROOT / "examples/interview/java/build", "tictactoe.Main"]}
BASIC = {"python": [sys.executable, "-B", ROOT / "examples/interview/python/basic.py"],
         "java": ["java", ROOT / "examples/interview/java/Basic.java"]}
SLIPS = ["", "oops", "1", "1 1 1", "1,2", " 2  0\r", "-1 0", "99999999999 0", "jump", "jump 99", "jump -1",
         "Reset", "UNDO", "Jump 1"]


def typed_lines(dice):
    for _ in range(150):
        move = f"{dice.randrange(5)} {dice.randrange(5)}"
        command = dice.choice(["undo", "undo", "redo", "reset", f"jump {dice.randrange(6)}"])
        yield dice.choices([move, command, dice.choice(SLIPS)], weights=[12, 2, 1])[0] + "\n"


def play(command, arguments, typed):
    return subprocess.run([*command, *arguments.split()], input=typed, capture_output=True, text=True,
                          timeout=60)


class LanguagesTest(unittest.TestCase):
    def test_the_same_lines_give_the_same_screen(self):
        dice = random.Random(1)
        for arguments in ("", "bot", "bot human", "bot bot", "4 3", "4 4 human bot human",
                          "5 3 bot human bot bot", "11 3 human bot"):
            typed = "".join(typed_lines(dice)) + "Exit\n0 0\n"
            wanted = play(CPP, arguments, typed).stdout
            for language, command in OTHERS.items():
                with self.subTest(language=language, arguments=arguments):
                    done = play(command, arguments, typed)
                    self.assertEqual((done.returncode, done.stdout), (0, wanted))

    def test_step_1_gives_the_same_screen(self):
        dice = random.Random(1)
        moves = [f"{row} {col}" for row in range(3) for col in range(3)]
        lines = []
        for _ in range(40):
            lines += [*dice.sample(moves, k=9), dice.choice(SLIPS), dice.choice(moves), "reset"]
        typed = "\n".join([*lines, "QUIT", "0 0"])
        wanted = play([STEPS[0]], "", typed).stdout
        for ending in ("Winner: X", "Winner: O", "Draw"):
            self.assertIn(ending, wanted)
        for language, command in BASIC.items():
            with self.subTest(language=language):
                done = play(command, "", typed)
                self.assertEqual((done.returncode, done.stdout), (0, wanted))

    def test_bytes_that_are_not_text_are_one_unknown_command(self):
        strict = {**os.environ, "PYTHONIOENCODING": "utf-8:strict"}
        for command in ([STEPS[0]], CPP, *BASIC.values(), *OTHERS.values()):
            with self.subTest(command=command):
                done = subprocess.run(command, input=b"0 0\ncaf\xe9 \xff\n1 1\n", capture_output=True,
                                      env=strict, timeout=60)
                self.assertEqual((done.returncode, done.stdout.count(b"not a command")), (0, 1))
                self.assertIn(b" . O .", done.stdout)

    def test_python_ends_quietly_on_ctrl_c(self):
        for command in (BASIC["python"], OTHERS["python"]):
            with self.subTest(command=command), subprocess.Popen(
                    command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                    env={**os.environ, "PYTHONUNBUFFERED": "1"}) as game:
                game.stdout.readline()
                game.send_signal(signal.SIGINT)
                self.assertEqual((game.wait(timeout=60), game.stderr.read()), (130, b""))

    def test_help_says_the_same_between_the_lines_that_name_the_program(self):
        wanted = play(CPP, "--help", "").stdout.splitlines()[1:-1]
        for language, command in OTHERS.items():
            with self.subTest(language=language):
                done = play(command, "--help", "")
                self.assertEqual((done.returncode, done.stdout.splitlines()[1:-1]), (0, wanted))

    def test_wrong_arguments_get_the_same_message(self):
        for arguments in ("5", "3 4", "51 3", "human", "human robot", "bot bot bot bot bot"):
            wanted = play(CPP, arguments, "").stderr.splitlines()[0]
            for language, command in OTHERS.items():
                with self.subTest(language=language, arguments=arguments):
                    done = play(command, arguments, "")
                    self.assertEqual((done.returncode, done.stderr.splitlines()[0]), (2, wanted))
