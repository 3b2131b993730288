"""The plots, one to a file. Each draws the frame that it is given."""
