#!/usr/bin/env python3
"""Fails on a stale, missing or unused snippet, a broken link, or a class in a diagram that the code lacks.

A code block that follows `<!-- snippet: FILE NAME -->` must equal the lines of FILE between two
comments that say `[NAME]`. With --fix, stale blocks are rewritten.
"""

import argparse
import re
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path

BLOCK = re.compile(r"(?:<!-- snippet: (\S+) (\S+) -->\n)?```(\w*)\n(.*?)```\n", re.DOTALL)


def snippet_in(source: Path, name: str) -> str | None:
    if not source.is_file():
        return None
    parts = re.split(rf"^ *(?://|#) \[{re.escape(name)}\]\n", source.read_text("utf-8"), flags=re.M)
    return textwrap.dedent(parts[1]) if len(parts) == 3 and parts[1].strip() else None


def refresh(root: Path, text: str) -> str:
    def fresh(block: re.Match[str]) -> str:
        code = snippet_in(root / block[1], block[2]) if block[1] else None
        head = block[0][: block.start(4) - block.start()]
        return block[0] if code is None else f"{head}{code}```\n"

    return BLOCK.sub(fresh, text)


def snippet_faults(root: Path, text: str) -> Iterator[str]:
    for file, name, language, code in BLOCK.findall(text):
        wanted = snippet_in(root / file, name) if file else None
        if file and wanted is None:
            yield f"missing snippet: {file} {name}"
        elif file and wanted != code:
            yield f"stale snippet: {file} {name}; run scripts/check_docs.py --fix"
        elif not file and language == "cpp":
            yield "a C++ block is not taken from a file"


def marker_faults(root: Path, pages: list[Path]) -> Iterator[str]:
    shown = {(file, name) for page in pages for file, name, _, _ in BLOCK.findall(page.read_text("utf-8"))}
    for pattern in ("include/**/*.h", "src/**/*.[hc]*", "tests/**/*.cpp", "examples/**/*.[hc]*"):
        for source in root.glob(pattern):
            if source.suffix in (".h", ".cpp") and "build" not in source.relative_to(root).parts:
                file = source.relative_to(root).as_posix()
                for name in set(re.findall(r"^ *// \[([\w-]+)\]$", source.read_text("utf-8"), flags=re.M)):
                    if (file, name) not in shown:
                        yield f"{file}: no page shows the snippet {name}"


def anchors_in(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text("utf-8")), flags=re.M)
    return {re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings}


def link_faults(page: Path, text: str) -> Iterator[str]:
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", BLOCK.sub("", text)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors_in(target)):
            yield f"broken link: {link}"


def diagram_faults(classes: set[str], text: str) -> Iterator[str]:
    for _, _, language, code in BLOCK.findall(text):
        if language == "mermaid" and code.startswith(("classDiagram", "sequenceDiagram")):
            without_labels = re.sub(r":.*|direction \w+|\{[^}]*\}", "", code)
            for name in sorted(set(re.findall(r"\b[A-Z]\w+", without_labels)) - classes):
                yield f"a diagram shows {name}, which the code lacks"


def classes_in(root: Path) -> set[str]:
    sources = [*root.glob("include/**/*.h"), *root.glob("src/**/*.h"), *root.glob("src/**/*.cpp"),
               *root.glob("examples/interview/**/*.h"), *root.glob("examples/online/src/**/*.h")]
    definition = re.compile(r"^ *(?:enum class|class|struct) (?:\[\[\w+\]\] )?(\w+)[^;{]*\{", re.M)
    return {name for source in sources for name in definition.findall(source.read_text("utf-8"))}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", nargs="?", type=Path, default=Path(__file__).resolve().parents[1])
    parser.add_argument("--fix", action="store_true")
    options = parser.parse_args()
    root: Path = options.root

    classes = classes_in(root)
    status = 0
    pages = [*root.glob("*.md"), *root.glob("docs/*.md"), *root.glob("examples/interview/*/README.md")]
    for fault in marker_faults(root, pages):
        print(fault)
        status = 1
    for page in pages:
        if options.fix:
            page.write_text(refresh(root, page.read_text("utf-8")), "utf-8")
        text = page.read_text("utf-8")
        for fault in [*snippet_faults(root, text), *link_faults(page, text),
                      *diagram_faults(classes, text)]:
            print(f"{page.relative_to(root)}: {fault}")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
