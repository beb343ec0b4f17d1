"""How large an input may be. Each limit lies well above real use."""

FILE_BYTES = 8 * 1024 * 1024
NESTING = 16
MOVES = 20_000
MOVE_LENGTH = 2_000
NAME_LENGTH = 40
# JavaScript reads integers exactly up to here, so a save survives any JSON tool.
LARGEST_NUMBER = 2**53 - 1
