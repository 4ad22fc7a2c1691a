"""Every code that a refusal can have. The reference, OpenAPI and the SDKs' types follow from these.

Clients branch on them, so a released code keeps its spelling and its meaning. Add new ones freely.
"""

from enum import StrEnum
from typing import Self


class Code(StrEnum):
    meaning: str

    def __new__(cls, code: str, meaning: str) -> Self:
        member = str.__new__(cls, code)
        member._value_, member.meaning = code, meaning
        return member

    # The request
    UNAUTHORIZED = "unauthorized", "The token is missing, wrong or revoked."
    KEY_REQUIRED = (
        "keyRequired",
        "Creating, importing and converting need an API key, or a local client.",
    )
    FORBIDDEN = "forbidden", "This token may not ask for that."
    UNKNOWN_SESSION = (
        "unknownSession",
        "There is no such session, or the token is another session's.",
    )
    NOT_FOUND = (
        "notFound",
        "With 404, there is no such path. With 409, the party has not yet found the thing.",
    )
    METHOD_NOT_ALLOWED = (
        "methodNotAllowed",
        "The HTTP method does not suit the path, or the kind of GraphQL operation.",
    )
    MALFORMED_JSON = "malformedJson", "The body is not JSON."
    MALFORMED_REQUEST = "malformedRequest", "The body or the URL is not a GraphQL request."
    UNSUPPORTED_MEDIA_TYPE = "unsupportedMediaType", "A GraphQL request must be `application/json`."
    INVALID_INPUT = (
        "invalidInput",
        "With 422, it is outside the schema. With 409, it contradicts itself or the ruleset.",
    )
    NO_EFFECT = "noEffect", "Something that was given could change nothing. `detail` says why."
    TOO_LARGE = "tooLarge", "The request is past its limit in bytes."
    LIMIT_EXCEEDED = "limitExceeded", "It would take the game past one of its limits."
    RATE_LIMITED = "rateLimited", "There were too many requests, or too many streams are open."
    STALE = "stale", "The session is not at the version that `ifVersion` gives."
    IDEMPOTENCY_KEY_REUSED = (
        "idempotencyKeyReused",
        "That idempotency key was used for a different request.",
    )
    GUESSABLE_KEY = (
        "guessableKey",
        "The idempotency key for a new session or an import is not random enough.",
    )
    STORE_AWAY = (
        "storeAway",
        "The store is away, full or busy, or the service is stopping. Retry with the same key.",
    )
    INTERNAL_ERROR = "internalError", "Linkboy failed, and has logged why under the request's id."

    # Tokens, webhooks, files and formats
    UNKNOWN_TOKEN = "unknownToken", "The session has no token with that id."
    LAST_REFEREE = "lastReferee", "The last referee's token cannot be revoked."
    TOKEN_WITHDRAWN = (
        "tokenWithdrawn",
        "The request is a repeat, and a token that it made has been revoked or replaced.",
    )
    UNKNOWN_WEBHOOK = "unknownWebhook", "The session has no webhook with that id."
    UNKNOWN_EVENT_TYPE = "unknownEventType", "No event has that type."
    ADDRESS_NOT_ALLOWED = (
        "addressNotAllowed",
        "A webhook's address is not a plain URL under a prefix that the operator lists.",
    )
    UNKNOWN_RULESET = "unknownRuleset", "No shipped ruleset has that id."
    UNREADABLE_FILE = (
        "unreadableFile",
        "The file to convert is damaged, or in no format that Linkboy reads.",
    )
    BAD_PICTURE = "badPicture", "It is not a PNG, JPEG or WebP picture, or it is damaged."
    NO_PICTURE = "noPicture", "That level has no picture that this token may see."
    BAD_EXPORT = "badExport", "The file to import is not an export, or is damaged."
    UNKNOWN_FORMAT = "unknownFormat", "The export is in a format that this release does not read."
    NEWER_FORMAT = "newerFormat", "A newer release has stored this session. It is left untouched."

    # Ids. One that is hidden from the token is refused just as a wrong one is.
    UNKNOWN_AREA = "unknownArea", "No area has that id or, for the referee, that label or name."
    AMBIGUOUS_AREA = "ambiguousArea", "Several areas have that label or name. Give the id."
    NO_KNOWN_WAY = "noKnownWay", "The party knows no way from where it is to that area."
    NO_BOXED_TEXT = "noBoxedText", "The area has no boxed text to read out."
    UNKNOWN_CHARACTER = "unknownCharacter", "There is no character with that id."
    UNKNOWN_EXIT = "unknownExit", "There is no exit with that id."
    UNKNOWN_ITEM = (
        "unknownItem",
        "No item with that id is within reach, or carried by that character.",
    )
    UNKNOWN_LIGHT = "unknownLight", "There is no light with that id."
    UNKNOWN_PARTY = "unknownParty", "There is no party with that id."
    UNKNOWN_TABLE = "unknownTable", "There is no table with that id."
    UNKNOWN_TIMER = "unknownTimer", "There is no timer with that id."
    UNKNOWN_TRAP = "unknownTrap", "No one trap with that id is known and within reach."
    UNKNOWN_TREASURE = "unknownTreasure", "There is no treasure with that id in that place."
    ID_TAKEN = "idTaken", "Something of the same kind already has that id."

    # Who acts
    NOT_ACTIVE = "notActive", "The character is down or dead."
    NOT_DOWN = "notDown", "The character is neither down nor dead."
    ALREADY_CARRYING = "alreadyCarrying", "The character already carries a body."
    NOT_CARRYING = "notCarrying", "The character carries no body."
    NO_CHARACTERS = "noCharacters", "There is nobody to do it."
    PARTY_SPLIT = (
        "partySplit",
        "It could mean more than one group. `detail` names them, and `characterIds` says which.",
    )
    NOT_TOGETHER = "notTogether", "Those characters are not of one party and in one place."
    DIFFERENT_PARTIES = (
        "differentParties",
        "Those characters are not all in the party that is meant.",
    )
    NEEDS_PARTY = "needsParty", "The command must say which party. `detail` names the choices."
    UNKNOWN_EMPLOYER = (
        "unknownEmployer",
        "An employer must be a character of the same party who is not a hireling.",
    )
    NOT_A_HIRELING = "notAHireling", "The character has no employer, and no loyalty."
    NOT_CALLER = "notCaller", "The party has a Caller, and this is not the Caller's token."
    NOT_YOUR_TURN = "notYourTurn", "It is not that character's turn."
    NO_ACTIONS_LEFT = "noActionsLeft", "The character has no action or movement left this round."
    REST_REQUIRED = "restRequired", "They must rest first."
    WAITING_FOR_REFEREE = (
        "waitingForReferee",
        "The party cannot spend time until the referee has had a say.",
    )
    NOT_IN_RULESET = (
        "notInRuleset",
        "The ruleset has no such thing, or leaves it to the referee, or nobody has a turn.",
    )

    # Time, dice and tables
    NOT_REALTIME = (
        "notRealtime",
        "The clock moves only by actions, so it cannot be paused or resumed.",
    )
    ALREADY_PAUSED = "alreadyPaused", "The real-time clock is already paused."
    ALREADY_RUNNING = "alreadyRunning", "The real-time clock is already running."
    NOTHING_TO_UNDO = "nothingToUndo", "No earlier command is kept."
    NOTHING_TO_REDO = "nothingToRedo", "Nothing has been undone since the last command."
    BAD_PERIOD = "badPeriod", "A timer that repeats needs a length of a second or more."
    NEEDS_CHARACTER = (
        "needsCharacter",
        "A timer that gives light or infravision needs a character to carry it.",
    )
    ROLL_NEEDED = (
        "rollNeeded",
        "The command has `askForRolls`, and lacks a roll. Repeat it with the faces for `roll`.",
    )
    IMPOSSIBLE_FACE = "impossibleFace", "A face in `rolls` is higher than its die has sides."
    UNKNOWN_SITUATION = "unknownSituation", "The ruleset has no situation of that name."
    BAD_NESTING = (
        "badNesting",
        "Tables would lead to one that is missing, in a circle, or too deep.",
    )

    # Light
    UNKNOWN_LIGHT_KIND = (
        "unknownLightKind",
        "The ruleset has no such kind of light, and no length was given for it.",
    )
    NOT_BURNING = "notBurning", "The light is not burning."
    NOT_DOUSED = "notDoused", "Only a doused light can be relit."
    CANNOT_REFUEL = "cannotRefuel", "That kind of light is not refuelled."
    ALREADY_HELD = "alreadyHeld", "Someone already holds the light."
    NOT_HELD = "notHeld", "Nobody holds the light, or that character does not hold the door."
    OUT_OF_REACH = "outOfReach", "The character is not where the light or the body is."
    NO_LIGHT = "noLight", "The character holds no burning light."
    IN_BRIGHT_LIGHT = "inBrightLight", "Nobody can hide or sneak in bright light."

    # Moving, and the map
    CANNOT_MOVE = "cannotMove", "Someone's Movement is 0, with their load."
    NOT_AT_EXIT = "notAtExit", "The exit does not lead from where they are."
    SECRET_DOOR = "secretDoor", "The party has not found that door. Only the referee is told this."
    NO_MAP = "noMap", "Where they stand is not on the map."
    NO_WAY = "noWay", "No exit joins two areas that follow one another on the route."
    OUTSIDE = "outside", "They are outside the dungeon, and this is done in it."
    NOT_OUTSIDE = "notOutside", "They are already in the dungeon."
    NO_ENTRANCE = "noEntrance", "The party knows of no way into or out of the dungeon there."
    AREA_OCCUPIED = "areaOccupied", "An area cannot be removed while characters are in it."
    NOT_AN_END = "notAnEnd", "A door's `plainFrom` or `barSide` must be one end of its exit."
    SAME_AREA = "sameArea", "An exit joins, and a merger takes, areas that are not the same."
    BAD_CUT = "badCut", "The cut does not divide the area's floor in two."
    DIFFERENT_LEVELS = "differentLevels", "Areas with places on different levels cannot be merged."
    HAS_PICTURE = "hasPicture", "The level has another picture, which must be removed first."

    # Doors
    NO_DOOR = "noDoor", "The exit has no door."
    DOOR_OPEN = "doorOpen", "The door is already open."
    DOOR_SHUT = "doorShut", "The door is shut, and this needs it open."
    DOOR_STUCK = "doorStuck", "The door is stuck, and must be forced."
    DOOR_LOCKED = "doorLocked", "The door is locked."
    DOOR_BARRED = "doorBarred", "The door is barred."
    DOOR_SPIKED = "doorSpiked", "The door has a spike in it."
    DOOR_HELD = (
        "doorHeld",
        "Someone of another party holds the door, or this character already does.",
    )
    NO_BAR = "noBar", "The door has no bar on this side, or is not barred."
    NOT_LOCKED = "notLocked", "The door or the chest is not locked."
    NOT_SPIKED = "notSpiked", "The door has no spike in it."
    NO_KEY = "noKey", "The character has no key that fits."
    TOO_MANY_FORCERS = "tooManyForcers", "The ruleset does not let so many force one door."
    ALREADY_LISTENED = "alreadyListened", "The character has listened at this door in this Turn."

    # Searching and carrying
    ALREADY_SEARCHED = (
        "alreadySearched",
        "The character has had the one try that the ruleset gives in this place.",
    )
    ALREADY_OPEN = "alreadyOpen", "The container is already open."
    CHEST_LOCKED = "chestLocked", "The container is locked."
    NOT_ARMED = "notArmed", "The trap is already sprung or disarmed."
    UNSKILLED = "unskilled", "That takes a skill that the character does not have."
    ALREADY_TRIED = "alreadyTried", "The character has had their try at this lock or trap."
    NOT_ENOUGH_COINS = "notEnoughCoins", "Fewer coins than that lie open here, or are carried."
    NO_SUPPLIES = (
        "noSupplies",
        "The character is short of the supplies, food or coins that this needs.",
    )
    NOT_COUNTED = "notCounted", "Supplies are not counted for a character who would need them."

    # Encounters
    NO_ENCOUNTER = "noEncounter", "There is no encounter at the stage that this needs."
    IN_ENCOUNTER = "inEncounter", "They are in an encounter, which must end first."
    NEEDS_CREATURES = (
        "needsCreatures",
        "Outside the dungeon, the creatures must be given.",
    )
    UNKNOWN_CREATURE = "unknownCreature", "`name` must be that of one kind in the encounter."
    CANNOT_EVADE = "cannotEvade", "The party is surprised, and too close to flee."
    ALREADY_FLEEING = "alreadyFleeing", "The party is already fleeing."
    NOT_FLEEING = "notFleeing", "The party, or that character, is not fleeing."
