"""The shape of a ruleset: checks, tables, durations and named policies."""
