"""The Brandeln table."""
