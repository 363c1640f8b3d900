"""Takes the shortest way to the nearest pigeon, found by breadth-first search."""
from collections import deque


def move(game) -> str:
    first: dict = {game.me.cell: None}  # the first step of the way to each cell
    queue = deque([game.me.cell])
    while queue:
        cell = queue.popleft()
        for neighbour in game.neighbours(cell):
            if neighbour not in first:
                first[neighbour] = first[cell] or neighbour
                if neighbour in game.pigeons:
                    return game.way_to(first[neighbour])
                queue.append(neighbour)
    return "stop"
