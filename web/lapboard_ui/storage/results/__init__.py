"""What the end of a game adds up to."""
