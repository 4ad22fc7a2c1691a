"""Runs commands and reads against a store: authorise, load, catch up, apply, commit."""
