"""Effects and their events, by topic. Nothing here advances the clock."""
