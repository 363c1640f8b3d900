"""Stumbles about at random."""
import json
import random
import sys

for line in sys.stdin:
    state = json.loads(line)
    if state["phase"] != "paused" and random.random() < 0.3:
        way: str = random.choice(["up", "down", "left", "right"])
        print(way, flush=True)
