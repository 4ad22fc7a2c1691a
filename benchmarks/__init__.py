"""What docs/performance.md reports. Run it with scripts/bench."""
