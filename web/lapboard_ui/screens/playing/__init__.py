"""The screens that hold a table."""
