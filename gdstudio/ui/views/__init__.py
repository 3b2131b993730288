"""What every view has in common. The views themselves are in `plots` and `tables`."""
