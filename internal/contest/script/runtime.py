"""Plays a pupil's move(game). Program does no I/O, so it also runs in a browser; serve does."""
from __future__ import annotations

import io
import json
import linecache
import os
import random
import sys
import types
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

Json = dict[str, Any]

WAYS: dict[str, tuple[int, int]] = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}
COLOURS = ("blue", "green", "yellow", "orange", "red", "purple")
MAX_MARKS, MAX_PRINTED = 4096, 8192  # in one step
LIVE_STEP_MS = 150  # a live game asks again after this, if the runner has not moved


class NoMove(Exception):
    """The file has no function move."""


class BadAnswer(Exception):
    """move returned something that is no way."""


class HiddenMaze(Exception):
    """The level does not show its maze."""


class Cell(NamedTuple):
    x: int
    y: int

    def __repr__(self) -> str:
        return f"({self.x}, {self.y})"


class Runner(NamedTuple):
    name: str
    x: int
    y: int
    cell: Cell
    score: int
    team: str
    carrying: bool
    fleeing: bool
    safe: bool


def runner_of(p: Json) -> Runner:
    return Runner(p["name"], p["x"], p["y"], Cell(p["x"], p["y"]), p["score"], p.get("team", ""),
                  p.get("carrying", False), p.get("fleeing", False), p.get("safe", False))


class Board:
    """What lasts from one step to the next."""

    def __init__(self) -> None:
        self.rows: list[str] = []
        self.beside: dict[Cell, list[Cell]] = {}
        self.looked: set[tuple[int, int]] = set()
        self.read_whole = False
        self.facing = "right"
        self.cell: Cell | None = None
        self.steps = 0

    def is_floor(self, x: int, y: int) -> bool:
        if not self.rows:
            raise HiddenMaze("this level hides the maze; use game.can_go")
        return 0 <= y < len(self.rows) and 0 <= x < len(self.rows[y]) and self.rows[y][x] != "#"

    def arrive(self, cell: Cell) -> None:
        if self.cell is not None and self.cell != cell:
            step = (cell.x - self.cell.x, cell.y - self.cell.y)
            self.facing = next((way for way in WAYS if WAYS[way] == step), self.facing)
        self.cell, self.steps = cell, self.steps + 1


class Game:
    """One moment of the game. docs/bots.md describes each name."""

    def __init__(self, state: Json, me: Runner, board: Board, marks: list[Json]) -> None:
        self._state, self._board, self._marks = state, board, marks
        self.me = me
        self.facing: str = board.facing
        self.step: int = board.steps
        self.pigeons: list[Cell] = [Cell(p["x"], p["y"]) for p in state["pigeons"]]

    @property
    def pigeon(self) -> Cell | None:
        return min(self.pigeons, key=lambda p: self.distance(self.me.cell, p), default=None)

    @property
    def rivals(self) -> list[Runner]:
        return [r for r in self._others() if not r.team or r.team != self.me.team]

    @property
    def friends(self) -> list[Runner]:
        return [r for r in self._others() if r.team and r.team == self.me.team]

    def _others(self) -> list[Runner]:
        return [runner_of(p) for p in self._state["players"] if p["name"] != self.me.name]

    @property
    def home(self) -> Cell | None:
        owner = self.me.team or self.me.name
        return next((Cell(p["x"], p["y"]) for p in self._state.get("lofts", []) if p["owner"] == owner), None)

    @property
    def target(self) -> int:
        return self._state.get("goal", {}).get("target", 0)

    @property
    def caught(self) -> int:
        return self._state.get("goal", {}).get("caught", 0)

    @property
    def mode(self) -> str:
        return self._state["mode"]

    @property
    def level(self) -> str:
        return self._state.get("level", "")

    @property
    def time_left(self) -> float:
        return self._state.get("left_ms", float("inf")) / 1000

    @property
    def maze(self) -> list[str]:
        self._board.read_whole = True
        return list(self._board.rows)

    @property
    def hidden(self) -> bool:
        return not self._board.rows

    def can_go(self, way: str) -> bool:
        cell = self.next_cell(way)
        return way in self._state["open"] if self.hidden else self._board.is_floor(*cell)

    def next_cell(self, way: str) -> Cell:
        if way not in WAYS:
            raise ValueError(f"{way!r} is not up, down, left or right")
        return Cell(self.me.x + WAYS[way][0], self.me.y + WAYS[way][1])

    def way_to(self, cell: Cell) -> str:
        dx, dy = cell[0] - self.me.x, cell[1] - self.me.y
        if abs(dx) > abs(dy):
            return "right" if dx > 0 else "left"
        return "stop" if dy == 0 else "down" if dy > 0 else "up"

    def is_wall(self, cell: Cell) -> bool:
        x, y = cell
        if not self._board.is_floor(x, y):
            return True
        self._board.looked.add((x, y))
        return False

    def neighbours(self, cell: Cell) -> list[Cell]:
        x, y = cell
        known = self._board.beside.get((x, y))  # type: ignore[call-overload]
        if known is None:
            self.is_wall(cell)
            around = (Cell(x + dx, y + dy) for dx, dy in WAYS.values())
            known = self._board.beside[Cell(x, y)] = [c for c in around if not self.is_wall(c)]
        return known[:]

    neighbors = neighbours

    @staticmethod
    def distance(a: Cell, b: Cell) -> int:
        return abs(a[0] - b[0]) + abs(a[1] - b[1])

    def mark(self, cells: Cell | Iterable[Cell], colour: str = "blue") -> None:
        if colour not in COLOURS:
            raise ValueError(f"{colour!r} is not one of {', '.join(COLOURS)}")
        given: list[Any] = list(cells)
        for x, y in [given] if given and isinstance(given[0], int) else given:
            if len(self._marks) < MAX_MARKS:
                self._marks.append({"x": int(x), "y": int(y), "colour": colour})


class Printed(io.TextIOBase):
    """Keeps the start of what is printed in a step."""

    text = ""

    def write(self, text: str) -> int:
        if len(self.text) < MAX_PRINTED:
            self.text += text[:MAX_PRINTED - len(self.text)]
        return len(text)


class Program:
    """A pupil's file. It is run afresh for each game."""

    def __init__(self, source: str, file: str) -> None:
        self.source, self.file = source, file
        self.board, self.printed = Board(), Printed()
        self.move: Callable[[Game], object] | None = None
        self.round: int | None = None
        self.asked_ms = 0

    def answer(self, line: str) -> str:
        """Takes a line of the game, and returns the reply as JSON."""
        return json.dumps(self.reply(json.loads(line)))

    def reply(self, state: Json) -> Json:
        reply: Json = {"move": "pass"}
        marks: list[Json] = []
        streams = sys.stdout, sys.stderr
        sys.stdout = sys.stderr = self.printed  # type: ignore[assignment]
        try:
            reply["move"] = self.play(state, marks)
        except BaseException as error:  # exit() too
            reply["error"] = self.describe(error)
        finally:
            sys.stdout, sys.stderr = streams
        if marks:
            reply["marks"] = marks
        if self.printed.text:
            reply["printed"], self.printed.text = self.printed.text, ""
        if "level" in state:
            board = self.board
            reply["looked"] = "".join(board.rows).count(" ") if board.read_whole else len(board.looked)
        return reply

    def play(self, state: Json, marks: list[Json]) -> str:
        if "seed" in state or state["round"] != self.round or self.move is None:
            self.round, rows, self.board = state["round"], self.board.rows, Board()
            self.board.rows = state.get("map", [] if "open" in state else rows)
            self.load(state.get("seed"))
        elif "map" in state:
            self.board.rows, self.board.beside = state["map"], {}
        me = runner_of(next(p for p in state["players"] if p["name"] == state["you"]))
        waiting = "step" not in state and me.cell == self.board.cell and 0 <= state["time_ms"] - self.asked_ms < LIVE_STEP_MS
        if state["phase"] != "play" or waiting or self.move is None:
            return "pass"
        self.asked_ms = state["time_ms"]
        self.board.arrive(me.cell)
        way = self.move(Game(state, me, self.board, marks))
        word = "pass" if way is None else way.strip().lower() if isinstance(way, str) else ""
        if word not in WAYS and word not in ("stop", "pass"):
            raise BadAnswer(f"move returned {way!r:.60}, which is not up, down, left, right or stop")
        return word

    def load(self, seed: int | None) -> None:
        self.move = None
        for name, module in list(sys.modules.items()):
            if self.is_own(vars(module).get("__file__") or "") if isinstance(module, types.ModuleType) else False:
                del sys.modules[name]
        random.seed(seed)
        linecache.cache[self.file] = (len(self.source), None, self.source.splitlines(True), self.file)
        module = sys.modules["program"] = types.ModuleType("program")
        module.__file__ = self.file
        exec(compile(self.source, self.file, "exec", dont_inherit=True), vars(module))
        if not callable(vars(module).get("move")):
            raise NoMove("there is no function move(game)")
        self.move = module.move

    def is_own(self, file: str) -> bool:
        """Reports whether a file is the program, or a module of the pupil's beside it."""
        folder = os.path.dirname(self.file)
        return file == self.file or folder != "" and file.startswith(folder + os.sep) and not file.startswith((sys.prefix, sys.base_prefix))

    def describe(self, error: BaseException) -> Json:
        import traceback  # slow to load, and seldom needed

        frames = [f for f in traceback.extract_tb(error.__traceback__) if self.is_own(f.filename)][-3:]
        file, line, text = self.file, 0, str(error)
        if isinstance(error, SyntaxError) and self.is_own(error.filename or ""):
            file, line, text = error.filename or "", error.lineno or 0, error.msg
        elif frames:
            file, line = frames[-1].filename, frames[-1].lineno or 0
        elif isinstance(error, BadAnswer) and hasattr(self.move, "__code__"):
            line = self.move.__code__.co_firstlineno  # type: ignore[union-attr]
        trace = "".join(traceback.format_list(frames) + traceback.format_exception_only(type(error), error))
        if folder := os.path.dirname(self.file):
            trace = trace.replace(folder + os.sep, "")
        return {"kind": type(error).__name__, "text": text[:200], "file": os.path.basename(file), "line": line, "trace": trace[-2000:]}


def serve(path: str, live: bool) -> None:
    """Answers each line of standard input: with a reply, or in a live game as any program would."""
    import tokenize

    path = os.path.abspath(path)
    sys.path.append(os.path.dirname(path))
    with open(path, "rb") as file:
        data = file.read()
    try:
        source = data.decode(tokenize.detect_encoding(io.BytesIO(data).readline)[0], "replace")
    except SyntaxError:
        source = data.decode("utf-8", "replace")
    program, lines, sys.stdin = Program(source, path), sys.stdin, io.StringIO()
    for line in lines:
        if not live:
            sys.stdout.write(program.answer(line) + "\n")
            continue
        reply = program.reply(json.loads(line))
        sys.stderr.write(reply.get("printed", ""))
        if "error" in reply:
            sys.exit(reply["error"]["trace"].rstrip())
        sys.stdout.write(reply["move"] + "\n")


if __name__ == "__main__" and sys.platform != "emscripten":
    serve(sys.argv[1], "--live" in sys.argv)
