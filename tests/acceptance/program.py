"""Runs the real program in a scratch folder."""

import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("TICTACTOE", str(ROOT / "build/tictactoe"))
FAULTY_VARIANT = os.environ.get("FAULTY_VARIANT", str(ROOT / "build/tests/faulty_variant"))
# Wine, if the programs were built for Windows on another system.
EMULATOR = os.environ.get("EMULATOR", "").split()


class ProgramTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="tictactoe test ")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def call(self, *args, stdin="", status=0, **options):
        options.setdefault("stdout", subprocess.PIPE)
        done = subprocess.run([*EMULATOR, PROGRAM, *args], input=stdin, stderr=subprocess.PIPE,
                              encoding="utf-8", cwd=self.folder, timeout=240, **options)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def answer(self, command, *args, **options):
        return json.loads(self.call(command, "--json", *args, **options).stdout)

    def wait_until(self, condition, describe=lambda: ""):
        give_up = time.monotonic() + 30
        while not condition():
            if time.monotonic() > give_up:
                self.fail(f"gave up waiting\n{describe()}")
            time.sleep(0.02)
