"""Heads for the nearest pigeon as the crow flies, and gets stuck behind walls."""
import json
import sys

for line in sys.stdin:
    state = json.loads(line)
    me = next(p for p in state["players"] if p["name"] == state["you"])
    gaps: list[tuple[int, int]] = [(p["x"] - me["x"], p["y"] - me["y"]) for p in state["pigeons"]]
    if not gaps:
        print("pass", flush=True)
        continue
    dx, dy = min(gaps, key=lambda gap: abs(gap[0]) + abs(gap[1]))
    if abs(dx) > abs(dy):
        print("right" if dx > 0 else "left", flush=True)
    else:
        print("down" if dy > 0 else "up", flush=True)
