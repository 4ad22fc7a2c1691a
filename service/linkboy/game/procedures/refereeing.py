"""Free rolls, tables, notes and house rules."""

from collections.abc import Iterator
from textwrap import shorten
from typing import Annotated, Any

from linkboy.game.events import Event, about
from linkboy.game.play import Play
from linkboy.game.procedures import choosing
from linkboy.game.procedures.edits.edit import make_alone
from linkboy.game.procedures.edits.tables import TableRemoval, TableSetting
from linkboy.game.procedures.inputs import CharacterIds, Checked, unless_null
from linkboy.game.procedures.offer import Offer, Topic
from linkboy.game.procedures.procedure import Command, Fact, Offers, procedure
from linkboy.game.rules import (
    building,
    frequency,
    notes,
    omens,
    rest,
    rolling,
    round_timers,
    rounds,
    rule_changes,
    tables,
)
from linkboy.game.rules.clock import stop_clock
from linkboy.game.rules.rolling import Purpose
from linkboy.game.ruleset.exploring import ClockMode
from linkboy.game.ruleset.model import Ruleset
from linkboy.game.specs.base import DiceText, Id, Text
from linkboy.game.specs.dungeon import Danger
from linkboy.game.specs.party import Status
from linkboy.game.specs.tables import RowKind, TableSpec
from linkboy.game.state.party import Group
from linkboy.game.state.records import RULESET
from linkboy.game.tasks import Quote
from linkboy.game.words import listed


class TableRolled(Event, tag="table.rolled"):
    """What a table gave, with the dice in it rolled."""

    results: list[str]
    row_kinds: Annotated[list[RowKind], about("One for each result.")] = []


class DangerSet(Event, tag="danger.set"):
    """For the referee: how often checks now come."""

    danger: Danger
    overland: Annotated[bool, about("Hours take the place of rounds.")]


class Roll(Checked):
    dice: DiceText
    """Such as `2d6+1`, `d%`, `d66` or `4d6kh3`."""
    character_id: Id | None = None
    secret: Fact[bool] = False


@procedure({"dice": "2d6+1"})
def roll(play: Play, order: Roll) -> None:
    """Roll any dice, openly or, for the referee, secretly. Even one who is down can."""
    who = choosing.character(play, order.character_id) if order.character_id else None
    if who and who.status is Status.DEAD:
        choosing.require_active(who)
    whose = who or choosing.party(play, order).id
    rolling.roll(
        play, Purpose.ROLL, order.dice, whose, secret=order.secret, who=who, edge=order.edge
    )


class RollTable(Command):
    table_id: Id | None = None
    """By default, the encounter table where the party is."""
    character_ids: CharacterIds | None = None
    """Any of the group that it is for, where the party is split."""
    secret: bool = True

    works_outside = True


def _addressed(play: Play, order: Command, ids: list[str] | None) -> Group | None:
    return play.everyone_with(choosing.group(play, order, ids)) if ids else None


def _encounter_table(play: Play, order: RollTable, who: Group | None) -> TableSpec:
    """A split party need say who only if its groups have different tables."""
    if who:
        return tables.for_encounters(play, who)
    party = choosing.party(play, order)
    groups = play.groups(play.active(party.id) or play.members(party.id))
    groups = [each for each in groups if not each.outside] or groups or [Group(party, None, [])]
    table, *others = (tables.for_encounters(play, each) for each in groups)
    if any(other is not table for other in others):
        return tables.for_encounters(play, choosing.group(play, order, None))
    return table


@procedure({"tableId": "crypt"}, after=("setTable",), referee_only=True)
def roll_table(play: Play, order: RollTable) -> None:
    """Roll on a table, secretly unless told otherwise. The purpose of all its dice is `table`."""
    who = _addressed(play, order, order.character_ids)
    whose = who or choosing.party(play, order).id
    if order.table_id:
        table = tables.named(play, order.table_id)
    else:
        table = _encounter_table(play, order, who)
    drawn = tables.draw(play, table, whose, secret=order.secret)
    results, kinds = [each.text for each in drawn], [each.kind for each in drawn]
    event = TableRolled(results, kinds, text=f"{table.name}: {listed(results)}.")
    play.tell(whose, event, secret=order.secret)


class SetTable(TableSetting, Command):
    pass


@procedure(
    {
        "table": {"id": "crypt", "rows": [{"text": "2d4 rats", "weight": 2}, {"text": "1 ghoul"}]},
        "forEncounters": True,
    },
    referee_only=True,
)
def set_table(play: Play, order: SetTable) -> None:
    """Add a table, or replace the one with its id. Set a nested table before its parent."""
    make_alone(play, order)


class RemoveTable(TableRemoval, Command):
    pass


@procedure({"tableId": "crypt"}, after=("setTable",), referee_only=True)
def remove_table(play: Play, order: RemoveTable) -> None:
    """Remove a table. Where it gave the encounters, the next wider one does."""
    make_alone(play, order)


class Note(Command):
    text: Text
    character_ids: CharacterIds | None = None
    """Any of the group that it concerns. By default, it concerns the whole party."""
    secret: Fact[bool] = False

    works_outside = True


@procedure({"text": "The mural shows a drowned king."})
def note(play: Play, order: Note) -> Iterator[Quote]:
    """Write a note in the log, for the party or for the referee alone."""
    who = _addressed(play, order, order.character_ids)
    whose = who or choosing.party(play, order).id
    yield Quote()
    play.tell(whose, notes.written(play, order.text), secret=order.secret)
    if who and play.by_referee:
        omens.note_shown(who, order.text)


@note.offered
def _showing_omens(play: Play) -> Offers[Note]:
    for who in play.groups() if play.by_referee else ():
        if text := omens.unshown(who):
            order = Note(text=text, character_ids=who.ids)
            label = f"Tell them: {shorten(text, 60)}"
            yield Offer(Topic.NARRATION, "Tell the omen", None, label, order)


class ChangeHouseRules(Command):
    house_rules: dict[str, Any]
    """A partial ruleset, laid over the rules as they now are."""


@procedure({"houseRules": {"light": {"shown": "band"}}}, referee_only=True)
def change_house_rules(play: Play, order: ChangeHouseRules) -> None:
    """Change the rules mid-game. Lights that are already lit keep their fuel."""
    before, play.ruleset = play.ruleset, play.ruleset.overlaid(order.house_rules)
    play.put(RULESET, play.ruleset)
    clock = play.game.clock
    before = _follow_wandering(play, before, order.house_rules.get("wandering", {}))
    rule_changes.announce(play, before)
    if clock.wall_ms is not None and play.ruleset.clock.mode is ClockMode.TURNS:
        stop_clock(play)
    rest.follow_new_rules(play, before)
    round_timers.follow_new_rules(play)
    rounds.seat_everyone(play)


def _follow_wandering(play: Play, before: Ruleset, given: dict[str, Any]) -> Ruleset:
    """Returns the rules as they were in effect: `setDanger` may have changed the danger since."""
    game, rules = play.game, play.ruleset.wandering
    building.check_hazard_tables(play)
    game.overland &= rules.every_rounds is not None
    if rules.table != before.wandering.table:
        tables.forget_foretold(play, before.wandering.table.id)
    if "danger" not in given or rules.danger is game.danger:
        return before
    frequency.require_danger_to_count(play)
    in_effect = before.wandering.model_copy(update={"danger": game.danger})
    game.danger = rules.danger
    return before.model_copy(update={"wandering": in_effect})


class SetDanger(Command):
    danger: Danger | None = None
    """For the session. A level's own is set with `editLevel`, and an area's with `editArea`."""
    overland: bool | None = None
    """Where the ruleset checks by rounds: hours take their place."""
    mythic: bool | None = None
    """Whether the dungeon is a mythic underworld."""


@procedure({"danger": "risky"}, ruleset="lumina", referee_only=True)
def set_danger(play: Play, order: SetDanger) -> None:
    """Set how dangerous the place is, and whether checks go by rounds or, overland, by hours."""
    game = play.game
    if order.danger not in (None, game.danger):
        frequency.require_danger_to_count(play)
    if order.overland:
        frequency.require_rounds(play, "overland")
    game.danger = order.danger or game.danger
    game.overland = unless_null(order.overland, game.overland)
    play.dungeon.mythic = unless_null(order.mythic, play.dungeon.mythic)
    text = f"It is {game.danger} here{', overland' if game.overland else ''}."
    play.tell_referee(DangerSet(game.danger, game.overland, text=text))
