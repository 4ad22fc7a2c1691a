"""Free rolls, tables, notes and house rules."""

from typing import Annotated, Any

from linkboy.game.codes import Code
from linkboy.game.events import Event, about
from linkboy.game.play import Play
from linkboy.game.procedures import choosing
from linkboy.game.procedures.inputs import unless_null
from linkboy.game.procedures.procedure import Command, Fact, procedure
from linkboy.game.refusal import Refusal, no_such
from linkboy.game.rules import building, notes, rolling, rounds, tables
from linkboy.game.rules.clock import stop_clock
from linkboy.game.rules.rolling import Purpose
from linkboy.game.ruleset.exploring import ClockMode
from linkboy.game.specs.base import DiceText, Id, Text
from linkboy.game.specs.dungeon import Danger
from linkboy.game.specs.tables import TableSpec, check_nesting
from linkboy.game.state.records import RULESET
from linkboy.game.words import listed


class TableRolled(Event, tag="table.rolled"):
    """What a table gave, with the dice in it rolled."""

    results: list[str]


class TableEdited(Event, tag="table.edited"):
    """For the referee: a table was set or removed."""

    table_id: str


class RulesChanged(Event, tag="rules.changed"):
    """The house rules changed."""


class DangerSet(Event, tag="danger.set"):
    """For the referee: how often checks now come."""

    danger: Danger
    overland: Annotated[bool, about("Hours take the place of rounds.")]


class Roll(Command):
    dice: DiceText
    """Such as `2d6+1`, `d%` or `4d6kh3`."""
    character_id: Id | None = None
    secret: Fact[bool] = False


@procedure({"dice": "2d6+1"})
def roll(play: Play, order: Roll) -> None:
    """Roll any dice, openly or, for the referee, secretly."""
    who = choosing.character(play, order.character_id) if order.character_id else None
    if who:
        choosing.require_active(who)
    party_id = who.party_id if who else choosing.party(play, order).id
    rolling.roll(play, Purpose.ROLL, order.dice, party_id, secret=order.secret, who=who)


class RollTable(Command):
    table_id: Id | None = None
    """By default, the encounter table where the party is."""
    secret: bool = True


@procedure({"tableId": "crypt"}, after=("setTable",), referee_only=True)
def roll_table(play: Play, order: RollTable) -> None:
    """Roll on a table, secretly unless told otherwise. The purpose of all its dice is `table`."""
    party = choosing.party(play, order)
    if not order.table_id:
        area_id = next((each.area_id for each in play.members(party.id)), None)
        table = tables.for_encounters(play, area_id)
    elif found := play.tables.get(order.table_id):
        table = found
    else:
        raise no_such(Code.UNKNOWN_TABLE, order.table_id)
    results = [each.text for each in tables.draw(play, table, party.id, secret=order.secret)]
    event = TableRolled(results, text=f"{table.name}: {listed(results)}.")
    play.tell(party.id, event, secret=order.secret)


class SetTable(Command):
    table: TableSpec
    for_encounters: bool = False
    """Make it the session's encounter table."""


@procedure(
    {
        "table": {"id": "crypt", "rows": [{"text": "2d4 rats", "weight": 2}, {"text": "1 ghoul"}]},
        "forEncounters": True,
    },
    referee_only=True,
)
def set_table(play: Play, order: SetTable) -> None:
    """Add a table, or replace the one with its id. Set a nested table before its parent."""
    building.add_table(play, order.table)
    _check_nesting(play)
    if order.for_encounters:
        play.dungeon.table_id = order.table.id
    play.tell_referee(TableEdited(order.table.id, text=f"The table '{order.table.id}' is set."))


def _check_nesting(play: Play) -> None:
    try:
        check_nesting(play.dungeon.table_links)
    except ValueError as error:
        raise Refusal(Code.BAD_NESTING, f"Then {error}.") from None


class RemoveTable(Command):
    table_id: Id


@procedure({"tableId": "crypt"}, after=("setTable",), referee_only=True)
def remove_table(play: Play, order: RemoveTable) -> None:
    """Remove a table. Where it gave the encounters, the next wider one does."""
    dungeon, id = play.dungeon, order.table_id
    if dungeon.table_links.pop(id, None) is None:
        raise no_such(Code.UNKNOWN_TABLE, id)
    _check_nesting(play)
    del play.tables[id]
    building.forget_level(dungeon, id)
    dungeon.table_id = None if dungeon.table_id == id else dungeon.table_id
    play.tell_referee(TableEdited(id, text=f"The table '{id}' is removed."))


class Note(Command):
    text: Text
    secret: Fact[bool] = False


@procedure({"text": "The mural shows a drowned king."})
def note(play: Play, order: Note) -> None:
    """Write a note in the log, for the party or for the referee alone."""
    play.tell(choosing.party(play, order).id, notes.written(play, order.text), secret=order.secret)


class ChangeHouseRules(Command):
    house_rules: dict[str, Any]
    """A partial ruleset, laid over the rules as they now are."""


@procedure({"houseRules": {"light": {"shown": "band"}}}, referee_only=True)
def change_house_rules(play: Play, order: ChangeHouseRules) -> None:
    """Change the rules mid-game. Lights that are already lit keep their fuel."""
    before, play.ruleset = play.ruleset, play.ruleset.overlaid(order.house_rules)
    play.put(RULESET, play.ruleset)
    clock = play.game.clock
    if play.ruleset.wandering.danger != before.wandering.danger:
        play.game.danger = play.ruleset.wandering.danger
    if before.rest.after_turns is None:  # no count was kept, so one starts now
        for each in play.game.characters.values():
            each.rested_at = play.now
    only_wandering = play.ruleset.model_copy(update={"wandering": before.wandering}) == before
    event = RulesChanged(text="The house rules change.")
    play.tell_referee(event) if only_wandering else play.tell_everyone(event)
    if clock.wall_ms is not None and play.ruleset.clock.mode is ClockMode.TURNS:
        stop_clock(play)
    rounds.seat_everyone(play)


class SetDanger(Command):
    danger: Danger | None = None
    """For the session. An area's own is set with `editArea`."""
    overland: bool | None = None
    mythic: bool | None = None
    """Whether the dungeon is a mythic underworld."""


@procedure({"danger": "risky"}, ruleset="lumina", referee_only=True)
def set_danger(play: Play, order: SetDanger) -> None:
    """Set how dangerous the place is, and whether checks go by rounds or, overland, by hours."""
    game = play.game
    game.danger = order.danger or game.danger
    game.overland = unless_null(order.overland, game.overland)
    play.dungeon.mythic = unless_null(order.mythic, play.dungeon.mythic)
    text = f"It is {game.danger} here{', overland' if game.overland else ''}."
    play.tell_referee(DangerSet(game.danger, game.overland, text=text))
