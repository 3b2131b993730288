"""The grid of views, and the frame around each."""
