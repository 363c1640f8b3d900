"""Stumbles about at random."""
import random


def move(game) -> str:
    return random.choice(["up", "down", "left", "right"])
