"""The bounds of one game. Each is set well above real use."""

AREAS = 5_000
EXITS = 20_000
LEVELS = 200  # with a name, a picture, a danger or wandering checks of their own
EDITS = 20_000  # in one command
MERGED = 500  # areas, in one edit
RESTOCKED = 500  # areas, in one command
TABLES = 200
TABLE_ROWS = 1_000
TABLE_DEPTH = 16
TABLE_DRAWS = 100
TABLE_TEXT = 20_000  # characters of text and notes, after which a roll draws no more rows
OMEN_TEXT = 2_000  # characters, in one that the referee is offered to show
CHARACTERS = 100
PARTIES = 20
LIGHTS_AND_TIMERS = 500  # the referee's, and again the lights of each party's players
LABELLED_DOORS = 500  # of one party, after which only the referee can label another
LOOSE_TRAPS = 20  # that one party remembers and the map does not show
TEXT = 20_000  # characters, in a description or in notes
THINGS = 100  # creatures, traps, treasures or items in one place
ALL_THINGS = 100_000  # the same, in a whole new game
NUMBER = 1_000_000  # any count, length or score that people give
SHOWN = 2**31 - 1  # a sum or count that a view shows stops here, as GraphQL's integers do
DICE = 1_000
ROLLS = 100  # entries in a command's `rolls`
AMOUNTS_TOLD = 1_000  # rolled counts and coins, in one event
RULES_TOLD = 50  # changed keys, in one event
RULE_TEXT = 300  # characters of each of those keys and their values
DICE_TEXT = 100_000  # characters of different dice expressions in a new game
JUMP_SECONDS = 30 * 24 * 3600
FIRINGS = 10_000
EFFORT = 2 << 20  # of one command or catch-up, in bytes of events
CATCH_UPS = 20  # a running clock that would need more of them pauses itself
STINTS = 12  # a party's latest deeds, which companions can still join
WAYS_TOLD = 1_000  # exits, in the description of an area

UNDO_STEPS = 64
UNDO_BYTES = 16 << 20  # after a large step, only as many are kept as would fit if all were so large
FEWEST_UNDO_STEPS = 8

# An import is 256 MiB, of which the log may need 192.
DUNGEON_BYTES = 32 << 20  # areas, exits and tables
IN_PLAY_BYTES = 8 << 20  # characters, lights, timers and encounters
GAME_BYTES = 56 << 20  # those, and all that parties know
EXPORT_BYTES = 64 << 20  # the same, with the undo steps

# For each procedure, in the list of actions.
OFFERS = 500
OFFERS_TRIED = 1_000
OFFERS_BYTES = 192 << 10
REFUSED = 50
REFUSED_BYTES = 128 << 10  # for all procedures together
