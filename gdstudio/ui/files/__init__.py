"""Into the window and out of it: opening, saving and exports."""
