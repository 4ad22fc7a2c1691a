"""Strict mypy must accept this, and so must need each `ignore`."""

from typing import assert_type

from linkboy_sdk import AsyncGame, Game, Refusal, models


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


def is_ours(refusal: Refusal) -> bool:
    assert_type(refusal.code, models.ProblemCode)
    return refusal.code in ("doorLocked", "fromALaterRelease")


async def play_async(game: AsyncGame) -> None:
    assert_type(await game.pass_time(turns=2), models.Outcome)
    await game.pass_time(turns="two")  # type: ignore[arg-type]
