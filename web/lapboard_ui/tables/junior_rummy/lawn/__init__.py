"""The lawn on which melds are laid."""
