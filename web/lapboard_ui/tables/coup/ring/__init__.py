"""The table for a tablet that lies between the players, each at an edge of their own."""
