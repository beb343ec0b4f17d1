"""What helps a person to play."""
