"""Teaching with the window: scenes and the projector."""
