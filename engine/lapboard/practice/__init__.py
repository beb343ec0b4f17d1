"""What is made of any game's record: how it stands, its review, and puzzles."""
