"""What the user can ask for: the menus and their actions."""
