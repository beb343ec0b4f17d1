"""What the device keeps: saved games, the family, settings and line-ups."""
