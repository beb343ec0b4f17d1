"""A player who touches anything, anywhere, in a real browser."""
