"""The data editor."""
