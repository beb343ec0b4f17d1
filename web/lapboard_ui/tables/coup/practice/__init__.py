"""What the coach says about this game."""
