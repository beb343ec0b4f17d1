"""Where the fitted numbers of Brandeln's players come from."""
