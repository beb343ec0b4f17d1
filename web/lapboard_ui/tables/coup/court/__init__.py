"""The whole table, put together."""
