"""The kinds of objective."""
