"""The computer players, and what they reason with."""
