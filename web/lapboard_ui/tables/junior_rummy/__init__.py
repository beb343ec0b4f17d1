"""Junior Rummy, played in a castle garden."""
