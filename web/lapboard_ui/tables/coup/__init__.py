"""The Coup table."""
