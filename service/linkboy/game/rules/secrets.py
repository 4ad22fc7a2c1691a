"""Secret doors and hidden treasure come to light."""

from linkboy.game.events import Event
from linkboy.game.play import Play
from linkboy.game.rules import doors, looking, rolling, treasure
from linkboy.game.rules.rolling import Purpose
from linkboy.game.state.dungeon import Area, Exit, Treasure
from linkboy.game.state.party import Group


class SecretFound(Event, tag="secret.found"):
    """A secret door, a compartment or a cache is now known."""

    exit_id: str | None
    treasure_id: str | None


def unfound_doors(play: Play, group: Group, area: Area) -> list[Exit]:
    exits = play.exits.many(area.exit_ids)
    return [exit for exit in exits if not doors.is_known(play, group.party.id, exit, area.id)]


def unfound_treasure(play: Play, group: Group, area: Area, inside: str | None) -> list[Treasure]:
    known = {each.id for each in looking.found_treasure(play, group)}
    return [each for each in area.treasure if each.id not in known and each.inside == inside]


def find_door(play: Play, group: Group, exit: Exit) -> None:
    doors.draw(play, group.party.id, exit, group.area_id or "")
    direction = exit.direction_from(group.area_id)
    text = f"A secret door is found{f', leading {direction}' if direction else ''}."
    play.tell(group, SecretFound(exit.id, None, text=text))


def find_treasure(play: Play, party_id: str, area: Area, finds: list[Treasure]) -> None:
    treasure.settle_ids(play, area, *finds)
    for each in finds:
        looking.known_area(play, party_id, area.id).remember_treasure(looking.appearance(each))
        play.tell(party_id, SecretFound(None, each.id, text=f"Found: {each.name}."))


def senses_a_door(play: Play, group: Group) -> bool:
    """Rolls for those, such as elves, who may sense a secret door merely by passing it."""
    rules = play.ruleset.search
    able = [each for each in group.characters if each.species.lower() in rules.noticers]
    return bool(
        rules.notice and rolling.each_tries(play, Purpose.NOTICE, rules.notice, able, secret=True)
    )


def notice_in_passing(play: Play, group: Group, area: Area) -> None:
    for exit in unfound_doors(play, group, area):
        if senses_a_door(play, group):
            find_door(play, group, exit)
