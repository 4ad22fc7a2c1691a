"""What a viewer knows, built up from that knowledge and never by deleting fields."""
