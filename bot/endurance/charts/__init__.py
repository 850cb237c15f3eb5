"""Charts of runs and tribes."""
