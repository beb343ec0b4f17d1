"""What every screen is made of: HTML, words, art, widgets, timers and the device."""
