"""The embedded store: one process, one file, nothing to install."""
