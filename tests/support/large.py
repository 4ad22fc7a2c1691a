"""Parts of games that are built at the limits."""

QUIET = {"wandering": {"enabled": False}}
ALWAYS = {"check": {"target": 6, "passes": "atMost"}, "everyTurns": 1}


def crowd(size=100, **each):
    return [{"id": f"c{n}", "name": f"C{n}"} | each for n in range(size)]


def hub(doors, **door):
    """One area, with a door to each of the others."""
    return {
        "areas": [{"id": "hub"}, *({"id": f"a{n}"} for n in range(doors))],
        "exits": [{"id": f"e{n}", "between": ["hub", f"a{n}"], "door": door} for n in range(doors)],
    }


def scattered(rows, **wandering):
    """100 groups, each of which meets something from these rows at the end of every Turn."""
    return {
        "ruleset": "odd",
        "houseRules": {"wandering": ALWAYS | wandering},
        "characters": [each | {"areaId": f"a{n}"} for n, each in enumerate(crowd())],
        "dungeon": hub(100) | {"tableId": "t", "tables": [{"id": "t", "rows": rows}]},
    }
