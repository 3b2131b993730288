"""The views that are numbers rather than pictures."""
