"""The real window on an X server of its own, played by its keys. It needs Debian's xvfb and xdotool."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from winning_moves import NEXT_STEP, Puzzle, Step, distances

T = TypeVar("T")
GAMES = list(NEXT_STEP)
# These settings keep each game's first lesson away.
SETTINGS = {"lessons_offered": GAMES, "window": {"width": 390, "height": 844}}
CARDS = dict(zip(GAMES, [("100", "300"), ("290", "300"), ("100", "560"), ("290", "560")], strict=True))
# From a gallery picture: Gallery, and then Random.
TO_RANDOM_NONOGRAM = [("50", "796"), ("70", "96")]
PATIENCE_SECONDS = 120


@dataclass
class Attempt:
    game: str
    id: str
    puzzle: Puzzle
    moves: list[object]

    def next_step(self) -> Step | None:
        """None once it is won."""
        return NEXT_STEP[self.game](self.puzzle, self.moves)


@contextmanager
def x_server(*options: str) -> Iterator[str]:
    """Gives the display's name."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def until(what: str, find: Callable[[], T | None]) -> T:
    end = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < end:
        if found := find():
            return found
        time.sleep(0.05)
    sys.exit(f"gave up waiting for {what}")


class Player:
    """Plays one game, with a data folder of its own."""

    def __init__(self, command: list[str], game: str, folder: Path, display: str) -> None:
        self.command, self.game, self.folder = command, game, folder
        self.env = {**os.environ, "DISPLAY": display, "WAYLAND_DISPLAY": "", "FAIRGRID_DATA_DIR": str(folder)}
        (folder / "settings.json").write_text(json.dumps({"version": 1, "data": SETTINGS}))
        # Worked out now, so that no game waits for it.
        distances()

    def xdotool(self, *arguments: str) -> None:
        subprocess.run(["xdotool", *arguments], env=self.env, check=True, capture_output=True, timeout=PATIENCE_SECONDS)

    def press(self, *keys: str) -> None:
        self.xdotool("key", "--delay", "2", *keys)

    @contextmanager
    def window(self, opens_itself: bool = False) -> Iterator[subprocess.Popen[bytes]]:
        """Opens the game from the home screen, unless the command does, and kills the app at the end."""
        with subprocess.Popen(self.command, env=self.env, stderr=subprocess.DEVNULL) as process:
            try:
                self.xdotool("search", "--sync", "--onlyvisible", "--name", "^Fairgrid$", "windowfocus", "--sync")
                time.sleep(0.5)
                if not opens_itself:
                    self.click(*CARDS[self.game])
                yield process
                assert process.poll() is None, "the app ended by itself"
            finally:
                process.kill()

    def click(self, x: str, y: str) -> None:
        self.xdotool("mousemove", "--window", self.window_id(), x, y, "click", "1")
        time.sleep(0.5)

    def shows_gallery_picture(self) -> bool:
        latest = self.folder / "latest-nonogram.json"
        return latest.exists() and "-puzzle-" in latest.read_text()

    def window_id(self) -> str:
        return subprocess.check_output(["xdotool", "getwindowfocus"], env=self.env, text=True).strip()

    def won_ids(self) -> list[str]:
        path = self.folder / "records.jsonl"
        # A kill may tear the last line.
        lines = [json.loads(line) for line in path.read_text().split("\n")[:-1] if line] if path.exists() else []
        return [line["id"] for line in lines if line.get("outcome") == "won"]

    def stored_attempts(self) -> Iterator[Attempt]:
        for path in self.folder.glob(f"{self.game}-dealt*.json"):
            try:
                saved = json.loads(path.read_text())["data"]["attempt"]
            except FileNotFoundError:
                continue
            moves = [event["move"] for _, event in saved["log"] if "move" in event]
            # Until its first dig, Minesweeper saves a blank board.
            if moves or self.game != "mines":
                yield Attempt(self.game, saved["id"], saved["puzzle"], moves)

    def begin(self, finished: list[str]) -> Attempt:
        """Waits for the game on show to be saved."""

        def find() -> Attempt | None:
            unfinished = (kept for kept in self.stored_attempts() if kept.id not in finished and kept.next_step())
            found = next(unfinished, None)
            # Space digs Minesweeper's first cell, which deals it, and starts or resumes Picture.
            if self.game == "picture" or (self.game == "mines" and not found):
                self.press("space")
            # The gallery leads on to colour, which these players do not know.
            if not found and self.shows_gallery_picture():
                for place in TO_RANDOM_NONOGRAM:
                    self.click(*place)
            return found

        return until(f"a game of {self.game}", find)

    def move(self, attempt: Attempt, step: Step) -> None:
        self.press(*step.keys)
        attempt.moves.append(step.move)
