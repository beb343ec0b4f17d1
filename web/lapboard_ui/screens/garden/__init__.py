"""A child's own garden."""
