"""Why a student's own loop gives other numbers. Only what it printed is read; no code of theirs is run."""
