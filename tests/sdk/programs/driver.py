"""Does what each line of standard input says through the SDK, and prints what came of it."""

import asyncio
import json
import sys
from types import SimpleNamespace

from linkboy_sdk import (
    AsyncLinkboy,
    Linkboy,
    Reconnecting,
    Refusal,
    Unreachable,
    WrongFaces,
    models,
)
from pydantic.alias_generators import to_snake

IS_ASYNC, settings = sys.argv[1] == "async", json.loads(sys.argv[2])
linkboy = (AsyncLinkboy if IS_ASYNC else Linkboy)(
    settings["url"], retries=settings["retries"], timeout=settings["timeout"]
)


def say(message):
    def dump(model):
        return model.model_dump(mode="json", by_alias=True, exclude_unset=True, warnings="error")

    print(json.dumps(message, default=dump), flush=True)


def roll_dice(roll, question):
    say({"question": question})
    return json.loads(next(sys.stdin)).get("faces", ...)


async def roll_dice_async(roll, question):
    return await asyncio.to_thread(roll_dice, roll, question)


async def call(game, name, input, key):
    client = (game if hasattr(game, name) else linkboy).with_key(key)
    if name == "run_action":
        input = {"action": SimpleNamespace(**input["action"]), **input.get("extras", {})}
    result = getattr(client, name)(**{to_snake(field): value for field, value in input.items()})
    return await result if IS_ASYNC else result


async def follow(game, order):
    views = {} if order["views"] is None else {"views": order["views"]}
    live, before = game.live(order["after"], order["stall"], **views), []

    def show(update):
        if isinstance(update, Reconnecting):
            say({"reconnecting": True})
        elif isinstance(update, models.LogEntry):
            say({"entry": update, "cursor": live.cursor, "keptVersion": live.session.version})
        else:
            areas = live.map.areas if live.map else []
            new = [area.id for area in areas if not any(area is each for each in before)]
            left = [game.seconds_left(each) for each in live.session.lights]
            kept = {"cursor": live.cursor, "map": live.map, "actions": live.actions}
            say({"session": update, **kept, "newAreas": new, "left": left})
            before[:] = areas

    if IS_ASYNC:
        async with live:
            async for update in live:
                show(update)
    else:
        with live:
            for update in live:
                show(update)


async def main():
    game, last = linkboy.game(settings["id"], settings["token"]), None
    for order in map(json.loads, sys.stdin):
        try:
            if order["do"] == "open":
                game = linkboy.game(order["id"], order["token"])
            elif order["do"] == "call":
                dice = roll_dice_async if IS_ASYNC else roll_dice
                rolling = game.with_dice(dice) if order["realDice"] else game
                last = await call(rolling, to_snake(order["name"]), order["input"], order["key"])
                say({"result": list(last) if isinstance(last, bytes) else last})
            elif order["do"] == "secondsLeft":
                say([game.seconds_left(each) for each in getattr(last, "session", last).lights])
            else:
                await follow(game, order)
        except Unreachable as error:
            say({"unreachable": error.idempotency_key, "rolls": error.rolls})
        except WrongFaces as error:
            say({"wrongFaces": str(error), "rolls": error.rolls})
        except ValueError as error:
            say({"mistake": str(error)})
        except Refusal as error:
            told = {"status": error.status, "code": error.code, "detail": error.detail}
            told["fields"] = [each.field for each in error.errors]
            more = {"overrulable": error.overrulable, "remedy": error.remedy, "roll": error.roll}
            say({"refusal": told, "more": more, "rolls": error.rolls})


asyncio.run(main())
