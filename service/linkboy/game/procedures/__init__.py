"""Everything that a client can ask a game to do, by topic."""
