"""Other projects, outside the checkout, that use this one."""

import json
import os
import shutil
import subprocess
from xml.etree import ElementTree

from program import ROOT, ProgramTest

CORE_USER = """
#include <tictactoe/core/game.h>
#include <tictactoe/core/line_scan_strategy.h>
#include <tictactoe/core/standard_rules.h>
using namespace tictactoe;
int main() {
  Game game(std::make_shared<StandardRules>(Geometry::grid(3, 3, 3)),
            std::make_unique<LineScanStrategy>());
  return game.play({.row = 1, .col = 1}) == MoveResult::Accepted ? 0 : 1;
}
"""


def without(*packages):
    return [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in packages]


NO_LIBRARIES = without("CLI11", "fmt", "spdlog", "nlohmann_json", "Utf8proc", "Iconv", "Ncursesw", "GTest")


class PackagingTest(ProgramTest):
    def shell(self, *command, stdin=""):
        done = subprocess.run(command, input=stdin, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout

    def install(self):
        self.shell("cmake", "--install", os.environ.get("BUILD_FOLDER", ROOT / "build"),
                   "--config", os.environ.get("BUILD_CONFIG", "Release"), "--prefix", "prefix")
        return f"-DCMAKE_PREFIX_PATH={self.folder}/prefix"

    def build(self, *options):
        self.shell("cmake", "-S", "project", "-B", "out", *options)
        self.shell("cmake", "--build", "out", "--parallel", "2")

    def write_user(self, how_to_get_it, source=CORE_USER, targets="tictactoe::core"):
        project = self.folder / "project"
        project.mkdir(exist_ok=True)
        (project / "main.cpp").write_text(source)
        (project / "CMakeLists.txt").write_text(
            f"cmake_minimum_required(VERSION 3.21)\nproject(user CXX)\n{how_to_get_it}\n"
            f"add_executable(user main.cpp)\ntarget_link_libraries(user PRIVATE {targets})\n")

    def test_the_installed_core_needs_no_other_library_and_serves_a_user_of_release_1(self):
        self.write_user("find_package(tictactoe 1.0 REQUIRED)")
        self.build(self.install(), *NO_LIBRARIES)
        self.shell("out/user")
        self.assertIn("classic", self.shell("prefix/bin/tictactoe", "variants"))

    def test_every_installed_library_can_become_part_of_a_shared_library(self):
        self.write_user("""
            find_package(tictactoe REQUIRED)
            add_library(plugin SHARED plugin.cpp)
            target_link_libraries(plugin PRIVATE tictactoe::cli)""",
                        "int run(); int main() { return run(); }", "plugin")
        (self.folder / "project/plugin.cpp").write_text("""
            #include <tictactoe/cli/command_line.h>
            int run() {
              const char* arguments[] = {"plugin", "solve"};
              return tictactoe::runCommandLine(2, arguments, tictactoe::Catalogue::standard());
            }""")
        self.build(self.install())
        self.assertIn("draw", self.shell("out/user").lower())

    def test_each_component_says_whether_it_was_found(self):
        self.write_user("""
            find_package(tictactoe REQUIRED COMPONENTS core OPTIONAL_COMPONENTS console cli)
            message(STATUS "${tictactoe_core_FOUND} ${tictactoe_console_FOUND} ${tictactoe_cli_FOUND}")""")
        said = self.shell("cmake", "-S", "project", "-B", "out", self.install(), *without("Ncursesw"))
        self.assertIn("TRUE TRUE FALSE", said)

    def test_a_missing_component_names_only_its_own_libraries(self):
        self.write_user("find_package(tictactoe REQUIRED COMPONENTS console)")
        done = subprocess.run(["cmake", "-S", "project", "-B", "out", self.install(),
                               *without("spdlog", "Ncursesw")],
                              cwd=self.folder, capture_output=True, text=True)
        self.assertIn("tictactoe::console needs: spdlog\n", done.stderr)

    def test_a_parent_projects_own_fmt_and_spdlog_are_used(self):
        prefix = self.install()
        for route in ("find_package(tictactoe REQUIRED)", f'add_subdirectory("{ROOT}" tictactoe)'):
            self.write_user(f"""
                foreach(library fmt spdlog)
                  add_library(${{library}} INTERFACE)
                  add_library(${{library}}::${{library}} ALIAS ${{library}})
                endforeach()
                {route}""", targets="tictactoe::console")
            self.shell("cmake", "-S", "project", "-B", "out", prefix, *without("fmt", "spdlog"))

    def test_the_console_demo_needs_none_of_the_programs_libraries(self):
        self.write_user("find_package(tictactoe REQUIRED COMPONENTS console)",
                        (ROOT / "examples/console_demo.cpp").read_text(),
                        "tictactoe::console tictactoe::bots")
        self.build(self.install(), *without("CLI11", "nlohmann_json", "Iconv", "Ncursesw", "GTest"))
        every_cell = "".join(f"{row} {col}\n" for row in range(3) for col in range(3))
        screen = self.shell("out/user", stdin="oops\n0 0\n" + every_cell)
        self.assertRegex(screen, "(?s)not a move.*occupied.*(Winner: O|Draw)")

    def test_the_svg_example_needs_only_the_installed_view(self):
        shutil.copytree(ROOT / "examples/svg", self.folder / "project",
                        ignore=shutil.ignore_patterns("build"))
        self.build(self.install(), *NO_LIBRARIES)
        picture = ElementTree.fromstring(self.shell("out/position_svg", "sos", "0,0=S", "0,1=O", "0,2=S"))
        self.assertIn("you scored, so move again", picture.itertext())
        self.assertEqual(len(picture.findall("*[@fill='gold']")), 3)

    def test_the_complete_interview_answer_builds_alone(self):
        shutil.copytree(ROOT / "examples/interview/complete", self.folder / "project",
                        ignore=shutil.ignore_patterns("build"))
        self.build("-DBUILD_TESTING=OFF")
        self.assertIn("O to move", self.shell("out/interview_game", stdin="1 1\n"))

    def test_fetch_content_gives_the_same_targets(self):
        for name in ("cmake", "include", "src"):
            shutil.copytree(ROOT / name, self.folder / "repository" / name)
        shutil.copy(ROOT / "CMakeLists.txt", self.folder / "repository")
        git = ("git", "-C", "repository", "-c", "user.name=test", "-c", "user.email=test@invalid")
        for command in (["init", "-b", "main"], ["add", "."], ["commit", "--no-gpg-sign", "-m."]):
            self.shell(*git, *command)
        self.write_user(f"""
            include(FetchContent)
            FetchContent_Declare(tictactoe GIT_REPOSITORY "{self.folder.as_uri()}/repository"
                                 GIT_TAG main)
            FetchContent_MakeAvailable(tictactoe)
            foreach(layer IN LISTS EXPECTED)
              get_target_property(type tictactoe::${{layer}} TYPE)
            endforeach()""")
        self.build(*NO_LIBRARIES, "-DEXPECTED=core;variants;bots;view;testing")
        self.shell("out/user")
        self.shell("cmake", "-S", "project", "-B", "with libraries", "-DEXPECTED=cli")

    def test_a_project_that_fetches_only_the_core_is_asked_for_nothing(self):
        self.write_user(f'add_subdirectory("{ROOT}" tictactoe)')
        self.shell("cmake", "-S", "project", "-B", "without threads", *without("Threads"))

        self.shell("cmake", "-S", "project", "-B", "out", "-DTICTACTOE_ONLY_CORE=ON")
        self.assertNotRegex((self.folder / "out/CMakeCache.txt").read_text(), "(?i)pthread|spdlog|gtest")

    def test_the_example_variant_gets_every_command(self):
        shutil.copytree(ROOT / "examples/custom_variant", self.folder / "project",
                        ignore=shutil.ignore_patterns("build"))
        self.build(self.install())
        self.shell("out/squares_test")

        def ask(command, *args):
            return json.loads(self.shell("out/custom_variant", command, "--json", *args))
        nearly_a_square = ("--variant", "squares", "--moves", "0,0 3,0 0,1 3,1 1,0 2,3")
        self.assertEqual(ask("hint", *nearly_a_square)["move"], "1,1")
        self.assertEqual(ask("solve", *nearly_a_square)["plies"], 1)
        self.assertEqual(ask("match", *nearly_a_square, "--players", "medium,easy")["wins"], [10, 0])
        ask("run", *nearly_a_square, "--save", "game.json", "/dev/null")
        self.assertEqual(ask("run", "--load", "game.json", "--moves", "1,1", "/dev/null")["winner"], 1)

        first_moves_only = ("--players", "mine,mine", "--strategy", "mine", "--games", "2")
        self.assertEqual(ask("match", *first_moves_only)["wins"], [2, 0])
        done = subprocess.run(["out/custom_variant", "--players", "human,mine", "--observers", "bell"],
                              input="2,0 2,1 2,2", cwd=self.folder, capture_output=True, text=True)
        self.assertRegex(done.stdout, r"(?s)O to move \(mine\).*Move 4: 0,1.*Winner: X")
        self.assertEqual(done.stderr, "\a")
