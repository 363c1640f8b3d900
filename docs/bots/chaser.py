"""Takes the shortest way to the nearest pigeon, found by breadth-first search."""
import json
import sys
from collections import deque

Cell = tuple[int, int]
WAYS: dict[str, Cell] = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def floor_of(rows: list[str]) -> set[Cell]:
    return {(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "#"}


def first_step(floor: set[Cell], start: Cell, goals: set[Cell]) -> str:
    """Spreads out from start. Each cell remembers the first step of the way to it."""
    first: dict[Cell, str] = {start: ""}
    queue: deque[Cell] = deque([start])
    while queue:
        x, y = cell = queue.popleft()
        for way, (dx, dy) in WAYS.items():
            neighbour = (x + dx, y + dy)
            if neighbour in floor and neighbour not in first:
                first[neighbour] = first[cell] or way
                if neighbour in goals:
                    return first[neighbour]
                queue.append(neighbour)
    return "stop"


floor: set[Cell] = set()
for line in sys.stdin:
    state = json.loads(line)
    if "map" in state:  # only on the first line, and when it changes
        floor = floor_of(state["map"])
    me = next(p for p in state["players"] if p["name"] == state["you"])
    pigeons = {(p["x"], p["y"]) for p in state["pigeons"]}
    print(first_step(floor, (me["x"], me["y"]), pigeons), flush=True)
