"""A map built from a stream's messages, as the manual tells a client to build it."""

MARGIN = ("name", "notes", "doors", "levels", "traps", "pictures")


def laid_over(map, changes):
    """Gives it as a read would, but for the version."""
    if changes["whole"]:
        map = dict.fromkeys(MARGIN) | {"areas": [], "exits": []}
    news = {key: changes[key] for key in MARGIN if changes[key] is not None}
    for kind, removed in (("areas", "removedAreaIds"), ("exits", "removedExitIds")):
        parts = {each["id"]: each for each in map[kind] if each["id"] not in changes[removed]}
        parts |= {each["id"]: each for each in changes[kind]}
        news[kind] = [parts[id] for id in sorted(parts)]
    return map | news


def without_version(view):
    return {key: value for key, value in view.items() if key not in ("version", "serverTime")}
