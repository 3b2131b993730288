"""Examples, lessons, the manual, translations and the icon."""
