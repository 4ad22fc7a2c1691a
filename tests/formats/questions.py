"""What is asked of a stored game: once of the release that stored it, then in every test run."""


def answers(game, commands):
    """Reads the game, plays on, rolls dice, and undoes every step that is kept."""
    seen = {
        f"{by} {path}": game.get(path, by) for by in game.tokens for path in ("", "/map", "/log")
    }
    seen["rules"] = game.get("/rules")
    seen["played"] = [_outcome(game.post(name, input).json()) for name, input in commands]
    rolled = game.do("roll", dice="9d20")
    seen["roll"] = rolled["events"]
    steps = rolled["session"]["referee"]["undoSteps"]
    seen["undone"] = [game.do("undo")["session"] for _ in range(steps)]
    seen["first map"] = game.get("/map")
    return seen


def _outcome(answer):
    """A later release may word a new event or a refusal differently."""
    if "code" in answer:
        return answer["code"]
    return [{key: each[key] for key in each if key != "text"} for each in answer["events"]]
