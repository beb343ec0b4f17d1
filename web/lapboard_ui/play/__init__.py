"""What every table shares: turns, the curtain, hints, lessons and the end of a game."""
