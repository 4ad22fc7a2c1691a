"""What happens in a game, whichever command or deadline set it off: effects and their events.

A rule never sees a command's input, and never advances the clock. Its numbers come from the
session's `ruleset`, which is data.
"""
