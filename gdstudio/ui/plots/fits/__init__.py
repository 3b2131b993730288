"""The pictures that the Fit view chooses between."""
