"""The rules, pure: no I/O, wall clock, web or storage."""
