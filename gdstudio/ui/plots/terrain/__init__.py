"""The 3-D view of a formula's loss, which may have hills, holes and poles."""
