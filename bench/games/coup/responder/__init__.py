"""A player built to beat one known opponent in a standard duel, to measure how readable it is."""
