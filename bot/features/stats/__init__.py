"""The memory in figures, and their picture."""
