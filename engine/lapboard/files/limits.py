"""How large an input may be. Each limit lies well above real use."""

FILE_BYTES = 8 * 1024 * 1024
NESTING = 16
# Parsed JSON can be fifty times the size of its text, so its parts are counted first.
VALUES = 1_000_000
KEYS_AND_BRACKETS = 300_000
NUMBER_LENGTH = 32
RECORDS = 10_000
MOVES = 20_000
MOVE_LENGTH = 2_000
PILES = 100
NAME_LENGTH = 40
BACKUP_BYTES = 256 * 1024 * 1024
BACKUP_KEYS = 100
BACKUP_ENTRIES = 50_000
# JavaScript reads integers exactly up to here, so a save survives any JSON tool.
LARGEST_NUMBER = 2**53 - 1
