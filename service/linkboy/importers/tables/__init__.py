"""Random tables. Each format's reader makes a `Draft` of each, and `collect` checks them."""
