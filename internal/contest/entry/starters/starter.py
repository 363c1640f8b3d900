"""A bot for maze, which calls move at every step."""

visits: dict[tuple[int, int], int] = {}


def move(game) -> str:
    """Steps towards the pigeon as the crow flies, but shuns cells that it has often been in.

    Make it better: game.neighbours(cell) lets you search for the shortest way round the walls.
    """
    if game.pigeon is None:
        visits.clear()
        return "stop"
    visits[game.me.cell] = visits.get(game.me.cell, 0) + 1

    def cost(way: str) -> int:
        cell = game.next_cell(way)
        return game.distance(cell, game.pigeon) + 2 * visits.get(cell, 0)

    game.mark(game.pigeon, "red")  # a replay shows what you mark and print
    return min((way for way in ("up", "down", "left", "right") if game.can_go(way)), key=cost)
