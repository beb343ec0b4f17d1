"""What the coach says about this game, and what its puzzles say."""
