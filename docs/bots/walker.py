"""Stumbles about at random."""
import json
import random
import sys

for line in sys.stdin:
    state = json.loads(line)
    way: str = "pass"
    if state["phase"] != "paused" and random.random() < 0.3:
        way = random.choice(["up", "down", "left", "right"])
    print(way, flush=True)
