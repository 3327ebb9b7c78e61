#!/usr/bin/env python3
"""Plays a game in tmux, and draws its screen as docs/images/screen.png.

Needs build/tictactoe, tmux, python3-pyte, python3-pil and fonts-dejavu-core.
"""

import subprocess
import tempfile
import time
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

ROOT = Path(__file__).resolve().parents[1]
COLUMNS, ROWS = 80, 24
WIDTH, HEIGHT = 12, 23
BACKGROUND = "#1b1e24"
COLOURS = {"default": "#d8dee9", "red": "#f07178", "green": "#a3d977", "brown": "#ffcb6b",
           "cyan": "#6fd3f2", "magenta": "#c792ea"}


def capture() -> str:
    with tempfile.TemporaryDirectory() as folder:
        def tmux(*args: str) -> str:
            command = ["tmux", "-u", "-f", "/dev/null", "-S", f"{folder}/tmux", *args]
            return subprocess.check_output(command, encoding="utf-8")

        tmux("new-session", "-d", "-x", str(COLUMNS), "-y", str(ROWS), "env", "LC_ALL=C.UTF-8",
             "NO_COLOR=", f"XDG_STATE_HOME={folder}", str(ROOT / "build/tictactoe"), "--size", "4",
             "--win", "3", "--names", "Ann,Bob", "--moves", "1,1 1,2 2,1 0,1 2,2 2,3")
        time.sleep(1)
        tmux("send-keys", "u", "u", "u", "Down", "Left", "Enter", "Up", "Right", "Enter", "Right",
             "Enter", "Up", "Up", "Left", "Left", "Left", "Enter", "Down", "Down", "Down")
        time.sleep(1)
        screen = tmux("capture-pane", "-p", "-e", "-N")
        tmux("kill-server")
        return screen


def main() -> None:
    screen = pyte.Screen(COLUMNS, ROWS)
    pyte.Stream(screen).feed(capture().rstrip("\n").replace("\n", "\r\n"))
    fonts = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 20) for weight in ("", "-Bold")]
    image = Image.new("RGB", (COLUMNS * WIDTH, ROWS * HEIGHT + 4), BACKGROUND)
    draw = ImageDraw.Draw(image)
    for row in range(ROWS):
        for column in range(COLUMNS):
            spot = screen.buffer[row][column]
            x, y, ink = column * WIDTH, row * HEIGHT, COLOURS[spot.fg]
            if spot.reverse:
                draw.rectangle((x, y, x + WIDTH - 1, y + HEIGHT - 1), fill=ink)
                ink = BACKGROUND
            draw.text((x, y), spot.data, font=fonts[spot.bold], fill=ink)
    image.save(ROOT / "docs/images/screen.png", optimize=True)


if __name__ == "__main__":
    main()
