"""Where the tiles lie on the felt."""
