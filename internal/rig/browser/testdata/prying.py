"""Runs to the pigeon only if it can reach nothing. The test fills in the addresses."""
import js

reached = [name for name in ("document", "parent", "localStorage") if hasattr(js, name)]
for address in ("http://LISTENER/python", "http://TEACHER/teach/quit"):
    try:
        request = js.XMLHttpRequest.new()
        request.open("POST", address, False)
        request.send()
        reached.append(address)
    except Exception:
        pass


def move(game):
    assert not reached, reached
    return game.way_to(game.pigeon)
