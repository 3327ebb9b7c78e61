"""Standard streams that are full, closed or not files, on a POSIX system."""

import os
import unittest

from program import ProgramTest


class StreamsTest(ProgramTest):
    @unittest.skipUnless(os.path.exists("/dev/full"), "needs a device that is always full")
    def test_a_full_disk_is_status_1(self):
        self.call("run", "--log-file", "/dev/full", stdin="1,1", status=1)
        with open("/dev/full", "w") as full:
            for command in ("run", "play", "variants"):
                self.assertIn("No space", self.call(command, stdout=full, status=1).stderr)

    def test_a_closed_pipe_ends_the_program_quietly(self):
        reading, writing = os.pipe()
        os.close(reading)
        self.addCleanup(os.close, writing)
        for command in ("run", "play"):
            self.assertEqual(self.call(command, stdout=writing).stderr, "")

    def test_input_that_cannot_be_read_is_not_empty_input(self):
        for name, spoil in [("closed", lambda: os.close(0)),
                            ("a folder", lambda: os.dup2(os.open(self.folder, os.O_RDONLY), 0))]:
            for command in ("run", "play"):
                with self.subTest(name, command=command):
                    self.assertIn("cannot be read", self.call(command, preexec_fn=spoil, status=2).stderr)

    def test_no_file_takes_the_place_of_a_closed_output(self):
        self.call("run", "--log-file", "log", stdin="1,1", preexec_fn=lambda: os.close(1), status=1)
        self.assertNotIn("In Progress", (self.folder / "log").read_text())
