"""A game in progress: who may see, the turn loop, the clock and hints."""
