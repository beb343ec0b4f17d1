"""The Coup table: a court at dusk."""
