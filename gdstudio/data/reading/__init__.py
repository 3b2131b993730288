"""From the bytes of a file to a table or a session. `opening.open_file` is the way in."""
