"""Work that could stall or exhaust the service, done in separate processes with caps."""
