"""Sizes past which input is refused."""

FILE_BYTES = 500_000_000
ROWS = 5_000_000
COLUMNS = 2_000
PARAMETERS = 500
DESIGN_CELLS = 100_000_000
ITERATIONS = 10**12
RUNS = 8
SCENES = 200
MAGNITUDE = 1e153  # the loss squares each value, and floating point ends near 1e308
