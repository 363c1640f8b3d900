"""Heads for the pigeon as the crow flies, and gets stuck behind walls."""


def move(game) -> str:
    if game.pigeon is None:
        return "stop"
    dx, dy = game.pigeon.x - game.me.x, game.pigeon.y - game.me.y
    if abs(dx) > abs(dy):
        return "right" if dx > 0 else "left"
    return "down" if dy > 0 else "up"
