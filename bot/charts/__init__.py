"""What the charts of both games share: the process that draws them, and their look."""
