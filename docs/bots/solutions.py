"""For the teacher: one program that solves every level."""
import heapq

WAYS = ["up", "right", "down", "left"]  # clockwise
Cell = tuple[int, int]

visited: set[Cell] = set()
trail: list[Cell] = []


def move(game) -> str:
    if game.level in ("snake", "wall"):
        return follow_wall(game)
    return explore(game) if game.hidden else search(game)


def follow_wall(game) -> str:
    ahead = WAYS.index(game.facing)
    return next(way for way in (WAYS[(ahead + turn) % 4] for turn in (1, 0, 3, 2)) if game.can_go(way))


def explore(game) -> str:
    """Depth-first: go somewhere new, or else back."""
    visited.add(game.me.cell)
    for way in WAYS:
        if game.can_go(way) and game.next_cell(way) not in visited:
            trail.append(game.me.cell)
            return way
    return game.way_to(trail.pop())


def search(game) -> str:
    """A*: spread from the cell whose whole way looks shortest."""
    goal, done = game.pigeon, set()
    queue = [(0, 0, game.me.cell, game.me.cell)]  # estimate, steps, cell, first step
    while goal and queue:
        _, steps, cell, first = heapq.heappop(queue)
        if cell == goal:
            return game.way_to(first)
        if cell not in done:
            done.add(cell)
            game.mark(cell)
            for to in game.neighbours(cell):
                heapq.heappush(queue, (steps + 1 + game.distance(to, goal), steps + 1, to, first if steps else to))
    return "stop"
