"""Check My Loop: the dialog in which a student gives what their loop printed, and gets the answer."""
