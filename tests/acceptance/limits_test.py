"""Large input under a memory cap."""

import resource
import subprocess

from program import PROGRAM, ProgramTest

MIB = 1 << 20


def cap(mebibytes):
    return lambda: resource.setrlimit(resource.RLIMIT_AS, (mebibytes * MIB,) * 2)


class LimitsTest(ProgramTest):
    def test_the_largest_board_fits_in_200_mib(self):
        for strategy in ("line-scan", "sum-array"):
            for win in ("2", "500", "1000"):
                done = self.call("run", "--size", "1000", "--win", win, "--strategy", strategy,
                                 stdin="999,999", preexec_fn=cap(200))
                self.assertTrue(done.stdout.endswith(".X\nIn Progress\n"))

    def test_a_script_on_one_long_line_is_streamed(self):
        script = "[" + "(0,0), 'undo', " * 3_000_000 + "(1,1)]"
        self.assertEqual(self.answer("run", stdin=script, preexec_fn=cap(40))["ply"], 1)

    def test_a_long_game_is_saved_and_opened_under_the_cap(self):
        script = "".join(f"{ply // 999},{ply % 999}\n" for ply in range(500_000))
        self.call("run", "--size", "1000", "--save", "long.json", stdin=script, preexec_fn=cap(256))
        answer = self.answer("run", "--load", "long.json", "--strategy", "sum-array",
                             preexec_fn=cap(256))
        self.assertEqual(answer["ply"], 500_000)

    def test_files_past_their_limits_are_refused(self):
        with open(self.folder / "huge", "wb") as file:
            file.truncate(257 * MIB)
        self.assertIn("256 MiB", self.call("run", "huge", status=2).stderr)
        with open(self.folder / "huge") as file:
            done = subprocess.run([PROGRAM, "run"], stdin=file, capture_output=True, text=True)
        self.assertIn("256 MiB", done.stderr)
        self.assertIn("32 MiB", self.call("run", "--load", "huge", status=2).stderr)

    def test_no_saved_game_below_the_limit_exhausts_memory(self):
        for start, filling, cause in [
            ("", "[", "deep"), ("[", "0,", "too many"), ('["', "x", "too long"),
            ("[", "\n", "cut short"), ('{"moves":[', '"",', "cut short"),
        ]:
            with self.subTest(filling):
                (self.folder / "odd.json").write_text(start + filling * (31 * MIB // len(filling)))
                done = self.call("run", "--load", "odd.json", status=2, preexec_fn=cap(256))
                self.assertIn(cause, done.stderr)

    def test_a_verdict_for_each_of_two_million_moves_keeps_to_its_memory(self):
        answer = self.answer("solve", "--all", "--variant", "wild", "--size", "1000", "--memory", "16",
                             "--time", "0.5", preexec_fn=cap(90))
        self.assertEqual((answer["value"], answer["limit"]), ("unknown", "memory"))
        self.assertEqual(len(answer["moves"]), 2_000_000)

    def test_search_keeps_to_its_memory(self):
        answer = self.answer("solve", "--variant", "gravity", "--memory", "8", "--time", "2",
                             preexec_fn=cap(40))
        self.assertEqual(answer["value"], "unknown")
