"""The production store: standalone Redis, Sentinel or Cluster."""
