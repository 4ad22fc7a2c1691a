"""Strict mypy must accept this, and so must need each `ignore`."""

from pathlib import Path
from typing import assert_type

from linkboy_sdk import AsyncGame, Game, Linkboy, Refusal, models


def play(game: Game) -> None:
    game.kindle_light()  # type: ignore[call-arg]
    game.pass_time(turns="two")  # type: ignore[arg-type]
    game.pass_time(minutes=5)  # type: ignore[call-arg]
    game.cast_fireball()  # type: ignore[attr-defined]
    game.with_key("k").edit_character(character_id="mira", supplies=None)
    assert_type(game.get_recap(for_players=True), str)
    for event in game.force_door(character_ids=["mira"]).events:
        assert_type(event.text, str)
        print(event.opened)  # type: ignore[union-attr]
        if event.type == "door.forced":
            assert_type(event, models.DoorForced)


def press(game: Game) -> None:
    assert_type(game.with_dice(lambda roll, _: roll.sides).rest(), models.Outcome)
    game.run_action(game.get_actions().refused[0], overrule=True)
    for action in game.get_actions().actions:
        assert_type(game.run_action(action, overrule=True, edge="advantage"), models.Outcome)
        game.run_action(action, overrule="yes")  # type: ignore[arg-type]


def send_files(linkboy: Linkboy, path: Path) -> None:
    assert_type(linkboy.get_ruleset("bx"), models.Ruleset)
    with path.open() as text, path.open("rb") as binary:
        linkboy.convert_dungeon([path, text, binary])
        linkboy.import_session(binary)
    linkboy.convert_dungeon(3)  # type: ignore[arg-type]


def is_ours(refusal: Refusal) -> bool:
    assert_type(refusal.code, models.ProblemCode)
    return refusal.code in ("doorLocked", "fromALaterRelease")


async def play_async(game: AsyncGame) -> None:
    assert_type(await game.pass_time(turns=2), models.Outcome)
    await game.pass_time(turns="two")  # type: ignore[arg-type]
