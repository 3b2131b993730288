"""The 3-D view of a convex loss: a glass bowl if it is quadratic, and otherwise a shaded surface."""
