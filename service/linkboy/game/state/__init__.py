"""What a game remembers. Data only."""
