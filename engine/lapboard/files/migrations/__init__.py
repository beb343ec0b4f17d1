"""All that turns format 1 into today's: a save's notes, a backup, and a device's storage."""
