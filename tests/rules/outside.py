"""Sets the scene for tests of those who have left the dungeon."""

import json


def put_outside(delve, *ids):
    game = json.loads(delve.stored["game"])
    for id in ids:
        game["characters"][id] |= {"areaId": None, "outside": True}
    delve.stored["game"] = json.dumps(game).encode()
