"""A bot for maze. It reads the game as lines of JSON, and answers each with a key."""
import json
import sys
from typing import TypedDict

Cell = tuple[int, int]  # x counts to the right and y down, from 0
WAYS: dict[str, Cell] = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class Player(TypedDict):
    name: str
    x: int
    y: int
    score: int


visits: dict[Cell, int] = {}


def choose(maze: list[str], me: Player, pigeons: list[Cell]) -> str:
    """Steps towards a pigeon as the crow flies, but shuns cells that it has often been in.

    Make it better: search for the shortest way round the walls.
    """
    here = (me["x"], me["y"])
    visits[here] = visits.get(here, 0) + 1
    costs: dict[str, int] = {}
    for way, (dx, dy) in WAYS.items():
        x, y = me["x"] + dx, me["y"] + dy
        if 0 <= y < len(maze) and 0 <= x < len(maze[y]) and maze[y][x] != "#":
            distance = min((abs(px - x) + abs(py - y) for px, py in pigeons), default=0)
            costs[way] = distance + 2 * visits.get((x, y), 0)
    return min(costs, key=lambda way: costs[way])


def main() -> None:
    maze: list[str] = []
    for line in sys.stdin:
        state = json.loads(line)
        maze = state.get("map", maze)  # it comes only when it is new
        me: Player = next(p for p in state["players"] if p["name"] == state["you"])
        pigeons: list[Cell] = [(p["x"], p["y"]) for p in state["pigeons"]]
        if not pigeons:
            visits.clear()
        # A replay shows notes and marks: print(me, file=sys.stderr) and print("mark", pigeons)
        print(choose(maze, me, pigeons), flush=True)  # up, down, left, right, stop or pass


if __name__ == "__main__":
    main()
