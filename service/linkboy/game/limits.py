"""The bounds of one game. Each is set well above real use."""

AREAS = 5_000
EXITS = 20_000
TABLES = 200
TABLE_ROWS = 1_000
TABLE_DEPTH = 16
TABLE_DRAWS = 100
CHARACTERS = 100
PARTIES = 20
LIGHTS_AND_TIMERS = 500
THINGS = 100  # creatures, traps, treasures or items in one place
NUMBER = 1_000_000  # any count, length or score that people give
DICE = 1_000
JUMP_SECONDS = 30 * 24 * 3600
FIRINGS = 10_000
UNDO_STEPS = 64
OFFERS = 500  # of one procedure, in the list of actions
