"""From a tap to a step of the draft, and back."""
