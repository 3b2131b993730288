"""How things look: the theme, and the small widgets that every part uses."""
