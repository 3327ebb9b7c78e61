#!/usr/bin/env python3
"""Fails on an include that breaks the layering which docs/design.md describes."""

import re
import sys
from pathlib import Path

ENGINE = {"core", "variants", "bots"}
GAME_AS_TEXT = {"core", "variants", "text", "notation"}
MAY_INCLUDE: dict[str, set[str]] = {
    "core": set(),
    "variants": {"core"},
    "bots": {"core"},
    "testing": ENGINE,
    "text": set(),
    "platform": {"text"},
    "notation": GAME_AS_TEXT,
    "view": GAME_AS_TEXT | {"bots"},
    "storage": GAME_AS_TEXT | {"platform"},
    "console": GAME_AS_TEXT | {"view"},
    "session": GAME_AS_TEXT | {"bots", "view", "console", "storage"},
    "line": GAME_AS_TEXT | {"view", "console", "storage", "session"},
    "screen": GAME_AS_TEXT | {"bots", "platform", "view", "console", "storage", "session"},
    "judge": GAME_AS_TEXT | {"platform"},
}
MAY_INCLUDE["cli"] = set(MAY_INCLUDE) - {"testing"}
# The rest of the variants layer names single variants, which no other layer may know.
SHARED_VARIANT_HEADERS = {"tictactoe/variants/variant.h", "tictactoe/variants/catalogue.h",
                          "tictactoe/variants/rules_decorator.h"}
INPUT_AND_OUTPUT = {"iostream", "istream", "ostream", "fstream", "cstdio", "filesystem"}


def is_allowed(layer: str, is_public: bool, header: str) -> bool:
    other = header.removeprefix("tictactoe/").split("/")[0]
    if "/" not in header or other not in MAY_INCLUDE:
        return layer not in ENGINE or (header.replace("_", "").isalnum()
                                       and header not in INPUT_AND_OUTPUT)
    if is_public and not header.startswith("tictactoe/"):
        return False
    if other == layer:
        return True
    if other == "variants" and header not in SHARED_VARIANT_HEADERS:
        return False
    return other in MAY_INCLUDE[layer] and not header.startswith("notation/grammar/")


def main() -> int:
    root = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parents[1]
    status = 0
    for top in (root / "include/tictactoe", root / "src"):
        for file in [*top.glob("*/**/*.h"), *top.glob("*/**/*.cpp")]:
            layer = file.relative_to(top).parts[0]
            for header in re.findall(r'^#include [<"](.*)[>"]', file.read_text(), flags=re.M):
                if not is_allowed(layer, top.name == "tictactoe", header):
                    print(f"{file.relative_to(root)} may not include {header}")
                    status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
