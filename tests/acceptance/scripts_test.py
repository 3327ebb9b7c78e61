"""The scripts on systems without apt. Every package manager here is a stand-in."""

import os
import shutil
import subprocess

from program import ROOT, ProgramTest


class ScriptsTest(ProgramTest):
    def setUp(self):
        super().setUp()
        (self.folder / "bin").mkdir()
        for tool in ("awk", "bash", "dirname", "getconf"):
            (self.folder / "bin" / tool).symlink_to(shutil.which(tool))
        self.fake("cmake", 'echo "cmake looks in $CMAKE_PREFIX_PATH"; exit 1')

    def fake(self, name, body):
        file = self.folder / "bin" / name
        file.write_text(f"#!/bin/sh\n{body}\n")
        file.chmod(0o755)

    def script(self, name, *args, **variables):
        return subprocess.run([ROOT / "scripts" / name, *args], capture_output=True, text=True,
                              env={"PATH": str(self.folder / "bin"), "HOME": str(self.folder), **variables})

    def test_homebrew_installs_what_is_missing(self):
        os.makedirs(self.folder / "opt/fmt")
        self.fake("brew", f'[ "$1" = --prefix ] && echo "{self.folder}" || echo "brew $*"')
        said = self.script("test").stderr
        self.assertIn("brew install cmake cli11 spdlog nlohmann-json ncurses utf8proc googletest", said)
        self.assertIn(f"cmake looks in {self.folder}/opt/ncurses:", said)

    def test_dnf_gets_the_exact_command(self):
        self.fake("dnf", "exit 99")
        self.fake("rpm", '[ "$3" != fmt-devel ] && [ "$3" != gmock-devel ]')
        last_line = self.script("test").stderr.splitlines()[-1]
        self.assertEqual(last_line, "Missing packages. Run: sudo dnf install fmt-devel gmock-devel")

    def test_pacman_gets_the_exact_command_on_arch_and_in_msys2(self):
        self.fake("pacman", 'case $2 in *utf8proc) exit 1; esac')
        self.assertIn("Run: sudo pacman -S --needed libutf8proc\n", self.script("test").stderr)
        self.assertIn("Run: pacman -S --needed mingw-w64-x86_64-libutf8proc\n",
                      self.script("test", MINGW_PACKAGE_PREFIX="mingw-w64-x86_64").stderr)
        self.assertIn("UCRT64", self.script("test", MSYSTEM="MSYS").stderr)

    def test_a_library_that_pacman_lacks_is_named(self):
        self.fake("pacman", "exit 0")
        self.fake("grep", "exit 1")
        self.assertRegex(self.script("test-online").stderr, "libsqlitecpp-dev .* pacman does not have")

    def test_a_server_that_cannot_be_configured_names_the_version_of_boost_and_conda(self):
        self.fake("grep", "exit 1")
        said = self.script("test-online").stderr
        self.assertIn("Boost 1.81 or later", said)
        self.assertIn("conda install -c conda-forge libboost-devel sqlitecpp", said)

    def test_the_conda_environment_is_used_as_it_is(self):
        self.fake("brew", 'echo "brew $*" >&2')
        said = self.script("test", CONDA_PREFIX="/envs/tictactoe").stderr
        self.assertIn("cmake looks in /envs/tictactoe\n", said)
        self.assertNotIn("brew", said)

    def test_a_skipped_part_is_named_and_fails_only_in_ci(self):
        for variables, status in (({}, 0), ({"CI": "true"}, 1)):
            done = self.script("portability", **variables)
            self.assertEqual(done.returncode, status, done.stderr)
            self.assertRegex(done.stdout, r"newest: SKIPPED.*micromamba\nlibcxx: SKIPPED.*Debian")
