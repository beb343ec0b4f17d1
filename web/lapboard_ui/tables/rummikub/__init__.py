"""The Rummikub table."""
