# Generated from openapi/openapi.json by scripts/generate-sdks. Do not edit.
# ruff: noqa: E501, RUF100

from __future__ import annotations

from typing import Annotated, Any, Literal, cast

from pydantic import AwareDatetime, ConfigDict, Field
from pydantic import BaseModel as _BaseModel
from pydantic.alias_generators import to_camel
from typing_extensions import TypeAliasType

from linkboy_sdk.unknown import UnknownType


class BaseModel(_BaseModel):
    model_config = ConfigDict(
        extra="allow",
        validate_by_name=True,
        alias_generator=to_camel,
    )


class ActionGroup(BaseModel):
    """The one of the session's `groups` that has the same `partyId`, `areaId` and `outside`."""

    party_id: str
    area_id: str | None
    outside: bool
    name: str


AreaKind = TypeAliasType("AreaKind", Literal["room", "corridor", "cave", "stairs"] | str)


class AreaMerger(BaseModel):
    area_ids: list[str]
    """Each by its id, label, title or name. The first stays, and takes in the others."""


class AreaRemoval(BaseModel):
    area_id: str
    """Its id, label, title or name."""


Audience = TypeAliasType("Audience", Literal["everyone", "party", "referee"] | str)


Brightness = TypeAliasType("Brightness", Literal["fresh", "low", "waning"] | str)


class Budget(BaseModel):
    character_id: str
    actions: int
    movements: int


class ByDanger(BaseModel):
    """Null: never."""

    safe: int | None
    unsafe: int | None
    risky: int | None
    deadly: int | None


class ChanceSpec(BaseModel):
    """So many faces of one die: 2 in 6, or 15 in 100."""

    hits: int
    out_of: int = 6


ClockMode = TypeAliasType("ClockMode", Literal["turns", "realtime"] | str)


class ClockRules(BaseModel):
    mode: ClockMode
    """`realtime` also runs with the wall clock."""
    turn_seconds: int
    round_seconds: float = 10
    """A round of an encounter."""
    start_hour: int = 0
    """The time of day at which the game began."""
    actions_take_time: bool
    together: bool = False
    """What companions do at the same time costs that time once, though none says `meanwhile`."""
    idle_parties_wait: bool = False
    """A party other than the first gets no rests or wandering checks until it is played."""
    idle_pause_seconds: float | None
    """A real-time clock pauses itself after this long without a command. Null: never."""


class ClockView(BaseModel):
    mode: ClockMode
    elapsed_seconds: float
    turn: int
    """The first Turn is 1."""
    turn_seconds: int
    running: bool
    day: int
    """The first day is 1, and the next begins at midnight."""
    time_of_day: str
    """Such as `08:00` or `23:59`."""


class CreaturesLeftSpec(BaseModel):
    name: str | None = None
    """Needed where there are several kinds."""
    count: int


Danger = TypeAliasType("Danger", Literal["safe", "unsafe", "risky", "deadly"] | str)


class Deleted(BaseModel):
    """The session is gone."""

    id: str


class DifficultyBand(BaseModel):
    up_to: int
    gives: int


Direction = TypeAliasType(
    "Direction",
    Literal[
        "north",
        "south",
        "east",
        "west",
        "northeast",
        "southwest",
        "northwest",
        "southeast",
        "up",
        "down",
    ]
    | str,
)


DoorKind = TypeAliasType("DoorKind", Literal["door", "double", "steel", "portcullis"] | str)


class DoorSpec(BaseModel):
    kind: DoorKind = "door"
    secret: bool = False
    plain_from: str | None = None
    """The end of its exit from which a secret door is plain to see, if there is one."""
    stuck: bool | None = None
    """By default, as the ruleset says."""
    locked: bool = False
    barred: bool = False
    bar_side: str | None = None
    """The end of its exit that has a bar, which anyone there can lift or drop."""
    dc: int | None = None
    """Its own target, where the ruleset has targets. For the referee only."""
    key: str | None = None
    """The supply or item that unlocks it."""
    open: bool = False


class DungeonEdit(BaseModel):
    """What is left out stays as it is."""

    name: str | None = None
    notes: str | None = None
    start: str | None = None
    """Where parties come in. Nobody who is inside is moved."""
    mythic: bool | None = None
    table_id: str | None = None
    """The encounter table wherever no area or level has its own. Null: the ruleset's."""


Edge = TypeAliasType("Edge", Literal["advantage", "disadvantage"] | str)


ExitKind = TypeAliasType("ExitKind", Literal["passage", "arch", "stairs"] | str)


class ExitRemoval(BaseModel):
    exit_id: str


class FieldError(BaseModel):
    """One thing that is wrong with the input."""

    field: str
    """Such as `characters[0].name`. Empty for the input as a whole."""
    message: str


class FoodRules(BaseModel):
    daily: bool = False
    """Those whose supplies are counted are told of each day underground without a meal."""
    automatic: bool = False
    """At the end of such a day, they eat their own food without being asked."""


Force = TypeAliasType("Force", Literal["inferior", "equal", "superior"] | str)


class GroupTold(BaseModel):
    """One group of a split party, as it was at the time."""

    area_id: str | None
    character_ids: list[str]


class GustBlew(BaseModel):
    """A strong gust of wind."""

    type: Literal["gust.blew"]
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


Hazard = TypeAliasType(
    "Hazard", Literal["encounter", "fatigue", "expiry", "change", "sign", "nothing"] | str
)


class Hid(BaseModel):
    """A character tried to hide or to sneak."""

    type: Literal["character.hid"]
    character_id: str
    succeeded: bool
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


Intelligence = TypeAliasType("Intelligence", Literal["none", "semi", "full"] | str)


class Item(BaseModel):
    id: str
    name: str
    magic: str
    worn: bool
    value: int
    """In coins."""
    weight: int
    """In coins."""
    provisional: bool
    """It is hidden, and its id may change when it or a namesake comes to light."""


class ItemDropped(BaseModel):
    """Someone surprised lets go of something. `name` is null if the table must say what."""

    type: Literal["item.dropped"]
    character_id: str | None
    """Null for creatures."""
    name: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class ItemGiven(BaseModel):
    """One character handed an item to another."""

    type: Literal["item.given"]
    character_ids: list[str]
    """The giver, then the taker."""
    item_id: str
    """Its id among the taker's items."""
    name: str
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class ItemLeft(BaseModel):
    """A character put an item down or, outside the dungeon, parted with it."""

    type: Literal["item.left"]
    character_id: str
    item_id: str
    name: str
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class ItemPried(BaseModel):
    """A character tried to pry something loose."""

    type: Literal["item.pried"]
    character_id: str
    succeeded: bool
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class ItemSpec(BaseModel):
    id: str | None = None
    name: str
    magic: str = ""
    """What its wearer learns. Empty for a mundane item."""
    value: int = 0
    """In coins. It counts toward the haul, and players learn it once they carry the item."""
    weight: int = 0
    """In coins. It counts toward the load."""


class ItemTaken(BaseModel):
    """A character now carries an item."""

    type: Literal["item.taken"]
    character_id: str
    item_id: str
    name: str
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class ItemView(BaseModel):
    id: str
    name: str
    worn: bool
    magic: str | None
    """Null until it is worn; then empty if it is mundane."""
    value: int
    """In coins."""
    weight: int
    """In coins."""


class ItemWorn(BaseModel):
    """A character put an item on, and so learnt whether it is magical."""

    type: Literal["item.worn"]
    character_id: str
    name: str
    magic: str | None
    """Empty if it is mundane; null if the referee must say."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class KindSpec(BaseModel):
    """One kind of creature in a row."""

    name: str
    """What players are told that they meet."""
    count: int | str = 1
    """Dice are rolled each time that the row is drawn, for 1 at least."""


class LevelEdited(BaseModel):
    """For the referee: what a level has of its own changed."""

    type: Literal["level.edited"]
    level: int
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class LevelReached(BaseModel):
    """Characters who are on no map are now on this level of the dungeon."""

    type: Literal["level.reached"]
    character_ids: list[str]
    level: int
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class LightAdjusted(BaseModel):
    """The referee changed the time that a light has left. The session shows it, if it may."""

    type: Literal["light.adjusted"]
    light_id: str
    kind: str
    holder_id: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class LightDoused(BaseModel):
    """A light was put out or blown out. It keeps its fuel."""

    type: Literal["light.doused"]
    light_id: str
    kind: str
    holder_id: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class LightDropped(BaseModel):
    """A light lies on the floor."""

    type: Literal["light.dropped"]
    light_id: str
    kind: str
    holder_id: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class LightExpired(BaseModel):
    """A light has burnt out."""

    type: Literal["light.expired"]
    light_id: str
    kind: str
    holder_id: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class LightKind(BaseModel):
    seconds: float | None
    """Null: it does not burn down."""
    low_seconds: int = 600
    """The warning comes with this much left."""
    radius_feet: int = 30
    """Of bright light. With 0 it gives only dim light."""
    dim_feet: int = 0
    """Of dim light, beyond that."""
    supplies: list[str] = []
    """Kindling uses up one of the first of these that the character has."""
    needs: list[str] = []
    """Kindling needs each of these too, and they are kept."""
    refuel: str | None = None
    """The supply that refills it."""
    blows_out: bool = False


class LightKindled(BaseModel):
    """A light was lit, or lit again."""

    type: Literal["light.kindled"]
    light_id: str
    kind: str
    holder_id: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class LightLow(BaseModel):
    """A light is about to go out. Secret where players are not shown light's time."""

    type: Literal["light.low"]
    light_id: str
    kind: str
    holder_id: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class LightRefuelled(BaseModel):
    """A light was filled again."""

    type: Literal["light.refuelled"]
    light_id: str
    kind: str
    holder_id: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


LightSharing = TypeAliasType("LightSharing", Literal["separate", "shared", "replace"] | str)


LightShown = TypeAliasType("LightShown", Literal["exact", "band", "hidden"] | str)


LightState = TypeAliasType("LightState", Literal["burning", "doused", "spent"] | str)


class LightTaken(BaseModel):
    """A light was picked up or handed over."""

    type: Literal["light.taken"]
    light_id: str
    kind: str
    holder_id: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class LightView(BaseModel):
    id: str
    kind: str
    party_id: str
    holder_id: str | None
    area_id: str | None
    """Where it lies, if nobody holds it."""
    state: LightState
    radius_feet: int
    """Of bright light."""
    dim_feet: int
    """Of dim light, beyond that."""
    band: Brightness | None
    """Null if it is spent, or hidden from this token."""
    duration_seconds: float | None
    """Null if it is endless, or hidden from this token."""
    remaining_seconds: float | None
    """Null if it is endless, or hidden from this token."""
    expires_at: AwareDatetime | None
    """A wall time to count down to. Also null while the clock stands."""


class LoadBand(BaseModel):
    up_to: int
    gives: int


class LoadingRules(BaseModel):
    coins: int
    turns: int
    """The time that loading `coins` takes."""


class LockPicked(BaseModel):
    """A character tried to pick the lock of a door or, with `treasureId`, of a chest."""

    type: Literal["lock.picked"]
    exit_id: str | None
    door: str | None
    character_id: str
    unlocked: bool | None
    """Null where the ruleset leaves it to the referee."""
    treasure_id: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class LogTrimmed(BaseModel):
    """The referee removed the older part of the log, to make room."""

    type: Literal["log.trimmed"]
    up_to: int
    """The last version that was removed."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class LoyaltyBand(BaseModel):
    up_to: int
    gives: int


class LoyaltyChecked(BaseModel):
    """For the referee: a hireling stays true, or does not."""

    type: Literal["loyalty.checked"]
    character_id: str
    score: int
    holds: bool
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


Lure = TypeAliasType("Lure", Literal["food", "treasure"] | str)


class LureDropped(BaseModel):
    """Food or treasure was left for the pursuers."""

    type: Literal["lure.dropped"]
    lure: Lure
    count: int
    character_id: str
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class MapChanged(BaseModel):
    """The party's map is not as it was. Read it afresh."""

    type: Literal["map.changed"]
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class MapEdited(BaseModel):
    """For the referee: an area or an exit was added, changed or removed."""

    type: Literal["map.edited"]
    area_id: str | None
    exit_id: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class MapShared(BaseModel):
    """The party let another copy its map. That one is told by `map.changed`."""

    type: Literal["map.shared"]
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class ModifierBand(BaseModel):
    up_to: int
    gives: int


class MoraleChecked(BaseModel):
    """For the referee: creatures of one kind hold, or break."""

    type: Literal["morale.checked"]
    name: str
    score: int
    holds: bool
    rolled: bool
    """False where the rules settle it without dice."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class MoraleRules(BaseModel):
    dice: str = "2d6"
    """At or under the score holds."""
    usual_score: int = 7
    """For those who were given none."""
    never_fights: int | None = None
    """Creatures with this score or less break without a roll."""
    never_tests: int | None = None
    """Creatures with this score or more hold without a roll."""
    passes: int | None = None
    """Creatures that have held this often in one encounter roll no more."""


class MovementRules(BaseModel):
    feet_per_turn: int
    """For each point of Movement."""
    flight_feet_per_turn: int
    loads: list[LoadBand] | None
    """Movement by coins carried. Null: loads slow nobody."""


class NameBand(BaseModel):
    up_to: int
    gives: str


class NatureSpec(BaseModel):
    """What the rules need to know about a kind of creature."""

    undead: bool = False
    """The undead make no sound and have no thoughts to detect."""
    intelligence: Intelligence = "full"
    movement: int = 12
    infravision: bool = False
    """Matters only where the ruleset does not let all creatures see in the dark."""
    serves: bool = False
    """Serves a character, and so has lost the underworld's infravision."""
    carries_light: bool = False
    odorous: bool = False
    """Can be smelled through a door."""
    reaction_modifier: int = 0
    morale: int | None = None
    """By default, the ruleset's usual score."""
    parleys: bool = False
    """Its personality makes it roll a reaction where others would just attack."""
    notes: str = ""
    """For the referee only."""


class NoteWritten(BaseModel):
    """A note in the log. Its `text` is the note, after a rival party's name and a player's own."""

    type: Literal["note.written"]
    author: str | None
    """`the referee`, `a player`, or its token's characters. Null if it was not recorded."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


Obstacle = TypeAliasType("Obstacle", Literal["corner", "door", "secretDoor", "diversion"] | str)


class Odds(BaseModel):
    """The die's exact chance. Whether there is anything to hear or find is not part of it."""

    outcome: str
    chance: str
    """In lowest terms, such as `19/27`."""
    probability: float


class PartialByDanger(BaseModel):
    """Null: never."""

    safe: int | None = None
    unsafe: int | None = None
    risky: int | None = None
    deadly: int | None = None


class PartialClockRules(BaseModel):
    mode: ClockMode | None = None
    """`realtime` also runs with the wall clock."""
    turn_seconds: int | None = None
    round_seconds: float | None = None
    """A round of an encounter."""
    start_hour: int | None = None
    """The time of day at which the game began."""
    actions_take_time: bool | None = None
    together: bool | None = None
    """What companions do at the same time costs that time once, though none says `meanwhile`."""
    idle_parties_wait: bool | None = None
    """A party other than the first gets no rests or wandering checks until it is played."""
    idle_pause_seconds: float | None = None
    """A real-time clock pauses itself after this long without a command. Null: never."""


class PartialDifficultyBand(BaseModel):
    up_to: int | None = None
    gives: int | None = None


class PartialFoodRules(BaseModel):
    daily: bool | None = None
    """Those whose supplies are counted are told of each day underground without a meal."""
    automatic: bool | None = None
    """At the end of such a day, they eat their own food without being asked."""


class PartialKindSpec(BaseModel):
    """One kind of creature in a row."""

    name: str | None = None
    """What players are told that they meet."""
    count: int | str | None = None
    """Dice are rolled each time that the row is drawn, for 1 at least."""


class PartialLightKind(BaseModel):
    seconds: float | None = None
    """Null: it does not burn down."""
    low_seconds: int | None = None
    """The warning comes with this much left."""
    radius_feet: int | None = None
    """Of bright light. With 0 it gives only dim light."""
    dim_feet: int | None = None
    """Of dim light, beyond that."""
    supplies: list[str] | None = None
    """Kindling uses up one of the first of these that the character has."""
    needs: list[str] | None = None
    """Kindling needs each of these too, and they are kept."""
    refuel: str | None = None
    """The supply that refills it."""
    blows_out: bool | None = None


class PartialLightRules(BaseModel):
    kinds: dict[str, PartialLightKind] | None = None
    shown: LightShown | None = None
    """How much players are told of the time that lights have left."""
    sharing: LightSharing | None = None
    """Whether a party's lights burn apart, on one timer, or one at a time."""
    dim_unless_held: bool | None = None
    limits_sight: bool | None = None
    """Creatures are seen only as far off as light or infravision reaches."""
    darkvision: bool | None = None
    """Infravision makes darkness dim, and dim light bright."""
    map_in_dark: bool | None = None
    creatures_see_in_dark: bool | None = None
    """False: only in a mythic underworld, or where a creature is said to."""
    infravision_feet: int | None = None
    infravision_seconds: float | None = None


class PartialLoadBand(BaseModel):
    up_to: int | None = None
    gives: int | None = None


class PartialLoadingRules(BaseModel):
    coins: int | None = None
    turns: int | None = None
    """The time that loading `coins` takes."""


class PartialLoyaltyBand(BaseModel):
    up_to: int | None = None
    gives: int | None = None


class PartialModifierBand(BaseModel):
    up_to: int | None = None
    gives: int | None = None


class PartialMoraleRules(BaseModel):
    dice: str | None = None
    """At or under the score holds."""
    usual_score: int | None = None
    """For those who were given none."""
    never_fights: int | None = None
    """Creatures with this score or less break without a roll."""
    never_tests: int | None = None
    """Creatures with this score or more hold without a roll."""
    passes: int | None = None
    """Creatures that have held this often in one encounter roll no more."""


class PartialMovementRules(BaseModel):
    feet_per_turn: int | None = None
    """For each point of Movement."""
    flight_feet_per_turn: int | None = None
    loads: list[PartialLoadBand] | None = None
    """Movement by coins carried. Null: loads slow nobody."""


class PartialNameBand(BaseModel):
    up_to: int | None = None
    gives: str | None = None


class PartialNatureSpec(BaseModel):
    """What the rules need to know about a kind of creature."""

    undead: bool | None = None
    """The undead make no sound and have no thoughts to detect."""
    intelligence: Intelligence | None = None
    movement: int | None = None
    infravision: bool | None = None
    """Matters only where the ruleset does not let all creatures see in the dark."""
    serves: bool | None = None
    """Serves a character, and so has lost the underworld's infravision."""
    carries_light: bool | None = None
    odorous: bool | None = None
    """Can be smelled through a door."""
    reaction_modifier: int | None = None
    morale: int | None = None
    """By default, the ruleset's usual score."""
    parleys: bool | None = None
    """Its personality makes it roll a reaction where others would just attack."""
    notes: str | None = None
    """For the referee only."""


class PartialPassive(BaseModel):
    """A number that stands for the dice."""

    score: int | None = None
    edge: int | None = None
    """How much better it is with advantage, and how much worse with disadvantage."""


class PartialRange(BaseModel):
    name: str | None = None
    feet: int | None = None
    """The gap with which a chase begins."""


class PartialRangeBand(BaseModel):
    up_to: int | None = None
    gives: PartialRange | None = None


class PartialRestRules(BaseModel):
    after_turns: int | None = None
    """Rest is owed after this many Turns of anything else. Null: no count is kept."""
    turns: int | None = None
    after_flight_turns: int | None = None
    penalty: int | None = None
    """What a missed rest costs until it is taken. Null: timed actions are refused instead."""


class PartialRoundRules(BaseModel):
    actions: int | None = None
    steps: int | None = None
    """Actions and movements together."""
    skips: int | None = None
    """How often a player may be skipped in a round and still come back."""


class PartialScoreRules(BaseModel):
    """How checks read a character's abilities and skills."""

    modifiers: list[PartialModifierBand] | None = None
    """What each ability score adds to a roll. Null: the score itself."""
    stand_ins: dict[str, str] | None = None
    """For a character who lacks a skill, the skill or ability that is read instead."""


class PartyChanged(BaseModel):
    """The party's name, Caller, marching order or route changed."""

    type: Literal["party.changed"]
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class PartyDisbanded(BaseModel):
    """The party has nobody left, and is no longer in the game."""

    type: Literal["party.disbanded"]
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class PartyLeft(BaseModel):
    """Some or all of another party have left the area."""

    type: Literal["party.left"]
    name: str
    some_stay: bool
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class PartyMet(BaseModel):
    """Another party is in the same area."""

    type: Literal["party.met"]
    name: str
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class PartyMoved(BaseModel):
    """Characters have walked or run."""

    type: Literal["party.moved"]
    character_ids: list[str]
    feet: float
    """Exact. The text gives it in tens."""
    exit_id: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class PartyPlaced(BaseModel):
    """The referee put characters somewhere."""

    type: Literal["party.placed"]
    character_ids: list[str]
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class PartySpec(BaseModel):
    id: str
    name: str | None = None
    caller_id: str | None = None


Passes = TypeAliasType("Passes", Literal["atMost", "atLeast"] | str)


class Passive(BaseModel):
    """A number that stands for the dice."""

    score: int = 10
    edge: int = 5
    """How much better it is with advantage, and how much worse with disadvantage."""


class Picture(BaseModel):
    """A level's picture, and the rectangle that it covers, in feet."""

    id: str
    """It changes whenever the pixels do."""
    x: float
    y: float
    width: float
    height: float
    for_players: bool
    edition: int
    """Counts the pictures that the level has had for players."""


class PictureChanged(BaseModel):
    """A picture has come to a level that the party has mapped, changed, or gone. Read the map."""

    type: Literal["picture.changed"]
    level: int
    """As `getPicture` takes it."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class PictureEdit(BaseModel):
    """What is left out stays as it is. A level's first picture needs its data and its size."""

    data: str | None = None
    """A new file, in base64. It is the referee's alone unless `forPlayers` is given too."""
    x: float | None = None
    y: float | None = None
    width: float | None = None
    """In feet. A new size rescales the level's places. With one side given, the other follows."""
    height: float | None = None
    for_players: bool | None = None
    alone: bool = False
    """Rescale only the picture, to fit it to the level's places."""


class PictureSpec(BaseModel):
    """A picture, and the rectangle of its level that it covers, in feet. That is its scale."""

    data: str
    """A PNG, JPEG or WebP file, in base64, of at most 4 MiB and 6,000 pixels a side."""
    x: float = 0
    y: float = 0
    width: float
    height: float
    for_players: bool = False
    """It shows no secrets, so a party may have the parts that it has mapped."""


class PictureView(BaseModel):
    """Where on its level to lay what `getPicture` gives this token, in feet."""

    level: int
    revision: str
    """Fetch the picture again when this changes."""
    x: float
    y: float
    width: float
    height: float


class PlainChance(BaseModel):
    """So many faces of one die."""

    hits: int
    out_of: int


class Point(BaseModel):
    """In feet: x runs east and y runs south."""

    x: float
    y: float


class PointSpec(BaseModel):
    """In feet: x runs east and y runs south."""

    x: float
    y: float


PoorLight = TypeAliasType("PoorLight", Literal["dim", "infravision", "dark"] | str)


Position = TypeAliasType("Position", Literal["open", "shut"] | str)


ProblemCode = TypeAliasType(
    "ProblemCode",
    Literal[
        "unauthorized",
        "keyRequired",
        "forbidden",
        "unknownSession",
        "notFound",
        "methodNotAllowed",
        "malformedJson",
        "malformedRequest",
        "unsupportedMediaType",
        "invalidInput",
        "noEffect",
        "tooLarge",
        "limitExceeded",
        "rateLimited",
        "stale",
        "idempotencyKeyReused",
        "guessableKey",
        "storeAway",
        "internalError",
        "unknownToken",
        "lastReferee",
        "tokenWithdrawn",
        "unknownWebhook",
        "unknownEventType",
        "addressNotAllowed",
        "unknownRuleset",
        "unreadableFile",
        "badPicture",
        "noPicture",
        "badExport",
        "unknownFormat",
        "newerFormat",
        "unknownArea",
        "ambiguousArea",
        "noKnownWay",
        "noBoxedText",
        "unknownCharacter",
        "unknownExit",
        "unknownItem",
        "unknownLight",
        "unknownParty",
        "unknownTable",
        "unknownTimer",
        "unknownTrap",
        "unknownTreasure",
        "idTaken",
        "notActive",
        "notDown",
        "alreadyCarrying",
        "notCarrying",
        "noCharacters",
        "partySplit",
        "notTogether",
        "differentParties",
        "needsParty",
        "unknownEmployer",
        "notAHireling",
        "notCaller",
        "notYourTurn",
        "noActionsLeft",
        "restRequired",
        "waitingForReferee",
        "notInRuleset",
        "notRealtime",
        "alreadyPaused",
        "alreadyRunning",
        "nothingToUndo",
        "nothingToRedo",
        "badPeriod",
        "needsCharacter",
        "rollNeeded",
        "impossibleFace",
        "unknownSituation",
        "badNesting",
        "unknownLightKind",
        "notBurning",
        "notDoused",
        "cannotRefuel",
        "alreadyHeld",
        "notHeld",
        "outOfReach",
        "noLight",
        "inBrightLight",
        "cannotMove",
        "notAtExit",
        "secretDoor",
        "noMap",
        "noWay",
        "outside",
        "notOutside",
        "noEntrance",
        "areaOccupied",
        "notAnEnd",
        "sameArea",
        "badCut",
        "differentLevels",
        "hasPicture",
        "noDoor",
        "doorOpen",
        "doorShut",
        "doorStuck",
        "doorLocked",
        "doorBarred",
        "doorSpiked",
        "doorHeld",
        "noBar",
        "notLocked",
        "notSpiked",
        "noKey",
        "tooManyForcers",
        "alreadyListened",
        "alreadySearched",
        "alreadyOpen",
        "chestLocked",
        "notArmed",
        "unskilled",
        "alreadyTried",
        "notEnoughCoins",
        "noSupplies",
        "notCounted",
        "noEncounter",
        "inEncounter",
        "needsCreatures",
        "unknownCreature",
        "cannotEvade",
        "alreadyFleeing",
        "notFleeing",
    ]
    | str,
)
"""The problem codes of this release. A later one may add more."""


Purpose = TypeAliasType(
    "Purpose",
    Literal[
        "forceDoor",
        "pickLock",
        "spike",
        "listen",
        "search",
        "notice",
        "trap",
        "findTraps",
        "noticeTrap",
        "disarmTrap",
        "save",
        "damage",
        "wandering",
        "hazard",
        "table",
        "count",
        "coins",
        "restock",
        "partySurprise",
        "creatureSurprise",
        "distance",
        "drop",
        "droppedItem",
        "activity",
        "reaction",
        "morale",
        "loyalty",
        "pursuit",
        "lure",
        "situation",
        "danger",
        "condition",
        "roll",
    ]
    | str,
)


class PursuitContinued(BaseModel):
    """The creatures are still behind."""

    type: Literal["pursuit.continued"]
    gap_feet: float
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class PursuitEnded(BaseModel):
    """The chase is over. Unless the party was caught, so is the encounter."""

    type: Literal["pursuit.ended"]
    reason: Literal["caught", "lost", "lured", "outran"] | str
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class PursuitStarted(BaseModel):
    """The party flees, and the creatures follow."""

    type: Literal["pursuit.started"]
    gap_feet: float
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class Range(BaseModel):
    name: str
    feet: int
    """The gap with which a chase begins."""


class RangeBand(BaseModel):
    up_to: int
    gives: Range


class ReactionRolled(BaseModel):
    """For the referee: how the creatures take to the party."""

    type: Literal["reaction.decided"]
    reaction: str
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class ReadOut(BaseModel):
    """The referee has read out an area's boxed text, which is this event's `text`."""

    type: Literal["area.readAloud"]
    area_id: str
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class RemoveWebhookInput(BaseModel):
    webhook_id: str


class ReplaceTokenInput(BaseModel):
    token_id: str
    """The token's `id` in the list of tokens; not its secret."""


class RestDue(BaseModel):
    """These characters owe a rest."""

    type: Literal["rest.due"]
    character_ids: list[str]
    turns: float
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class RestLifted(BaseModel):
    """The rules have changed, and these characters no longer owe a rest."""

    type: Literal["rest.lifted"]
    character_ids: list[str]
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class RestRules(BaseModel):
    after_turns: int | None
    """Rest is owed after this many Turns of anything else. Null: no count is kept."""
    turns: int
    after_flight_turns: int
    penalty: int | None
    """What a missed rest costs until it is taken. Null: timed actions are refused instead."""


class Rested(BaseModel):
    """Characters have finished a rest."""

    type: Literal["rest.taken"]
    character_ids: list[str]
    seconds: float
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class ResumeWebhookInput(BaseModel):
    webhook_id: str
    skip_backlog: bool = False
    """Leave out all that it has not yet been sent, and go on from now."""


Retry = TypeAliasType("Retry", Literal["always", "whenBetter", "never"] | str)


class RevokeTokenInput(BaseModel):
    token_id: str
    """The token's `id` in the list of tokens; not its secret."""


Role = TypeAliasType("Role", Literal["referee", "player", "spectator"] | str)


class RollDecided(BaseModel):
    """A Danger Roll or a situation roll was made or failed."""

    type: Literal["roll.decided"]
    character_id: str | None
    name: str
    """The ability, the skill or the situation."""
    succeeded: bool
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class RollJudged(BaseModel):
    """For the referee: the DC of the open roll before it."""

    type: Literal["roll.judged"]
    purpose: Purpose
    target: int
    character_id: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class RolledAmount(BaseModel):
    area_id: str | None
    """Null for the creatures of an encounter."""
    name: str
    purpose: Purpose
    dice: str
    faces: list[int]
    result: int


class RoundFought(BaseModel):
    character_ids: list[str]
    round: int
    """Counted from the start of their encounter."""


class RoundRules(BaseModel):
    actions: int
    steps: int
    """Actions and movements together."""
    skips: int
    """How often a player may be skipped in a round and still come back."""


class RoundView(BaseModel):
    number: int
    character_id: str
    """Whose turn it is."""
    waiting_ids: list[str]
    """Those still to come, in order."""
    skipped_ids: list[str]
    budgets: list[Budget]


RowKind = TypeAliasType("RowKind", Literal["creatures", "omen", "event"] | str)


class RowSpec(BaseModel):
    """One result. Give every row of a table a `range`, or none of them."""

    text: str = ""
    """Such as `2d4 rats`. Where it says more than who is met, it becomes their notes."""
    creatures: list[KindSpec] | None = None
    """Who is met, and how many. By default as the text says. With none, the row is an event."""
    kind: RowKind | None = None
    """An omen or an event is no meeting. By default as the row that led here, or `creatures`."""
    range: list[int] | None = None
    """The lowest and highest totals that draw this row. Rows that overlap are drawn together."""
    weight: int = 1
    """The row's share of the die, in a table without ranges."""
    table_id: str | None = None
    """Another table to roll on."""
    creature: NatureSpec | None = None
    """The nature of the row's creatures."""


class RuleChange(BaseModel):
    key: str
    """Such as `doors.force.target`."""
    old: Any
    new: Any
    abridged: bool
    """A value was too long, and is the start of its JSON text."""


class RulesChanged(BaseModel):
    """The house rules changed. Those that players may not know come apart, for the referee."""

    type: Literal["rules.changed"]
    changes: list[RuleChange]
    unlisted: int
    """How many more keys changed."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class RulesetSummary(BaseModel):
    """A ruleset that ships with Linkboy."""

    id: str
    name: str
    credit: str
    """Whose rules these are."""


class ScoreRules(BaseModel):
    """How checks read a character's abilities and skills."""

    modifiers: list[ModifierBand] | None = None
    """What each ability score adds to a roll. Null: the score itself."""
    stand_ins: dict[str, str] = {}
    """For a character who lacks a skill, the skill or ability that is read instead."""


class Searched(BaseModel):
    """Characters searched. A failed roll and an empty place give the same event."""

    type: Literal["search.finished"]
    character_ids: list[str]
    found: bool | None
    """Null if the game does not know what is there."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class SecretFound(BaseModel):
    """A secret door, a compartment or a cache is now known."""

    type: Literal["secret.found"]
    exit_id: str | None
    treasure_id: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class SeenCreature(BaseModel):
    name: str
    count: int


class SeenDoor(BaseModel):
    """What is plain to anyone who stands at a door and tries the handle."""

    kind: DoorKind
    secret: bool
    open: bool
    stuck: bool
    locked: bool
    barred: bool
    spiked: Literal["open", "shut"] | str | None


class SeenItem(BaseModel):
    id: str
    name: str


class SeenTreasure(BaseModel):
    """While it is closed, `coins` is null and `items` and `supplies` are empty."""

    id: str
    name: str
    closed: bool
    coins: int | None
    items: list[SeenItem]
    supplies: dict[str, int]
    locked: bool


class SessionBegan(BaseModel):
    """The first event of every game."""

    type: Literal["session.began"]
    name: str
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class Shape(BaseModel):
    """A rectangle from its north-west corner, or the ellipse inside it."""

    x: float
    y: float
    width: float
    height: float
    round: bool


class ShapeSpec(BaseModel):
    """A rectangle from its north-west corner, or the ellipse inside it."""

    x: float
    y: float
    width: float
    height: float
    round: bool = False


class SpikeRemoved(BaseModel):
    """A spike was pulled out, and kept."""

    type: Literal["spike.removed"]
    exit_id: str | None
    door: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class SpikeSlipped(BaseModel):
    """A spike has given way. A party hears of it when it sees the door."""

    type: Literal["spike.slipped"]
    exit_id: str | None
    door: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


Stage = TypeAliasType("Stage", Literal["facing", "pending", "pursuit"] | str)


Status = TypeAliasType("Status", Literal["active", "down", "dead"] | str)


class StatusChanged(BaseModel):
    """A character has gone down, died or got up again."""

    type: Literal["character.status"]
    character_id: str
    status: Status
    was: Status
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class StepRedone(BaseModel):
    """An undone command stands again. Read the session, the map and the recent log afresh."""

    type: Literal["step.redone"]
    procedure: str | None
    """Null in the copy for each party that heard of the command."""
    version: int | None
    """The command's log entry. Null in those copies, or if it was not recorded."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


StepRound = TypeAliasType("StepRound", Literal["never", "walking", "always"] | str)


class StepUndone(BaseModel):
    """A command was taken back. Read the session, the map and the recent log afresh."""

    type: Literal["step.undone"]
    procedure: str | None
    """Null in the copy for each party that heard of the command."""
    version: int | None
    """The command's log entry. Null in those copies, or if it was not recorded."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


StreamedView = TypeAliasType("StreamedView", Literal["map", "actions"] | str)
"""What a stream can carry besides the session."""


class SuppliedRoll(BaseModel):
    """Faces from real dice, used in order."""

    purpose: Purpose
    faces: list[int]


class SuppliesGiven(BaseModel):
    """One character handed supplies to another."""

    type: Literal["supplies.given"]
    character_ids: list[str]
    """The giver, then the taker."""
    name: str
    count: int
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class SuppliesTaken(BaseModel):
    """A character took supplies from treasure."""

    type: Literal["supplies.taken"]
    character_id: str
    name: str
    count: int
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class SupplyUsed(BaseModel):
    """A character used up some of a supply."""

    type: Literal["supply.used"]
    character_id: str
    name: str
    """As the character's `supplies` spell it."""
    count: int
    left: int
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class TableEdited(BaseModel):
    """For the referee: a table was set or removed."""

    type: Literal["table.edited"]
    table_id: str
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class TableRemoval(BaseModel):
    table_id: str


class TableRolled(BaseModel):
    """What a table gave, with the dice in it rolled."""

    type: Literal["table.rolled"]
    results: list[str]
    row_kinds: list[RowKind]
    """One for each result."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class TableSpec(BaseModel):
    """A table to roll on, for encounters or anything else."""

    id: str | None = None
    """By default made from the name."""
    name: str = "Table"
    dice: str | None = None
    """By default one die, as large as the highest range or the sum of the weights."""
    level: int | None = None
    """Makes it the encounter table of that dungeon level."""
    last_level: int | None = None
    """It also serves the levels down to this one, or to the next that has a table of its own."""
    rows: list[RowSpec]


class TakeFromBodyInput(BaseModel):
    """With no part named, everything is taken."""

    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    character_id: str
    body_id: str
    """A character who is down or dead."""
    coins: int | None = None
    item_id: str | None = None
    supplies: dict[str, int] | None = None
    """Counts by name, in any letter case, singular or plural."""
    lights: bool = False
    """The unlit lights that it has. A burning one fell to the floor."""


class TakeItemInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    character_id: str
    item_id: str


class TakeSuppliesInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    character_id: str
    name: str
    """In any letter case, singular or plural."""
    count: int | None = None
    """By default, all that there is."""
    treasure_id: str | None = None
    """By default, the first that lies open here and has enough."""


class TapWallInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    edge: Edge | None = None
    """Referee only: roll twice, and keep the better or the worse."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    hidden: bool | None = None
    """Referee only: whether something that the map does not show is hidden there."""
    dc: int | None = None
    """Referee only: the target for whatever has no `dc` of its own."""
    character_id: str
    direction: Direction | None = None


TargetKind = TypeAliasType(
    "TargetKind",
    Literal[
        "area",
        "character",
        "creature",
        "door",
        "exit",
        "item",
        "light",
        "party",
        "supply",
        "trap",
        "treasure",
    ]
    | str,
)
"""An `exit` is on the map, with or without a door. A `door` is one that no map shows."""


class Terms(BaseModel):
    """What a try asks of a character."""

    needs_skill: str | None = None
    """Only those who have this skill, or one that stands in for it, may try."""
    tools: list[str] = []
    """One whose supplies are counted needs any one of these, in any spelling. It is kept."""
    turns: float = 0
    retry: Retry = "always"
    """`whenBetter`: once the character's skill or ability has risen."""


class ThoughtsDetected(BaseModel):
    """A character reached for minds beyond a door."""

    type: Literal["thoughts.detected"]
    exit_id: str | None
    door: str | None
    character_id: str
    sensed: bool | None
    """Null if the game does not know what is beyond: the referee then says."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class TimePassed(BaseModel):
    """The referee let time pass."""

    type: Literal["time.passed"]
    seconds: float
    """How far it got."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class TimerCancelled(BaseModel):
    """The referee ended a timer early."""

    type: Literal["timer.cancelled"]
    timer_id: str
    name: str
    character_id: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class TimerChanged(BaseModel):
    """The referee edited a timer, or a secret one gave up its id to an open one."""

    type: Literal["timer.changed"]
    timer_id: str
    name: str
    character_id: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class TimerExpired(BaseModel):
    """A timer ran out. A repeating one begins again."""

    type: Literal["timer.expired"]
    timer_id: str
    name: str
    character_id: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


TimerKind = TypeAliasType("TimerKind", Literal["spell", "condition", "reminder"] | str)


class TimerStarted(BaseModel):
    """A timer began to run."""

    type: Literal["timer.started"]
    timer_id: str
    name: str
    character_id: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class TimerView(BaseModel):
    id: str
    name: str
    kind: TimerKind
    party_id: str
    character_id: str | None
    secret: bool
    repeats: bool
    infravision_feet: int | None
    rounds_left: int | None
    """With this one. Null unless it was set in rounds."""
    duration_seconds: float | None
    """Null if it is endless, or hidden from this token."""
    remaining_seconds: float | None
    """Null if it is endless, or hidden from this token."""
    expires_at: AwareDatetime | None
    """A wall time to count down to. Also null while the clock stands."""


class TokenInfo(BaseModel):
    """What a token is for."""

    id: str
    """Names the token, to revoke or replace it. It is no secret."""
    role: Role
    name: str | None
    """The referee's label for it."""
    party_id: str | None
    character_ids: list[str] | None
    """The characters that it acts for. Null if it is not tied to any."""
    created_at: AwareDatetime
    replacing: bool
    """It has replaced itself, and its successor is not yet used."""


class TokenList(BaseModel):
    """A session's tokens, oldest first, without their secrets."""

    tokens: list[TokenInfo]


class Tokens(BaseModel):
    """A new session's bearer tokens. They are stored hashed and cannot be shown again."""

    referee: str
    """Sees and may do everything."""
    player: str
    """Acts for the whole party."""
    spectator: str
    """Watches, and cannot act."""


Topic = TypeAliasType(
    "Topic",
    Literal[
        "doors",
        "encounters",
        "exploring",
        "fallen",
        "gear",
        "light",
        "movement",
        "narration",
        "rounds",
        "time",
        "traps",
        "treasure",
        "undo",
    ]
    | str,
)
"""What an action is about, by which to sort buttons."""


class TrapAvoided(BaseModel):
    """A character has passed a trap by making a Danger Roll."""

    type: Literal["trap.avoided"]
    character_id: str
    trap_id: str | None
    """The party's id for it. Null if it is not remembered."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class TrapBypassed(BaseModel):
    """Characters have stepped round a trap that they know of."""

    type: Literal["trap.bypassed"]
    trap_id: str
    name: str
    character_ids: list[str]
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class TrapDisarmed(BaseModel):
    """A character has made a trap harmless."""

    type: Literal["trap.disarmed"]
    trap_id: str
    name: str
    character_id: str
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


TrapPlace = TypeAliasType("TrapPlace", Literal["area", "exit", "threshold", "treasure"] | str)


class TrapSpec(BaseModel):
    id: str | None = None
    name: str = "Trap"
    damage: str | None = None
    poison: bool = False
    """The victim saves against poison for half damage."""
    resets: bool = False
    """Stays armed after it springs."""
    armed: bool = True
    dc: int | None = None
    """Its own target, where the ruleset's rolls for traps take one."""
    notes: str = ""
    """For the referee only."""


TrapState = TypeAliasType("TrapState", Literal["armed", "disarmed", "sprung"] | str)


class TrapTriggered(BaseModel):
    """A trap has sprung on a character."""

    type: Literal["trap.triggered"]
    character_id: str
    name: str
    damage: int | None
    """Already halved, if the save was made."""
    saved: bool | None
    """Null unless the trap is poisoned."""
    trap_id: str | None
    """The party's id for it. Null if it is not remembered."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class TrapsSearched(BaseModel):
    """Characters searched for traps. A failed roll and a safe place give the same event."""

    type: Literal["traps.searched"]
    character_ids: list[str]
    exit_id: str | None
    treasure_id: str | None
    found: bool | None
    """Null if the game does not know what is there."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class TreasureLeft(BaseModel):
    """Another party was seen to put things down."""

    type: Literal["treasure.left"]
    name: str
    """That party's."""
    coins: int
    items: list[SeenItem]
    """The first 100."""
    supplies: dict[str, int]
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class TreasureMissed(BaseModel):
    """Characters reached for what they remembered, and it was not there."""

    type: Literal["treasure.missed"]
    treasure_id: str
    missing_item_id: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class TreasureSpec(BaseModel):
    """A pile of treasure, a chest, or a secret compartment."""

    id: str | None = None
    name: str = "Treasure"
    coins: int | str = 0
    """Dice, such as `3d6*100`, are rolled once and secretly."""
    items: Annotated[list[ItemSpec], Field(validate_default=True)] = []
    supplies: dict[str, int] = {}
    """Counts by name, as a character's are."""
    closed: bool = False
    """A container: what it holds is unknown until it is opened."""
    locked: bool = False
    """A locked one is `closed` too."""
    key: str | None = None
    """The supply or item that unlocks it."""
    dc: int | None = None
    """Its lock's own target, where the ruleset's rolls take one."""
    hidden: bool = False
    """Found only by a search."""
    inside: str | None = None
    """Makes this a secret compartment of that treasure, found by searching it."""
    trap: TrapSpec | None = None
    """Springs on whoever opens it, works at its lock or takes from it."""
    notes: str = ""
    """For the referee only."""


class TreasureTaken(BaseModel):
    """Another party was seen to take treasure."""

    type: Literal["treasure.taken"]
    name: str
    """That party's."""
    coins: int
    items: list[SeenItem]
    """The first 100."""
    supplies: dict[str, int]
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class TrimLogInput(BaseModel):
    up_to: int
    """The last version to remove: at most the last that your export has."""


class TrimmedLog(BaseModel):
    """The log has room again."""

    version: int
    """The session's version after the trim."""


class TurnBegan(BaseModel):
    """It is now this character's turn."""

    type: Literal["turn.began"]
    character_id: str
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class TurnSkipped(BaseModel):
    """A player comes back after the others or, having skipped before, loses the turn."""

    type: Literal["turn.skipped"]
    character_id: str
    lost: bool
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class UndoInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""


class UnlockDoorInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    exit_id: str | None = None
    door: str | None = None
    """Any label for a door that is not on the map. With neither, the door at hand."""
    character_id: str
    treasure_id: str | None = None
    """A locked chest, in place of a door."""


class UnusedRoll(BaseModel):
    purpose: Purpose
    faces: list[int]


class UseSupplyInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    character_id: str
    name: str
    """In any letter case, singular or plural. `food` and `ration` mean any kind of food."""
    count: int = 1


Vision = TypeAliasType("Vision", Literal["bright", "dark", "dim", "infravision"] | str)


class Wall(BaseModel):
    """A wall of the VTT's map that is an exit's door or opening."""

    id: str | None
    """The VTT's own, where it has one."""
    ends: list[Point]


class WallSpec(BaseModel):
    """A wall of the VTT's map that is an exit's door or opening."""

    id: str | None = None
    """The VTT's own, where it has one."""
    ends: list[PointSpec]


class Wandering(BaseModel):
    """What is null is as on the level, or else as in the session."""

    enabled: bool | None
    every_turns: int | None
    every_rounds: int | None
    chance: PlainChance | None


class WanderingChecked(BaseModel):
    """For the referee: a wandering check was made."""

    type: Literal["wandering.checked"]
    character_ids: list[str]
    hit: bool
    hazard: Hazard | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class WanderingSpec(BaseModel):
    """What is left out is as on the level, or else as in the session."""

    enabled: bool | None = None
    """False: no checks fall due here."""
    every_turns: int | None = None
    every_rounds: int | None = None
    """Where the ruleset checks by rounds. Overland, these are hours."""
    chance: ChanceSpec | None = None
    """That a check brings something."""


class Way(BaseModel):
    """An exit, from where the party stands."""

    id: str
    kind: ExitKind
    direction: Direction | None
    width_feet: int | None
    """Null in the dark."""
    door: SeenDoor | None
    name: str | None
    """Its own, once the party has seen it by a light."""
    title: str | None
    """What lines and offers call it, if that is more than its kind and side."""


class WayMade(BaseModel):
    """For the referee: no exit joined two areas, so one was made for characters to go by."""

    type: Literal["way.made"]
    exit_id: str
    between: list[str]
    feet: float
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class WearItemInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    character_id: str
    item_id: str | None = None
    """One that the character carries."""
    name: str | None = None
    """Or the name of one that the game does not track."""
    magic: str | None = None
    """Referee only: what that one does. Empty if it is mundane."""


WebhookFault = TypeAliasType(
    "WebhookFault", Literal["gone", "notAllowed", "rejected", "timedOut", "unreachable"] | str
)
"""Why a message was not delivered."""


WebhookFormat = TypeAliasType("WebhookFormat", Literal["standard", "discord"] | str)
"""What a webhook sends: one signed event at a time, or lines for a Discord channel."""


WebhookState = TypeAliasType("WebhookState", Literal["active", "retrying", "stopped"] | str)
"""One that is `stopped` keeps its place, and sends nothing until it is resumed."""


class You(BaseModel):
    role: Role
    party_id: str | None
    character_ids: list[str]
    """Those whom this token plays."""


class ConvertDungeonInput(BaseModel):
    cell_feet: int | None = None
    """The side of a map's square. By default as its file says, or else 10, or for a VTT's, 5."""
    as_key: bool = False
    """Read text as a key, even where it could be a table."""


class AddFilesInput(BaseModel):
    cell_feet: int | None = None
    """The side of a map's square. By default as its file says, or else 10, or for a VTT's, 5."""
    as_key: bool = False
    """Read text as a key, even where it could be a table."""
    level: int | None = None
    """The level that they are for. By default, a map or a key becomes a new one."""


class GetPictureInput(BaseModel):
    level: int = 1
    """One of those in the map's `pictures`, which also says where the picture lies."""


class ListWebhooksInput(BaseModel):
    pass


class GetSessionInput(BaseModel):
    pass


class DeleteSessionInput(BaseModel):
    pass


class GetMapInput(BaseModel):
    pass


class GetMapSvgInput(BaseModel):
    pass


class GetActionsInput(BaseModel):
    pass


class GetRulesInput(BaseModel):
    pass


class GetDungeonInput(BaseModel):
    pass


class GetTablesInput(BaseModel):
    pass


class ExportSessionInput(BaseModel):
    pass


class ImportSessionInput(BaseModel):
    pass


class GetLogInput(BaseModel):
    after: int = 0
    """Leave out the entries up to this version."""
    limit: int = 1000
    """The most entries on one page."""


class GetRecapInput(BaseModel):
    after: int = 0
    """Leave out the entries up to this version."""
    for_players: bool = False
    """Gives the referee the players' version, which is safe to share."""


class ListTokensInput(BaseModel):
    pass


class ListRulesetsInput(BaseModel):
    pass


class GetRulesetInput(BaseModel):
    id: str
    """The ruleset's id."""


class UnknownEvent(BaseModel):
    """An event of a type that is newer than this SDK."""

    model_config = ConfigDict(
        arbitrary_types_allowed=True,
    )
    type: UnknownType
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class RunActionInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""


class ActInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    edge: Edge | None = None
    """Referee only: roll twice, and keep the better or the worse."""
    dc: int | None = None
    """Referee only: the target, in place of the ruleset's."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    character_ids: list[str]
    name: str
    """What they do, such as `read the mural`."""
    ability: str | None = None
    """It is risky: each makes a Danger Roll with this ability or skill."""
    by_sight: bool = False
    """It depends on sight, and so is hard in poor light."""


class Acted(BaseModel):
    """Characters did something of their own naming."""

    type: Literal["action.taken"]
    character_ids: list[str]
    name: str
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class ActionInterrupted(BaseModel):
    """An action was cut short. Repeating it goes on from there."""

    type: Literal["action.interrupted"]
    reason: (
        Literal[
            "blocked",
            "darkness",
            "discovery",
            "encounter",
            "restRequired",
            "tooManyFirings",
            "trap",
            "waitingForReferee",
            "wayGone",
        ]
        | str
    )
    done: float
    """Seconds."""
    remaining: float
    """Seconds."""
    character_ids: list[str]
    code: str | None
    """Between two areas: why the next step is refused."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class AddWebhookInput(BaseModel):
    """Sends what a token hears to an address."""

    token_id: str
    """The `id` of the token whose events it is sent; not its secret."""
    url: str
    """It must be under a prefix that the service's operator allows. It is never shown again."""
    event_types: list[str] | None = None
    """Such as `light.expired`. By default, every type."""
    format: WebhookFormat | None = None
    """By default `discord` for an address of Discord's, and otherwise `standard`."""
    id: str | None = None
    """A label of your choice. By default, a random one."""


class AdjustLightInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """Whose light the referee means, where two parties use its id."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    light_id: str
    remaining_seconds: float


class AidInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    character_id: str
    """Who holds the light."""
    aiding_id: str | None = None
    """Leave it out to stop."""


class Aided(BaseModel):
    """A light's holder lights another's work, or stops."""

    type: Literal["character.aided"]
    character_id: str
    aiding_id: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class AmountsRolled(BaseModel):
    """For the referee: dice were rolled for creatures' counts or for coins."""

    type: Literal["amounts.rolled"]
    amounts: list[RolledAmount]
    unlisted: int
    """How many more there were. The map has them all."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class AreaDescribed(BaseModel):
    """What a party sees around it or, in the dark, finds by touch."""

    type: Literal["area.described"]
    area_id: str
    name: str | None
    dark: bool
    exits: list[Way]
    """The first 1,000."""
    treasure: list[SeenTreasure]
    traces: list[str]
    lit: bool
    """It has light of its own."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class AreaEntered(BaseModel):
    """For the referee: characters have come into an area that has a label or a title."""

    type: Literal["area.entered"]
    area_id: str
    label: str | None
    title: str | None
    name: str | None
    """What their party calls it. Null if it has not seen it."""
    character_ids: list[str]
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class BarLifted(BaseModel):
    """A door is no longer barred."""

    type: Literal["bar.lifted"]
    exit_id: str | None
    door: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class BodyFound(BaseModel):
    """Someone lies here, down or dead, with this gear."""

    type: Literal["body.found"]
    body_id: str
    name: str
    status: Status
    coins: int
    items: list[SeenItem]
    supplies: dict[str, int] | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class BodyLifted(BaseModel):
    """A character now carries someone who is down or dead."""

    type: Literal["body.lifted"]
    character_id: str
    """Who does it."""
    body_id: str
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class BodyPutDown(BaseModel):
    """A character no longer carries a body."""

    type: Literal["body.lowered"]
    character_id: str
    """Who does it."""
    body_id: str
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class BodyStripped(BaseModel):
    """A character took gear from someone who is down or dead."""

    type: Literal["body.stripped"]
    character_id: str
    """Who does it."""
    body_id: str
    coins: int
    items: list[SeenItem]
    """By the ids that they had on the body."""
    supplies: dict[str, int]
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class ByEmployer(BaseModel):
    ability: str
    bands: list[LoyaltyBand]


class CancelTimerInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    timer_id: str


class CarryBodyInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    character_id: str
    body_id: str
    """A character who is down or dead."""


class ChangedParty(BaseModel):
    """
    Characters left one party for another. Each party gets one, which does not name the other.

    Read the map afresh.
    """

    type: Literal["character.changedParty"]
    character_ids: list[str]
    """The character, and any hirelings."""
    joined: bool
    """True for the party that they join."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class CharacterChanged(BaseModel):
    """The referee edited a character."""

    type: Literal["character.changed"]
    character_id: str
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class CharacterJoined(BaseModel):
    """A character is now in the party."""

    type: Literal["character.joined"]
    character_id: str
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class CharacterLeft(BaseModel):
    """A character is no longer in the party."""

    type: Literal["character.left"]
    character_id: str
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class CharacterSpec(BaseModel):
    id: str | None = None
    """By default, made from the name. In any party but the first, it begins with the party's."""
    name: str
    species: str = "human"
    movement: int = 12
    small: bool = False
    supplies: dict[str, int] | None = None
    """
    Counts by name, such as `torch`, `lantern`, `oil`, `spike` and `food`. Without it none are
    counted.
    """
    coins: int = 0
    items: Annotated[list[ItemSpec], Field(validate_default=True)] = []
    holding: list[str] = []
    """What is in hand besides a light, and so can be dropped in surprise."""
    abilities: dict[str, int] = {}
    """Such as `str`, `dex` and `wil`: scores or modifiers, as the ruleset uses them."""
    skills: dict[str, int] = {}
    """
    Such as `openLocks`, `findTraps` and `hearNoise`: each a chance or a bonus, as the ruleset
    reads it.
    """
    status: Status = "active"
    """One who is down or dead does nothing."""
    poison_save: int | None = None
    infravision_feet: int | None = None
    creature: bool = False
    """A creature of the underworld. It sees in the dark unless it has an employer."""
    seat: int | None = None
    """Counted from the referee's left. By default, the marching order."""
    party_id: str | None = None
    """A party that does not exist yet is made."""
    employer_id: str | None = None
    """Makes this character a hireling."""
    loyalty: int | None = None
    """For the referee only. By default, a hireling's follows from the employer."""
    area_id: str | None = None
    """By its id, label, title or name. By default, with the rest of the party."""


class CharacterView(BaseModel):
    id: str
    name: str
    party_id: str
    species: str
    small: bool
    status: Status
    area_id: str | None
    outside: bool
    """Of the dungeon, and so in no area."""
    seat: int | None
    employer_id: str | None
    supplies: dict[str, int] | None
    """Null where none are counted."""
    coins: int
    holding: list[str]
    abilities: dict[str, int]
    skills: dict[str, int]
    conditions: list[str]
    aiding_id: str | None
    hiding: bool
    carrying_id: str | None
    """Someone who is down or dead."""
    loyalty: int | None
    """As it was given. Null for players."""
    movement: int
    """With the load."""
    vision: Vision
    items: list[ItemView]
    load: int
    """Their coins and items, with a carried body's, in coins."""
    underground_seconds: float
    """On this delve. 0 outside."""
    total_underground_seconds: float
    """On all their delves."""
    days_without_food: int
    rest_due_at: float | None
    """Game seconds. Null if owed, or never due."""
    rest_owed_seconds: float
    penalty: int
    """For a missed rest, where the ruleset gives one."""


class Check(BaseModel):
    """A roll that decides whether something happens."""

    dice: str = "1d6"
    passes: Passes = "atMost"
    target: int | str
    """A number, or the name of one in `situations`."""
    avoids: bool = False
    """The thing happens when the roll fails."""
    difficulty: dict[str, int] = {}
    """
    How much harder it is for a species, a `small` character, a `secretDoor` or an activity.
    `always` applies to every roll.
    """
    ability: str | None = None
    """The ability that is added to the roll, or read from `abilityDifficulty`."""
    ability_difficulty: list[DifficultyBand] | None = None
    """Difficulty by ability score."""
    usual_score: int = 0
    """The score of a character who was given none. With 0, no score is rolled under or added."""
    skill: str | None = None
    """Read in place of the ability, for a character who has it."""
    roll_under: bool = False
    """The character's skill or ability is the target, and is not added to the roll."""
    percent_above: int | None = None
    """A skill higher than this is a percentage. It is rolled on a d100, if that is better."""
    takes_dc: bool = False
    """A door's, a trap's or a command's own `dc` replaces the target, which players never see."""
    always_passes: list[int] = []
    """Totals of the dice alone that pass, whatever the target."""
    always_fails: list[int] = []
    hard_dice: str | None = None
    """Rolled instead when the roll is hard: it depends on sight, and the light is poor."""
    disadvantage_in: list[PoorLight] = []
    """A character whose `vision` is one of these has disadvantage, if the roll depends on sight."""
    passive: Passive | None = None
    """No die is rolled."""


class CheckLoyaltyInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    edge: Edge | None = None
    """Referee only: roll twice, and keep the better or the worse."""
    modifier: int = 0
    """Added to the score, so that more is steadier."""
    character_id: str
    """A hireling, or anyone who has a `loyalty`."""


class CheckMoraleInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    edge: Edge | None = None
    """Referee only: roll twice, and keep the better or the worse."""
    modifier: int = 0
    """Added to the score, so that more is steadier."""
    character_ids: list[str] | None = None
    """Any of those concerned, where the party is split."""
    name: str | None = None
    """Which creatures, where there are several kinds."""
    morale: int | None = None
    """Their score, for this roll. By default their own, or else the ruleset's."""


class CheckWanderingInput(BaseModel):
    """With advantage, creatures are less likely to come."""

    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    edge: Edge | None = None
    """Referee only: roll twice, and keep the better or the worse."""
    character_ids: list[str] | None = None
    """Any of those concerned, where the party is split."""


class ChestHeld(BaseModel):
    """A container's lock has kept a character out."""

    type: Literal["chest.held"]
    character_id: str
    treasure_id: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class ChestOpened(BaseModel):
    """A container was opened. `contents` is null for one that is not on the map."""

    type: Literal["chest.opened"]
    character_id: str
    contents: SeenTreasure | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class ChestUnlocked(BaseModel):
    """A container is no longer locked."""

    type: Literal["chest.unlocked"]
    treasure_id: str
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class ClockPaused(BaseModel):
    """The real-time clock stands. Commands still work."""

    type: Literal["clock.paused"]
    idle: bool
    """It paused itself: nobody was playing, or it was too far behind."""
    backdated_seconds: float
    """How far it was wound back."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class ClockResumed(BaseModel):
    """The real-time clock runs."""

    type: Literal["clock.resumed"]
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class CoinsDropped(BaseModel):
    """Coins were put down or, outside the dungeon, banked or spent."""

    type: Literal["coins.dropped"]
    character_ids: list[str]
    coins: int
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class CoinsGiven(BaseModel):
    """One character handed coins to another."""

    type: Literal["coins.given"]
    character_ids: list[str]
    """The giver, then the taker."""
    coins: int
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class CoinsLoaded(BaseModel):
    """Coins were shared out and bagged."""

    type: Literal["coins.loaded"]
    character_ids: list[str]
    coins: int
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class ConcealInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    area_id: str | None = None
    exit_id: str | None = None
    treasure_id: str | None = None
    """With `areaId`: only this treasure in it."""


class ConditionGained(BaseModel):
    """A character has failed to bear the dark."""

    type: Literal["condition.gained"]
    character_id: str
    condition: str
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class Creature(BaseModel):
    """A group of creatures of one kind, as the referee knows it."""

    name: str
    count: int
    undead: bool
    intelligence: Intelligence
    movement: int
    infravision: bool
    serves: bool
    carries_light: bool
    odorous: bool
    reaction_modifier: int
    parleys: bool
    notes: str
    morale: int | None


class CreatureSpec(BaseModel):
    """A group of creatures of one kind."""

    undead: bool = False
    """The undead make no sound and have no thoughts to detect."""
    intelligence: Intelligence = "full"
    movement: int = 12
    infravision: bool = False
    """Matters only where the ruleset does not let all creatures see in the dark."""
    serves: bool = False
    """Serves a character, and so has lost the underworld's infravision."""
    carries_light: bool = False
    odorous: bool = False
    """Can be smelled through a door."""
    reaction_modifier: int = 0
    morale: int | None = None
    """By default, the ruleset's usual score."""
    parleys: bool = False
    """Its personality makes it roll a reaction where others would just attack."""
    notes: str = ""
    """For the referee only."""
    name: str
    count: int | str = 1
    """Dice, such as `2d4`, are rolled once and secretly, for 1 at least."""


class CreaturesLeft(BaseModel):
    """For the referee: the creatures that an encounter has left, and where they now are."""

    type: Literal["creatures.left"]
    creatures: list[Creature]
    area_id: str | None
    """The first that keeps any of them, or null."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class CreaturesOpenDoorInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    exit_id: str | None = None
    door: str | None = None
    """Any label for a door that is not on the map. With neither, the door at hand."""


class CreaturesPresent(BaseModel):
    """For the referee: the party has come upon an area's creatures. `startEncounter` uses them."""

    type: Literal["creatures.present"]
    area_id: str
    character_ids: list[str]
    creatures: list[Creature]
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class DangerRollInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    edge: Edge | None = None
    """Referee only: roll twice, and keep the better or the worse."""
    character_id: str
    ability: str
    """An ability, a skill or a save, in any spelling."""
    by_sight: bool = False
    """It depends on sight, and so is hard in poor light."""
    hard: bool = False
    """Referee only: roll the ruleset's `hardDice`."""
    dc: int | None = None
    """Referee only: the target, in place of the ruleset's."""
    situation: str | None = None
    """Referee only: one of the ruleset's `situations`, as the `dc`."""
    difficulty: int = 0
    """Referee only: how much harder it is."""
    secret: bool = False


class DangerSet(BaseModel):
    """For the referee: how often checks now come."""

    type: Literal["danger.set"]
    danger: Danger
    overland: bool
    """Hours take the place of rounds."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class DetectThoughtsInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    exit_id: str | None = None
    door: str | None = None
    """Any label for a door that is not on the map. With neither, the door at hand."""
    beyond: list[CreatureSpec] | None = None
    """Referee only: what is there, instead of what the map says. Empty for nothing."""
    character_id: str


class DiceRolled(BaseModel):
    """A roll, open or secret."""

    type: Literal["dice.rolled"]
    purpose: Purpose
    dice: str
    faces: list[int]
    result: int
    """The total, with any modifier."""
    target: int | None
    """Null if it has none, or if only the referee may know it."""
    passes: Passes | None
    passed: bool | None
    """Whether the result met the target."""
    character_id: str | None
    bonus: int
    """The character's modifier, which is part of the result."""
    edge: Edge | None
    """With one, `faces` holds two throws, in order."""
    passive: bool
    """No die was rolled: `dice` is a plain number."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class DisarmFailed(BaseModel):
    """A character could not disarm a trap. It has not sprung."""

    type: Literal["disarm.failed"]
    trap_id: str
    name: str
    character_id: str
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class DisarmTrapInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    edge: Edge | None = None
    """Referee only: roll twice, and keep the better or the worse."""
    character_id: str
    trap_id: str
    """As `trap.found` and the party's map give it. The referee may also give the trap's own."""


class DismissEncounterInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    character_ids: list[str] | None = None
    """Any of those concerned, where the party is split."""


class DistanceRules(BaseModel):
    dice: str
    surprised_dice: str | None
    surprised_divisor: int
    bands: list[RangeBand] | None
    """Names the distance instead of measuring it."""
    light_radii: int | None
    """Creatures with a light are seen at this many radii in a long straight tunnel."""
    light_radius_feet: int
    fits_area: bool


class DoorBarred(BaseModel):
    """A bar was dropped across a door."""

    type: Literal["door.barred"]
    exit_id: str | None
    door: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class DoorEdit(BaseModel):
    """What is left out stays as it is."""

    kind: DoorKind | None = None
    secret: bool | None = None
    plain_from: str | None = None
    stuck: bool | None = None
    locked: bool | None = None
    barred: bool | None = None
    bar_side: str | None = None
    dc: int | None = None
    key: str | None = None
    open: bool | None = None


class DoorForced(BaseModel):
    """Characters tried to force a door."""

    type: Literal["door.forced"]
    exit_id: str | None
    door: str | None
    character_ids: list[str]
    opened: bool
    off_guard_ids: list[str]
    """They cannot react to what waits beyond."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class DoorHeld(BaseModel):
    """A character holds a door, until they let go or move."""

    type: Literal["door.held"]
    exit_id: str | None
    door: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class DoorListened(BaseModel):
    """Characters listened. A failed roll and silence give the same event."""

    type: Literal["door.listened"]
    exit_id: str | None
    door: str | None
    character_ids: list[str]
    heard: bool | None
    """Null if the game does not know what is beyond: the referee then says."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class DoorOpened(BaseModel):
    """A door is open."""

    type: Literal["door.opened"]
    exit_id: str | None
    door: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class DoorRattled(BaseModel):
    """Creatures tried a door that is held or spiked shut."""

    type: Literal["door.rattled"]
    exit_id: str | None
    door: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class DoorReleased(BaseModel):
    """A character lets go of a door."""

    type: Literal["door.released"]
    exit_id: str | None
    door: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class DoorRules(BaseModel):
    stuck: bool
    """Whether a door is stuck unless marked otherwise."""
    shut: bool
    """Whether doors shut by themselves."""
    force: Check
    max_forcers: int
    crowd_cannot_react: bool
    """When more than one forces, they cannot react to what waits beyond."""
    retry_seconds: int
    pick: Check | None
    """Picking a lock. Null: the referee says."""
    slip: Check | None
    """Whether a spike slips. Null: never."""
    shut_spikes_slip: bool
    """Whether a spike that holds a door shut may slip too."""
    listen: Check
    listen_once_a_turn: bool
    thoughts_turns: float
    """How long Detect Thoughts takes."""


class DoorShut(BaseModel):
    """A door is shut."""

    type: Literal["door.shut"]
    exit_id: str | None
    door: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class DoorSmelled(BaseModel):
    """Something beyond a door can be smelled."""

    type: Literal["door.smelled"]
    exit_id: str | None
    door: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class DoorSpiked(BaseModel):
    """A door is wedged, open or shut."""

    type: Literal["door.spiked"]
    exit_id: str | None
    door: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class DoorUnlocked(BaseModel):
    """A door is no longer locked or barred."""

    type: Literal["door.unlocked"]
    exit_id: str | None
    door: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class DouseLightInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """Whose light the referee means, where two parties use its id."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    light_id: str


class DropBarInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    exit_id: str | None = None
    door: str | None = None
    """Any label for a door that is not on the map. With neither, the door at hand."""
    character_id: str


class DropCoinsInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    character_ids: list[str]
    coins: int | None = None
    """In all, taken evenly. By default, all that they carry."""


class DropItemInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    character_id: str
    item_id: str


class DropLightInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """Whose light the referee means, where two parties use its id."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    light_id: str


class DropLureInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    edge: Edge | None = None
    """Referee only: roll twice, and keep the better or the worse."""
    character_ids: list[str] | None = None
    """Any of those concerned, where the party is split."""
    lure: Lure
    character_id: str | None = None
    """Whose stock it leaves. By default, whoever has most."""
    amount: int | None = None
    """Rations or coins. By default one ration, or a handful of coins."""


class DungeonAdded(BaseModel):
    """For the referee: what another dungeon added to this one, by the ids that it has here."""

    type: Literal["dungeon.added"]
    levels: list[int]
    """Those that its areas and its pictures went to."""
    area_ids: list[str]
    filled_area_ids: list[str]
    """Those that were there, with its labels."""
    exit_ids: list[str]
    table_ids: list[str]
    start_id: str | None
    """Where it begins. No exit leads there yet."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class DungeonEdited(BaseModel):
    """For the referee: the dungeon's name, notes, start, nature or table changed."""

    type: Literal["dungeon.edited"]
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class DungeonEntered(BaseModel):
    """Characters are back in the dungeon."""

    type: Literal["dungeon.entered"]
    character_ids: list[str]
    area_id: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class DungeonLeft(BaseModel):
    """Characters are now outside the dungeon."""

    type: Literal["dungeon.left"]
    character_ids: list[str]
    seconds: float
    """The longest that any of them was underground, this time."""
    left_behind_ids: list[str]
    """The down and dead whom nobody now stays with."""
    carried_ids: list[str]
    """The down and dead whom they carry out."""
    haul: int
    """The coins and the value of the items that they bring out."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class DungeonOccupied(BaseModel):
    """For the referee: a group was in the dungeon while others spent days outside."""

    type: Literal["dungeon.occupied"]
    character_ids: list[str]
    undisturbed: bool
    """It was spared wandering checks and fatigue."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class EditCharacterInput(BaseModel):
    """What is left out stays as it is. Null clears a field that can be empty."""

    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """Moves them to this party, with their hirelings and their token. A new id makes one."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    character_id: str
    status: Status | None = None
    """One who is `down` or `dead` does nothing, and lets go of any light, door or body."""
    name: str | None = None
    species: str | None = None
    movement: int | None = None
    small: bool | None = None
    supplies: dict[str, int | None] | None = None
    """Only the counts given change, and a `null` one is removed. Null stops the counting."""
    coins: int | None = None
    items: list[ItemSpec] | None = None
    holding: list[str] | None = None
    conditions: list[str] | None = None
    abilities: dict[str, int | None] | None = None
    """Only the scores given change, and a `null` one is removed."""
    skills: dict[str, int | None] | None = None
    """As `abilities`."""
    poison_save: int | None = None
    infravision_feet: int | None = None
    creature: bool | None = None
    loyalty: int | None = None
    seat: int | None = None
    employer_id: str | None = None


class EditDungeonInput(BaseModel):
    """What is left out stays as it is."""

    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    name: str | None = None
    notes: str | None = None
    start: str | None = None
    """Where parties come in. Nobody who is inside is moved."""
    mythic: bool | None = None
    table_id: str | None = None
    """The encounter table wherever no area or level has its own. Null: the ruleset's."""


class EditExitInput(BaseModel):
    """What is left out stays as it is. Null clears a field, or has it follow from places."""

    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    exit_id: str
    between: list[str] | None = None
    """To a party that knew it, a way to another area is a new way."""
    name: str | None = None
    kind: ExitKind | None = None
    direction: Direction | None = None
    back_direction: Direction | None = None
    feet: int | None = None
    width_feet: int | None = None
    notes: str | None = None
    traps: list[TrapSpec] | None = None
    at: PointSpec | None = None
    walls: list[WallSpec] | None = None
    door: DoorEdit | None = None
    """Changes its door, or hangs one. Null takes the door away."""


class EditLevelInput(BaseModel):
    """What is left out stays as it is. Null clears a field, or leaves it to the session."""

    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    level: int
    name: str | None = None
    """For the referee only."""
    picture: PictureEdit | None = None
    """Changes its picture, or gives it one. Null takes the picture away."""
    danger: Danger | None = None
    wandering: WanderingSpec | None = None
    """Replaces the level's own rate and chance."""


class EditPartyInput(BaseModel):
    """What is left out stays as it is."""

    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    name: str | None = None
    caller_id: str | None = None
    """Only the Caller's token, or the whole party's, then spends its time. Null: no Caller."""
    marching_order: list[str] | None = None
    """From the front. Those left out follow. One player's token places only its own."""


class EditTimerInput(BaseModel):
    """With `seconds`, `turns`, `rounds` or `days` it begins again, with that length."""

    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    rounds: int | None = None
    """The same, in rounds."""
    days: float | None = None
    """The same, in days."""
    timer_id: str
    name: str | None = None
    kind: TimerKind | None = None
    secret: bool | None = None
    repeats: bool | None = None
    remaining_seconds: float | None = None
    duration_seconds: float | None = None
    """Its whole length, and so its period if it repeats. The time left stays as it is."""
    endless: bool = False


class EditsMade(BaseModel):
    """For the referee: all the edits of one `editMap`."""

    type: Literal["edits.made"]
    ids: list[str | None]
    """For each edit in turn, the area, exit or table that it made, changed or removed."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class EncounterDismissed(BaseModel):
    """For the referee: the pending creatures do not come."""

    type: Literal["encounter.dismissed"]
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class EncounterEnded(BaseModel):
    """The encounter is over."""

    type: Literal["encounter.ended"]
    character_ids: list[str]
    rounds: int
    """How many were ended."""
    defeated: bool
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class EncounterJoined(BaseModel):
    """Characters have come upon their party's encounter, or it upon them, and are now in it."""

    type: Literal["encounter.joined"]
    character_ids: list[str]
    """The newcomers."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class EncounterPending(BaseModel):
    """For the referee: creatures are coming. Start the encounter, or dismiss it."""

    type: Literal["encounter.pending"]
    character_ids: list[str]
    creatures: list[Creature]
    """If empty, `startEncounter` rolls them."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class EncounterStarted(BaseModel):
    """Characters have met creatures."""

    type: Literal["encounter.started"]
    character_ids: list[str]
    seen: list[SeenCreature]
    """Empty if nobody can see them."""
    distance_feet: float | None
    distance_band: str | None
    party_surprised: bool
    creatures_surprised: bool
    off_guard_ids: list[str]
    """Forced the door together, and cannot react."""
    activity: str | None
    dim: bool
    """They are seen, but beyond bright light."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class EncounterView(BaseModel):
    stage: Stage
    party_id: str
    character_ids: list[str]
    creatures: list[SeenCreature]
    """Empty if nobody can see them."""
    distance_feet: float | None
    distance_band: str | None
    gap_feet: float | None
    """During a pursuit."""
    party_surprised: bool
    creatures_surprised: bool
    off_guard_ids: list[str]
    activity: str | None
    round: int
    """The one that is being fought. The first is 1."""


class EncountersMerged(BaseModel):
    """Two encounters have come together, and are now one with the creatures of both."""

    type: Literal["encounter.merged"]
    character_ids: list[str]
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class EndEncounterInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    character_ids: list[str] | None = None
    """Any of those concerned, where the party is split."""
    turns: float | None = None
    """How long it took in all, with the rounds that were fought. By default, only those."""
    defeated: bool = False
    """None is left. An area's own creatures are taken out of it."""
    left: list[CreaturesLeftSpec] | None = None
    """Only these are left, and their area keeps no others of those that were met."""
    stay: bool = False
    """Those that are left stay in the area where it ends, as its own."""


class EndRoundInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    character_ids: list[str] | None = None
    """Any of those concerned, where the party is split."""


class EndTurnInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    character_id: str


class EnterDungeonInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    character_ids: list[str] | None = None
    """By default, all of the party whom the token plays, and who can."""
    area_id: str | None = None
    """By default, the start. Players can name only an area where their party has come in."""


class ExitEdit(BaseModel):
    """What is left out stays as it is. Null clears a field, or has it follow from places."""

    exit_id: str
    between: list[str] | None = None
    """To a party that knew it, a way to another area is a new way."""
    name: str | None = None
    kind: ExitKind | None = None
    direction: Direction | None = None
    back_direction: Direction | None = None
    feet: int | None = None
    width_feet: int | None = None
    notes: str | None = None
    traps: list[TrapSpec] | None = None
    at: PointSpec | None = None
    walls: list[WallSpec] | None = None
    door: DoorEdit | None = None
    """Changes its door, or hangs one. Null takes the door away."""


class ExitSpec(BaseModel):
    """The way between two areas. Without a `door` it is open."""

    id: str | None = None
    """Players see it. By default, one is made that tells them nothing."""
    between: list[str]
    """Each by its id, label, title or name."""
    name: str | None = None
    """What players call it, such as `the narrow passage`."""
    kind: ExitKind = "passage"
    direction: Direction | None = None
    """As seen from the first area. By default as their places or levels say."""
    back_direction: Direction | None = None
    """As seen from the second area, where that is not the opposite."""
    feet: int | None = None
    """How far it is from one area to the other. By default as their places say, or else 10."""
    width_feet: int = 10
    door: DoorSpec | None = None
    traps: Annotated[list[TrapSpec], Field(validate_default=True)] = []
    notes: str = ""
    """For the referee only."""
    at: PointSpec | None = None
    """Where to draw it."""
    walls: Annotated[list[WallSpec], Field(validate_default=True)] = []
    """For the referee only."""


class FindTrapsInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    edge: Edge | None = None
    """Referee only: roll twice, and keep the better or the worse."""
    character_ids: list[str]
    exit_id: str | None = None
    """That way, and the threshold of the area beyond it. By default, where they stand."""
    treasure_id: str | None = None
    container: bool = False
    """A chest or the like that is not on the map."""
    trap: TrapSpec | None = None
    """Referee only: a trap that is there, and that the map does not show."""


class FleeInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    character_ids: list[str] | None = None
    """Any of those concerned, where the party is split."""


class FoodEaten(BaseModel):
    """Where meals are automatic: each of these characters used one of their own rations."""

    type: Literal["food.eaten"]
    character_ids: list[str]
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class FoodMissed(BaseModel):
    """Characters have gone a day without food. What that costs is for the referee to say."""

    type: Literal["food.missed"]
    character_ids: list[str]
    days: list[int]
    """How many in a row, for each of them."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class ForceDoorInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    edge: Edge | None = None
    """Referee only: roll twice, and keep the better or the worse."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    exit_id: str | None = None
    door: str | None = None
    """Any label for a door that is not on the map. With neither, the door at hand."""
    character_ids: list[str]
    dc: int | None = None
    """Referee only: the door's own target, which it keeps. For one that is not on the map, say."""


class GiveCoinsInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    character_id: str
    to_id: str
    coins: int


class GiveItemInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    character_id: str
    to_id: str
    item_id: str


class GiveLightInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """Whose light the referee means, where two parties use its id."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    light_id: str
    character_id: str
    """Who is to hold it."""


class GiveSuppliesInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    character_id: str
    name: str
    """In any letter case, singular or plural. `food` and `ration` mean any kind of food."""
    count: int = 1
    to_id: str


class GroupView(BaseModel):
    """Those of one party who are in one place. Each character is in exactly one."""

    party_id: str
    name: str
    """Its party's or, if that is split, its people's."""
    area_id: str | None
    outside: bool
    """Of the dungeon."""
    character_ids: list[str]
    """Those who can act, in marching order."""
    fallen_ids: list[str]
    """Those who lie here, down or dead."""
    yours: bool
    """This token plays or watches someone in it."""
    can_see: bool
    """One of them can, by light or infravision."""
    rest_owed_seconds: float
    """The most that any of them owes."""
    encounter: EncounterView | None
    """Null if it is not in the token's `encounters`."""
    level: int | None
    """Without a map, once `placeParty` has given its party any level."""
    waiting_for_referee: bool
    """It was stopped for the referee, who has yet to answer, and has not gone on."""


class GustInput(BaseModel):
    """With none of these, it blows in the only place where anyone is."""

    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    area_id: str | None = None
    character_ids: list[str] | None = None
    """It blows where these are."""


class HazardBand(BaseModel):
    up_to: int
    gives: Hazard
    text: str = ""
    """Told to the referee in place of the usual words."""
    table: TableSpec | None = None
    """Rolled on as well. For an `encounter`, it gives the creatures."""
    table_id: str | None = None
    """The same, with one of the session's tables."""
    foretells: bool = False
    """The party's next wanderers are drawn now, so that the referee can give a sign of them."""


class HazardDie(BaseModel):
    dice: str
    bands: list[HazardBand]


class HideInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    edge: Edge | None = None
    """Referee only: roll twice, and keep the better or the worse."""
    dc: int | None = None
    """Referee only: the target, in place of the ruleset's."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    character_id: str


class HoldDoorInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    exit_id: str | None = None
    door: str | None = None
    """Any label for a door that is not on the map. With neither, the door at hand."""
    character_id: str
    position: Position | None = None
    """By default, as the door stands; a door that the game has not met is taken to be open."""


class InvestigateInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    edge: Edge | None = None
    """Referee only: roll twice, and keep the better or the worse."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    hidden: bool | None = None
    """Referee only: whether something that the map does not show is hidden there."""
    dc: int | None = None
    """Referee only: the target for whatever has no `dc` of its own."""
    character_ids: list[str]


class InviteInput(BaseModel):
    """Makes a token for a party, for named characters, for a spectator or for another referee."""

    role: Role = "player"
    party_id: str | None = None
    """The party that it acts for or watches."""
    character_ids: list[str] | None = None
    """
    The characters that it acts for, and follows if they change party. Without them, a player
    acts for the whole party.
    """
    name: str | None = None
    """A label for the list of tokens, such as the player's name."""


class IssuedToken(BaseModel):
    """A new token. It is stored hashed and cannot be shown again."""

    id: str
    """Names the token, to revoke or replace it. It is no secret."""
    role: Role
    name: str | None
    """The referee's label for it."""
    party_id: str | None
    character_ids: list[str] | None
    """The characters that it acts for. Null if it is not tied to any."""
    created_at: AwareDatetime
    replacing: bool
    """It has replaced itself, and its successor is not yet used."""
    token: str
    """The secret, for `Authorization: Bearer`."""


class KindleLightInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    character_id: str
    kind: str = "torch"
    """One of the ruleset's or, from the referee, any name with `seconds` or `endless`."""
    light_id: str | None = None
    """Names the new light. The id of a doused one lights that again."""
    seconds: float | None = None
    """
    How long it burns. A player can only make it shorter than its kind. From the referee, it
    also keeps the light off a shared timer.
    """
    endless: bool = False
    radius_feet: int | None = None
    """Of bright light. With 0 it gives only dim light."""
    dim_feet: int | None = None
    """Of dim light, beyond that."""


class LabelledDoor(BaseModel):
    """A door that is not on the map, by the label that the table gave it."""

    label: str
    party_id: str
    door: SeenDoor
    tries: int
    heard: bool | None


class LeaveDungeonInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    character_ids: list[str] | None = None
    """By default, all of the party whom the token plays, and who can."""


class Level(BaseModel):
    """What holds on a whole level, but for its areas that say otherwise."""

    level: int
    danger: Danger | None
    wandering: Wandering | None
    name: str | None
    picture: Picture | None


class LevelEdit(BaseModel):
    """What is left out stays as it is. Null clears a field, or leaves it to the session."""

    level: int
    name: str | None = None
    """For the referee only."""
    picture: PictureEdit | None = None
    """Changes its picture, or gives it one. Null takes the picture away."""
    danger: Danger | None = None
    wandering: WanderingSpec | None = None
    """Replaces the level's own rate and chance."""


class LevelSpec(BaseModel):
    """What holds on a whole level, but for its areas that say otherwise."""

    level: int
    name: str | None = None
    """For the referee only."""
    picture: PictureSpec | None = None
    danger: Danger | None = None
    """By default, the session's."""
    wandering: WanderingSpec | None = None
    """Its own rate and chance of checks."""


class LiftBarInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    exit_id: str | None = None
    door: str | None = None
    """Any label for a door that is not on the map. With neither, the door at hand."""
    character_id: str


class LightRules(BaseModel):
    kinds: dict[str, LightKind]
    shown: LightShown
    """How much players are told of the time that lights have left."""
    sharing: LightSharing
    """Whether a party's lights burn apart, on one timer, or one at a time."""
    dim_unless_held: bool
    limits_sight: bool = False
    """Creatures are seen only as far off as light or infravision reaches."""
    darkvision: bool = False
    """Infravision makes darkness dim, and dim light bright."""
    map_in_dark: bool
    creatures_see_in_dark: bool
    """False: only in a mythic underworld, or where a creature is said to."""
    infravision_feet: int
    infravision_seconds: float


class ListenInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    edge: Edge | None = None
    """Referee only: roll twice, and keep the better or the worse."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    exit_id: str | None = None
    door: str | None = None
    """Any label for a door that is not on the map. With neither, the door at hand."""
    beyond: list[CreatureSpec] | None = None
    """Referee only: what is there, instead of what the map says. Empty for nothing."""
    character_ids: list[str]
    dc: int | None = None
    """Referee only: the target, in place of the ruleset's."""


class LoadCoinsInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    character_ids: list[str]
    coins: int
    treasure_id: str | None = None
    """By default, any that lie open here."""


class LockRules(BaseModel):
    picking: Annotated[Terms, Field(validate_default=True)] = cast(
        "Terms", {"needsSkill": None, "tools": [], "turns": 0.0, "retry": "always"}
    )
    """For the roll `doors.pick`, at a door or a chest."""
    forcing: Annotated[Terms, Field(validate_default=True)] = cast(
        "Terms", {"needsSkill": None, "tools": [], "turns": 1.0, "retry": "always"}
    )
    """For the roll `doors.force`, at a locked chest."""


class LookAroundInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    character_ids: list[str] | None = None


class Lookup(BaseModel):
    """A roll whose total is read from bands."""

    dice: str
    bands: list[NameBand]


class LoyaltyRules(BaseModel):
    dice: str = "2d6"
    """At or under the score holds."""
    usual_score: int = 7
    """For those who were given none."""
    by_employer: ByEmployer | None = None
    """The score of a hireling who was given none, by an ability of the employer's."""


class Lures(BaseModel):
    """By the pursuer's intelligence."""

    none: Check
    semi: Check
    full: Check


class MergeAreasInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    area_ids: list[str]
    """Each by its id, label, title or name. The first stays, and takes in the others."""


class MetCreature(BaseModel):
    creature: Creature
    sees_in_dark: bool
    morale_holds: bool | None
    """At its last check. Null before the first."""


class MoveInput(BaseModel):
    """An `edge` is the party's, on the rolls of any trap on the way."""

    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    edge: Edge | None = None
    """Referee only: roll twice, and keep the better or the worse."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    exit_id: str | None = None
    area_id: str | None = None
    """An area that the party knows a way to. The referee may name any, by its id or its label."""
    feet: int | None = None
    """A distance that the map does not show. With `areaId`, the length of a new way."""
    character_ids: list[str] | None = None
    """By default, everyone whom the token plays. In turn order, any others are companions."""
    trap: TrapSpec | None = None
    """Referee only: they pass this trap's trigger."""
    secret_door: bool = False
    """Referee only: they pass a secret door, which an elf may sense."""


class NeededRoll(BaseModel):
    """The next roll that a command lacks."""

    purpose: Purpose
    """Give the faces under this purpose, at the end of `rolls`."""
    dice: str
    """The whole roll, such as `2d6+1`."""
    sides: list[int]
    """Of each die that is still lacking, in order."""
    edge: Edge | None
    """With one, `dice` is thrown twice, and `sides` has both."""
    secret: bool
    """Players will not be told of it."""
    character_id: str | None
    party_id: str | None
    """Null for a `count` or `coins`."""
    group: GroupTold | None
    """Null if it concerns the whole party."""
    table: str | None
    """The name of the table whose row it chooses."""
    subject: str | None
    """The trap, creatures or treasure that it is for, or a row's text."""
    area_id: str | None
    """Where a `count` or `coins` is being put."""
    at: float
    """Game seconds. It can be ahead of the clock, as time is passed."""
    version: int
    """The session's, to send with the answer as `ifVersion`."""


class NewPart(BaseModel):
    """It has the area's level, kind, description, light, danger and table, and none of its key."""

    id: str | None = None
    name: str | None = None
    """By default, the area's."""
    label: str | None = None
    title: str | None = None
    at: PointSpec | None = None
    """Its place. With a cut, this says which side is the new part."""


class Newcomers(BaseModel):
    area_id: str
    creatures: list[Creature]


class NoteInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    text: str
    character_ids: list[str] | None = None
    """Any of the group that it concerns. By default, it concerns the whole party."""
    secret: bool = False


class OmenDrawn(BaseModel):
    """For the referee: an omen or an event was drawn. Nobody waits for it."""

    type: Literal["omen.drawn"]
    character_ids: list[str]
    """Empty if it was drawn to stock an area."""
    row_kind: RowKind
    words: str
    """The row's own, which `note` can show to the group."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class OpenChestInput(BaseModel):
    """An `edge` is on the roll to `force` it or, with no force, on the save against its trap."""

    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    edge: Edge | None = None
    """Referee only: roll twice, and keep the better or the worse."""
    character_id: str
    treasure_id: str | None = None
    """Leave it out for a chest that is not on the map."""
    force: bool = False
    """Break its lock, with the roll that forces a door."""
    trap: TrapSpec | None = None
    """Referee only: its trap. A poison needle is one with `poison`."""


class OpenDoorInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    exit_id: str | None = None
    door: str | None = None
    """Any label for a door that is not on the map. With neither, the door at hand."""
    character_id: str


class Outline(BaseModel):
    """A polygon, and what it surrounds that is not its floor."""

    points: list[Point]
    holes: list[list[Point]]


class OutlineSpec(BaseModel):
    """A polygon. The last point joins the first."""

    points: list[PointSpec]
    holes: Annotated[list[list[PointSpec]], Field(validate_default=True)] = []
    """What it surrounds that is not its floor: pillars, rock or other areas."""


class Overruled(BaseModel):
    """The referee waived a refusal by the rules."""

    type: Literal["refusal.overruled"]
    code: ProblemCode
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class PartialByEmployer(BaseModel):
    ability: str | None = None
    bands: list[PartialLoyaltyBand] | None = None


class PartialCheck(BaseModel):
    """A roll that decides whether something happens."""

    dice: str | None = None
    passes: Passes | None = None
    target: int | str | None = None
    """A number, or the name of one in `situations`."""
    avoids: bool | None = None
    """The thing happens when the roll fails."""
    difficulty: dict[str, int] | None = None
    """
    How much harder it is for a species, a `small` character, a `secretDoor` or an activity.
    `always` applies to every roll.
    """
    ability: str | None = None
    """The ability that is added to the roll, or read from `abilityDifficulty`."""
    ability_difficulty: list[PartialDifficultyBand] | None = None
    """Difficulty by ability score."""
    usual_score: int | None = None
    """The score of a character who was given none. With 0, no score is rolled under or added."""
    skill: str | None = None
    """Read in place of the ability, for a character who has it."""
    roll_under: bool | None = None
    """The character's skill or ability is the target, and is not added to the roll."""
    percent_above: int | None = None
    """A skill higher than this is a percentage. It is rolled on a d100, if that is better."""
    takes_dc: bool | None = None
    """A door's, a trap's or a command's own `dc` replaces the target, which players never see."""
    always_passes: list[int] | None = None
    """Totals of the dice alone that pass, whatever the target."""
    always_fails: list[int] | None = None
    hard_dice: str | None = None
    """Rolled instead when the roll is hard: it depends on sight, and the light is poor."""
    disadvantage_in: list[PoorLight] | None = None
    """A character whose `vision` is one of these has disadvantage, if the roll depends on sight."""
    passive: PartialPassive | None = None
    """No die is rolled."""


class PartialDistanceRules(BaseModel):
    dice: str | None = None
    surprised_dice: str | None = None
    surprised_divisor: int | None = None
    bands: list[PartialRangeBand] | None = None
    """Names the distance instead of measuring it."""
    light_radii: int | None = None
    """Creatures with a light are seen at this many radii in a long straight tunnel."""
    light_radius_feet: int | None = None
    fits_area: bool | None = None


class PartialDoorRules(BaseModel):
    stuck: bool | None = None
    """Whether a door is stuck unless marked otherwise."""
    shut: bool | None = None
    """Whether doors shut by themselves."""
    force: PartialCheck | None = None
    max_forcers: int | None = None
    crowd_cannot_react: bool | None = None
    """When more than one forces, they cannot react to what waits beyond."""
    retry_seconds: int | None = None
    pick: PartialCheck | None = None
    """Picking a lock. Null: the referee says."""
    slip: PartialCheck | None = None
    """Whether a spike slips. Null: never."""
    shut_spikes_slip: bool | None = None
    """Whether a spike that holds a door shut may slip too."""
    listen: PartialCheck | None = None
    listen_once_a_turn: bool | None = None
    thoughts_turns: float | None = None
    """How long Detect Thoughts takes."""


class PartialLookup(BaseModel):
    """A roll whose total is read from bands."""

    dice: str | None = None
    bands: list[PartialNameBand] | None = None


class PartialLoyaltyRules(BaseModel):
    dice: str | None = None
    """At or under the score holds."""
    usual_score: int | None = None
    """For those who were given none."""
    by_employer: PartialByEmployer | None = None
    """The score of a hireling who was given none, by an ability of the employer's."""


class PartialLures(BaseModel):
    """By the pursuer's intelligence."""

    none: PartialCheck | None = None
    semi: PartialCheck | None = None
    full: PartialCheck | None = None


class PartialPursuitRules(BaseModel):
    no_evasion_feet: int | None = None
    """A party that alone is surprised cannot flee from this close."""
    escape_feet: int | None = None
    """The chase ends when the gap is more than this."""
    follow: PartialCheck | None = None
    """Whether pursuers go on past an obstacle."""
    food: PartialLures | None = None
    treasure: PartialLures | None = None
    food_supplies: list[str] | None = None
    lure_coins: int | None = None
    """How many coins are dropped unless the party says."""


class PartialReactionRules(BaseModel):
    roll: PartialLookup | None = None
    on_meeting: bool | None = None
    """False: rolled only when the party stands, by smart creatures facing a superior force."""
    attack: str | None = None
    """The reaction of creatures that do not roll."""


class PartialRowSpec(BaseModel):
    """One result. Give every row of a table a `range`, or none of them."""

    text: str | None = None
    """Such as `2d4 rats`. Where it says more than who is met, it becomes their notes."""
    creatures: list[PartialKindSpec] | None = None
    """Who is met, and how many. By default as the text says. With none, the row is an event."""
    kind: RowKind | None = None
    """An omen or an event is no meeting. By default as the row that led here, or `creatures`."""
    range: list[int] | None = None
    """The lowest and highest totals that draw this row. Rows that overlap are drawn together."""
    weight: int | None = None
    """The row's share of the die, in a table without ranges."""
    table_id: str | None = None
    """Another table to roll on."""
    creature: PartialNatureSpec | None = None
    """The nature of the row's creatures."""


class PartialSearchRules(BaseModel):
    check: PartialCheck | None = None
    wall_feet: int | None = None
    """The wall that one character covers in a Turn."""
    area_turns: int | None = None
    container_turns: int | None = None
    one_try: bool | None = None
    """Each character may search each place only once."""
    notice: PartialCheck | None = None
    """Sensing a secret door in passing."""
    noticers: list[str] | None = None
    """The species that can. Null: anyone."""


class PartialSurpriseRules(BaseModel):
    party: PartialCheck | None = None
    creatures: PartialCheck | None = None
    door_shields_party: bool | None = None
    """A party that comes through a door is never surprised."""
    warning_shields_party: bool | None = None
    """Nor by creatures that it has heard, sensed or smelled."""
    party_light_shows: bool | None = None
    """A party with a light surprises only through a door."""
    creature_light_shows: bool | None = None
    dark_surprises: bool | None = None
    """A party that cannot see is always surprised."""
    drop: PartialCheck | None = None
    """Whether a surprised character drops something held."""
    creatures_drop: bool | None = None


class PartialTableSpec(BaseModel):
    """A table to roll on, for encounters or anything else."""

    id: str | None = None
    """By default made from the name."""
    name: str | None = None
    dice: str | None = None
    """By default one die, as large as the highest range or the sum of the weights."""
    level: int | None = None
    """Makes it the encounter table of that dungeon level."""
    last_level: int | None = None
    """It also serves the levels down to this one, or to the next that has a table of its own."""
    rows: list[PartialRowSpec] | None = None


class PartialTerms(BaseModel):
    """What a try asks of a character."""

    needs_skill: str | None = None
    """Only those who have this skill, or one that stands in for it, may try."""
    tools: list[str] | None = None
    """One whose supplies are counted needs any one of these, in any spelling. It is kept."""
    turns: float | None = None
    retry: Retry | None = None
    """`whenBetter`: once the character's skill or ability has risen."""


class PartyView(BaseModel):
    id: str
    name: str
    caller_id: str | None
    haul: int
    """The coins that its members carry, and their items' value."""
    coins: int
    """The coins alone."""
    depth: int
    """The deepest level that it has reached."""
    on_route: bool
    round: RoundView | None


class PassTimeInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    rounds: int | None = None
    """The same, in rounds."""
    days: float | None = None
    """The same, in days."""
    resting: bool = False
    """It counts as rest, for everyone."""
    undisturbed: bool | None = None
    """
    Those in the dungeon get no wandering checks, and rest. By default, true for a day or more
    while the whole party is outside, so that another party does not stop its week in town.
    """


class PauseInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    backdate_seconds: float | None = None
    """Also wind the clock back by this much, but no further than the last command."""


class PickLockInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    exit_id: str | None = None
    door: str | None = None
    """Any label for a door that is not on the map. With neither, the door at hand."""
    character_id: str
    treasure_id: str | None = None
    """A locked chest, in place of a door."""
    edge: Edge | None = None
    """Referee only: roll twice, and keep the better or the worse."""
    dc: int | None = None
    """Referee only: the lock's target, in place of any that the map gives it."""


class PickUpLightInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """Whose light the referee means, where two parties use its id."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    light_id: str
    character_id: str
    """Who is to hold it."""


class PlacePartyInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    area_id: str | None = None
    """By default, the start. Without a map: any label, to split the party, or none to rejoin it."""
    character_ids: list[str] | None = None
    """
    By default the party, less those who are down or dead and, if any are inside, those
    outside.
    """
    level: int | None = None
    """Without a map: the level of the dungeon that they are then on."""


class Problem(BaseModel):
    """Why a call was turned down. Nothing has changed, unless the status is 500 or 503."""

    type: str
    """The code as a URI."""
    title: str
    status: int
    """The HTTP status that REST answers with."""
    code: ProblemCode
    """What to branch on: a `ProblemCode`, or one added since."""
    detail: str
    """The cause and what to do, for a person. Plain text."""
    errors: list[FieldError]
    """The fields at fault, if any."""
    retry_after: int | None
    """Seconds to wait, where waiting will help."""
    overrulable: bool
    """The referee may repeat the command with `overrule`."""
    waivable: list[str]
    """The code of each rule that `overrule` would waive."""
    roll: NeededRoll | None
    """With `rollNeeded`, the roll to make."""
    remedy: str | None
    """The operation that would help, if this token may call it."""


class PryInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    edge: Edge | None = None
    """Referee only: roll twice, and keep the better or the worse."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    character_id: str
    item_id: str | None = None
    """Taken, on a success. Leave it out for something that is not on the map."""


class PursuitRules(BaseModel):
    no_evasion_feet: int
    """A party that alone is surprised cannot flee from this close."""
    escape_feet: int
    """The chase ends when the gap is more than this."""
    follow: Check
    """Whether pursuers go on past an obstacle."""
    food: Lures
    treasure: Lures
    food_supplies: list[str]
    lure_coins: int
    """How many coins are dropped unless the party says."""


class PutDownBodyInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    character_id: str
    """The bearer."""


class ReactionRules(BaseModel):
    roll: Lookup
    on_meeting: bool
    """False: rolled only when the party stands, by smart creatures facing a superior force."""
    attack: str
    """The reaction of creatures that do not roll."""


class ReadAloudInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    area_id: str | None = None
    """An id or a label, as when they look in from the doorway. By default, where they are."""
    character_ids: list[str] | None = None
    """Any of the group, where the party is split. By default those in the area, or next to it."""


class RedoInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""


class RefuelLightInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """Whose light the referee means, where two parties use its id."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    light_id: str


class ReleaseDoorInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    exit_id: str | None = None
    door: str | None = None
    """Any label for a door that is not on the map. With neither, the door at hand."""
    character_id: str


class RelightLightInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """Whose light the referee means, where two parties use its id."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    light_id: str


class RemoveAreaInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    area_id: str
    """Its id, label, title or name."""


class RemoveCharacterInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    character_id: str


class RemoveExitInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    exit_id: str


class RemoveSpikeInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    exit_id: str | None = None
    door: str | None = None
    """Any label for a door that is not on the map. With neither, the door at hand."""
    character_id: str


class RemoveTableInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    table_id: str


class RestInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    turns: float | None = None
    """By default, what is owed. Otherwise one Turn or, where no count is kept, `rest.turns`."""
    character_ids: list[str] | None = None


class RestockInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    area_ids: list[str] | None = None
    """By default, each that once held creatures and now holds nobody."""
    level: int | None = None
    """Only the emptied areas of this level."""
    chance: ChanceSpec | None = None
    """For each area. By default, it is certain."""
    table_id: str | None = None
    """By default, each area's encounter table."""
    coins: int | str | None = None
    """The newcomers' treasure, rolled for each area that gets any."""


class ResumeInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""


class RevealInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    area_id: str | None = None
    exit_id: str | None = None
    treasure_id: str | None = None
    """With `areaId`: only this treasure in it."""
    trap_id: str | None = None
    """Also this trap of the area, the exit or the treasure."""


class RollInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    edge: Edge | None = None
    """Referee only: roll twice, and keep the better or the worse."""
    dice: str
    """Such as `2d6+1`, `d%`, `d66` or `4d6kh3`."""
    character_id: str | None = None
    secret: bool = False


class RollTableInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    table_id: str | None = None
    """By default, the encounter table where the party is."""
    character_ids: list[str] | None = None
    """Any of the group that it is for, where the party is split."""
    secret: bool = True


class RollsUnused(BaseModel):
    """For the referee: faces that were supplied and that nothing called for."""

    type: Literal["rolls.unused"]
    rolls: list[UnusedRoll]
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class RoundEnded(BaseModel):
    """Everyone has had a turn, or the referee has ended the round."""

    type: Literal["round.ended"]
    round: int
    """The turn order's or, where there is none, the encounter's."""
    encounters: list[RoundFought]
    """Those in which a round has ended."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class RouteAdvanced(BaseModel):
    """A party on a route has reached its next area."""

    type: Literal["route.advanced"]
    area_id: str
    coins: int
    finished: bool
    items: list[SeenItem]
    """The first 100."""
    supplies: dict[str, int]
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class RulesetList(BaseModel):
    """The rulesets that ship with Linkboy."""

    rulesets: list[RulesetSummary]


class RunInput(BaseModel):
    """An `edge` is the party's, on the pursuers' roll to follow and on those of any trap."""

    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    edge: Edge | None = None
    """Referee only: roll twice, and keep the better or the worse."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    character_ids: list[str] | None = None
    """Any of those concerned, where the party is split."""
    exit_id: str | None = None
    area_id: str | None = None
    """An area that the party knows a way to. The referee may name any, by its id or its label."""
    feet: int | None = None
    """A distance that the map does not show. With `areaId`, the length of a new way."""
    obstacle: Obstacle | None = None
    """What they put behind them at the end. By default, the exit's door."""


class SearchContainerInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    edge: Edge | None = None
    """Referee only: roll twice, and keep the better or the worse."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    hidden: bool | None = None
    """Referee only: whether something that the map does not show is hidden there."""
    dc: int | None = None
    """Referee only: the target for whatever has no `dc` of its own."""
    character_id: str
    treasure_id: str | None = None
    """Leave it out for a container that is not on the map."""


class SearchInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    edge: Edge | None = None
    """Referee only: roll twice, and keep the better or the worse."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    hidden: bool | None = None
    """Referee only: whether something that the map does not show is hidden there."""
    dc: int | None = None
    """Referee only: the target for whatever has no `dc` of its own."""
    character_ids: list[str]
    feet: int
    """The length of wall, in all. Each searcher takes sections of their own."""
    direction: Direction | None = None
    """Which wall. By default, any."""


class SearchRules(BaseModel):
    check: Check
    wall_feet: int
    """The wall that one character covers in a Turn."""
    area_turns: int
    container_turns: int
    one_try: bool
    """Each character may search each place only once."""
    notice: Check | None
    """Sensing a secret door in passing."""
    noticers: list[str] | None
    """The species that can. Null: anyone."""


class SeenTrap(BaseModel):
    """A trap as a party last knew it."""

    id: str
    """The party's own, as `disarmTrap` takes it."""
    party_id: str
    name: str
    state: TrapState
    place: TrapPlace
    treasure_id: str | None


class SendPartyInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party to send. It must be given, so that the players are never sent by mistake."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    route: list[str]
    """The areas that it visits, each next to the one before. Empty: it stops."""
    linger_turns: float = 1
    """How long it stays in each."""


class SetDangerInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    danger: Danger | None = None
    """For the session. A level's own is set with `editLevel`, and an area's with `editArea`."""
    overland: bool | None = None
    """Where the ruleset checks by rounds: hours take their place."""
    mythic: bool | None = None
    """Whether the dungeon is a mythic underworld."""


class SetTableInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    table: TableSpec
    """One with no id is always a new table."""
    for_encounters: bool = False
    """Make it the session's encounter table."""


class ShareMapInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    to_party_id: str | None = None
    """The party that gets a copy. By default, the only other one that is in the same area."""


class ShutDoorInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    exit_id: str | None = None
    door: str | None = None
    """Any label for a door that is not on the map. With neither, the door at hand."""
    character_id: str


class SituationRollInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    edge: Edge | None = None
    """Referee only: roll twice, and keep the better or the worse."""
    situation: str | None = None
    """One of the ruleset's `situations`. By default, the target of its `situationRoll`."""
    difficulty: int = 0
    character_id: str | None = None
    secret: bool = False


class SkipTurnInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    character_id: str


class SneakInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    edge: Edge | None = None
    """Referee only: roll twice, and keep the better or the worse."""
    dc: int | None = None
    """Referee only: the target, in place of the ruleset's."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    character_id: str


class SpikeDoorInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    meanwhile: bool | None = None
    """
    Start when these characters were last free, alongside the party's last action.

    By default, true for a token that plays named characters, and for joining a walk or a rest.
    """
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    exit_id: str | None = None
    door: str | None = None
    """Any label for a door that is not on the map. With neither, the door at hand."""
    character_id: str
    position: Position | None = None
    """By default, as the door stands; a door that the game has not met is taken to be open."""


class SplitAreaInput(BaseModel):
    """All that is not named stays in the old part."""

    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    area_id: str
    """Its id, label, title or name."""
    cut: list[PointSpec] | None = None
    """A stroke across its floor. The new part is the one without its place, or the smaller."""
    part: NewPart | None = None
    exit_ids: list[str] | None = None
    """Those that then lead from the new part. By default, those on its side of the cut."""
    character_ids: list[str] | None = None
    creatures: list[str] = []
    """By their names."""
    trap_ids: list[str] = []
    treasure_ids: list[str] = []
    """Their secret compartments go with them."""


class StandInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    character_ids: list[str] | None = None
    """Any of those concerned, where the party is split."""
    force: Force = "equal"
    """How the party looks to the creatures."""
    parley: bool = False
    """The party's conduct earns a reaction roll, whatever else."""
    modifier: int = 0
    """To the reaction roll."""


class StartEncounterInput(BaseModel):
    """An `edge` is the party's, on each side's roll for surprise."""

    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    edge: Edge | None = None
    """Referee only: roll twice, and keep the better or the worse."""
    exit_id: str | None = None
    door: str | None = None
    """Any label for a door that is not on the map. With neither, the door at hand."""
    character_ids: list[str] | None = None
    """Any of those concerned, where the party is split."""
    creatures: list[CreatureSpec] | None = None
    """By default the pending ones, this area's, those beyond an open door, or from the table."""
    through_door: bool | None = None
    """By default, true for an area's creatures when the party has just come by a door."""
    alerted: bool | None = None
    """The creatures know the party is coming. By default, if forcing the door failed at first."""
    warned: bool | None = None
    """The party has heard, sensed or smelled them. By default, as the door remembers."""
    long_straight: bool | None = None
    """In a long straight tunnel. By default, as the area says."""
    max_feet: int | None = None
    """The most that obstacles allow the distance to be."""


class StartTimerInput(BaseModel):
    """With no length it is endless."""

    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    seconds: float | None = None
    """Referee only: how long it takes."""
    turns: float | None = None
    """The same, in Turns."""
    rounds: int | None = None
    """The same, in rounds."""
    days: float | None = None
    """The same, in days."""
    timer_id: str | None = None
    """By default, made from the name. A secret timer's begins with `secret-`."""
    name: str
    kind: TimerKind = "spell"
    character_id: str | None = None
    """Who it is on."""
    secret: bool = False
    repeats: bool = False
    light_feet: int | None = None
    """It sheds light this far, carried by the character, until it ends."""
    infravision: bool = False
    """It lets the character see in the dark. By default it then lasts as the ruleset's spell."""


class StockAreaInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    area_id: str
    """Its id, label, title or name."""
    creatures: Annotated[list[CreatureSpec], Field(validate_default=True)] = []
    table_id: str | None = None
    """Also add the creatures that this table gives."""
    traps: Annotated[list[TrapSpec], Field(validate_default=True)] = []
    treasure: Annotated[list[TreasureSpec], Field(validate_default=True)] = []


class SurpriseRules(BaseModel):
    party: Check | None
    creatures: Check | None
    door_shields_party: bool
    """A party that comes through a door is never surprised."""
    warning_shields_party: bool
    """Nor by creatures that it has heard, sensed or smelled."""
    party_light_shows: bool
    """A party with a light surprises only through a door."""
    creature_light_shows: bool
    dark_surprises: bool
    """A party that cannot see is always surprised."""
    drop: Check | None
    """Whether a surprised character drops something held."""
    creatures_drop: bool


class TableList(BaseModel):
    """A session's random tables."""

    tables: list[TableSpec]


class TableSetting(BaseModel):
    table: TableSpec
    """One with no id is always a new table."""
    for_encounters: bool = False
    """Make it the session's encounter table."""


class Target(BaseModel):
    """What an action is done to."""

    kind: TargetKind
    id: str | None
    """As this token's commands name it. Null for what has none."""
    name: str
    """As in the middle of a sentence: `the north door`."""


class Trap(BaseModel):
    id: str
    name: str
    damage: str | None
    poison: bool
    resets: bool
    armed: bool
    notes: str
    dc: int | None
    spent: TrapState | None
    """Once sprung or disarmed in play."""
    labelled: bool
    """Its id was given, and so players see that id."""


class TrapChanged(BaseModel):
    """A trap is not as the party last knew it."""

    type: Literal["trap.changed"]
    trap_id: str
    name: str
    state: TrapState | None
    """Null if it is gone."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class TrapFound(BaseModel):
    """A party knows of a trap."""

    type: Literal["trap.found"]
    trap_id: str
    name: str
    state: TrapState
    place: TrapPlace
    area_id: str | None
    """Null unless it is in an area, or on a treasure there."""
    exit_id: str | None
    treasure_id: str | None
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class Treasure(BaseModel):
    """A pile, a chest or a secret compartment, as the referee knows it."""

    id: str
    name: str
    coins: int
    items: list[Item]
    closed: bool
    hidden: bool
    inside: str | None
    trap: Trap | None
    notes: str
    provisional: bool
    """It is hidden, and its id may change when it or a namesake comes to light."""
    supplies: dict[str, int]
    locked: bool
    key: str | None
    dc: int | None


class WanderingRules(BaseModel):
    enabled: bool
    ask: bool
    """False: an encounter starts without waiting for the referee."""
    check: Check
    every_turns: int | None
    checks_by_danger: ByDanger | None = None
    """How many checks come in every `everyTurns`. Null: one, whatever the danger."""
    every_rounds: ByDanger | None
    """Overland, these are hours."""
    danger: Danger
    """How dangerous a new session is. As a house rule mid-game, it sets the session's."""
    on_pass_time: bool
    """Whether each `passTime` brings a check of its own."""
    hazard: HazardDie | None
    """A die rolled in place of the check."""
    table: TableSpec
    """Used where the referee has given none."""


class WebhookFailure(BaseModel):
    """A message that was not delivered."""

    fault: WebhookFault
    status: int | None
    """The HTTP status, if the receiver answered."""
    detail: str
    """A sentence for the referee."""
    failed_at: AwareDatetime


class WebhookInfo(BaseModel):
    """What a webhook is for, and how it stands."""

    id: str
    token_id: str
    """It hears what this token hears, and ends with it."""
    host: str
    """Of its address. The rest can be a secret, and is not shown."""
    format: WebhookFormat
    event_types: list[str] | None
    """Null is every type."""
    created_at: AwareDatetime
    state: WebhookState
    sent_up_to: int
    """It has nothing left to send up to this version of the log."""
    missed_up_to: int | None
    """The last version that was trimmed from the log before it was read."""
    last_sent_at: AwareDatetime | None
    failures: int
    """Tries that have failed in a row."""
    last_failure: WebhookFailure | None
    next_try_at: AwareDatetime | None
    """Null unless it is waiting for a time."""


class WebhookList(BaseModel):
    """A session's webhooks, oldest first, without their secrets and addresses."""

    webhooks: list[WebhookInfo]


class Action(BaseModel):
    procedure: str
    label: str
    """All of it in one line. It names the group, if there is another."""
    verb: str
    """What its button says, under its group's and target's names."""
    topic: Topic
    target: Target | None
    group: ActionGroup | None
    """Null if it is the whole table's or party's."""
    warning: str | None
    """To show with the verb: it would spring a known trap."""
    input: dict[str, Any]
    """Ready to send to the procedure."""
    seconds: float | None
    """Null for a way that the party has not yet measured."""
    spends: Literal["action", "movement"] | str | None
    """In turn order: its cost from the round's budget."""
    odds: list[Odds]
    party_id: str | None
    """Whose it is. Null if it is the whole table's."""
    character_ids: list[str]
    """Its whole group, of whom some may act. Empty if it is no one group's."""


class AddCharacterInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    character: CharacterSpec


class AddExitInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    exit: ExitSpec


class AddedWebhook(BaseModel):
    """A new webhook, with the secret that no list shows."""

    id: str
    token_id: str
    """It hears what this token hears, and ends with it."""
    host: str
    """Of its address. The rest can be a secret, and is not shown."""
    format: WebhookFormat
    event_types: list[str] | None
    """Null is every type."""
    created_at: AwareDatetime
    state: WebhookState
    sent_up_to: int
    """It has nothing left to send up to this version of the log."""
    missed_up_to: int | None
    """The last version that was trimmed from the log before it was read."""
    last_sent_at: AwareDatetime | None
    failures: int
    """Tries that have failed in a row."""
    last_failure: WebhookFailure | None
    next_try_at: AwareDatetime | None
    """Null unless it is waiting for a time."""
    secret: str
    """For the receiver, to verify each message's signature."""


class AreaEdit(BaseModel):
    """What is left out stays as it is. A list replaces the old one; null clears a field."""

    area_id: str
    """Its id, label, title or name."""
    name: str | None = None
    label: str | None = None
    title: str | None = None
    kind: AreaKind | None = None
    description: str | None = None
    boxed_text: str | None = None
    notes: str | None = None
    level: int | None = None
    length_feet: int | None = None
    width_feet: int | None = None
    long_straight: bool | None = None
    lit: bool | None = None
    dim: bool | None = None
    """With `lit`: its light is only dim."""
    danger: Danger | None = None
    wandering: WanderingSpec | None = None
    """Replaces its own rate and chance of checks."""
    table_id: str | None = None
    creatures: list[CreatureSpec] | None = None
    traps: list[TrapSpec] | None = None
    treasure: list[TreasureSpec] | None = None
    at: PointSpec | None = None
    shapes: list[ShapeSpec] | None = None
    outlines: list[OutlineSpec] | None = None
    water: list[ShapeSpec] | None = None
    columns: list[PointSpec] | None = None


class AreaSecrets(BaseModel):
    notes: str
    danger: Danger | None
    wandering: Wandering | None
    table_id: str | None
    long_straight: bool
    creatures: list[Creature]
    traps: list[Trap]
    treasure: list[Treasure]
    mapped_by: list[str]
    """Party ids."""
    label: str | None
    """Its number in the key."""
    title: str | None
    """Its heading in the key."""
    boxed_text: str


class AreaSpec(BaseModel):
    """A room, a corridor or any other place where characters can be."""

    id: str | None = None
    """Players see it. By default, one is made that tells them nothing."""
    name: str = "Area"
    """What players read."""
    label: str | None = None
    """Its number in the key. For the referee only."""
    title: str | None = None
    """Its heading in the key. For the referee only."""
    kind: AreaKind = "room"
    description: str = ""
    """Read to those who see the area."""
    boxed_text: str = ""
    """For the referee only, until `readAloud`."""
    notes: str = ""
    """For the referee only."""
    level: int = 1
    length_feet: int | None = None
    width_feet: int | None = None
    long_straight: bool = False
    """A tunnel in which a light shows from far off."""
    lit: bool = False
    """It has light of its own, for all who are in it."""
    dim: bool = False
    """With `lit`: that light is only dim."""
    danger: Danger | None = None
    """By default, its level's or the session's."""
    wandering: WanderingSpec | None = None
    """Its own rate and chance of checks."""
    table_id: str | None = None
    """Its own encounter table."""
    creatures: Annotated[list[CreatureSpec], Field(validate_default=True)] = []
    traps: Annotated[list[TrapSpec], Field(validate_default=True)] = []
    """Passed by everyone who enters."""
    treasure: Annotated[list[TreasureSpec], Field(validate_default=True)] = []
    at: PointSpec | None = None
    """Its place on the level. By default, the middle of its floor."""
    shapes: Annotated[list[ShapeSpec], Field(validate_default=True)] = []
    """Its floor, as rectangles and ellipses."""
    outlines: Annotated[list[OutlineSpec], Field(validate_default=True)] = []
    """Its floor, as polygons."""
    water: Annotated[list[ShapeSpec], Field(validate_default=True)] = []
    columns: Annotated[list[PointSpec], Field(validate_default=True)] = []


class AreaSplit(BaseModel):
    """All that is not named stays in the old part."""

    area_id: str
    """Its id, label, title or name."""
    cut: list[PointSpec] | None = None
    """A stroke across its floor. The new part is the one without its place, or the smaller."""
    part: NewPart | None = None
    exit_ids: list[str] | None = None
    """Those that then lead from the new part. By default, those on its side of the cut."""
    character_ids: list[str] | None = None
    creatures: list[str] = []
    """By their names."""
    trap_ids: list[str] = []
    treasure_ids: list[str] = []
    """Their secret compartments go with them."""


class AreaStocking(BaseModel):
    area_id: str
    """Its id, label, title or name."""
    creatures: Annotated[list[CreatureSpec], Field(validate_default=True)] = []
    table_id: str | None = None
    """Also add the creatures that this table gives."""
    traps: Annotated[list[TrapSpec], Field(validate_default=True)] = []
    treasure: Annotated[list[TreasureSpec], Field(validate_default=True)] = []


class AreaView(BaseModel):
    """An area that was only groped through in the dark has no size, floor or description."""

    id: str
    name: str
    level: int
    kind: AreaKind | None
    description: str
    lit: bool
    dim: bool
    length_feet: int | None
    width_feet: int | None
    at: Point | None
    shapes: list[Shape]
    outlines: list[Outline]
    water: list[Shape]
    columns: list[Point]
    treasure: list[SeenTreasure]
    traces: list[str]
    traps: list[SeenTrap]
    """Those that the party knows of. For the referee, each party's."""
    referee: AreaSecrets | None


class AreasRestocked(BaseModel):
    """For the referee: creatures have moved in."""

    type: Literal["areas.restocked"]
    stocked: list[Newcomers]
    tried: int
    """How many areas had the chance."""
    text: str
    """A sentence fit for a chat log. Plain text."""
    at: float
    """Game seconds."""
    audience: Audience
    """The referee hears every event."""
    party_id: str | None
    """The party that it concerns."""
    group: GroupTold | None
    """The group that it concerns. Null if that is the whole party."""


class Attempt(BaseModel):
    needs_skill: str | None = None
    """Only those who have this skill, or one that stands in for it, may try."""
    tools: list[str] = []
    """One whose supplies are counted needs any one of these, in any spelling. It is kept."""
    turns: float = 0
    retry: Retry = "always"
    """`whenBetter`: once the character's skill or ability has risen."""
    check: Check


class DangerRules(BaseModel):
    roll: Check
    stealth: str = "dex"
    """The ability or skill for hiding and sneaking."""
    prying: str = "str"
    darkness: str | None = None
    """The ability rolled at each round's end in the dark."""
    conditions: Lookup | None = None
    """What failing that roll brings."""


class DungeonSpec(BaseModel):
    """A map, with its encounter tables. It may be tables alone."""

    name: str = "Dungeon"
    notes: str = ""
    """For the referee only."""
    start: str | None = None
    """Where characters begin. By default, the first area."""
    mythic: bool = False
    """A mythic underworld: all its creatures see in the dark, and carry no light."""
    areas: Annotated[list[AreaSpec], Field(validate_default=True)] = []
    exits: Annotated[list[ExitSpec], Field(validate_default=True)] = []
    levels: Annotated[list[LevelSpec], Field(validate_default=True)] = []
    tables: Annotated[list[TableSpec], Field(validate_default=True)] = []
    table_id: str | None = None
    """The encounter table wherever no area or level has its own."""


class EditAreaInput(BaseModel):
    """What is left out stays as it is. A list replaces the old one; null clears a field."""

    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    area_id: str
    """Its id, label, title or name."""
    name: str | None = None
    label: str | None = None
    title: str | None = None
    kind: AreaKind | None = None
    description: str | None = None
    boxed_text: str | None = None
    notes: str | None = None
    level: int | None = None
    length_feet: int | None = None
    width_feet: int | None = None
    long_straight: bool | None = None
    lit: bool | None = None
    dim: bool | None = None
    """With `lit`: its light is only dim."""
    danger: Danger | None = None
    wandering: WanderingSpec | None = None
    """Replaces its own rate and chance of checks."""
    table_id: str | None = None
    creatures: list[CreatureSpec] | None = None
    traps: list[TrapSpec] | None = None
    treasure: list[TreasureSpec] | None = None
    at: PointSpec | None = None
    shapes: list[ShapeSpec] | None = None
    outlines: list[OutlineSpec] | None = None
    water: list[ShapeSpec] | None = None
    columns: list[PointSpec] | None = None


class EncounterSecrets(BaseModel):
    """The referee's side of an encounter."""

    stage: Stage
    party_id: str
    character_ids: list[str]
    creatures: list[MetCreature]
    activity: str | None
    reaction: str | None
    gap_feet: float
    round: int


class ExitAddition(BaseModel):
    exit: ExitSpec


class ExitSecrets(BaseModel):
    notes: str
    traps: list[Trap]
    key: str | None
    held_by: str | None
    found_by: list[str]
    """Party ids."""
    sticks: bool
    """Its door is stuck whenever it is shut."""
    bar_side: str | None
    dc: int | None
    walls: list[Wall]


class ExitView(BaseModel):
    id: str
    between: list[str]
    """Two areas, or only the near one while the other is not mapped."""
    kind: ExitKind
    direction: Direction | None
    """As seen from the first area."""
    back_direction: Direction | None
    """As seen from the second."""
    feet: int | None
    width_feet: int | None
    at: Point | None
    door: SeenDoor | None
    """For a party, as it last saw it."""
    name: str | None
    traps: list[SeenTrap]
    """Those that the party knows of. For the referee, each party's."""
    referee: ExitSecrets | None


class FightRules(BaseModel):
    surprise_rounds: int | None = None
    """How long surprise lasts. Null: as long as the encounter."""
    morale: Annotated[MoraleRules, Field(validate_default=True)] = cast(
        "MoraleRules",
        {"dice": "2d6", "usualScore": 7, "neverFights": None, "neverTests": None, "passes": None},
    )
    loyalty: Annotated[LoyaltyRules, Field(validate_default=True)] = cast(
        "LoyaltyRules", {"dice": "2d6", "usualScore": 7, "byEmployer": None}
    )
    bearer_divisor: int = 2
    """Carrying a body divides Movement by this."""


class MapChanges(BaseModel):
    """What is new on a map. Lay it over the map in hand, matching areas and exits by id."""

    version: int
    """The session's."""
    whole: bool
    """This is all of the map, and replaces the one in hand."""
    areas: list[AreaView]
    """Those that are new or changed, each complete."""
    exits: list[ExitView]
    """Those that are new or changed, each complete."""
    removed_area_ids: list[str]
    removed_exit_ids: list[str]
    name: str | None
    """Null if unchanged, or not for this token."""
    notes: str | None
    """Null if unchanged, or not for this token."""
    doors: list[LabelledDoor] | None
    """All of them. Null if unchanged."""
    levels: list[Level] | None
    """All of them. Null if unchanged."""
    traps: list[SeenTrap] | None
    """All the loose ones. Null if unchanged."""
    pictures: list[PictureView] | None
    """All of them. Null if unchanged."""


class MapView(BaseModel):
    name: str | None
    """The referee's only."""
    notes: str | None
    """The referee's only."""
    areas: list[AreaView]
    exits: list[ExitView]
    doors: list[LabelledDoor]
    levels: list[Level]
    """For the referee: those with anything of their own."""
    traps: list[SeenTrap]
    """Known traps that are in no area and on no exit."""
    pictures: list[PictureView]
    """For a party, cropped to the floors that it has mapped."""
    version: int
    """The session's, when this was read."""


class PartialAttempt(BaseModel):
    needs_skill: str | None = None
    """Only those who have this skill, or one that stands in for it, may try."""
    tools: list[str] | None = None
    """One whose supplies are counted needs any one of these, in any spelling. It is kept."""
    turns: float | None = None
    retry: Retry | None = None
    """`whenBetter`: once the character's skill or ability has risen."""
    check: PartialCheck | None = None


class PartialDangerRules(BaseModel):
    roll: PartialCheck | None = None
    stealth: str | None = None
    """The ability or skill for hiding and sneaking."""
    prying: str | None = None
    darkness: str | None = None
    """The ability rolled at each round's end in the dark."""
    conditions: PartialLookup | None = None
    """What failing that roll brings."""


class PartialFightRules(BaseModel):
    surprise_rounds: int | None = None
    """How long surprise lasts. Null: as long as the encounter."""
    morale: PartialMoraleRules | None = None
    loyalty: PartialLoyaltyRules | None = None
    bearer_divisor: int | None = None
    """Carrying a body divides Movement by this."""


class PartialHazardBand(BaseModel):
    up_to: int | None = None
    gives: Hazard | None = None
    text: str | None = None
    """Told to the referee in place of the usual words."""
    table: PartialTableSpec | None = None
    """Rolled on as well. For an `encounter`, it gives the creatures."""
    table_id: str | None = None
    """The same, with one of the session's tables."""
    foretells: bool | None = None
    """The party's next wanderers are drawn now, so that the referee can give a sign of them."""


class PartialHazardDie(BaseModel):
    dice: str | None = None
    bands: list[PartialHazardBand] | None = None


class PartialLockRules(BaseModel):
    picking: PartialTerms | None = None
    """For the roll `doors.pick`, at a door or a chest."""
    forcing: PartialTerms | None = None
    """For the roll `doors.force`, at a locked chest."""


class PartialTrapRules(BaseModel):
    check: PartialCheck | None = None
    """Whether a trap springs. Null: unless the character passes a Danger Roll."""
    ability: str | None = None
    """For that Danger Roll."""
    spring_in_dark: bool | None = None
    save_dice: str | None = None
    poison_save: int | None = None
    """For a character who was given none."""
    save: PartialCheck | None = None
    """Rolled in place of that usual save against poison."""
    step_round: StepRound | None = None
    """When those who know of a trap pass it with no roll. `walking`: but not in flight."""
    notice: PartialCheck | None = None
    """Noticing a trap before passing it, without searching. Null: nobody does."""
    find: PartialAttempt | None = None
    find_on_treasure: PartialAttempt | None = None
    """Null: as `find`."""
    disarm: PartialAttempt | None = None
    disarm_on_treasure: PartialAttempt | None = None
    """Null: as `disarm`."""


class PartialWanderingRules(BaseModel):
    enabled: bool | None = None
    ask: bool | None = None
    """False: an encounter starts without waiting for the referee."""
    check: PartialCheck | None = None
    every_turns: int | None = None
    checks_by_danger: PartialByDanger | None = None
    """How many checks come in every `everyTurns`. Null: one, whatever the danger."""
    every_rounds: PartialByDanger | None = None
    """Overland, these are hours."""
    danger: Danger | None = None
    """How dangerous a new session is. As a house rule mid-game, it sets the session's."""
    on_pass_time: bool | None = None
    """Whether each `passTime` brings a check of its own."""
    hazard: PartialHazardDie | None = None
    """A die rolled in place of the check."""
    table: PartialTableSpec | None = None
    """Used where the referee has given none."""


class RefereeView(BaseModel):
    """What only the referee knows."""

    encounters: list[EncounterSecrets]
    """Pending ones included."""
    next_check_at: float | None
    """Game seconds. Null where checks go by rounds."""
    rounds_to_check: int | None
    """1 is at this round's end. Hours, overland."""
    danger: Danger
    overland: bool
    undo_steps: int
    redo_steps: int


class RefusedAction(BaseModel):
    """An action that the rules refuse just now. Its cost and odds are those if it is overruled."""

    procedure: str
    label: str
    """All of it in one line. It names the group, if there is another."""
    verb: str
    """What its button says, under its group's and target's names."""
    topic: Topic
    target: Target | None
    group: ActionGroup | None
    """Null if it is the whole table's or party's."""
    warning: str | None
    """To show with the verb: it would spring a known trap."""
    input: dict[str, Any]
    """Ready to send to the procedure."""
    seconds: float | None
    """Null for a way that the party has not yet measured."""
    spends: Literal["action", "movement"] | str | None
    """In turn order: its cost from the round's budget."""
    odds: list[Odds]
    party_id: str | None
    """Whose it is. Null if it is the whole table's."""
    character_ids: list[str]
    """Its whole group, of whom some may act. Empty if it is no one group's."""
    code: str
    """As in the problem that sending it would give."""
    detail: str
    """Why, in a sentence for a person."""
    overrulable: bool
    """The referee may send it with `overrule`."""
    remedy: str | None
    """The procedure that would help."""


class RulesetExtension(BaseModel):
    """A ruleset of your own, as what differs from one of ours. It merges as house rules do."""

    extends: str
    """The id of one of ours."""
    format: Literal[1] | None = None
    id: str | None = None
    name: str | None = None
    credit: str | None = None
    situations: dict[str, int] | None = None
    """Named targets, which checks can share and the referee can call for."""
    situation_roll: PartialCheck | None = None
    """How a situation that the referee calls for is rolled. Its target is the default."""
    scores: PartialScoreRules | None = None
    clock: PartialClockRules | None = None
    movement: PartialMovementRules | None = None
    rest: PartialRestRules | None = None
    food: PartialFoodRules | None = None
    light: PartialLightRules | None = None
    doors: PartialDoorRules | None = None
    locks: PartialLockRules | None = None
    search: PartialSearchRules | None = None
    loading: PartialLoadingRules | None = None
    traps: PartialTrapRules | None = None
    rounds: PartialRoundRules | None = None
    """Null: no turn order."""
    danger: PartialDangerRules | None = None
    """Null: no Danger Rolls."""
    wandering: PartialWanderingRules | None = None
    surprise: PartialSurpriseRules | None = None
    distance: PartialDistanceRules | None = None
    activity: PartialLookup | None = None
    reaction: PartialReactionRules | None = None
    fights: PartialFightRules | None = None
    pursuit: PartialPursuitRules | None = None


class SessionView(BaseModel):
    """A game at one moment, without its map."""

    id: str
    version: int
    name: str
    ruleset: str
    server_time: AwareDatetime
    you: You
    clock: ClockView
    round: RoundView | None
    parties: list[PartyView]
    groups: list[GroupView]
    characters: list[CharacterView]
    lights: list[LightView]
    timers: list[TimerView]
    encounter: EncounterView | None
    """That of the token's own group. If it has several, the first."""
    encounters: list[EncounterView]
    """Those of every group that the token plays or watches."""
    referee: RefereeView | None


class TrapRules(BaseModel):
    check: Check | None
    """Whether a trap springs. Null: unless the character passes a Danger Roll."""
    ability: str
    """For that Danger Roll."""
    spring_in_dark: bool
    save_dice: str
    poison_save: int
    """For a character who was given none."""
    save: Check | None = None
    """Rolled in place of that usual save against poison."""
    step_round: StepRound = "never"
    """When those who know of a trap pass it with no roll. `walking`: but not in flight."""
    notice: Check | None = None
    """Noticing a trap before passing it, without searching. Null: nobody does."""
    find: Annotated[Attempt, Field(validate_default=True)] = cast(
        "Attempt",
        {
            "needsSkill": None,
            "tools": [],
            "turns": 1.0,
            "retry": "always",
            "check": {
                "ability": None,
                "abilityDifficulty": None,
                "alwaysFails": [],
                "alwaysPasses": [],
                "avoids": False,
                "dice": "1d6",
                "difficulty": {},
                "disadvantageIn": [],
                "hardDice": None,
                "passes": "atMost",
                "passive": None,
                "percentAbove": None,
                "rollUnder": False,
                "skill": None,
                "takesDc": False,
                "target": 1,
                "usualScore": 0,
            },
        },
    )
    find_on_treasure: Attempt | None = None
    """Null: as `find`."""
    disarm: Annotated[Attempt, Field(validate_default=True)] = cast(
        "Attempt",
        {
            "needsSkill": None,
            "tools": [],
            "turns": 1.0,
            "retry": "always",
            "check": {
                "ability": None,
                "abilityDifficulty": None,
                "alwaysFails": [],
                "alwaysPasses": [],
                "avoids": False,
                "dice": "1d6",
                "difficulty": {},
                "disadvantageIn": [],
                "hardDice": None,
                "passes": "atMost",
                "passive": None,
                "percentAbove": None,
                "rollUnder": False,
                "skill": None,
                "takesDc": False,
                "target": 2,
                "usualScore": 0,
            },
        },
    )
    disarm_on_treasure: Attempt | None = None
    """Null: as `disarm`."""


KnownEvent = TypeAliasType(
    "KnownEvent",
    Annotated[
        ActionInterrupted
        | Acted
        | AmountsRolled
        | AreaDescribed
        | AreaEntered
        | ReadOut
        | AreasRestocked
        | BarLifted
        | BodyFound
        | BodyLifted
        | BodyPutDown
        | BodyStripped
        | Aided
        | CharacterChanged
        | ChangedParty
        | Hid
        | CharacterJoined
        | CharacterLeft
        | StatusChanged
        | ChestHeld
        | ChestOpened
        | ChestUnlocked
        | ClockPaused
        | ClockResumed
        | CoinsDropped
        | CoinsGiven
        | CoinsLoaded
        | ConditionGained
        | CreaturesLeft
        | CreaturesPresent
        | DangerSet
        | DiceRolled
        | DisarmFailed
        | DoorBarred
        | DoorForced
        | DoorHeld
        | DoorListened
        | DoorOpened
        | DoorRattled
        | DoorReleased
        | DoorShut
        | DoorSmelled
        | DoorSpiked
        | DoorUnlocked
        | DungeonAdded
        | DungeonEdited
        | DungeonEntered
        | DungeonLeft
        | DungeonOccupied
        | EditsMade
        | EncounterDismissed
        | EncounterEnded
        | EncounterJoined
        | EncountersMerged
        | EncounterPending
        | EncounterStarted
        | FoodEaten
        | FoodMissed
        | GustBlew
        | ItemDropped
        | ItemGiven
        | ItemLeft
        | ItemPried
        | ItemTaken
        | ItemWorn
        | LevelEdited
        | LevelReached
        | LightAdjusted
        | LightDoused
        | LightDropped
        | LightExpired
        | LightKindled
        | LightLow
        | LightRefuelled
        | LightTaken
        | LockPicked
        | LogTrimmed
        | LoyaltyChecked
        | LureDropped
        | MapChanged
        | MapEdited
        | MapShared
        | MoraleChecked
        | NoteWritten
        | OmenDrawn
        | PartyChanged
        | PartyDisbanded
        | PartyLeft
        | PartyMet
        | PartyMoved
        | PartyPlaced
        | PictureChanged
        | PursuitContinued
        | PursuitEnded
        | PursuitStarted
        | ReactionRolled
        | Overruled
        | RestDue
        | RestLifted
        | Rested
        | RollDecided
        | RollJudged
        | RollsUnused
        | RoundEnded
        | RouteAdvanced
        | RulesChanged
        | Searched
        | SecretFound
        | SessionBegan
        | SpikeRemoved
        | SpikeSlipped
        | StepRedone
        | StepUndone
        | SuppliesGiven
        | SuppliesTaken
        | SupplyUsed
        | TableEdited
        | TableRolled
        | ThoughtsDetected
        | TimePassed
        | TimerCancelled
        | TimerChanged
        | TimerExpired
        | TimerStarted
        | TrapAvoided
        | TrapBypassed
        | TrapChanged
        | TrapDisarmed
        | TrapFound
        | TrapTriggered
        | TrapsSearched
        | TreasureLeft
        | TreasureMissed
        | TreasureTaken
        | TurnBegan
        | TurnSkipped
        | WanderingChecked
        | WayMade,
        Field(discriminator="type"),
    ],
)
"""Something that happened. New types may be added: ignore those unknown."""


class ActionsView(BaseModel):
    actions: list[Action]
    """Ready-made commands that the rules allow now."""
    refused: list[RefusedAction]
    """Empty but for the referee."""
    procedures: list[str]
    """All that this token may call, with its own input."""
    version: int
    """The session's, when these were read."""


class AddAreaInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    area: AreaSpec


class AreaAddition(BaseModel):
    area: AreaSpec


class CreatedSession(BaseModel):
    """A new session, as its referee sees it."""

    session: SessionView
    tokens: Tokens


class DungeonAddition(BaseModel):
    """Adds a dungeon's areas, exits, levels, pictures and tables to those that are there."""

    dungeon: DungeonSpec
    level: int | None = None
    """
    What its first level becomes. Areas there that have its labels are filled in, not doubled.

    By default it keeps its own levels if they are free, or else goes below the deepest.
    """


Event = TypeAliasType("Event", KnownEvent | UnknownEvent)


class FilesAdded(BaseModel):
    """What adding files did."""

    version: int
    """The session's version after the command, which is also its place in the log."""
    events: list[Event]
    """What happened, as far as this token may know."""
    session: SessionView
    """The session after the command."""
    warnings: list[str]
    """What could not be carried over, or had to be assumed."""
    format: str
    """What the file was recognised as. Of several: the map, or else the key."""


class HouseRules(BaseModel):
    """A partial ruleset, laid over another."""

    format: Literal[1] | None = None
    id: str | None = None
    name: str | None = None
    credit: str | None = None
    situations: dict[str, int] | None = None
    """Named targets, which checks can share and the referee can call for."""
    situation_roll: PartialCheck | None = None
    """How a situation that the referee calls for is rolled. Its target is the default."""
    scores: PartialScoreRules | None = None
    clock: PartialClockRules | None = None
    movement: PartialMovementRules | None = None
    rest: PartialRestRules | None = None
    food: PartialFoodRules | None = None
    light: PartialLightRules | None = None
    doors: PartialDoorRules | None = None
    locks: PartialLockRules | None = None
    search: PartialSearchRules | None = None
    loading: PartialLoadingRules | None = None
    traps: PartialTrapRules | None = None
    rounds: PartialRoundRules | None = None
    """Null: no turn order."""
    danger: PartialDangerRules | None = None
    """Null: no Danger Rolls."""
    wandering: PartialWanderingRules | None = None
    surprise: PartialSurpriseRules | None = None
    distance: PartialDistanceRules | None = None
    activity: PartialLookup | None = None
    reaction: PartialReactionRules | None = None
    fights: PartialFightRules | None = None
    pursuit: PartialPursuitRules | None = None


class LogEntry(BaseModel):
    """The events of one version that this token may know."""

    version: int
    events: list[Event]
    undone: bool
    """The referee has taken it back, as of when it was read."""


class LogPage(BaseModel):
    """Part of the log, oldest first. Entries with nothing for this token are left out."""

    entries: list[LogEntry]
    next: int | None
    """Pass it as `after` for the next page. Null on the last page."""


class MapEdit(BaseModel):
    """Exactly one of these, with the input of the procedure that has its name."""

    add_area: AreaAddition | None = None
    edit_area: AreaEdit | None = None
    stock_area: AreaStocking | None = None
    remove_area: AreaRemoval | None = None
    split_area: AreaSplit | None = None
    merge_areas: AreaMerger | None = None
    add_exit: ExitAddition | None = None
    edit_exit: ExitEdit | None = None
    remove_exit: ExitRemoval | None = None
    edit_level: LevelEdit | None = None
    set_table: TableSetting | None = None
    remove_table: TableRemoval | None = None
    edit_dungeon: DungeonEdit | None = None
    add_dungeon: DungeonAddition | None = None


class Outcome(BaseModel):
    """What a command did."""

    version: int
    """The session's version after the command, which is also its place in the log."""
    events: list[Event]
    """What happened, as far as this token may know."""
    session: SessionView
    """The session after the command."""


class Ruleset(BaseModel):
    """Every number and policy that the procedures use."""

    format: Literal[1] = 1
    id: str
    name: str
    credit: str = ""
    situations: dict[str, int] = {}
    """Named targets, which checks can share and the referee can call for."""
    situation_roll: Check | None = None
    """How a situation that the referee calls for is rolled. Its target is the default."""
    scores: Annotated[ScoreRules, Field(validate_default=True)] = cast(
        "ScoreRules", {"modifiers": None, "standIns": {}}
    )
    clock: ClockRules
    movement: MovementRules
    rest: RestRules
    food: Annotated[FoodRules, Field(validate_default=True)] = cast(
        "FoodRules", {"daily": False, "automatic": False}
    )
    light: LightRules
    doors: DoorRules
    locks: Annotated[LockRules, Field(validate_default=True)] = cast(
        "LockRules",
        {
            "picking": {"needsSkill": None, "retry": "always", "tools": [], "turns": 0.0},
            "forcing": {"needsSkill": None, "retry": "always", "tools": [], "turns": 1.0},
        },
    )
    search: SearchRules
    loading: LoadingRules
    traps: TrapRules
    rounds: RoundRules | None = None
    """Null: no turn order."""
    danger: DangerRules | None = None
    """Null: no Danger Rolls."""
    wandering: WanderingRules
    surprise: SurpriseRules
    distance: DistanceRules
    activity: Lookup | None = None
    reaction: ReactionRules
    fights: Annotated[FightRules, Field(validate_default=True)] = cast(
        "FightRules",
        {
            "surpriseRounds": None,
            "morale": {
                "dice": "2d6",
                "neverFights": None,
                "neverTests": None,
                "passes": None,
                "usualScore": 7,
            },
            "loyalty": {"byEmployer": None, "dice": "2d6", "usualScore": 7},
            "bearerDivisor": 2,
        },
    )
    pursuit: PursuitRules


class ChangeHouseRulesInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    house_rules: HouseRules
    """A partial ruleset, laid over the rules as they now are."""


class Conversion(BaseModel):
    """Other tools' files in our format."""

    dungeon: DungeonSpec
    """Ready to be a new session's `dungeon`."""
    warnings: list[str]
    """What could not be carried over, or had to be assumed."""
    format: str
    """What the file was recognised as. Of several: the map, or else the key."""
    ruleset: Ruleset | None
    """If a file is a ruleset: whole, and checked."""


class CreateSessionInput(BaseModel):
    name: str = "Delve"
    ruleset: str | Ruleset | RulesetExtension
    """The id of one of ours, or a ruleset of your own: whole, or one that `extends` ours."""
    house_rules: HouseRules | None = None
    """A partial ruleset, laid over `ruleset`."""
    seed: str | None = None
    """Fixes the dice. Anyone who knows it can predict them."""
    danger: Danger | None = None
    """How often wandering checks come. By default, the ruleset's."""
    parties: Annotated[list[PartySpec], Field(validate_default=True)] = []
    """The `player` and `spectator` tokens are for the first."""
    characters: Annotated[list[CharacterSpec], Field(validate_default=True)] = []
    """In marching order."""
    dungeon: DungeonSpec | None = None


class EditMapInput(BaseModel):
    if_version: int | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: str | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: bool = False
    """Referee only: waive any refusal by the rules."""
    rolls: list[SuppliedRoll] | None = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: bool = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""
    edits: list[MapEdit]
    """In order. A later one can name what an earlier one made, by its label or its given id."""


class Entry(BaseModel):
    """One commit's events."""

    version: int
    events: list[Event]


class Export(BaseModel):
    """A whole game, secrets and undo included. It holds no tokens."""

    format: int
    records: dict[str, Any]
    """The game's state. Opaque to clients."""
    log: list[Entry]
