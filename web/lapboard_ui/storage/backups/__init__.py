"""Everything on the device, as one file."""
