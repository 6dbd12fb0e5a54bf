"""For each game, the keys of the next move towards a win. The answers come from the saved game."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import TypedDict

Tiles = tuple[int, ...]
SLIDING_SIDE = 3
GOAL: Tiles = (*range(1, SLIDING_SIDE**2), 0)


class Puzzle(TypedDict, total=False):
    rows: list[str]
    solution: list[str]
    tiles: list[list[int]]


@dataclass
class Step:
    keys: list[str]
    move: object
    """As the log will have it."""


def keys_to(x: int, y: int, side: int) -> list[str]:
    """By way of the corner, wherever the cursor is."""
    return ["Left"] * side + ["Up"] * side + ["Right"] * x + ["Down"] * y + ["space"]


def mines(puzzle: Puzzle, moves: list[object]) -> Step | None:
    rows = puzzle["rows"]
    safe = [(x, y) for y, row in enumerate(rows) for x, face in enumerate(row) if face != "*"]
    opened = [(x, y) for x, y in safe if {"dig": [x, y]} in moves]
    for x, y in opened:
        near = [(a, b) for b, row in enumerate(rows) for a in range(len(row)) if abs(a - x) <= 1 and abs(b - y) <= 1]
        if all(cell in safe for cell in near):
            opened.extend(cell for cell in near if cell not in opened)
    return next((Step(keys_to(x, y, len(rows)), {"dig": [x, y]}) for x, y in safe if (x, y) not in opened), None)


def nonogram(puzzle: Puzzle, moves: list[object]) -> Step | None:
    rows = puzzle["solution"]
    filled = ((x, y) for y, row in enumerate(rows) for x, face in enumerate(row) if face == "#")
    steps = (Step(keys_to(x, y, len(rows)), {"from": [x, y], "to": [x, y], "tool": "fill"}) for x, y in filled)
    return next((step for step in steps if step.move not in moves), None)


def sliding(puzzle: Puzzle, moves: list[object]) -> Step | None:
    tiles = tuple(tile for row in puzzle["tiles"] for tile in row)
    for move in moves:
        tiles = next(after for step, after in slides(tiles) if step.move == move)
    return None if tiles == GOAL else min(slides(tiles), key=lambda slide: distances()[slide[1]])[0]


def slides(tiles: Tiles) -> list[tuple[Step, Tiles]]:
    """Each arrow key that moves a tile, and the position after it."""
    y, x = divmod(tiles.index(0), SLIDING_SIDE)
    sources = {"Right": (x - 1, y), "Left": (x + 1, y), "Down": (x, y - 1), "Up": (x, y + 1)}
    found = []
    for key, (x, y) in sources.items():
        if 0 <= x < SLIDING_SIDE and 0 <= y < SLIDING_SIDE:
            moved = tiles[y * SLIDING_SIDE + x]
            after = tuple(moved if tile == 0 else 0 if tile == moved else tile for tile in tiles)
            found.append((Step([key], [x, y]), after))
    return found


@cache
def distances() -> dict[Tiles, int]:
    found, queue = {GOAL: 0}, [GOAL]
    for tiles in queue:
        for _, after in slides(tiles):
            if after not in found:
                found[after] = found[tiles] + 1
                queue.append(after)
    return found


NEXT_STEP: dict[str, Callable[[Puzzle, list[object]], Step | None]] = {
    "mines": mines,
    "nonogram": nonogram,
    "numbers": sliding,
    "picture": sliding,
}
